package opt

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// replace makes w stand for v, and lends it v's name if it has none.
func replace(v, w *ir.Value) {
	if w = w.Resolved(); w.Name == "" {
		w.Name = v.Name
	}
	v.ReplaceWith(w)
}

// incoming lists what each phi of b takes from pred.
func incoming(b, pred *ir.Block) []*ir.Value {
	i := b.PredIndex(pred)
	args := make([]*ir.Value, len(b.Phis))
	for j, phi := range b.Phis {
		args[j] = phi.Args[i].Resolved()
	}
	return args
}

// link makes from a predecessor of to, whose phis take args from it.
func link(from, to *ir.Block, args []*ir.Value) {
	to.Preds = append(to.Preds, from)
	for i, phi := range to.Phis {
		phi.Args = append(phi.Args, args[i])
	}
}

// unlink is the reverse of link.
func unlink(from, to *ir.Block) {
	i := to.PredIndex(from)
	to.Preds = slices.Delete(to.Preds, i, i+1)
	for _, phi := range to.Phis {
		if phi.Kind == ir.Phi {
			phi.Args = slices.Delete(phi.Args, i, i+1)
		}
	}
}

// redirect turns the edge between from and old towards to, whose phis take args.
func redirect(from, old, to *ir.Block, args []*ir.Value) {
	unlink(from, old)
	link(from, to, args)
	from.Succs[slices.Index(from.Succs, old)] = to
	if from.Likely == old {
		from.Likely = to
	}
}

// keepEdge turns b's branch into a jump to one of its successors.
func keepEdge(f *ir.Func, b, to *ir.Block) {
	unlink(b, otherSucc(b, to))
	b.End = f.NewValue(ir.Jump, b.End.Pos)
	b.End.Block, b.Succs, b.Likely = b, []*ir.Block{to}, nil
}

// otherSucc is where b's branch goes if not to succ.
func otherSucc(b, succ *ir.Block) *ir.Block {
	return b.Succs[1-slices.Index(b.Succs, succ)]
}

// gather leads the edges from preds to b through one new block.
func gather(f *ir.Func, preds []*ir.Block, b *ir.Block) *ir.Block {
	mid := f.NewBlock()
	for _, phi := range b.Phis {
		mid.Add(f.NewValue(ir.Phi, phi.Pos)).Name = phi.Name
	}
	for _, p := range preds {
		redirect(p, b, mid, incoming(b, p))
	}
	jump(f, mid, b, preds[0].End.Pos, mid.Phis)
	return mid
}

// jump ends from with a jump to a block whose phis take args.
func jump(f *ir.Func, from, to *ir.Block, pos *ir.Pos, args []*ir.Value) {
	from.End = f.NewValue(ir.Jump, pos)
	from.End.Block, from.Succs = from, []*ir.Block{to}
	link(from, to, args)
}

// moveNewest moves the n blocks that were made last to position i of the function.
func moveNewest(f *ir.Func, n, i int) {
	old := len(f.Blocks) - n
	f.Blocks = slices.Insert(f.Blocks[:old], i, slices.Clone(f.Blocks[old:])...)
}

// placeBefore moves the newest block in front of b.
func placeBefore(f *ir.Func, b *ir.Block) { moveNewest(f, 1, slices.Index(f.Blocks, b)) }

// placeAfter moves the newest block behind b.
func placeAfter(f *ir.Func, b *ir.Block) { moveNewest(f, 1, slices.Index(f.Blocks, b)+1) }

// record tells the loop's report, once, of a kind of change. The loop may be nil.
func record(l *ir.Loop, at *ir.Value, text string) {
	if l == nil || l.Header.Loop == nil {
		return
	}
	info := l.Header.Loop
	if !slices.ContainsFunc(info.Rewrites, func(r mach.Rewrite) bool { return r.Text == text }) {
		info.Rewrites = append(info.Rewrites, mach.Rewrite{Pos: at.Pos.Plain(), Text: text})
	}
}

// countUses counts, by ID, the operands that name each value.
func countUses(f *ir.Func) []int32 {
	uses := make([]int32, f.NumValues())
	for v := range f.Values {
		for _, a := range v.Args {
			uses[a.ID]++
		}
	}
	return uses
}
