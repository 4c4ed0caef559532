package ifconvert

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/ir"
)

// What a branch costs. These were fitted to simulated loops with an arm of 2 to 160
// instructions, in a chain or side by side, that runs in one trip of 2 or of 16.
const (
	// wrongWayCycles is the cost of going its less likely way: a mispredict, and then a jump
	// back or latency that nothing hides.
	wrongWayCycles = isa.MispredictCycles + 8
	// boundaryCycles is lost whichever way it goes, by waiting for its test, since little moves
	// from one block to another.
	boundaryCycles = 10
	// pipelineGain is lost in each trip of an innermost loop that it keeps from being pipelined.
	pipelineGain = 32
	// reentryCycles is the cost of starting a pipelined loop again after a rare path.
	reentryCycles = 54
	// maxRare is the greatest chance of a path that is worth outlining.
	maxRare = 1.0 / 8
)

// wrongWay is the chance that b's branch goes its less likely way.
func (c *converter) wrongWay(b *ir.Block) float64 {
	taken := c.profile.Chance(b, b.Succs[0])
	return min(taken, 1-taken)
}

// overlapLost is what it costs to keep b's branch, beyond its mispredicts.
func (c *converter) overlapLost(b *ir.Block) float64 {
	l := c.loops.Of(b)
	switch chance := c.wrongWay(b); {
	case l == nil || len(l.Children) > 0:
		if b.Likely != nil {
			return 0 // the source has asked for a branch that is not taken
		}
		return boundaryCycles
	case c.mayOutline && chance <= maxRare && !cost.IsBrief(l) && l.Header.Loop.Unroll == 0 && l.Header.Loop.MaxCycles == 0:
		return boundaryCycles + float64(chance*reentryCycles)
	}
	return pipelineGain
}

// cycles is the time that b's instructions take to issue, and the longest wait for their
// results that nothing hides. A pipelined loop hides all but those on a recurrence, and
// those too as far as it has other work.
func (c *converter) cycles(b *ir.Block) (issue, wait int) {
	load, l := c.Slots(b), c.loops.Of(b)
	load[isa.Even] += len(b.Phis)
	var shape *loopShape
	if l != nil && len(l.Children) == 0 {
		shape = c.shapeOf(l)
	}
	ready := map[*ir.Value]int{}
	for _, v := range b.Values {
		if v.Kind != ir.Inst || !v.HasResult() || shape != nil && !shape.onRecurrence[v] {
			continue
		}
		for _, a := range v.Args {
			ready[v] = max(ready[v], ready[a.Resolved()])
		}
		ready[v] += c.CPU.Latency(v.Op)
		wait = max(wait, ready[v])
	}
	if issue = load.Cycles(); shape != nil {
		wait -= max(shape.cycles-issue, 0)
	}
	return issue, wait
}

// loopShape is what the arms of an innermost loop are weighed against.
type loopShape struct {
	cycles       int // to issue all of it
	onRecurrence map[*ir.Value]bool
}

func (c *converter) shapeOf(l *ir.Loop) *loopShape {
	if c.shapes[l] == nil {
		c.shapes[l] = &loopShape{c.Slots(l.Blocks...).Cycles(), recurrences(l)}
	}
	return c.shapes[l]
}

// recurrences marks what lies between the state that a trip starts with and the state that it
// hands on. Pointers and counters that only move by a constant are no such state.
func recurrences(l *ir.Loop) map[*ir.Value]bool {
	follows, marked := map[*ir.Value]bool{}, map[*ir.Value]bool{}
	for _, b := range l.Blocks {
		for v := range b.All {
			follows[v] = l.Carries(v) && !counted.IsBumped(v, l) || slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return follows[a.Resolved()] })
		}
	}
	for work := l.Header.Incoming(l.Latch()); len(work) > 0; work = work[1:] {
		if v := work[0].Resolved(); follows[v] && !marked[v] {
			marked[v], work = true, append(work, v.Args...)
		}
	}
	return marked
}
