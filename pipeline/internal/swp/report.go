package swp

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/pipeline/internal/advice"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/mach"
)

// describe fills in the report for the chosen candidate.
func (s *search) describe(c *candidate) {
	r := s.report
	r.Pipelined, r.Cycles, r.Copies, r.Registers = true, int(c.Interval), int(c.Copies), c.registers
	r.Stages, r.PrologStages = int(c.Last-c.First+1), int(c.Entry-c.First)
	if c.Lagging {
		r.EpilogStages = int(c.Last + 1)
	}
	// Copies and guards only fill idle slots, unless the interval was raised for them.
	rewritten := c.Trip
	if c.Interval <= s.quickest {
		rewritten = s.build(shape{interval: c.Interval, merges: c.shape.merges, copies: c.shape.copies, level: c.shape.level})
	}
	r.Bounds = advice.Bounds(rewritten, s.CPU)
	r.Optimal = r.Cycles == r.Bounds.Least() || s.refute(rewritten, c.Interval-1)
	r.Linear = max(r.Cycles, r.Linear)
	r.Rewrites = slices.Concat(r.Rewrites, c.Trip.Rewrites, s.scheduleRewrites(c, r.Pos))
	r.Ops, r.Edges = advice.Schedule(&c.Plan, c.graph, s.CPU)
	r.Pressure = modulo.Pressure(c.graph.Values, c.Times, c.Interval)
	for row := range r.Pressure {
		r.Pressure[row] += c.invariants
	}
	r.Advice = advice.Limits(rewritten, s.CPU, r.Bounds)
	if quicker := s.crowded; quicker != nil && quicker.Interval < c.Interval {
		r.Advice = append(r.Advice, advice.Pressure(&quicker.Plan, quicker.graph, quicker.registers, s.Registers, int(c.Interval-quicker.Interval)))
	}
}

// refute reports whether the trip is shown to have no schedule at the interval.
func (s *search) refute(t *trip.Trip, interval int32) bool {
	g := deps.Build(t, s.CPU, deps.MaxLag)
	refuted := g.ResourceBound() > interval
	if _, cycle := longestCycle(g); !refuted && cycle != nil && !s.Settings.NoExact {
		refuted = g.Refute(cycle[0], interval, s.effort(4*exactSteps))
	}
	if refuted {
		s.report.Attempts = slices.DeleteFunc(s.report.Attempts, func(a mach.Attempt) bool {
			return a.Scheduler == "exact" && a.Interval == int(interval)
		})
		s.report.Attempts = append(s.report.Attempts, mach.Attempt{Scheduler: "exact", Interval: int(interval), Refuted: true})
		slices.SortStableFunc(s.report.Attempts, func(a, b mach.Attempt) int { return a.Interval - b.Interval })
	}
	return refuted
}

// linear is the length of a trip that has the machine to itself.
func (s *search) linear(t *trip.Trip) int {
	g := deps.Build(t, s.CPU, 0)
	interval := int32(1)
	for i := range t.Nodes {
		g.Nodes[i].Late = 0
		interval += int32(max(1, s.CPU.Latency(t.Nodes[i].Op)))
	}
	// What follows the last exit goes before the branch all the same.
	g.Edges = slices.DeleteFunc(g.Edges, func(e modulo.Edge) bool { return e.Distance != 0 || e.From == t.Anchor })
	p := modulo.NewProblem(&g.Graph, make([]modulo.Resources, interval))
	p.Limit(-interval)
	if times := p.Iterative(modulo.ByPath, s.iterativeSteps(len(t.Nodes))); times != nil {
		return int(-slices.Min(times))
	}
	return int(interval)
}

func (s *search) scheduleRewrites(c *candidate, at mach.Pos) (list []mach.Rewrite) {
	note := func(text string) { list = append(list, mach.Rewrite{Pos: at, Text: text}) }
	if c.Interval > s.quickest {
		note(fmt.Sprintf("a trip could take %d cycles, but the code is smaller at %d", s.quickest, c.Interval))
	}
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
	if c.shape.entry != 0 {
		note("the kernel starts before its last stages have work; until then they store to scratch and stay in the loop")
	}
	return list
}
