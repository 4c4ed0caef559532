package swp

import (
	"slices"
	"sort"

	"github.com/spagen/spu/pipeline/internal/deps"
)

// maxIntervals bounds the intervals that one search tries.
const maxIntervals = 24

// first tries longer and longer intervals, by growing steps, and once one succeeds
// halves the last step for as long as that does too.
func (s *search) first() {
	failed, interval := s.bound-1, s.bound
	for tries := range int32(maxIntervals) {
		c := s.at(interval)
		if s.best = s.better(nil, c); s.best != nil {
			break
		}
		failed, interval = interval, interval+1+interval*tries/128
		if c != nil && c.shape.merges > 0 {
			interval = max(interval, s.resourceBound(0)) // shared pointers take registers
		} else if c != nil {
			// Fewer trips in flight need fewer registers, up to a point.
			if c.registers > 2*s.Registers && c.First >= -2 || int(failed) >= s.report.Linear {
				return
			}
			interval += interval / 4
		}
	}
	for s.best != nil && s.best.Interval-failed > 1+failed/64 {
		interval = (failed + s.best.Interval) / 2
		if c := s.better(nil, s.at(interval)); c != nil {
			s.best = c
		} else {
			failed = interval
		}
	}
}

// at schedules the first shape that it can at an interval. Where the bound has
// failed, it makes things as easy for the schedulers as it can, unless registers are
// short: shared pointers and other forms take more of those.
func (s *search) at(interval int32) *candidate {
	choices, ease := s.mergesFor(interval), interval > s.bound+1 && s.crowded == nil
	if ease {
		choices = choices[len(choices)-1:]
	}
	for _, merges := range choices {
		if c := s.shortest(shape{merges: merges, interval: interval, reloads: s.reloads, level: ease}); c != nil {
			if c = s.unload(c); c.registers > s.Registers && s.crowded == nil {
				s.crowded = c
			}
			return c
		}
	}
	return nil
}

// tryBands looks for a shorter interval with the FP7 instructions in bands. That comes
// second, since it tends to add stages.
func (s *search) tryBands() {
	for interval := s.bound; interval < s.quickest && deps.NeedsBands(s.trip(0), s.CPU, interval+1); interval += 1 + (interval-s.bound)*2 {
		sh := shape{interval: interval, merges: s.mergesFor(interval)[0], reloads: s.reloads, banded: true}
		if c := s.unload(s.shortest(sh)); c != nil && c.registers <= s.Registers {
			s.best, s.quickest = s.better(s.best, s.shrunk(c)), interval
		}
	}
}

// mergesFor lists the numbers of merges that are worth a try: the fewest that fit,
// and then more, which leave slots for copies or spare the other pipe.
func (s *search) mergesFor(interval int32) []int {
	_, plain := s.plan.Merges()
	all := len(s.trips) - 1
	fewest := sort.Search(all, func(m int) bool { return s.resourceBound(m) <= interval })
	return slices.Compact([]int{fewest, max(fewest, min(plain, all)), all})
}
