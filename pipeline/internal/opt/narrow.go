package opt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/constant"
	"github.com/spagen/spu/pipeline/ir"
)

// maxNewControls limits the registers that joined shuffles take in one sweep.
const maxNewControls = 16

// narrower simplifies values in ways that change only bits that nothing reads,
// and joins instructions that move whole bytes.
type narrower struct {
	f       *ir.Func
	loops   *ir.Loops
	status  bool
	demand  []isa.Quad
	uses    []int32
	takers  []int32 // by ID: the uses that could do without the value
	masks   map[isa.Quad]bool
	changed bool
}

func narrow(f *ir.Func) (changed bool) {
	n := &narrower{
		f: f, loops: f.Loops(), status: f.ReadsStatus(), uses: countUses(f),
		takers: make([]int32, f.NumValues()), masks: map[isa.Quad]bool{},
	}
	n.demand = demands(f, n.loops.Order, n.status)
	for v := range f.Values {
		n.countTakers(v)
	}
	for _, b := range n.loops.Order {
		values := b.Values
		b.Values = make([]*ir.Value, 0, len(values))
		for _, v := range values {
			if isPure(v, n.status) {
				n.visit(v)
			}
			b.Add(v)
		}
	}
	if n.changed {
		tidy(f)
	}
	return n.changed
}

func (n *narrower) visit(v *ir.Value) {
	wanted := n.demand[v.ID]
	if x := passesOn(v, wanted); x != nil {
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
		if a = a.Resolved(); a.Is(isa.FSM) && isBitwise(v.Op) {
			if mask := passesOn(a, wanted); mask != nil {
				v.Args[i], n.changed = mask, true
			}
		}
	}
}

func (n *narrower) drop(v, with *ir.Value) {
	record(n.loops.Of(v.Block), v, "dropped "+v.Op.String()+", which changed no bit that is used")
	replace(v, with)
	n.changed = true
}

// passesOn finds an operand that has the wanted bits of v, or returns nil.
func passesOn(v *ir.Value, wanted isa.Quad) *ir.Value {
	f := formOf(v)
	x, by := f.args[0].value, f.args[1]
	var same bool
	switch f.op {
	case isa.AND:
		same = by.isConst() && within(wanted, by.quad)
	case isa.OR, isa.XOR:
		same = by.isConst() && disjoint(wanted, by.quad)
	case isa.A, isa.AH:
		same = by.isConst() && disjoint(eachWord(wanted, smearDown), by.quad)
	case isa.XSHW:
		same = within(wanted, isa.Splat(0xffff))
	case isa.XSBH:
		same = within(wanted, isa.Splat(0x00ff00ff))
	case isa.FSM:
		same = within(wanted, wordZero(allBits)) && isMask(f.args[0], 3)
	default:
	}
	if !same {
		return nil
	}
	return x
}

// isMask reports whether t is compares of words joined by logic, to some depth.
func isMask(t term, depth int) bool {
	if t.isConst() {
		return exactly(t.quad).mask
	}
	f := formOf(t.value)
	if depth == 0 || !isBitwise(f.op) {
		return comparesWords(f.op)
	}
	return !slices.ContainsFunc(f.operands(), func(a term) bool { return !isMask(a, depth-1) })
}

// splatConstants gives a constant four equal words if only equal ones are read,
// and that makes it cheaper.
func (n *narrower) splatConstants(v *ir.Value, wanted isa.Quad) {
	for i, a := range v.Args {
		if a = a.Resolved(); a.Kind != ir.Const || isSplat(a.Quad) {
			continue
		}
		read := operandDemands(v, wanted)[i]
		q := isa.Splat(a.Quad[max(0, slices.IndexFunc(read[:], func(w uint32) bool { return w != 0 }))])
		cheaper := constant.Cheapest(q).Bytes() < constant.Cheapest(a.Quad).Bytes()
		if disjoint(read, xor(q, a.Quad)) && cheaper && (n.hasOneUse(a) || isa.ImmS10.Range().Contains(int64(int32(q[0])))) {
			v.Args[i] = v.Block.Add(n.f.NewConst(q, a.Pos))
			n.changed = true
		}
	}
}

func (n *narrower) hasOneUse(v *ir.Value) bool { return int(v.ID) < len(n.uses) && n.uses[v.ID] == 1 }

// mapOf is byteMapOf, and also sees an OR of values that are zero in each other's bytes.
func (n *narrower) mapOf(v *ir.Value) (m byteMap, ok bool) {
	if m, ok = byteMapOf(v); ok || !v.Is(isa.OR) && !v.Is(isa.XOR) {
		return m, ok
	}
	x, y := v.Args[0].Resolved(), v.Args[1].Resolved()
	left, ok := byteMapOf(x)
	if !ok {
		return m, false
	}
	right, ok := byteMapOf(y)
	for i := range m {
		if m[i] = (pick{x, byte(i)}); left[i] == (pick{}) {
			m[i].from = y
		} else if right[i] != (pick{}) {
			ok = false
		}
	}
	return m, ok
}

// trace follows v's bytes back through as many of its sources as allow says, and
// as leave at most two. It returns the sources that v would no longer read.
func (n *narrower) trace(v *ir.Value, m byteMap, allow func(*ir.Value) bool) (byteMap, []*ir.Value) {
	wanted := n.demand[v.ID].Bytes()
	var inner []*ir.Value
	var maps []byteMap
	for _, w := range m.sources(&wanted) {
		if its, ok := byteMapOf(w); ok && n.loops.Of(w.Block) == n.loops.Of(v.Block) && allow(w) {
			inner, maps = append(inner, w), append(maps, its)
		}
	}
	for _, span := range [...][2]int{{0, len(inner)}, {0, len(inner) / 2}, {len(inner) / 2, len(inner)}} {
		traced := m
		for i := span[0]; i < span[1]; i++ {
			traced = traced.through(inner[i], &maps[i])
		}
		if span[0] < span[1] && len(traced.sources(&wanted)) <= 2 {
			return traced, inner[span[0]:span[1]]
		}
	}
	return m, nil
}

func (n *narrower) countTakers(v *ir.Value) {
	m, ok := n.mapOf(v)
	if !ok {
		return
	}
	_, bypassed := n.trace(v, m, func(*ir.Value) bool { return true })
	for _, a := range v.Args {
		if slices.Contains(bypassed, a) {
			n.takers[a.ID]++
		}
	}
}

// reshuffle makes v's wanted bytes more simply, if it can: with no instruction,
// with a shift in place of a shufb, or with one shuffle in place of several.
func (n *narrower) reshuffle(v *ir.Value, m byteMap) bool {
	m, bypassed := n.trace(v, m, func(w *ir.Value) bool {
		// The odd pipe must gain no work.
		return n.takers[w.ID] == n.uses[w.ID] && (v.Op.Pipe() == isa.Odd || w.Op.Pipe() == isa.Odd && n.uses[w.ID] <= 1)
	})
	wanted := n.demand[v.ID].Bytes()
	sources := m.sources(&wanted)
	if len(sources) == 0 {
		return false
	}
	op, count, shifts := m.shift(sources[0], &wanted)
	switch loop := n.loops.Of(v.Block); {
	case shifts && count == 0:
		n.drop(v, sources[0])
	case shifts && (len(bypassed) > 0 || v.Op == isa.SHUFB):
		v.Op, v.Imm, v.Args = op, count, sources[:1:1]
	case len(bypassed) > 0 && loop != nil && len(n.masks) < maxNewControls:
		first, second := sources[0], sources[len(sources)-1]
		control := v.Block.Add(n.f.NewConst(m.control(first, second), v.Pos))
		n.masks[control.Quad] = true
		record(loop, v, "joined "+bypassed[0].Op.String()+" and "+v.Op.String()+" into one shuffle")
		v.Op, v.Imm, v.Args = isa.SHUFB, 0, []*ir.Value{first, second, control}
	case len(bypassed) == 0 && len(sources) == 1 && v.Op == isa.SHUFB && readsInVain(v, sources[0]):
		v.Args[0], v.Args[1] = sources[0], sources[0]
	default:
		return false
	}
	n.changed = true
	return true
}

// readsInVain reports whether a shuffle has a variable operand besides its source.
func readsInVain(shuffle, source *ir.Value) bool {
	return slices.ContainsFunc(shuffle.Args[:2], func(a *ir.Value) bool { return a.Resolved() != source && !termOf(a).isConst() })
}
