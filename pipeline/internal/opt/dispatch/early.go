package dispatch

import (
	"math"
	"slices"

	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// A tree that starts where the arms of an earlier fork join often tests what was known
// before that fork. Its address is then made there, and each of those arms ends with a
// hinted copy of the jump, in place of a jump to the join.

// forkBefore is the block of that fork, or nil.
func (d *dispatcher) forkBefore(root *test) *ir.Block {
	b := root.block
	if len(b.Preds) < 2 || b.Loop != nil || d.loops.Of(d.loops.Parent(b)) != d.loops.Of(b) {
		return nil
	}
	fork, own, early := d.loops.Parent(b), map[*ir.Block]bool{}, true
	root.each(func(n *test) { own[n.block] = true })
	var isEarly func(v *ir.Value, depth int) bool
	isEarly = func(v *ir.Value, depth int) bool {
		if !own[v.Block] {
			return d.loops.Dominates(v.Block, fork)
		}
		return v.IsLeaf() || depth > 0 && v.IsPure(d.status) && !slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !isEarly(a, depth-1) })
	}
	root.each(func(n *test) { early = early && isEarly(n.block.End.Args[0], maxSteps) })
	if !early {
		return nil
	}
	return fork
}

// lead is the cycles before the root's block in which its hint can be loading. A longer
// block would not be copied.
func (d *dispatcher) lead(root *test) int {
	if d.forkBefore(root) == nil || estimate.Size(root.block) > maxEarly {
		return 0
	}
	least := math.MaxInt
	for _, p := range root.block.Preds {
		if least = min(least, d.Length(p)); p.End.Kind != ir.Jump {
			return 0
		}
	}
	return least
}

// raise moves v, and what it needs of its block, to the end of another.
func raise(v *ir.Value, from, to *ir.Block) {
	if v.Block != from {
		return
	}
	for _, a := range v.Args {
		raise(a, from, to)
	}
	from.Values = slices.DeleteFunc(from.Values, func(w *ir.Value) bool { return w == v })
	to.Add(v)
}
