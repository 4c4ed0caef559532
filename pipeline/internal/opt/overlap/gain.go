package overlap

import (
	"slices"

	"github.com/spagen/spu/isa"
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
func (t *test) pays(target estimate.Target) bool {
	var body, accesses []*ir.Value
	for v := range t.loop.OwnValues() {
		if body = append(body, v); v.IsLoad() || v.IsStore() {
			accesses = append(accesses, v)
		}
	}
	orders := t.oracle.Orders(accesses, t.loop)
	least := target.Slots(t.loop.Blocks...).Cycles()
	before := max(least, recurrence(t.loop, target.CPU, body, accesses, orders))
	after := max(least, recurrence(t.loop, target.CPU, body, accesses, slices.DeleteFunc(orders, func(o alias.Order) bool {
		return t.frees(accesses[o.From], accesses[o.To], o.Distance)
	})))
	// A pipeline fills for about as long as a trip took before, and the test ends in a branch.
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

// frees reports whether the test lets a load pass a store of so many trips earlier.
func (t *test) frees(store, load *ir.Value, trips int) bool {
	return slices.ContainsFunc(t.pairs, func(p *pair) bool {
		i := slices.IndexFunc(p.loads.accesses, func(a access) bool { return a.Value == load })
		return i >= 0 && (trips > 0 || p.isClearWithin(p.loads.accesses[i])) &&
			slices.ContainsFunc(p.stores.accesses, func(a access) bool { return a.Value == store })
	})
}

// recurrence is the cycles of a trip on a machine with any number of pipes. It runs a few
// trips, each instruction as early as it can, and sees how much later the second half ends.
func recurrence(l *ir.Loop, cpu *isa.Model, body, accesses []*ir.Value, orders []alias.Order) int {
	const trips = 8
	waits := map[*ir.Value][]alias.Order{}
	for _, o := range orders {
		waits[accesses[o.To]] = append(waits[accesses[o.To]], o)
	}
	var issued [trips]map[*ir.Value]int
	var ready func(v *ir.Value, trip int) int
	ready = func(v *ir.Value, trip int) int {
		switch {
		case trip < 0 || !l.Contains(v.Block):
			return 0
		case l.Carries(v):
			return ready(v.From(l.Latch()), trip-1)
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
			issued[trip][v] = at
		}
	}
	longest := 0
	for _, v := range body {
		longest = max(longest, issued[trips-1][v]-issued[trips/2-1][v])
	}
	return longest / (trips / 2)
}
