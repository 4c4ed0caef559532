package swp

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/balance"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/expand"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/internal/walks"
)

// A shape is the choices that are made before scheduling.
type shape struct {
	interval int32
	merges   int
	copies   int32 // at most
	lag      int32
	entry    int32 // if not 0, the stage at which guards let the kernel start
	reloads  int   // invariants to keep in memory, as far as idle slots allow
	level    bool  // the pipes are as even as can be, and not just even enough
	banded   bool  // see deps.Bands
	jump     bool  // a jump closes the kernel
}

// links is the copies in each guard's chain.
func (sh shape) links() int32 {
	if sh.entry == 0 {
		return 0
	}
	return (sh.copies - sh.entry - 2) / sh.copies
}

// hintReach is the longest kernel, in instructions, that a hint before it serves.
const hintReach = isa.HintMaxReach/4 - 10

// maxBlamed is how often a shape gets copies on mere suspicion that they will help.
const maxBlamed = 2

// build makes the trip of a shape, or returns nil if its pipes cannot fit.
func (s *search) build(sh shape) *trip.Trip {
	t := s.trip(sh.merges).Clone()
	closing := t.Nodes[t.Closing]
	if sh.entry != 0 && !expand.AddGuards(t, sh.links(), s.scratch) {
		return nil
	}
	if sh.jump {
		t.Anchor = t.Add(trip.Node{Role: trip.Jump, Op: isa.BR, Source: closing.Source, Added: true, Rank: closing.Rank})
	}
	if words(t, sh) > hintReach {
		t.Add(trip.Node{Role: trip.Hole, Op: isa.LNOP, Source: closing.Source, Added: true, Rank: closing.Rank})
	}
	t.Renamed = slices.ContainsFunc(t.Nodes, func(n trip.Node) bool { return n.Op.IsLoad() && s.CPU.Latency(n.Op) > int(sh.interval) })
	if !t.Renamed {
		walks.Split(t, s.CPU, sh.interval)
	}
	target := sh.interval
	if sh.level {
		target = min(target, balance.Bound(t, s.CPU, s.asWritten()))
	}
	if !balance.Fit(t, s.CPU, target, s.tight, s.asWritten()) {
		return nil
	}
	if sh.reloads > 0 {
		// The rest are for copies, and for instruction fetch.
		slots := (sh.interval - t.Load(s.CPU)[isa.Odd]) * 3 / 4
		t.Reload(sh.reloads, int(slots), s.scratch)
	}
	return t
}

// words is the most instructions that a shape's kernel can have, padding included.
func words(t *trip.Trip, sh shape) int32 {
	load := t.Load(isa.PowerXCell) // where nothing blocks, so that cycles are instructions
	return max(1, sh.copies) * min(2*sh.interval, int32(len(t.Nodes))+slices.Min(load[:]))
}

// fewestCopies is the shortest kernel in which each result arrives before it is
// overwritten.
func fewestCopies(t *trip.Trip, latency func(isa.Op) int, interval int32) int32 {
	longest := 1
	for i := range t.Nodes {
		if op := t.Nodes[i].Op; op.Writes() && !op.Tied() {
			longest = max(longest, latency(op))
		}
	}
	return (int32(longest) + interval - 1) / interval
}

// fit schedules a shape, or returns nil.
func (s *search) fit(sh shape, thorough bool) *candidate {
	t := s.build(sh)
	if t == nil {
		return nil
	}
	return s.fitTrip(sh, t, nil, thorough)
}

// shrink schedules a candidate again with one copy of the kernel less. It starts from
// the times that it has, and gives copies to the readers that then come too late.
func (s *search) shrink(c *candidate) *candidate {
	sh, t, times := c.shape, c.Trip.Clone(), slices.Clone(c.Times)
	sh.copies = c.Copies - 1
	s.loosen(c.problem)
	c.problem.Compact(c.graph.Values, times)
	g := s.graph(sh, t)
	for _, e := range g.Violated(times, sh.interval) {
		g.Stretch([]int32{e}, sh.interval)
	}
	return s.fitTrip(sh, t, times, false)
}

func (s *search) graph(sh shape, t *trip.Trip) *deps.Graph {
	s.steps -= 4 * len(t.Nodes)
	g := deps.Build(t, s.CPU, sh.lag)
	if g.KeepParity(); sh.entry != 0 {
		g.Collapse(sh.entry)
	}
	g.LimitLifetimes(sh.copies)
	return g
}

// stretch gives copies, in idle slots, to the values that must live longer than a
// register lasts. It returns the graph that results, or nil if the slots run out.
func (s *search) stretch(sh shape, t *trip.Trip) *deps.Graph {
	for range 32 + len(t.Nodes)/4 {
		g := s.graph(sh, t)
		if g.StretchLookBacks(sh.interval) {
			continue
		}
		cycles := g.Overlong(sh.interval)
		if cycles == nil {
			return g
		}
		for i, cycle := range cycles {
			if !g.Stretch(cycle, sh.interval) && i == 0 {
				return nil
			}
		}
	}
	return nil
}

func (s *search) fitTrip(sh shape, t *trip.Trip, draft modulo.Schedule, thorough bool) *candidate {
	plain := len(t.Nodes)
	for round := 0; round <= maxBlamed; round++ {
		g := s.stretch(sh, t)
		if g == nil {
			s.heirs[sh.copies] = max(s.heirs[sh.copies], len(t.Nodes)-plain+1)
			return nil
		}
		reserved := g.Reserve(sh.interval, sh.copies, words(t, sh))
		if reserved == nil {
			return nil
		}
		gridded := round == 0 && draft == nil && g.Grid(reserved)
		if sh.banded {
			g.Bands(reserved)
		}
		p := modulo.NewProblem(&g.Graph, reserved)
		if !s.loosen(p) {
			return nil
		}
		if times := s.schedule(p, draft, thorough && round != maxBlamed); times != nil {
			s.heirs[sh.copies] = len(t.Nodes) - plain
			return s.relieve(s.judge(sh, t, g, p, s.tighten(p, times, false)))
		}
		if round == 0 && thorough {
			s.failures = append(s.failures, sh)
		}
		if !gridded && !stretchBlamed(g, p) {
			return nil
		}
	}
	return nil
}

// stretchBlamed adds copies where a scheduler that failed says they would have helped.
func stretchBlamed(g *deps.Graph, p *modulo.Problem) bool {
	stretched := 0
	for _, e := range mostBlamed(p) {
		if stretched < 2+len(p.Nodes)/32 && g.Stretch([]int32{e}, p.Interval) {
			stretched++
		}
	}
	return stretched > 0
}

func mostBlamed(p *modulo.Problem) (edges []int32) {
	for e, blame := range p.Blame {
		if blame > 0 {
			edges = append(edges, int32(e))
		}
	}
	slices.SortStableFunc(edges, func(a, b int32) int { return cmp.Compare(p.Blame[b], p.Blame[a]) })
	return edges
}
