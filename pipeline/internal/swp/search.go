package swp

import (
	"slices"
	"sort"

	"github.com/spagen/spu/pipeline/internal/balance"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/induction"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

const (
	// maxIntervals bounds the intervals that one search tries.
	maxIntervals = 24
	// maxCrowded is how many of them may fail for lack of registers.
	maxCrowded = 4
	// maxCopies bounds how often a kernel is written out.
	maxCopies = 16
)

type search struct {
	*function
	report *mach.Loop
	plan   *induction.Plan
	trips  []*trip.Trip // by the number of merges, as needed
	tight  []bool       // the nodes of the longest recurrence
	// recurrence is the bound that dependence cycles set, and bound the least of all.
	recurrence, bound int32
	weights           weights
	steps             int // left for exact searches

	best    *candidate
	crowded *candidate // the quickest that failed only for lack of registers
}

func newSearch(f *function, t *trip.Trip, report *mach.Loop) *search {
	s := &search{function: f, report: report, steps: f.effort(exactSteps)}
	s.prepare(t)
	// Quicker forms on the longest cycle may bring up another, and so on.
	for range 8 {
		if f.asWritten() || s.recurrence <= s.resourceBound(len(s.trips)-1) {
			break
		}
		_, cycle := longestCycle(deps.Build(t, f.CPU, deps.MaxLag))
		if !balance.Hasten(t, f.CPU, cycle) {
			break
		}
		s.prepare(t)
	}
	s.weights = f.weigh(s.trips[0], s.bound, report.Unroll)
	return s
}

func (s *search) prepare(t *trip.Trip) {
	s.plan = induction.NewPlan(t)
	merges, _ := s.plan.Merges()
	s.trips = make([]*trip.Trip, merges+1)
	var cycle []int32
	s.recurrence, cycle = longestCycle(deps.Build(s.trip(0), s.CPU, deps.MaxLag))
	s.tight = make([]bool, len(s.trip(0).Nodes))
	for _, n := range cycle {
		s.tight[n] = true
	}
	s.bound = max(s.recurrence, s.resourceBound(merges))
}

func longestCycle(g *deps.Graph) (interval int32, nodes []int32) {
	interval, edges := g.RecurrenceBound(1)
	for _, e := range edges {
		nodes = append(nodes, g.Edges[e].From)
	}
	return interval, nodes
}

func (s *search) trip(merges int) *trip.Trip {
	if s.trips[merges] == nil {
		s.trips[merges] = s.plan.Apply(merges)
	}
	return s.trips[merges]
}

// asWritten says that the source's instructions stay in their pipes.
func (f *function) asWritten() bool { return f.Settings.Level < 2 }

func (s *search) resourceBound(merges int) int32 {
	return balance.Bound(s.trip(merges), s.CPU, s.asWritten())
}

// run tries longer and longer intervals, while one could still be the best.
func (s *search) run() *candidate {
	interval, crowded := s.bound, 0
	for tries := int32(0); tries < maxIntervals && crowded < maxCrowded; tries++ {
		if s.best != nil && (s.weights.least(interval) >= s.best.cost || interval > s.best.Interval+2) {
			break
		}
		lacked := false
		for _, merges := range s.mergesFor(interval) {
			lacked = s.improve(shape{merges: merges, interval: interval}) || lacked
		}
		if lacked && s.best == nil {
			crowded++
		}
		if interval++; s.best == nil {
			interval += interval * (tries + 4*int32(crowded)) / 128
		}
	}
	return s.best
}

// mergesFor lists the numbers of merges that are worth a try: the fewest that fit,
// and then more, which leave slots for copies or spare the other pipe.
func (s *search) mergesFor(interval int32) []int {
	all, plain := s.plan.Merges()
	fewest := sort.Search(all, func(m int) bool { return s.resourceBound(m) <= interval })
	return slices.Compact([]int{fewest, max(fewest, plain), all})
}

// improve finds the best code for so many merges at an interval, and reports whether
// there was none only for lack of registers.
func (s *search) improve(sh shape) (crowded bool) {
	if s.best != nil && s.floor(sh, 1) >= s.best.cost {
		return false
	}
	c := s.shortest(sh)
	if c == nil {
		return false
	}
	if c = s.relieve(c); c.registers > s.Registers {
		if s.crowded == nil {
			s.crowded = c
		}
		return true
	}
	c = s.guard(c)
	if s.returnsAtOnce(c.Trip) && !c.Lagging {
		sh = c.shape
		sh.jump = true
		c = s.better(c, s.fit(sh))
	}
	s.best = s.better(s.best, c)
	return false
}

// shortest schedules a shape in a kernel that is written out as few times as can be.
func (s *search) shortest(sh shape) *candidate {
	t := s.build(sh)
	if t == nil {
		return nil
	}
	for deps.Build(t, s.CPU, sh.lag).Overlong(sh.interval) != nil {
		if sh.lag++; sh.lag > deps.MaxLag {
			return nil
		}
	}
	// A life is no longer than the trip, so a kernel of that many passes always serves.
	g := deps.Build(t, s.CPU, sh.lag)
	stages := -modulo.Stage(slices.Min(modulo.NewProblem(&g.Graph, make([]modulo.Resources, sh.interval)).Latest()), sh.interval)
	fewest := fewestCopies(t, s.CPU.Latency, sh.interval)
	most := min(maxCopies, max(fewest, stages+sh.lag)+longestLookBack(t))
	for sh.copies = fewest; sh.copies <= most; sh.copies += 1 + (sh.copies-fewest)/2 {
		if s.best != nil && s.floor(sh, sh.copies) >= s.best.cost {
			break
		}
		if c := s.fit(sh); c != nil {
			return c
		}
	}
	return nil
}

func longestLookBack(t *trip.Trip) (trips int32) {
	for i := range t.Nodes {
		trips = max(trips, int32(len(t.Nodes[i].Before)))
	}
	return trips
}

// guard tries to do without all of the prolog, or else without as much as it can.
func (s *search) guard(c *candidate) *candidate {
	if c.Lagging {
		return c
	}
	sh, lowest := c.shape, c.First
	for i := range c.Trip.Nodes {
		if n := &c.Trip.Nodes[i]; n.Role != trip.Exit && !n.Op.IsStore() && !c.Trip.CanRunEarly(n) {
			lowest = max(lowest, modulo.Stage(c.Times[i], c.Interval))
		}
	}
	for sh.entry = lowest; sh.entry < min(-1, c.lowestEntry); sh.entry++ {
		if !s.guardsMayPay(c, sh.entry) {
			continue
		}
		if guarded := s.fit(sh); guarded != nil {
			return s.better(c, guarded)
		}
	}
	return c
}

// returnsAtOnce reports whether the last exit leads straight to the function's
// return. Unless it closes the kernel, it can then be the return, and the mispredicted
// exit is the only one.
func (s *search) returnsAtOnce(t *trip.Trip) bool {
	b, _ := t.Leaves(&t.Nodes[t.Closing])
	for hops := 0; len(b.Values) == 0 && b.End != nil && b.End.Kind == ir.Jump && hops < 4; hops++ {
		b = b.Succs[0]
	}
	return len(b.Values) == 0 && b.End != nil && b.End.Kind == ir.Return && len(b.End.Args) == 0
}

func (s *search) better(a, b *candidate) *candidate {
	if b != nil && b.registers <= s.Registers && (a == nil || b.cost < a.cost || a.registers > s.Registers) {
		return b
	}
	return a
}
