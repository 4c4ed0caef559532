package cfg

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// RebuildLoops lets build replace some loops, which do not nest. Build continues
// the open preheader; the old blocks, which it must leave unreachable, then go.
func RebuildLoops(f *ir.Func, loops *ir.Loops, chosen []*ir.Loop, build func(l *ir.Loop)) {
	CloseLoops(f, loops, chosen)
	for _, l := range chosen {
		before := len(f.Blocks)
		build(l)
		MoveNewest(f, len(f.Blocks)-before, slices.Index(f.Blocks, l.Header))
	}
	Tidy(f)
}

// Enter opens the loop's preheader, and gives the first values of the header's phis.
func Enter(l *ir.Loop) (pre *ir.Block, first []*ir.Value) {
	pre = l.Preheader()
	first = l.Header.Incoming(pre)
	pre.Open()
	return pre, first
}

// Choose lists the loops that are wanted, and hold no other that is. One with a computed
// jump is never chosen, since its targets cannot be copied.
func Choose(loops *ir.Loops, want func(*ir.Loop) bool) (chosen []*ir.Loop) {
	holds := map[*ir.Loop]bool{}
	for _, l := range loops.All {
		if holds[l] {
			holds[l.Parent] = true
		} else if !l.HasGoto() && want(l) {
			chosen, holds[l.Parent] = append(chosen, l), true
		}
	}
	return chosen
}
