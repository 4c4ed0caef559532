// Package place decides the order of a function's blocks, from the probabilities of
// their edges. No other pass does.
//
// The SPU predicts that no branch is taken, jumps included, and holds one hint at a time.
// So the aim is the fewest taken branches on the likely paths: the likeliest successor
// falls through, lighter blocks get out of the way, a loop is turned so that a branch
// which it takes anyway also closes it, and a short tail is copied in place of a jump to it.
package place

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/lir"
)

// Sort puts the blocks in the order that scheduling and allocation walk them in.
func Sort(f *lir.Func) {
	if sortBlocks(f); f.Policy.Rewrite {
		joinBlocks(f)
	}
}

// Arrange sets the final Order of a function whose registers are allocated.
func Arrange(f *lir.Func) {
	sortBlocks(f) // allocation has added blocks on edges
	for _, b := range f.Blocks {
		b.Skipped = onlyJumps(b)
	}
	var inLine, aside []*lir.Block
	rare := make([]bool, len(f.Blocks))
	for _, b := range f.Blocks {
		rare[b.Index] = b.Cold || b.Index > 0 && !slices.ContainsFunc(b.Preds, func(p *lir.Block) bool {
			return p.Index < b.Index && !rare[p.Index] && !isRareArm(p, b)
		})
		switch to := b.Destination(); {
		case to != b:
			if to.Label == "" {
				to.Label = b.Label
			}
		case b.Index > 0 && f.Policy.Optimise && (rare[b.Index] || isInTheWay(b, inLine[len(inLine)-1])):
			aside = append(aside, b)
		default:
			inLine = append(inLine, b)
		}
	}
	for i, b := range inLine {
		if b.Fixed() && !b.End.Op.IsConditional() && b.Loop.Parent != nil && slices.Contains(b.Succs, b.Loop.Header) {
			turn(inLine, i)
		}
	}
	if f.Order = append(inLine, aside...); f.Policy.Optimise {
		copyTails(f)
	}
}

// rareChance is the most that an arm may run for and go out of line. There it takes two
// branches where it took none, and in line the usual way takes one, so the two would be even
// at a third. The margin is for guessed odds, and for a branch that finds a hint.
const rareChance = 1.0 / 8

// isRareArm reports whether a branch seldom goes to b. An exit does not count: some trip
// will take it.
func isRareArm(from, b *lir.Block) bool {
	return from.End.Kind == lir.Branch && from.Chance(b) <= rareChance && from.LoopOfEdge(b) == from.Loop
}

// onlyJumps reports whether b can be left out. A preheader stays, as a place for the
// loop's hint, and so does the target of a backward edge, which may be a loop by itself.
func onlyJumps(b *lir.Block) bool {
	if len(b.Insts) > 0 || b.End.Kind != lir.Jump || b.Index == 0 || b.Fixed() {
		return false
	}
	isPreheader := b.Succs[0].IsHeader() && b.Succs[0].Index == b.Index+1
	return !isPreheader && !slices.ContainsFunc(b.Preds, func(p *lir.Block) bool { return p.Index >= b.Index })
}

// isInTheWay reports whether the block before would have to jump over b, to where b
// goes too, and does so more often than b runs. Code on an edge yields in a tie.
func isInTheWay(b, before *lir.Block) bool {
	if b.End.Kind != lir.Jump || b.Fixed() || before.End.Kind == lir.Goto {
		return false
	}
	join, over := b.Succs[0].Destination(), 0.0
	for _, s := range before.Succs {
		switch s.Destination() {
		case b:
			return false
		case join:
			over += before.EdgeWeight(s)
		}
	}
	return join.Index > b.Index && (over > b.Weight || over > b.Weight/2 && b.Source == 0)
}

// turn moves what follows a kernel that ends in a jump, in the loop around it, to the
// front of that loop. The kernel's exit is a taken branch wherever it goes, and so the
// outer loop goes round at no further cost.
func turn(order []*lir.Block, jump int) {
	outer := order[jump].Loop.Parent
	first, end := slices.Index(order, outer.Header), jump+1
	for end < len(order) && order[end].Loop == outer {
		end++
	}
	if first >= 0 && first < jump && (end == len(order) || !outer.Contains(order[end])) {
		copy(order[first:], slices.Concat(order[jump+1:end], order[first:jump+1]))
	}
}
