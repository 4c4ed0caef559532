package swp

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// maxCopies bounds how often a kernel is written out.
const maxCopies = 16

// shortest schedules a shape in a kernel that is written out as few times as can be.
func (s *search) shortest(sh shape) *candidate {
	t := s.build(sh)
	if t == nil {
		return nil
	}
	g := deps.Build(t, s.CPU, sh.lag)
	for g.Overlong(sh.interval) != nil {
		if sh.lag++; sh.lag > deps.MaxLag {
			return nil
		}
		g = deps.Build(t, s.CPU, sh.lag)
	}
	// A life is no longer than the trip, so a kernel of that many passes always serves.
	stages := -modulo.Stage(slices.Min(modulo.NewProblem(&g.Graph, make([]modulo.Resources, sh.interval)).Latest()), sh.interval)
	fewest := fewestCopies(t, s.CPU.Latency, sh.interval)
	most := min(maxCopies, max(fewest, stages+sh.lag)+longestLookBack(t))
	if sh.copies = fewest; isLong(t, sh.interval) {
		return s.shortestLong(sh, min(maxCopies, most+1))
	}
	failures := len(s.failures)
	for ; sh.copies <= most; sh.copies += 1 + (sh.copies-fewest)/2 {
		if c := s.fit(sh, true); c != nil {
			return c
		}
		// If the schedulers fail again with more room, lives were not the trouble.
		if len(s.failures) > failures+1 {
			break
		}
	}
	return nil
}

// isLong reports whether a trip is so long that failures are dear.
func isLong(t *trip.Trip, interval int32) bool { return len(t.Nodes)+int(interval) > 160 }

// shortestLong schedules a long trip. Lives grow as its schedule does, so if the tight
// shape fails it allows any, for shrink to cut down. Once that has failed too, the next
// intervals start with it.
func (s *search) shortestLong(tight shape, most int32) *candidate {
	roomy := tight
	if roomy.copies = most; s.spare == roomyStages && s.best == nil {
		c := s.fit(roomy, true)
		if c == nil || c.Copies == tight.copies {
			return c
		}
		return cmp.Or(s.fit(tight, false), c)
	}
	for failures := len(s.failures); len(s.failures) == failures && tight.copies < most; tight.copies++ {
		if c := s.fit(tight, true); c != nil {
			return c
		}
	}
	s.spare = roomyStages
	return s.fit(roomy, true)
}

func longestLookBack(t *trip.Trip) (trips int32) {
	for i := range t.Nodes {
		trips = max(trips, int32(len(t.Nodes[i].Before)))
	}
	return trips
}

// shrunk takes copies off a candidate's kernel for as long as that pays.
func (s *search) shrunk(c *candidate) *candidate {
	for c.Copies > fewestCopies(c.Trip, s.CPU.Latency, c.Interval) {
		smaller := s.better(c, s.shrink(c))
		if smaller == c {
			break
		}
		c = smaller
	}
	return c
}
