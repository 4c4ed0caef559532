package swp

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/sira"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
)

// shortenLives looks for a schedule that needs fewer registers, if c needs more than are
// free: by moving nodes towards their readers, and by following the source.
func (e *evaluation) shortenLives(c *candidate, p *modulo.Problem) *candidate {
	if c.registers <= e.Free {
		return c
	}
	c.shape.loosen(p)
	best := e.better(c, e.compacted(c, p, slices.Clone(c.Times), c.by))
	for _, order := range [...]modulo.Order{modulo.ByBoth, modulo.BySource} {
		if best.registers > e.Free && c.by.isIterative() {
			steps := e.iterativeSteps(len(p.Nodes))
			if !e.fits(best) {
				steps *= urgency
			}
			best = e.better(best, e.compacted(c, p, p.Iterative(order, steps), c.by))
		}
	}
	return best
}

// urgency multiplies a budget where failure costs a longer interval, and not just saves.
const urgency = 3

func (l *loop) compacted(c *candidate, p *modulo.Problem, times modulo.Schedule, by scheduler) *candidate {
	if times == nil {
		return nil
	}
	p.Compact(c.graph.Values, times)
	return l.retimed(c, times, by)
}

// underSIRA schedules c again within edges that keep it to the free registers or, failing
// that, to all of them.
func (e *evaluation) underSIRA(c *candidate) (best *candidate) {
	plain := c.problem()
	sketch := plain.Sketch(c.graph.Values)
	for _, limit := range slices.Compact([]int{e.Free, e.Registers}) {
		if e.better(c, best).registers <= limit {
			break
		}
		edges := sira.Edges(c.graph.Values, sketch, c.Interval, limit-c.size.Invariants)
		if edges == nil {
			continue
		}
		g := c.graph.Graph
		g.Edges = slices.Concat(g.Edges, edges)
		p := modulo.NewProblem(&g, c.reserved)
		if p.Follow(sketch); !c.shape.loosen(p) {
			continue
		}
		var times modulo.Schedule
		if e.by.isIterative() {
			times = p.Iterative(modulo.ByLatest, urgency*e.iterativeSteps(len(p.Nodes)))
		} else {
			times = e.schedule(p, nil, true)
		}
		best = e.better(best, e.compacted(c, plain, times, underSIRA))
	}
	return best
}

// leastRegisters is about what c's graph would need if it were scheduled in source order.
func (c *candidate) leastRegisters() int {
	sketch := c.problem().Sketch(c.graph.Values)
	return min(c.registers, slices.Max(modulo.Pressure(c.graph.Values, sketch, c.Interval))+c.size.Invariants)
}

// unload keeps more and more invariants in memory while c needs too many registers.
func (s *search) unload(c *candidate) *candidate {
	for c != nil && !s.fits(c) {
		sh, excess := c.shape, c.registers-s.Registers
		// The loads' own results need some of the registers that they free.
		sh.reloads += excess + excess/4 + 2
		if t := s.build(sh); t == nil || 2*(invariants(c.Trip)-invariants(t)) < excess {
			break
		}
		other, _ := s.shortest(sh)
		if other == nil || other.registers >= c.registers {
			break
		}
		c = other
	}
	return c
}

// invariants counts the values from outside the loop that a trip reads from registers.
func invariants(t *trip.Trip) int {
	read := map[*ir.Value]bool{}
	for _, n := range t.Nodes {
		for _, a := range n.Args {
			if a.Value != nil && !n.IsReload() {
				read[a.Value] = true
			}
		}
	}
	return len(read)
}
