package swp

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/sira"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
)

// relieve looks for a schedule that needs fewer registers, if c needs more than are
// free: by shortening lives, by following the source, and at last under SIRA's edges.
func (s *search) relieve(c *candidate) *candidate {
	p, g := c.problem, c.graph
	best := c
	consider := func(times modulo.Schedule) {
		if times == nil {
			return
		}
		p.Compact(g.Values, times)
		other := s.judge(c.shape, c.Trip, g, p, times)
		if best = s.better(best, other); best.registers > s.Registers && other.registers < best.registers {
			best = other
		}
	}
	if c.registers <= s.Free {
		return c
	}
	s.loosen(p)
	consider(slices.Clone(c.Times))
	for _, order := range [...]modulo.Order{modulo.ByBoth, modulo.BySource} {
		if best.registers > s.Free && !s.Settings.NoIMS {
			steps := s.iterativeSteps(len(p.Nodes))
			if best.registers > s.Registers {
				steps *= 3 // the interval is at stake
			}
			consider(p.Iterative(order, steps))
		}
	}
	for _, limit := range slices.Compact([]int{s.Free, s.Registers}) {
		if best.registers > limit && !s.Settings.NoSIRA {
			consider(s.underSIRA(c, limit-c.invariants))
		}
	}
	return best
}

// unload keeps more and more invariants in memory while c needs too many registers.
func (s *search) unload(c *candidate) *candidate {
	for c != nil && c.registers > s.Registers {
		sh, excess := c.shape, c.registers-s.Registers
		// The loads' own results need some of the registers that they free.
		sh.reloads += excess + excess/4 + 2
		if t := s.build(sh); t == nil || 2*(invariants(c.Trip)-invariants(t)) < excess {
			break
		}
		other := s.shortest(sh)
		if other == nil || other.registers >= c.registers {
			break
		}
		c, s.reloads = other, sh.reloads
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

func (s *search) underSIRA(c *candidate, registers int) modulo.Schedule {
	sketch := c.problem.Sketch(c.graph.Values)
	edges := sira.Edges(c.graph.Values, sketch, c.Interval, registers)
	if edges == nil {
		return nil
	}
	g := c.graph.Graph
	g.Edges = slices.Concat(g.Edges, edges)
	p := modulo.NewProblem(&g, c.problem.Reserved)
	if p.Follow(sketch); !s.loosen(p) {
		return nil
	}
	if s.Settings.NoIMS {
		return s.schedule(p, nil, true)
	}
	return p.Iterative(modulo.ByLatest, 3*s.iterativeSteps(len(p.Nodes)))
}
