package overlap

import (
	"maps"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// words is the instructions of the test, less the constants, most of which become immediates.
func (t *test) words() (n int) {
	needed := map[*ir.Value]bool{t.verdict(): true}
	for _, v := range slices.Backward(t.values) {
		if needed[v] && v.Kind != ir.Const {
			n++
			for _, a := range v.Args {
				needed[a] = true
			}
		}
	}
	return n + 1
}

// pays weighs what a trip gains against the test's cycles, and the bytes of the test and the copy.
func (t *test) pays(target estimate.Target, path []*ir.Block) bool {
	if t.top == t.loop && cost.IsBrief(t.loop) && slices.ContainsFunc(t.pairs, (*pair).isBackReference) {
		return false
	}
	accesses := ir.Accesses(path...)
	orders := t.oracle.Orders(accesses, t.loop)
	least := target.Slots(path...).Cycles()
	before := max(least, interval(t.loop, target.CPU, path, accesses, orders))
	after := max(least, interval(t.loop, target.CPU, path, accesses, slices.DeleteFunc(orders, func(o alias.Order) bool {
		return t.frees(accesses[o.From], accesses[o.To], o.Distance)
	})))
	// A pipeline fills for about as long as a trip took before. The rest is a guess at the latency of
	// the test, and at the words around a loop.
	const settling = 8
	trips, _ := cost.Trips(t.loop)
	gain, size := float64(before-after)*(trips-1), estimate.Size(t.top.Blocks...)
	if t.top == t.loop {
		gain -= float64(t.words() + settling)
	}
	// A pipelined loop is about twice its trip.
	growth := float64(t.words()+size) / float64(2*size+settling)
	return gain > float64(cost.PolicyOf(t.f).SizeShare()*growth)*float64(trips*float64(after))
}

// isBackReference reports whether the loads start at a distance from where the stores do, as
// in a decompressor. Such streams are meant to meet, so a test before each short run would
// often fail, and mispredict.
func (p *pair) isBackReference() bool {
	from, to := p.loads.start, p.stores.start
	return !from.SameBase(to) && len(to.Terms) > 0 && !slices.ContainsFunc(to.Terms, func(t affine.Term) bool { return !slices.Contains(from.Terms, t) })
}

// frees reports whether the test lets a load pass a store of so many trips earlier.
func (t *test) frees(store, load *ir.Value, trips int) bool {
	return slices.ContainsFunc(t.pairs, func(p *pair) bool {
		i := slices.IndexFunc(p.loads.accesses, func(a access) bool { return a.Value == load })
		return i >= 0 && (trips > 0 || p.isClearWithin(p.loads.accesses[i])) &&
			slices.ContainsFunc(p.stores.accesses, func(a access) bool { return a.Value == store })
	})
}

// interval estimates the cycles of a trip. It runs a few trips, each instruction in the first
// free slot of its pipe, and sees how much later the second half ends.
func interval(l *ir.Loop, cpu *isa.Model, path []*ir.Block, accesses []*ir.Value, orders []alias.Order) int {
	const trips = 8
	waits := map[*ir.Value][]alias.Order{}
	for _, o := range orders {
		waits[accesses[o.To]] = append(waits[accesses[o.To]], o)
	}
	var body []*ir.Value
	for _, b := range path {
		body = append(body, b.Values...)
	}
	var issued [trips]map[*ir.Value]int
	taken := [2]slots{{}, {}}
	var ready func(v *ir.Value, trip int) int
	ready = func(v *ir.Value, trip int) int {
		switch {
		case trip < 0 || !l.Contains(v.Block):
			return 0
		case l.Carries(v):
			return ready(v.From(l.Latch()), trip-1)
		case v.Kind == ir.Phi:
			return ready(v.From(path[slices.Index(path, v.Block)-1]), trip)
		}
		return issued[trip][v] + cpu.Latency(v.Op)
	}
	for trip := range trips {
		issued[trip] = make(map[*ir.Value]int, len(body))
		for _, v := range body {
			at := 0
			for _, a := range v.Args {
				at = max(at, ready(a, trip))
			}
			for _, o := range waits[v] {
				if o.Distance <= trip {
					at = max(at, issued[trip-o.Distance][accesses[o.From]]+1)
				}
			}
			if issued[trip][v] = at; v.Kind == ir.Inst {
				issued[trip][v] = taken[v.Op.Pipe()].take(at)
			}
		}
	}
	end := func(trip int) int { return slices.Max(slices.Collect(maps.Values(issued[trip]))) }
	return (end(trips-1) - end(trips/2-1)) / (trips / 2)
}

// slots has, for each cycle of a pipe that is taken, a later one that may be free.
type slots map[int]int

func (s slots) take(from int) int {
	next, isTaken := s[from]
	if !isTaken {
		s[from] = from + 1
		return from
	}
	at := s.take(next)
	s[from] = at + 1
	return at
}
