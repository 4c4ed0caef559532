package simtest

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/sim"
)

// BrokenCount is the fault of a loop that makes fewer or more trips than its source promised.
const BrokenCount sim.FaultKind = "broken trip count"

// A run is a counted loop that has begun, and the trips that it has started.
type run struct {
	*count
	trips int
}

// watchCount makes the watcher stop at the places that matter to c.
func (w *watcher) watchCount(c *count) {
	places := []uint32{c.Outer, c.Top}
	if c.Guard != 0 {
		places = append(places, c.Guard-4)
	}
	slices.Sort(places)
	for _, at := range slices.Compact(places) {
		w.counts[at] = append(w.counts[at], c)
	}
}

// countTrip is told of each instruction that ends a run of c, starts a trip or holds its count.
func (w *watcher) countTrip(f *frame, c *count, e sim.Event) {
	i := slices.IndexFunc(f.runs, func(r run) bool { return r.count == c })
	if i < 0 {
		i, f.runs = len(f.runs), append(f.runs, run{count: c})
	}
	r := &f.runs[i]
	switch e.PC {
	case c.Top:
		if r.trips++; c.Max > 0 && r.trips > c.Max {
			w.breakCount(c, fmt.Sprintf("the loop starts trip %d, which is more than it promised: raise or drop its MaxTrip or $maxtrip", r.trips))
		}
	case c.Outer:
		w.endRun(r)
	}
	if n := int32(w.machine.Reg(e.Inst.RA)[0]); e.PC+4 == c.Guard && int(n) < c.Min {
		w.breakCount(c, fmt.Sprintf("the loop's count is %d, but it promised at least %d: lower or drop its MinTrip", n, c.Min))
	}
}

func (w *watcher) endRun(r *run) {
	if 0 < r.trips && r.trips < r.Min {
		w.breakCount(r.count, fmt.Sprintf("the loop ends in trip %d, but promised at least %d: lower or drop its MinTrip or $mintrip", r.trips, r.Min))
	}
	r.trips = 0
}

func (w *watcher) breakCount(c *count, message string) {
	if w.failure == nil {
		w.failure = &sim.Fault{Kind: BrokenCount, Location: w.program.Locate(c.Close), Message: message}
	}
}
