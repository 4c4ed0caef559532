package simplify

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/constant"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// narrower simplifies values in ways that change only bits that nothing reads,
// and joins instructions that move whole bytes.
type narrower struct {
	f       *ir.Func
	loops   *ir.Loops
	status  bool
	demand  []isa.Quad
	uses    []int32
	takers  []int32           // by ID: the uses that could do without the value
	savings map[isa.Quad]int  // the bytes of code that each new control could save
	masks   map[isa.Quad]bool // those that were made
	changed bool
}

func narrow(f *ir.Func) (changed bool) {
	n := &narrower{
		f: f, loops: f.Loops(), status: f.ReadsStatus(), uses: f.CountUses(),
		takers: make([]int32, f.NumValues()), savings: map[isa.Quad]int{}, masks: map[isa.Quad]bool{},
	}
	n.demand = bitfacts.Demands(f, n.loops.Order, n.status)
	for v := range f.Values {
		n.countTakers(v)
	}
	for _, b := range n.loops.Order {
		values := b.Values
		b.Values = make([]*ir.Value, 0, len(values))
		for _, v := range values {
			if v.IsPure(n.status) {
				n.visit(v)
			}
			b.Add(v)
		}
	}
	if n.changed {
		cfg.Tidy(f)
	}
	return n.changed
}

func (n *narrower) visit(v *ir.Value) {
	wanted := n.demand[v.ID]
	if x := bitfacts.PassesOn(v, wanted); x != nil {
		n.drop(v, x)
	} else if m, ok := n.mapOf(v); !ok || !n.reshuffle(v, m) {
		n.splatConstants(v, wanted)
		n.bypassSpread(v, wanted)
	}
}

// bypassSpread lets a select of addresses or counters use a compare as it is, though
// others need it spread over all words.
func (n *narrower) bypassSpread(v *ir.Value, wanted isa.Quad) {
	for i, a := range v.Args {
		if a = a.Resolved(); a.Is(isa.FSM) && form.IsBitwise(v.Op) {
			if mask := bitfacts.PassesOn(a, wanted); mask != nil {
				v.Args[i], n.changed = mask, true
			}
		}
	}
}

func (n *narrower) drop(v, with *ir.Value) {
	n.loops.Of(v.Block).Record(v, "dropped "+v.Op.String()+", which changed no bit that is used")
	cfg.Replace(v, with)
	n.changed = true
}

// splatConstants gives a constant four equal words if only equal ones are read,
// and that makes it cheaper.
func (n *narrower) splatConstants(v *ir.Value, wanted isa.Quad) {
	for i, a := range v.Args {
		if a = a.Resolved(); a.Kind != ir.Const || quad.IsSplat(a.Quad) {
			continue
		}
		read := bitfacts.OperandDemands(v, wanted)[i]
		q := isa.Splat(a.Quad[max(0, slices.IndexFunc(read[:], func(w uint32) bool { return w != 0 }))])
		cheaper := constant.Cheapest(q).Bytes() < constant.Cheapest(a.Quad).Bytes()
		if quad.Disjoint(read, quad.Xor(q, a.Quad)) && cheaper && (n.hasOneUse(a) || isa.ImmS10.Range().Contains(int64(int32(q[0])))) {
			v.Args[i] = v.Block.Add(n.f.NewConst(q, a.Pos))
			n.changed = true
		}
	}
}

func (n *narrower) hasOneUse(v *ir.Value) bool { return int(v.ID) < len(n.uses) && n.uses[v.ID] == 1 }
