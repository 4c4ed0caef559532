package cfg

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// DescribeLoops leaves a LoopInfo on the headers and nowhere else.
func DescribeLoops(f *ir.Func, loops *ir.Loops) {
	for _, b := range f.Blocks {
		if l := loops.Of(b); l == nil || l.Header != b {
			b.Loop = nil
		} else if b.Loop == nil {
			b.Loop = &ir.LoopInfo{Name: b.Label, Pos: b.End.Pos}
		}
	}
}

// TidyCut is [Tidy] after the removal of edges from a function that had the old loops. It
// drops what was known of a loop that has gained blocks, as when a cycle around it loses
// its other entry.
func TidyCut(f *ir.Func, old *ir.Loops) {
	f.RemoveUnreachable()
	loops := f.Loops()
	for _, b := range old.Order {
		for l := loops.Of(b); l != nil; l = l.Parent {
			if was := old.Of(l.Header); was != nil && !was.Contains(b) {
				l.Header.Loop = nil
			}
		}
	}
	DescribeLoops(f, loops) // or an empty header that is new would be bypassed
	Tidy(f)
	DescribeLoops(f, f.Loops())
}

// ShapeLoops gives every loop a LoopInfo, a preheader and one latch, and each exit of an
// innermost loop a block with no other predecessor. It returns the loops as they then are.
func ShapeLoops(f *ir.Func) *ir.Loops {
	loops := f.Loops()
	DescribeLoops(f, loops)
	for _, step := range []func(*ir.Func, *ir.Loop){addPreheader, addLatch, addExitBlocks} {
		before := len(f.Blocks)
		for _, l := range loops.All {
			step(f, l)
		}
		if len(f.Blocks) > before {
			f.RemoveTrivialPhis()
			loops = f.Loops()
		}
	}
	return loops
}

func addPreheader(f *ir.Func, l *ir.Loop) {
	if l.Preheader() == nil {
		Gather(f, slices.DeleteFunc(slices.Clone(l.Header.Preds), l.Contains), l.Header)
		PlaceBefore(f, l.Header)
	}
}

func addLatch(f *ir.Func, l *ir.Loop) {
	// A block that also closes an inner loop will not do, nor one with many ways out.
	if latch := l.Latch(); latch == nil || len(latch.Succs) > 2 || len(latch.Succs) == 2 && l.Exit(latch) == nil {
		latches := slices.Clone(l.Header.Preds)
		latches = slices.DeleteFunc(latches, func(b *ir.Block) bool { return !l.Contains(b) })
		Gather(f, latches, l.Header)
		PlaceAfter(f, latches[len(latches)-1])
	}
}

func addExitBlocks(f *ir.Func, l *ir.Loop) {
	if len(l.Children) > 0 {
		return
	}
	for _, b := range l.Blocks {
		for _, out := range b.Succs {
			if l.Contains(out) || len(out.Preds) == 1 {
				continue
			}
			f.SplitEdge(b, out)
			if b == l.Latch() {
				PlaceAfter(f, b)
			} else {
				PlaceBefore(f, out)
			}
		}
	}
}
