// Package cfg edits a function's flow graph: it moves edges, tidies what a pass has
// left, gives loops a standard shape, and copies their trips. It keeps phis in step with
// edges, and makes no choices about cost.
package cfg

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// Replace makes w stand for v, and lends it v's name if it has none.
func Replace(v, w *ir.Value) {
	if w = w.Resolved(); w.Name == "" {
		w.Name = v.Name
	}
	v.ReplaceWith(w)
}

// Link makes from a predecessor of to, whose phis take args from it.
func Link(from, to *ir.Block, args []*ir.Value) {
	to.Preds = append(to.Preds, from)
	Feed(to, args)
}

// Redirect turns the edge between from and old towards to, whose phis take args.
func Redirect(from, old, to *ir.Block, args []*ir.Value) {
	old.RemovePred(from)
	Link(from, to, args)
	from.Succs[slices.Index(from.Succs, old)] = to
	if from.Likely == old {
		from.Likely = to
	}
}

// KeepEdge turns b's branch into a jump to one of its successors.
func KeepEdge(f *ir.Func, b, to *ir.Block) {
	for _, s := range b.Succs {
		if s != to {
			s.RemovePred(b)
		}
	}
	b.End = f.NewValue(ir.Jump, b.End.Pos)
	b.End.Block, b.Succs, b.Likely, b.Chance = b, []*ir.Block{to}, nil, 0
}

// Gather leads the edges from preds to b through one new block.
func Gather(f *ir.Func, preds []*ir.Block, b *ir.Block) *ir.Block {
	mid := f.NewBlock()
	for _, phi := range b.Phis {
		mid.Add(f.NewValue(ir.Phi, phi.Pos)).Name = phi.Name
	}
	for _, p := range preds {
		Redirect(p, b, mid, b.Incoming(p))
	}
	Jump(f, mid, b, preds[0].End.Pos, mid.Phis)
	return mid
}

// Jump ends from with a jump to a block whose phis take args.
func Jump(f *ir.Func, from, to *ir.Block, pos *ir.Pos, args []*ir.Value) {
	from.End = f.NewValue(ir.Jump, pos)
	from.End.Block, from.Succs = from, []*ir.Block{to}
	Link(from, to, args)
}

// MoveNewest moves the n blocks that were made last to position i of the function.
func MoveNewest(f *ir.Func, n, i int) {
	old := len(f.Blocks) - n
	f.Blocks = slices.Insert(f.Blocks[:old], i, slices.Clone(f.Blocks[old:])...)
}

// PlaceBefore moves the newest block in front of b.
func PlaceBefore(f *ir.Func, b *ir.Block) { MoveNewest(f, 1, slices.Index(f.Blocks, b)) }

// PlaceAfter moves the newest block behind b.
func PlaceAfter(f *ir.Func, b *ir.Block) { MoveNewest(f, 1, slices.Index(f.Blocks, b)+1) }

// Feed gives each phi of b its argument for the newest predecessor.
func Feed(b *ir.Block, args []*ir.Value) {
	for i, phi := range b.Phis {
		phi.Args = append(phi.Args, args[i])
	}
}

// NewPhis gives b a phi like each of the header's, with no arguments yet.
func NewPhis(f *ir.Func, b, header *ir.Block) []*ir.Value {
	for _, phi := range header.Phis {
		b.Add(f.CloneValue(phi))
	}
	return slices.Clone(b.Phis)
}
