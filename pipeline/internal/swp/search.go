package swp

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/balance"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/internal/walks"
	"github.com/spagen/spu/pipeline/mach"
)

// mergeSetUp is the most instructions before the loop that a bump is worth.
const mergeSetUp = 24

// A search looks for the best code for one loop.
type search struct {
	*function
	report *mach.Loop
	level  int // that the loop deserves
	plan   *walks.Plan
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
	s.plan = walks.NewPlan(t)
	// A merge saves a cycle at most, and its set-up takes registers.
	merges, _ := s.plan.Merges()
	for merges > 0 && s.plan.SetUp(merges, false) > min(s.effort(mergeSetUp)*merges, max(mergeSetUp, s.Free*3/4)) {
		merges--
	}
	s.trips = make([]*trip.Trip, merges+1)
	if s.plan.EndsInTally(merges) && s.resourceBound(merges) >= s.resourceBound(merges-1) {
		s.trips, merges = s.trips[:merges], merges-1
	}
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

// polish tries hard to take stages off the best candidate.
func (s *search) polish() {
	c := s.best
	if times := s.tighten(c.problem, c.Times, true); &times[0] != &c.Times[0] {
		s.best = s.better(c, s.judge(c.shape, c.Trip, c.graph, c.problem, times))
	}
}

// better is the cheaper of two candidates, of which b must fit the registers to win.
func (s *search) better(a, b *candidate) *candidate {
	if b != nil && b.registers <= s.Registers && (a == nil || b.cost < a.cost || a.registers > s.Registers) {
		return b
	}
	return a
}
