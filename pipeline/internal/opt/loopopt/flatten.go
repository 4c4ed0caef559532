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

const (
	// entryCycles is what a run of a pipelined loop costs beyond its trips: the wait for its
	// first results, a mispredict at its exit, and the overlap lost with the code around it. At
	// level 2 it allows 256 instructions in a nest, the limit that was tuned on examples/corpus.
	entryCycles = 80
	// maxShort is the most instructions for which that is all there is to weigh. The loop
	// around a longer body gains little by being pipelined.
	maxShort = 544
	// maxFlattened is an eighth of local store.
	maxFlattened = isa.LocalStoreSize / 4 / 8
	// maxFlattenedWithExits is as much as ifconvert takes. More would keep their branches,
	// and be neither a pipelined loop nor part of one.
	maxFlattenedWithExits = 96
)

// Flatten replaces a short loop of constant count with that many copies of its
// body. Every entry to a loop costs a prolog and a mispredicted exit, and the loop
// around it can be pipelined only once it is gone.
func Flatten(f *ir.Func, t estimate.Target) (changed bool) {
	loops, status := cfg.ShapeLoops(f), f.ReadsStatus()
	trips := map[*ir.Loop]int{}
	chosen := cfg.Choose(loops, func(l *ir.Loop) bool {
		c := counted.Of(f, l, status)
		if c != nil {
			trips[l] = c.Trips()
		}
		if trips[l] == 0 && (c == nil || c.Half) {
			most, exact := counted.Trial(l, status)
			if exact {
				trips[l] = most
			}
			l.NoteLatch(trips[l], most)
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
	case info.Unroll > 1 || !l.IsChain():
		return false
	}
	words := trips * max(estimate.Size(l.Blocks...)-counted.Bumps(l), 1)
	if trips > maxFlattened || words > maxFlattened {
		return false
	}
	if l.Exits() > 1 && (words > maxFlattenedWithExits || !beatsLeavingEarly(t, l, trips)) {
		return false
	}
	// An inner loop also keeps the one around it from being pipelined, however few its trips.
	policy, entries := cost.PolicyOf(f), 1.0
	if l.Parent != nil {
		entries = ir.DefaultTrips
	}
	if words <= maxShort && policy.Pays(entries*entryCycles, words-1) {
		return true
	}
	return policy.Grow && l.Parent != nil && len(l.Parent.Children) == 1 && longBodyPays(t, policy, l, trips, words)
}

// longBodyPays weighs a loop that gains no more than its own overhead. That must pay for the
// words, and be a share of its time that can be noticed.
func longBodyPays(t estimate.Target, policy cost.Policy, l *ir.Loop, trips, words int) bool {
	const leastShare = 1.0 / 32
	saved := float64(entryCycles + trips*counted.Bumps(l))
	return policy.Pays(expectedEntries(l)*saved, words) && saved > leastShare*float64(trips*t.Slots(l.Blocks...).Cycles())
}

// expectedEntries is how often a loop starts in a call. A guess about one loop around it is
// worth acting on, but not the product of several.
func expectedEntries(l *ir.Loop) float64 {
	known, guessed := 1.0, 1.0
	for outer := l.Parent; outer != nil; outer = outer.Parent {
		if trips, isKnown := cost.Trips(outer); isKnown {
			known *= trips
		} else {
			guessed = max(guessed, trips)
		}
	}
	return known * guessed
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
	if l.Parent != nil && l.Parent.Header.Loop != nil {
		l.Parent.Header.Loop.Form.Flatten(l.Header.Loop.Form)
	}
	at, carried := cfg.Enter(l)
	var t *cfg.TripCopy
	for range trips {
		t = cfg.CopyTrip(f, l, l.Region(), at, carried)
		at, carried = t.Last, t.Carried()
	}
	out := l.Exit(latch)
	cfg.Jump(f, at, out, latch.End.Pos, t.OfAll(out.Incoming(latch)))
}
