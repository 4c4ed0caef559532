package swp

import (
	"slices"
	"sort"

	"github.com/spagen/spu/pipeline/internal/balance"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/internal/walks"
)

// A loop is what is known before any shape is tried. Nothing that is tried changes it.
type loop struct {
	*function
	usage
	plan  *walks.Plan
	trips []*trip.Trip // by the number of merges; each is made when first needed
	tight []bool       // the nodes of the longest recurrence
	// recurrence is the interval that dependence cycles need, and bound the least of all.
	recurrence, bound int32
	linear            int32 // cycles for a trip that has the machine to itself
	weights           weights
	vast              bool // see vastTrip
}

// vastTrip is the nodes beyond which a failed schedule takes tens of milliseconds, and a cycle is
// under a thousandth of the trip. Such a loop gets one scheduler, unit effort and coarser intervals.
const vastTrip = 2048

// maxHastenings ends the rounds in which quicker forms on the longest cycle bring up
// another. No kernel of the corpus takes more than three.
const maxHastenings = 8

func newLoop(f *function, t *trip.Trip, u usage) *loop {
	l := &loop{function: f, usage: u, vast: len(t.Nodes) > vastTrip}
	l.prepare(t)
	for range maxHastenings {
		if !l.policy.Rewrite || l.recurrence <= l.resourceBound(len(l.trips)-1) {
			break
		}
		if _, cycle := l.longestCycle(t); !balance.Hasten(t, f.CPU, cycle) {
			break
		}
		l.prepare(t)
	}
	l.weights, l.linear = l.weigh(), l.alone(l.trip(0))
	return l
}

// mergeSetUp is the most instructions before a long loop that one bump is worth, at
// unit effort. A merge that needs more also takes too many registers.
const mergeSetUp = 24

func (l *loop) prepare(t *trip.Trip) {
	l.plan = walks.NewPlan(t)
	// A merge saves a cycle a trip at most, and two instructions of set-up take about one.
	worth := l.effort(mergeSetUp)
	if l.known {
		worth = min(worth, int(2*l.expected))
	}
	merges, _ := l.plan.Merges()
	for merges > 0 && l.plan.SetUp(merges, false) > min(worth*merges, max(mergeSetUp, l.Free*3/4)) {
		merges--
	}
	l.trips = make([]*trip.Trip, merges+1)
	if l.plan.EndsInTally(merges) && l.resourceBound(merges) >= l.resourceBound(merges-1) {
		l.trips, merges = l.trips[:merges], merges-1
	}
	var cycle []int32
	l.recurrence, cycle = l.longestCycle(l.trip(0))
	l.tight = make([]bool, len(l.trip(0).Nodes))
	for _, n := range cycle {
		l.tight[n] = true
	}
	l.bound = max(l.recurrence, l.resourceBound(merges))
}

func (l *loop) longestCycle(t *trip.Trip) (interval int32, nodes []int32) {
	g := deps.Build(t, l.CPU, mostLag(t))
	interval, edges := g.RecurrenceBound(1)
	for _, e := range edges {
		nodes = append(nodes, g.Edges[e].From)
	}
	return interval, nodes
}

// mostLag is the stages by which stores may trail their exit. A lag gives every exit an
// epilog, so with many exits the code, and its proof, would grow as their square.
func mostLag(t *trip.Trip) int32 {
	const manyExits = 32
	if t.Loop.Exits() > manyExits {
		return 0
	}
	return deps.MaxLag
}

func (l *loop) trip(merges int) *trip.Trip {
	if l.trips[merges] == nil {
		l.trips[merges] = l.plan.Apply(merges)
	}
	return l.trips[merges]
}

func (l *loop) resourceBound(merges int) int32 {
	return balance.Bound(l.trip(merges), l.CPU, !l.policy.Rewrite)
}

// mergesFor lists the numbers of merges that are worth a try: the fewest that fit,
// and then more, which leave slots for copies or spare the other pipe.
func (l *loop) mergesFor(interval int32) []int {
	_, plain := l.plan.Merges()
	all := len(l.trips) - 1
	fewest := sort.Search(all, func(m int) bool { return l.resourceBound(m) <= interval })
	return slices.Compact([]int{fewest, max(fewest, min(plain, all)), all})
}

// effort scales a budget to the policy.
func (l *loop) effort(steps int) int {
	if l.vast {
		return steps
	}
	return l.policy.Effort * steps
}

// alone is the length of a trip that overlaps no other.
func (l *loop) alone(t *trip.Trip) int32 {
	g := deps.Build(t, l.CPU, 0)
	interval := int32(1)
	for i := range t.Nodes {
		g.Nodes[i].Late = 0
		interval += int32(max(1, l.CPU.Latency(t.Nodes[i].Op)))
	}
	// What follows the last exit goes before the branch all the same.
	g.Edges = slices.DeleteFunc(g.Edges, func(e modulo.Edge) bool { return e.Distance != 0 || e.From == t.Anchor })
	p := modulo.NewProblem(&g.Graph, make([]modulo.Resources, interval))
	p.Limit(-interval)
	if times := p.Iterative(modulo.ByPath, l.iterativeSteps(len(t.Nodes))); times != nil {
		return -slices.Min(times)
	}
	return interval
}

// usage is how a loop is expected to run, by the compiler's cost model.
type usage struct {
	policy   cost.Policy
	expected float64 // trips in a run
	known    bool    // that is more than a guess
	brief    bool    // the way in and out matters as much as the trips
	cold     bool    // it lies on a path that is said to be unlikely
	entries  float64 // in a call
}
