package place

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/pipeline/internal/lir"
)

// sortBlocks orders the blocks topologically, ignoring the edges that now lead backwards.
// It finishes a loop before it leaves it, and follows each block with its likeliest
// successor where it can.
func sortBlocks(f *lir.Func) {
	waiting := make([]int, len(f.Blocks))
	for _, b := range f.Blocks {
		for _, s := range b.Succs {
			if s.Index > b.Index {
				waiting[s.Index]++
			}
		}
	}
	// A block that is ready waits on the stack of the loop whose body it is part of.
	ready := map[*lir.Loop][]*lir.Block{nil: {f.Blocks[0]}}
	order := make([]*lir.Block, 0, len(f.Blocks))
	var current *lir.Loop
	for len(order) < len(f.Blocks) {
		for len(ready[current]) == 0 {
			current = current.Parent
		}
		stack := ready[current]
		b := stack[len(stack)-1]
		ready[current] = stack[:len(stack)-1]
		order, current = append(order, b), b.Loop
		for _, s := range unlikelyFirst(b) {
			if s.Index <= b.Index {
				continue
			}
			if waiting[s.Index]--; waiting[s.Index] == 0 {
				in := s.Loop
				if s.IsHeader() {
					in = in.Parent
				}
				ready[in] = append(ready[in], s)
			}
		}
	}
	f.Blocks = order
	f.Renumber()
}

func unlikelyFirst(b *lir.Block) []*lir.Block {
	if len(b.Succs) < 2 {
		return b.Succs
	}
	succs := slices.Clone(b.Succs)
	slices.SortStableFunc(succs, func(x, y *lir.Block) int { return cmp.Compare(b.Chance(x), b.Chance(y)) })
	return succs
}

// joinBlocks appends each block to the one before, where control can do nothing
// else, so that they are scheduled together.
func joinBlocks(f *lir.Func) {
	kept := f.Blocks[:1]
	for _, b := range f.Blocks[1:] {
		last := kept[len(kept)-1]
		if last.End.Kind != lir.Jump || last.Succs[0] != b || len(b.Preds) != 1 || last.Fixed() || b.Fixed() || partsKernels(last, b) {
			kept = append(kept, b)
			continue
		}
		for _, phi := range b.Phis {
			last.Insts = append(last.Insts, solePhi(f, phi))
		}
		last.Insts, last.End, last.Succs, last.Chances = append(last.Insts, b.Insts...), b.End, b.Succs, b.Chances
		for _, s := range b.Succs {
			s.Preds[slices.Index(s.Preds, b)] = last
		}
	}
	f.Blocks = kept
	f.Renumber()
}

// partsKernels reports whether b, after last, is all that stands between two
// pipelined loops. The checker needs such a block to start where it did.
func partsKernels(last, b *lir.Block) bool {
	if len(last.Preds) != 1 || !last.Preds[0].Fixed() {
		return false
	}
	for len(b.Succs) == 1 && len(b.Succs[0].Preds) == 1 {
		b = b.Succs[0]
	}
	return len(b.Succs) == 1 && b.Succs[0].Fixed()
}

func solePhi(f *lir.Func, phi lir.Phi) *lir.Inst {
	in := f.NewMove(phi.Dst, phi.Args[0])
	if phi.Args[0] == lir.None {
		in.Kind, in.Args = lir.Undef, nil
	}
	in.Holds = f.Virtuals[phi.Dst].Value
	return in
}
