package swp

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/balance"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/expand"
	"github.com/spagen/spu/pipeline/internal/induction"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// A shape is the choices that are made before scheduling.
type shape struct {
	interval int32
	merges   int
	copies   int32 // at most
	lag      int32
	entry    int32 // if not 0, the stage at which guards let the kernel start
	jump     bool  // a jump closes the kernel
}

// hintReach is the longest kernel, in instructions, that a hint before it serves.
const hintReach = isa.HintMaxReach/4 - 10

// maxBlamed is how many copies a shape gets on mere suspicion that they will help.
const maxBlamed = 2

// build makes the trip of a shape, or returns nil if its pipes cannot fit.
func (s *search) build(sh shape) *trip.Trip {
	t := s.trip(sh.merges).Clone()
	closing := t.Nodes[t.Closing]
	if sh.entry != 0 && !expand.AddGuards(t, (sh.copies-sh.entry-2)/sh.copies, s.scratch) {
		return nil
	}
	if sh.jump {
		t.Anchor = t.Add(trip.Node{Role: trip.Jump, Op: isa.BR, Source: closing.Source, Added: true, Rank: closing.Rank})
	}
	if words(t, sh) > hintReach {
		t.Add(trip.Node{Role: trip.Hole, Op: isa.LNOP, Source: closing.Source, Added: true, Rank: closing.Rank})
	}
	induction.Split(t, s.CPU, sh.interval)
	if !balance.Fit(t, s.CPU, sh.interval, s.tight, s.asWritten()) {
		return nil
	}
	return t
}

// words is the most instructions that a shape's kernel can have, padding included.
func words(t *trip.Trip, sh shape) int32 {
	load := t.Load(isa.PowerXCell)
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

// fit schedules a shape, with copies in idle slots for the values that live too
// long. It returns nil if it cannot.
func (s *search) fit(sh shape) *candidate {
	t := s.build(sh)
	if t == nil {
		return nil
	}
	for blamed, rounds := 0, 0; rounds < 32+len(t.Nodes)/4; rounds++ {
		g := deps.Build(t, s.CPU, sh.lag)
		if sh.entry != 0 {
			g.Collapse(sh.entry)
		}
		g.LimitLifetimes(sh.copies)
		if cycles := g.Overlong(sh.interval); cycles != nil {
			for i, cycle := range cycles {
				if !g.Stretch(cycle, sh.interval) && i == 0 {
					return nil
				}
			}
			continue
		}
		reserved := g.Reserve(sh.interval, sh.copies, words(t, sh))
		if reserved == nil {
			return nil
		}
		p := modulo.NewProblem(&g.Graph, reserved)
		if times := s.schedule(p); times != nil {
			return s.judge(sh, t, g, p, times)
		}
		if blamed++; blamed > maxBlamed || !g.Stretch(mostBlamed(p), sh.interval) {
			return nil
		}
	}
	return nil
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
