package swp

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/spagen/spu/pipeline/internal/advice"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/mach"
)

// describe fills in the report for the chosen candidate.
func (j *journal) describe(c *candidate, r *mach.Loop) {
	r.Pipelined, r.Cycles, r.Copies, r.Registers = true, int(c.Interval), int(c.Copies), c.registers
	r.Stages, r.PrologStages = c.stages(), int(c.Entry-c.First)
	if c.Lagging {
		r.EpilogStages = int(c.Last + 1)
	}
	r.Fastest = r.Cycles
	for _, o := range j.inOrder {
		if j.fits(o.found) {
			r.Fastest = min(r.Fastest, int(o.found.Interval))
		}
	}
	// Copies and guards only fill idle slots, unless the interval was raised for them.
	rewritten := c.Trip
	if r.Cycles == r.Fastest {
		rewritten = j.build(shape{interval: c.Interval, merges: c.shape.merges, copies: c.shape.copies, levelled: c.shape.levelled})
	}
	r.Bounds = advice.Bounds(rewritten, j.CPU)
	if r.Optimal = r.Cycles == r.Bounds.Least(); !r.Optimal && j.refute(rewritten, c.Interval-1) {
		r.Optimal = true
		r.Attempts = record(r.Attempts, mach.Attempt{Scheduler: exact.String(), Interval: r.Cycles - 1, Refuted: true})
	}
	r.Linear = max(r.Cycles, r.Linear)
	r.Rewrites = slices.Concat(r.Rewrites, c.Trip.Rewrites, scheduleRewrites(c, r))
	r.Ops, r.Edges = advice.Schedule(&c.Plan, c.graph, j.CPU)
	r.Pressure = modulo.Pressure(c.graph.Values, c.Times, c.Interval)
	for row := range r.Pressure {
		r.Pressure[row] += c.size.Invariants
	}
	r.Advice = advice.Limits(rewritten, j.CPU, r.Bounds)
	if quicker := j.crowded(j.inOrder); quicker != nil && int(quicker.Interval) < r.Fastest {
		r.Advice = append(r.Advice, advice.Pressure(&quicker.Plan, quicker.graph, quicker.registers, j.Registers, int(c.Interval-quicker.Interval)))
	}
}

func (c *candidate) stages() int { return int(c.Last - c.First + 1) }

// attempts lists each scheduler's cheapest result at each interval, or else its failure.
func (j *journal) attempts() (list []mach.Attempt) {
	var found []*candidate
	for _, o := range j.inOrder {
		if o.found != nil {
			found = append(found, o.found)
		} else if o.stuck {
			list = record(list, mach.Attempt{Scheduler: o.by.String(), Interval: int(o.shape.interval)})
		}
	}
	slices.SortStableFunc(found, func(a, b *candidate) int { return cmp.Compare(b.cost, a.cost) })
	for _, c := range found {
		list = record(list, mach.Attempt{
			Scheduler: c.by.String(), Interval: int(c.Interval), Stages: c.stages(), Bytes: c.size.Bytes(), Registers: c.registers,
		})
	}
	return list
}

// record puts an attempt in a list that goes by interval, in place of any by the same scheduler.
func record(list []mach.Attempt, a mach.Attempt) []mach.Attempt {
	list = slices.DeleteFunc(list, func(b mach.Attempt) bool { return a.Scheduler == b.Scheduler && a.Interval == b.Interval })
	i := sort.Search(len(list), func(i int) bool { return list[i].Interval > a.Interval })
	return slices.Insert(list, i, a)
}

// refute reports whether the trip is shown to have no schedule at the interval.
func (l *loop) refute(t *trip.Trip, interval int32) bool {
	g := deps.Build(t, l.CPU, deps.MaxLag)
	if g.ResourceBound() > interval {
		return true
	}
	_, cycle := g.RecurrenceBound(1)
	return cycle != nil && !l.Settings.NoExact && g.Refute(g.Edges[cycle[0]].From, interval, l.effort(4*exactSteps))
}

func scheduleRewrites(c *candidate, r *mach.Loop) (list []mach.Rewrite) {
	note := func(text string) { list = append(list, mach.Rewrite{Pos: r.Pos, Text: text}) }
	copies := 0
	for i := range c.Trip.Nodes {
		if c.Trip.Nodes[i].Heir != trip.None {
			copies++
		}
	}
	if copies > 0 {
		note(fmt.Sprintf("copies or second loads in idle slots keep values for longer than a trip: %d", copies))
	}
	if c.Copies > 1 {
		note(fmt.Sprintf("the kernel is written out %d times, to rename registers", c.Copies))
	}
	if c.Exit != nil {
		note("hinted the exit")
	}
	if c.shape.entry != 0 {
		note("the kernel starts before its last stages have work; until then they store to scratch and stay in the loop")
	}
	return list
}
