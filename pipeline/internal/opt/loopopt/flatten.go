package loopopt

import (
	"fmt"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// Flatten replaces a short loop of constant count with that many copies of its
// body. Every entry to a loop costs a prolog and a mispredicted exit, and the loop
// around it can be pipelined only once it is gone.
func Flatten(f *ir.Func, t estimate.Target) (changed bool) {
	loops, status := cfg.ShapeLoops(f), f.ReadsStatus()
	trips := map[*ir.Loop]int{}
	chosen := cfg.Choose(loops, func(l *ir.Loop) bool {
		if c := counted.Of(f, l, status); c != nil {
			trips[l] = c.Trips()
		} else {
			trips[l] = counted.TripsByTrial(l, status)
		}
		return trips[l] > 0 && isWorthFlattening(f, t, l, trips[l])
	})
	if len(chosen) == 0 {
		f.RemoveDead()
		return false
	}
	cfg.RebuildLoops(f, loops, chosen, func(l *ir.Loop) { flatten(f, l, trips[l]) })
	return true
}

func isWorthFlattening(f *ir.Func, t estimate.Target, l *ir.Loop, trips int) bool {
	info := l.Header.Loop
	switch {
	case info.MaxCycles > 0 || info.Unroll == 1 && info.Unrolled == 0:
		return false
	case trips == 1 || trips <= min(info.Unroll, maxFactor) && info.Unrolled == 0:
		return (trips-1)*estimate.Size(l.Blocks...) <= maxUnrolled
	case len(l.Children) > 0 || info.Unroll > 1 || !l.IsChain():
		return false
	}
	budget := 16 // instructions: about what a loop's own set-up takes
	if l.Parent != nil {
		budget = 256
	}
	if cost.PolicyOf(f).Grow {
		budget = 2*budget + 32
	}
	if l.Exits() > 1 {
		// More would keep their branches, and be neither a pipelined loop nor part of one.
		if budget = min(budget, 96); !beatsLeavingEarly(t, l, trips) {
			return false
		}
	}
	return trips <= budget && trips*max(estimate.Size(l.Blocks...)-counted.Bumps(l), 1) <= budget
}

// beatsLeavingEarly weighs all the trips of a loop that may end sooner, with selects for its
// exits, against the trips that it is expected to make and the way in and out.
func beatsLeavingEarly(t estimate.Target, l *ir.Loop, trips int) bool {
	load := t.Slots(l.Blocks...)
	expected, _ := cost.Trips(l)
	asLoop := min(int(expected+0.5), trips)*load.Cycles() + estimate.Depth(l, t.CPU) + 2*isa.MispredictCycles
	// An exit that is no longer a branch is a compare, its join with the others, and a
	// select for each result.
	const perExit = 3
	load[isa.Even] += perExit*(l.Exits()-1) - counted.Bumps(l)
	load[isa.Odd] -= l.Exits()
	return trips*load.Cycles() <= asLoop
}

func flatten(f *ir.Func, l *ir.Loop, trips int) {
	latch := l.Latch()
	l.Parent.Record(latch.End, fmt.Sprintf("flattened an inner loop of %d trips", trips))
	at, carried := cfg.Enter(l)
	var t *cfg.TripCopy
	for range trips {
		t = cfg.CopyTrip(f, l, l.Region(), at, carried)
		at, carried = t.Last, t.Carried()
	}
	out := l.Exit(latch)
	cfg.Jump(f, at, out, latch.End.Pos, t.OfAll(out.Incoming(latch)))
}
