package swp

import (
	"cmp"
	"slices"
	"sort"

	"github.com/spagen/spu/pipeline/internal/balance"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/induction"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/mach"
)

const (
	// maxIntervals bounds the intervals that one search tries.
	maxIntervals = 24
	// maxCopies bounds how often a kernel is written out.
	maxCopies = 16
	// mergeSetUp is the most instructions before the loop that a bump is worth.
	mergeSetUp = 24
)

type search struct {
	*function
	report *mach.Loop
	level  int // that the loop deserves
	plan   *induction.Plan
	trips  []*trip.Trip // by the number of merges, as needed
	tight  []bool       // the nodes of the longest recurrence
	// recurrence is the bound that dependence cycles set, and bound the least of all.
	recurrence, bound int32
	orders            [3]modulo.Order // for iterative scheduling: first the last to succeed
	failures          []shape         // that no scheduler could place
	quickest          int32           // the shortest interval that has a schedule
	weights           weights
	spare             int32              // stages: see spareStages
	reloads           int                // that the last shape needed
	steps             int                // of work that may yet go into alternatives
	heirs             [maxCopies + 1]int // by copies of the kernel: the idle slots that long lives seem to need

	best    *candidate
	crowded *candidate // the quickest that failed only for lack of registers
}

func newSearch(f *function, t *trip.Trip, report *mach.Loop) *search {
	s := &search{function: f, report: report, level: f.Settings.Level, spare: spareStages}
	s.orders = [...]modulo.Order{modulo.ByPath, modulo.ByDeadline, modulo.ByBoth}
	if t.Loop.Header.Loop.Remainder {
		s.level = min(s.level, 2)
	}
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
	s.weights, report.Linear = s.weigh(), s.linear(s.trip(0))
	return s
}

func (s *search) prepare(t *trip.Trip) {
	s.plan = induction.NewPlan(t)
	// A merge saves a cycle at most, and its set-up takes registers.
	merges, _ := s.plan.Merges()
	for merges > 0 && s.plan.SetUp(merges, false) > min(s.effort(mergeSetUp)*merges, max(mergeSetUp, s.Free*3/4)) {
		merges--
	}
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

// run finds a schedule at the shortest interval that it can, and then tries the
// shapes that promise to cost less, for as long as the budget lasts.
func (s *search) run() *candidate {
	if s.first(); s.best == nil {
		return nil
	}
	s.polish()
	s.best = s.shrunk(s.best)
	s.quickest = s.best.Interval
	s.tryBands()
	s.steps = s.effort(alternativeSteps + 24*len(s.best.Times))
	model := s.best
	shapes := s.alternatives(model)
	for s.steps > 0 && len(shapes) > 0 {
		i, promise := s.mostPromising(model, shapes)
		if promise >= s.best.cost-s.best.cost/256 {
			break
		}
		s.best = s.better(s.best, s.fit(shapes[i].shape, false))
		shapes = slices.Delete(shapes, i, i+1)
	}
	if s.best != model {
		s.polish()
	}
	return s.best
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

// polish tries hard to take stages off the best candidate.
func (s *search) polish() {
	c := s.best
	if times := s.tighten(c.problem, c.Times, true); &times[0] != &c.Times[0] {
		s.best = s.better(c, s.judge(c.shape, c.Trip, c.graph, c.problem, times))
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

func (s *search) better(a, b *candidate) *candidate {
	if b != nil && b.registers <= s.Registers && (a == nil || b.cost < a.cost || a.registers > s.Registers) {
		return b
	}
	return a
}
