package place

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// copyTails replaces a jump with a copy of its target, if that is short and ends in a
// taken branch itself. Two taken branches in quick succession cannot both be hinted.
func copyTails(f *lir.Func) {
	next := make([]*lir.Block, len(f.Blocks))
	for i, b := range f.Order[1:] {
		next[f.Order[i].Index] = b
	}
	priceInLoops := f.PriceInLoops()
	// Backwards, since a block that has taken a copy may be a tail in its turn.
	for _, b := range slices.Backward(f.Order) {
		if b.End.Kind != lir.Jump || b.Fixed() {
			continue
		}
		tail, price := b.Succs[0].Destination(), f.Policy.WordPrice
		// A computed jump that others reach too can be hinted only in a copy.
		shared := tail.End.Kind == lir.Goto && len(tail.Insts) == 0 && len(tail.Preds) > 1
		if tail == next[b.Index] && !shared || tail == b || !canCopy(tail) {
			continue
		}
		if b.Loop != nil && tail.Loop == b.Loop {
			price = priceInLoops
		}
		// The tail's own instructions cover some of the wait for its hint.
		saved := float64(b.Weight * float64(isa.MispredictCycles-len(tail.Insts)/2))
		words, share := len(tail.Insts), 1.0
		if tail.End.Kind == lir.Branch {
			back := slices.IndexFunc(tail.Succs, func(s *lir.Block) bool { return s.Destination().Index <= tail.Index })
			if back < 0 {
				continue
			}
			words, share = words+1, tail.Chances[back] // the other way needs a jump
		}
		if float64(saved*share) > float64(price*float64(words)) {
			copyTail(b, tail)
		}
	}
}

// maxCopiedTargets bounds the edges, which grow as the square when each arm of a jump ends in a
// copy of it. That is ample for an interpreter of byte codes.
const maxCopiedTargets = 512

// canCopy refuses a block that only falls through, and code that knows its own address.
func canCopy(b *lir.Block) bool {
	return b.End.Kind != lir.Jump && len(b.Succs) <= maxCopiedTargets && !b.Fixed() && (!b.IsHeader() || b.End.Kind == lir.Goto) &&
		!slices.ContainsFunc(b.Insts, func(in *lir.Inst) bool { return in.Op.IsBranch() || in.After != nil })
}

func copyTail(b, tail *lir.Block) {
	old := b.Succs[0]
	old.Preds = slices.DeleteFunc(old.Preds, func(p *lir.Block) bool { return p == b })
	tail.Weight = max(tail.Weight-b.Weight, 0)
	b.Insts, b.End = append(b.Insts, tail.Insts...), new(*tail.End)
	b.Succs, b.Chances = slices.Clone(tail.Succs), tail.Chances
	for _, s := range b.Succs {
		s.Preds = append(s.Preds, b)
	}
}
