package estimate

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Clock says when values are ready, were latencies all that held them up. It counts from
// the start of a block or of a loop's trip, and takes the mean where paths join.
type Clock struct {
	Target
	loop     *ir.Loop
	block    *ir.Block // nil for the whole trip
	previous *Clock    // if not nil, the trip before, from whose start this one counts too
	times    map[*ir.Value]int
}

// BlockClock counts from the start of b.
func (t Target) BlockClock(b *ir.Block) *Clock {
	return &Clock{Target: t, block: b, times: map[*ir.Value]int{}}
}

// TripClock counts from the start of a trip of a loop. An inner loop counts as one trip.
func (t Target) TripClock(l *ir.Loop) *Clock {
	return &Clock{Target: t, loop: l, times: map[*ir.Value]int{}}
}

// Next is the clock of the following trip, which counts from the start of this one.
func (c *Clock) Next() *Clock {
	next := c.TripClock(c.loop)
	next.previous = c
	return next
}

// Ready is the first cycle in which v can be read.
func (c *Clock) Ready(v *ir.Value) int {
	t, known := c.times[v]
	if known {
		return t
	}
	c.times[v] = 0 // for the way back round an inner loop
	switch {
	case c.block != nil && (v.Block != c.block || v.Kind == ir.Phi), c.block == nil && !c.loop.Contains(v.Block):
	case c.block == nil && c.loop.Carries(v):
		if c.previous != nil {
			t = c.previous.Ready(v.From(c.loop.Latch()))
		}
	case v.Kind == ir.Phi:
		for _, a := range v.Args {
			t += c.Ready(a.Resolved())
		}
		t /= len(v.Args)
	case v.Kind == ir.Inst:
		t = c.Issue(v) + c.CPU.Latency(v.Op)
	case v.Kind == ir.Entry:
		t = c.Issue(v) + c.CPU.Latency(isa.LQX)
	default:
		t = c.Issue(v)
	}
	c.times[v] = t
	return t
}

// Issue is the first cycle in which v's operands are all ready.
func (c *Clock) Issue(v *ir.Value) (t int) {
	for _, a := range v.Args {
		t = max(t, c.Ready(a.Resolved()))
	}
	return t
}

// Length is the cycles that it takes to issue all of b, its terminator included.
func (t Target) Length(b *ir.Block) int {
	c := t.BlockClock(b)
	cycles := t.Slots(b).Cycles()
	for v := range b.All {
		if v.Kind != ir.Phi {
			cycles = max(cycles, c.Issue(v)+1)
		}
	}
	return cycles
}
