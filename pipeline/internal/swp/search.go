package swp

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// A search is the policy that picks jobs, and what it has seen of their outcomes.
//
// The first scheduler that is turned on searches alone. Each of the others, and SIRA, then
// gets a search of its own, in which it helps where the first is stuck. No search sees
// another, and the best of all wins. So turning a helper on only adds candidates. The
// searches share their outcomes, and one that goes the same way costs next to nothing.
type search struct {
	*journal
	main, helper scheduler // equal if there is no helper
	seen         []*outcome
}

// A journal holds every outcome for one loop.
type journal struct {
	*loop
	outcomes map[job]*outcome
	inOrder  []*outcome
	ranges   map[shape]copyRange
	refined  map[*candidate]*candidate // the best that was found near each
}

func newJournal(l *loop) *journal {
	return &journal{loop: l, outcomes: map[job]*outcome{}, ranges: map[shape]copyRange{}, refined: map[*candidate]*candidate{}}
}

// schedulers lists those that are turned on, and then SIRA if it is.
func schedulers(s ir.Settings) (list []scheduler) {
	for which, on := range [...]bool{byPath: !s.NoIMS, swingUp: !s.NoSMS, exact: !s.NoExact, underSIRA: !s.NoSIRA} {
		if on {
			list = append(list, scheduler(which))
		}
	}
	return list
}

// best is the cheapest candidate that fits the registers, or nil. A helper has to win clearly.
func (j *journal) best() (best *candidate) {
	list := schedulers(j.Settings)
	if j.vast {
		list = list[:1]
	}
	for _, helper := range list {
		s := search{journal: j, main: list[0], helper: helper}
		if c := s.run(); j.fits(c) && (best == nil || c.cost < best.cost-margin(best)) {
			best = c
		}
	}
	return best
}

// run finds a schedule at the shortest interval that it can, and then tries the
// shapes that promise to cost less, for as long as the budget lasts.
func (s *search) run() *candidate {
	model := s.quickest()
	if model == nil {
		return nil
	}
	model = s.shrunk(s.polished(model))
	if s.refined[model] == nil {
		s.refined[model] = s.refine(model)
	}
	best := s.refined[model]
	if s.helperSchedules() { // it may place the best shape better
		best = s.better(best, s.ask(job{task: fit, shape: best.shape, by: s.helper, thorough: true}).found)
	}
	return s.settled(s.polished(best))
}

// settled tries to spare the exits of an inner loop's kernel their moves and jumps.
func (s *search) settled(c *candidate) *candidate {
	if c.Copies == 1 || c.strays == 0 || c.Lagging {
		return c
	}
	sh := c.shape
	sh.copies, sh.settled = c.Copies, true
	other, _ := s.try(sh)
	return s.better(c, other)
}

// ask has a job done, unless it has been.
func (s *search) ask(j job) *outcome {
	o := s.outcomes[j]
	if o == nil {
		o = s.evaluate(j)
		s.outcomes[j], s.inOrder = o, append(s.inOrder, o)
	}
	s.seen = append(s.seen, o)
	return o
}

func (s *search) helperSchedules() bool { return s.helper != s.main && s.helper != underSIRA }

// try schedules a shape by all the means that the search has. Stuck says that none of
// them could place it as it was.
func (s *search) try(sh shape) (c *candidate, stuck bool) {
	o := s.ask(job{task: fit, shape: sh, by: s.main, thorough: true})
	c, stuck = o.found, o.stuck
	if stuck && s.helperSchedules() {
		o = s.ask(job{task: fit, shape: sh, by: s.helper, thorough: true})
		c, stuck = s.better(c, o.found), o.stuck
	}
	// Swing never backs up, so a hole in the wrong row can stop it. Layout's cycles may cost less.
	if c == nil && stuck && s.helper == swingUp && s.needsPrefetch(int(words(s.trip(sh.merges), sh))) {
		sh.bare = true
		c = s.ask(job{task: fit, shape: sh, by: s.helper, thorough: true}).found
	}
	if c != nil && c.registers > s.Free && s.helper == underSIRA {
		c = s.better(c, s.ask(job{task: relieve, shape: sh, from: c, by: s.main}).found)
	}
	return c, stuck
}

// leader is the variant of the main scheduler to go on from a candidate with.
func (s *search) leader(c *candidate) scheduler {
	if slices.Contains(s.main.variants(), c.by) {
		return c.by
	}
	return s.main
}

// polished tries hard to take stages off a candidate.
func (s *search) polished(c *candidate) *candidate {
	c = s.better(c, s.ask(job{task: polish, shape: c.shape, from: c, by: s.leader(c)}).found)
	if s.helperSchedules() {
		c = s.better(c, s.ask(job{task: polish, shape: c.shape, from: c, by: s.helper}).found)
	}
	return c
}

// shrunk takes copies off a candidate's kernel for as long as that pays.
func (s *search) shrunk(c *candidate) *candidate {
	for c.Copies > fewestCopies(c.Trip, s.CPU.Latency, c.Interval) {
		sh := c.shape
		sh.copies = c.Copies - 1
		smaller := s.better(c, s.ask(job{task: shrink, shape: sh, from: c, by: s.leader(c)}).found)
		if smaller == c {
			break
		}
		c = smaller
	}
	return c
}

// crowded is the quickest candidate that failed only for lack of registers, or nil.
func (l *loop) crowded(outcomes []*outcome) (quickest *candidate) {
	for _, o := range outcomes {
		c := o.found
		if c != nil && !l.fits(c) && (quickest == nil || c.Interval < quickest.Interval || c.Interval == quickest.Interval && c.registers < quickest.registers) {
			quickest = c
		}
	}
	return quickest
}
