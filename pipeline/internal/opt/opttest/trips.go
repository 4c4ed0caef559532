package opttest

import (
	"fmt"

	"github.com/spagen/spu/pipeline/ir"
)

// TripWatch holds a run in the interpreter to the least and greatest counts that the loops
// claim. A pass that leaves one untrue seldom shows it by a wrong result of its own.
type TripWatch struct {
	Err error // the latest claim that was broken

	loops *ir.Loops
	last  *ir.Block
	trips map[*ir.Loop]int
}

// WatchTrips makes the watch for one run of f.
func WatchTrips(f *ir.Func) *TripWatch {
	return &TripWatch{loops: f.Loops(), last: f.Entry(), trips: map[*ir.Loop]int{}}
}

// Entered is for the interpreter's field of that name.
func (w *TripWatch) Entered(b *ir.Block) {
	for l := w.loops.Of(w.last); l != nil && !l.Contains(b); l = l.Parent {
		if info, n := l.Header.Loop, w.trips[l]; info != nil && (n < info.MinTrip || info.MaxTrip > 0 && n > info.MaxTrip) {
			w.Err = fmt.Errorf("the loop at b%d made %d trips, and claims from %d to %d", l.Header.ID, n, info.MinTrip, info.MaxTrip)
		}
		w.trips[l] = 0
	}
	if l := w.loops.Of(b); l != nil && l.Header == b {
		w.trips[l]++
	}
	w.last = b
}
