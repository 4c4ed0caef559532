package cfg

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// Tidy completes pending replacements, and removes the values and blocks that a
// pass has left without a purpose.
func Tidy(f *ir.Func) {
	for changed := true; changed; changed = straighten(f) {
		f.RemoveUnreachable()
		f.RemoveTrivialPhis()
		f.RemoveDead()
	}
}

// straighten removes needless jumps, and reports whether that may have left more
// to remove.
func straighten(f *ir.Func) (again bool) {
	for _, b := range f.Blocks[1:] {
		again = bypass(f, b) || again
	}
	for _, b := range f.Blocks {
		for b.End != nil && b.End.Kind == ir.Jump && len(b.Succs[0].Preds) == 1 && b.Succs[0] != b {
			absorb(b, b.Succs[0])
		}
	}
	f.Blocks = slices.DeleteFunc(f.Blocks, func(b *ir.Block) bool { return b.End == nil })
	f.Resolve()
	return again
}

// bypass sends the predecessors of an empty block straight on, where phis allow
// it, and reports whether that made a branch needless. A loop's header stays, or
// its loop could become one with the loop inside it.
func bypass(f *ir.Func, b *ir.Block) (branchGone bool) {
	if len(b.Phis)+len(b.Values) > 0 || b.End.Kind != ir.Jump || b.Loop != nil || b.Succs[0] == b || b.IsLanding() {
		return false
	}
	next := b.Succs[0]
	for _, p := range slices.Clone(b.Preds) {
		switch {
		case !slices.Contains(p.Succs, next):
			Redirect(p, b, next, next.Incoming(b))
		case p.End.Kind == ir.Branch && slices.Equal(next.Incoming(p), next.Incoming(b)):
			KeepEdge(f, p, next)
			branchGone = true
		}
	}
	if len(b.Preds) == 0 {
		b.Open()
	}
	return branchGone
}

// absorb appends to b its only successor, which has no other predecessor and is
// left without a terminator.
func absorb(b, next *ir.Block) {
	for _, phi := range next.Phis {
		if phi.Kind == ir.Phi {
			Replace(phi, phi.Args[0])
		}
	}
	for _, v := range next.Values {
		b.Add(v)
	}
	for _, s := range next.Succs {
		s.Preds[s.PredIndex(next)] = b
	}
	b.End, b.Succs, b.Likely, b.Chance = next.End, next.Succs, next.Likely, next.Chance
	b.End.Block = b
	*next = ir.Block{ID: next.ID}
}
