package opt

import (
	"fmt"

	"github.com/spagen/spu/pipeline/ir"
)

// Flatten replaces a short loop of constant count with that many copies of its
// body. Every entry to a loop costs a prolog and a mispredicted exit, and the loop
// around it can be pipelined only once it is gone.
func Flatten(f *ir.Func, t Target) {
	for {
		loops, status := shapeLoops(f), f.ReadsStatus()
		trips := map[*ir.Loop]int{}
		chosen := choose(loops, func(l *ir.Loop) bool {
			if c := countOf(f, l, status); c != nil {
				trips[l] = c.trips()
			} else {
				trips[l] = tripsByTrial(l, status)
			}
			return trips[l] > 0 && isWorthFlattening(l, trips[l], f.Settings.Level)
		})
		if len(chosen) == 0 {
			f.RemoveDead()
			return
		}
		rebuildLoops(f, loops, chosen, func(l *ir.Loop) { flatten(f, l, trips[l]) })
		IfConvert(f, t)
	}
}

func isWorthFlattening(l *ir.Loop, trips, level int) bool {
	info := l.Header.Loop
	switch {
	case info.MaxCycles > 0 || info.Unroll == 1 && info.Unrolled == 0:
		return false
	case trips == 1 || trips <= min(info.Unroll, maxFactor) && info.Unrolled == 0:
		return (trips-1)*size(l.Blocks...) <= maxUnrolled
	case len(l.Children) > 0 || info.Unroll > 1 || !l.IsChain():
		return false
	}
	budget := 16 // instructions: about what a loop's own set-up takes
	if l.Parent != nil {
		budget = 256
	}
	if level > 2 {
		budget = 2*budget + 32
	}
	if exits(l) > 1 {
		// More would keep their branches, and be neither a pipelined loop nor part of one.
		budget = min(budget, 96)
	}
	return trips <= budget && trips*max(size(l.Blocks...)-bumps(l), 1) <= budget
}

func flatten(f *ir.Func, l *ir.Loop, trips int) {
	latch := l.Latch()
	record(l.Parent, latch.End, fmt.Sprintf("flattened an inner loop of %d trips", trips))
	at, carried := enter(l)
	var t *tripCopy
	for range trips {
		t = copyTrip(f, l, l.Region(), at, carried)
		at, carried = t.last, t.carried()
	}
	out := exitOf(l, latch)
	jump(f, at, out, latch.End.Pos, t.ofAll(incoming(out, latch)))
}
