// Package walks rebuilds a loop's pointers.
//
// Every address that moves by a constant step becomes a trip.Walk, whatever
// arithmetic made it. That frees each bump to go anywhere in the schedule. Walks of
// one step can then share a bump, and that bump can be the loop's counter: each such
// merge saves an even instruction a trip, and costs an instruction and a register
// before the loop for each access. Where a counter in bytes might wrap, the count rides
// beside a pointer as a trip.Tally instead, which takes a slot of the odd pipe.
package walks

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
)

// reach is the largest offset that is left to a displacement, with room to spare
// for the trips that the schedule moves it by.
const reach = 4096

// A stream is the walks that have one start and one step.
type stream struct {
	start           *ir.Value
	step            int32
	accesses, loads int
	source          *ir.Value // the pointer in the source, or else an access
	carrier         int32     // a Bump that is there anyway, and equal to it; or None
}

// Plan is a trip whose walks have no carriers yet, and the ways to give them some.
type Plan struct {
	trip    *trip.Trip
	streams []*stream
	byKey   map[streamKey]*stream
	of      map[*trip.Walk]*stream
	merges  []merge // the cheapest first
}

type streamKey struct {
	start *ir.Value
	step  int32
}

// NewPlan finds the walks of a trip, which it leaves as it is.
func NewPlan(t *trip.Trip) *Plan {
	p := &Plan{trip: t.Clone(), byKey: map[streamKey]*stream{}, of: map[*trip.Walk]*stream{}}
	t = p.trip
	for i := range t.Nodes {
		n := &t.Nodes[i]
		if n.Op.IsLoad() || n.Op.IsStore() {
			p.walkAddress(n)
		}
		for j, out := range n.Outs {
			if out.Node != trip.None && t.Nodes[out.Node].Role == trip.Bump {
				bump := &t.Nodes[out.Node]
				w := p.walk(bump.Before[0], bump.Step, (1-out.Back)*bump.Step, bump.Source)
				n.Outs[j] = trip.Operand{Node: trip.None, Walk: w}
			}
		}
	}
	t.Prune()
	for i, n := range t.Nodes {
		if n.Role == trip.Bump {
			if s := p.byKey[streamKey{n.Before[0], n.Step}]; s != nil {
				s.carrier = int32(i)
			}
		}
	}
	p.findMerges()
	return p
}

func (p *Plan) walk(start *ir.Value, step, offset int32, source *ir.Value) *trip.Walk {
	key := streamKey{start, step}
	s := p.byKey[key]
	if s == nil {
		s = &stream{start: start, step: step, source: source, carrier: trip.None}
		p.byKey[key], p.streams = s, append(p.streams, s)
	}
	w := &trip.Walk{Carrier: trip.None, Start: start, Offset: offset, Guard: trip.None}
	p.of[w] = s
	return w
}

func (p *Plan) walkAddress(n *trip.Node) {
	outside, loop := p.trip.Outside, p.trip.Loop
	address := outside.Address(n.Source)
	step, ok := outside.Step(address, loop)
	if !ok || !step.IsConst() || step.Const == 0 {
		return
	}
	first, source := affine.Form{Symbol: address.Symbol, Const: address.Const}, n.Source
	entry := loop.Header.PredIndex(loop.Preheader())
	for _, term := range address.Terms {
		v := affine.Just(term.Value)
		if loop.Contains(term.Value.Block) {
			source, v = term.Value, affine.Just(term.Value.Args[entry])
			if known := outside.Of(term.Value.Args[entry]); known.IsConst() {
				v = known
			}
		}
		first, _ = first.Add(v, term.Scale)
	}
	offset := (first.Const+reach)&(2*reach-1)&^15 - reach
	n.Walk = p.walk(outside.Linear(first.Offset(-offset)), step.Const, offset, source)
	n.Args = n.Args[:len(n.Args)-len(affine.AddressArgs(n.Source))]
	if p.of[n.Walk].accesses++; n.Op.IsLoad() {
		p.of[n.Walk].loads++
	}
}

// byAccesses lists the streams, those with the fewest accesses first.
func (p *Plan) byAccesses() []*stream {
	return slices.SortedStableFunc(slices.Values(p.streams), func(a, b *stream) int { return cmp.Compare(a.accesses, b.accesses) })
}
