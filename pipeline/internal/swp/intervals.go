package swp

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// maxIntervals bounds the intervals that one search tries, and maxCopies how often a
// kernel is written out.
const maxIntervals, maxCopies = 24, 16

// quickest tries longer and longer intervals, by steps that grow to a sixth, and once one
// succeeds halves the last step for as long as that does too.
func (s *search) quickest() (best *candidate) {
	failed, interval := s.bound-1, s.bound
	var last shape // what the failures so far have taught
	for tries := range int32(maxIntervals) {
		c := s.at(interval, &last)
		if s.fits(c) {
			best = c
			break
		}
		failed, interval = interval, interval+1+interval*tries/128
		if s.vast {
			interval += failed / 64
		}
		switch {
		case c == nil:
		case c.shape.merges > 0:
			interval = max(interval, s.resourceBound(0)) // shared pointers take registers
		case c.leastRegisters() <= s.Registers && failed < s.linear+s.linear/8:
			interval += interval / 32 // the scheduler needs some slack to keep to that order
		case s.scratch && invariants(c.Trip) > 0 && c.registers-invariants(c.Trip) <= s.Registers && interval < 2*s.linear:
			interval += int32(c.registers - s.Registers) // slots to load invariants in
		case c.registers > 2*s.Registers && c.First >= -2 || failed >= s.linear:
			return nil
		default:
			interval += interval / 4 // fewer trips in flight need fewer registers, up to a point
		}
	}
	for best != nil && best.Interval-failed > 1+failed/64 {
		interval = (failed + best.Interval) / 2
		if c := s.at(interval, &last); s.fits(c) {
			best = c
		} else {
			failed = interval
		}
	}
	return best
}

// at schedules the first shape that it can at an interval, with the reloads and the room
// that the last one needed. Where the bound has failed, it makes things as easy for the
// schedulers as it can, unless registers are short: shared pointers and other forms take
// more of those.
func (s *search) at(interval int32, last *shape) *candidate {
	choices, ease := s.mergesFor(interval), interval > s.bound+1 && s.crowded(s.seen) == nil
	if ease {
		choices = choices[len(choices)-1:]
	}
	for _, merges := range choices {
		*last = shape{merges: merges, interval: interval, levelled: ease, reloads: last.reloads, roomy: last.roomy}
		c, roomy := s.shortest(*last)
		if last.roomy = roomy; c != nil {
			c = s.unload(c)
			last.reloads = c.shape.reloads
			return c
		}
	}
	return nil
}

// shortest schedules a shape in a kernel that is written out as few times as can be.
// Roomy says that later shapes had better be.
func (s *search) shortest(sh shape) (c *candidate, roomy bool) {
	r := s.rangeOf(sh)
	if r.fewest == 0 {
		return nil, sh.roomy
	}
	if sh.lag, sh.copies = r.lag, r.fewest; r.long {
		return s.shortestLong(sh, min(maxCopies, r.most+1))
	}
	// If the schedulers are stuck again with more room, lives were not the trouble.
	for times := 0; sh.copies <= r.most && times < 2; sh.copies += 1 + (sh.copies-r.fewest)/2 {
		c, stuck := s.try(sh)
		if c != nil {
			return c, sh.roomy
		}
		if stuck {
			times++
		}
	}
	return nil, sh.roomy
}

// shortestLong schedules a long trip. Lives grow as its schedule does, so if the tight
// shape fails it allows any, for shrunk to cut down. Once it has come to that, the next
// intervals start there.
func (s *search) shortestLong(tight shape, most int32) (c *candidate, roomy bool) {
	loose := tight
	if loose.copies, loose.roomy = most, true; tight.roomy {
		if c, _ = s.try(loose); c == nil || c.Copies == tight.copies {
			return c, true
		}
		return cmp.Or(s.ask(job{task: fit, shape: tight, by: s.leader(c)}).found, c), true
	}
	for stuck := false; !stuck && tight.copies < most; tight.copies++ {
		if c, stuck = s.try(tight); c != nil {
			return c, false
		}
	}
	c, _ = s.try(loose)
	return c, true
}

// A copyRange is the lag that a shape needs, and the copies that it may. Fewest is 0 if the
// shape is impossible.
type copyRange struct {
	lag, fewest, most int32
	long              bool
}

// longTrip is the nodes and rows from which a scheduler's failure takes a millisecond.
const longTrip = 160

func (j *journal) rangeOf(sh shape) copyRange {
	r, known := j.ranges[sh]
	if !known {
		r = j.findRange(sh)
		j.ranges[sh] = r
	}
	return r
}

func (l *loop) findRange(sh shape) (r copyRange) {
	t := l.build(sh)
	if t == nil {
		return r
	}
	g := deps.Build(t, l.CPU, 0)
	for g.Overlong(sh.interval) != nil {
		if r.lag++; r.lag > mostLag(t) {
			return r
		}
		g = deps.Build(t, l.CPU, r.lag)
	}
	// A life is no longer than the trip, so a kernel of that many passes always serves.
	stages := -firstStage(modulo.NewProblem(&g.Graph, make([]modulo.Resources, sh.interval)).Latest(), sh.interval)
	r.fewest, r.long = fewestCopies(t, l.CPU.Latency, sh.interval), len(t.Nodes)+int(sh.interval) > longTrip
	r.most = min(maxCopies, max(r.fewest, stages+r.lag)+longestLookBack(t))
	return r
}

func longestLookBack(t *trip.Trip) int32 {
	return int32(len(slices.MaxFunc(t.Nodes, func(a, b trip.Node) int { return len(a.Before) - len(b.Before) }).Before))
}
