package ir

import (
	"errors"
	"fmt"
	"math"
)

// CheckTrips reports counts that contradict each other.
func (info *LoopInfo) CheckTrips() error {
	if min(info.MaxTrip, info.UsualTrip) < 0 {
		return errors.New("a count of trips cannot be negative")
	}
	if most := info.MaxTrip; most > 0 && info.MinTrip > most {
		return fmt.Errorf("the loop cannot make at least %d trips and at most %d", info.MinTrip, most)
	}
	return nil
}

// AddTestTrip turns counts of whole trips into runs of the header, for a loop that ends in a
// jump back. Such a loop leaves from a trip that it has started, and does not finish.
func (info *LoopInfo) AddTestTrip() {
	if info.MaxTrip == math.MaxInt32 {
		info.MaxTrip = 0
	}
	for _, n := range []*int{&info.MaxTrip, &info.UsualTrip} {
		if *n > 0 && *n < math.MaxInt32 {
			*n++
		}
	}
}

// NoteLatch narrows the loop's bounds, given that its latch leaves in no trip before least, and
// by trip most unless that is 0. Any other exit may end it sooner.
func (l *Loop) NoteLatch(least, most int) {
	info := l.Header.Loop
	if l.Exits() == 1 {
		info.MinTrip = max(info.MinTrip, least)
	}
	if most > 0 && (info.MaxTrip == 0 || most < info.MaxTrip) {
		info.MaxTrip = most
	}
}
