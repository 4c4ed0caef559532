package regalloc

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// joinEdges adds the moves that take values from where each block leaves them to
// where the next expects them, and removes the phis.
func (a *allocator) joinEdges() {
	after := make([][]*lir.Block, len(a.Blocks))
	for _, from := range a.Blocks {
		// Both sides are worked out before either changes the edges.
		var code [2][]*lir.Inst
		var early [2]bool
		for i, to := range from.Succs {
			code[i], early[i] = a.edgeCode(from, to)
		}
		for i, to := range from.Succs {
			switch mid := a.placeEdgeCode(from, i, code[i], early[i]); {
			case mid == nil:
			case to.Index <= from.Index && mid.Loop == from.Loop:
				after[from.Index] = slices.Insert(after[from.Index], 0, mid)
			case to.Index == from.Index+1:
				after[from.Index] = append(after[from.Index], mid)
			default:
				// It goes after the loops that the edge leaves, or out of the way.
				mid.Cold = mid.Cold || mid.Loop == from.Loop || to.Index > outermostLeft(from, mid).Last.Index+1
				at := from.Index
				if mid.Loop != from.Loop {
					at = outermostLeft(from, mid).Last.Index
				}
				after[at] = append(after[at], mid)
			}
		}
	}
	a.insertBlocks(after)
}

// edgeCode is the instructions for an edge. Early says that they can also run
// before the branch, whichever way it then goes.
func (a *allocator) edgeCode(from, to *lir.Block) (code []*lir.Inst, early bool) {
	var keep abi.Set
	if to.Index <= from.Index && len(from.Succs) == 2 {
		other := from.Succs[1-slices.Index(from.Succs, to)]
		keep = abi.Of(isa.Reg(from.End.Args[0]))
		early = other.Index > from.Index && !from.Kernel
		for _, m := range a.edgeMoves(from, other) {
			if m.from.isReg() {
				keep = keep.With(isa.Reg(m.from))
			}
		}
	}
	a.out, a.pos = nil, from.End.Pos
	a.shuffle(a.edgeMoves(from, to), keep)
	for _, in := range a.out {
		early = early && in.Dst != lir.None && !keep.Has(isa.Reg(in.Dst))
	}
	return a.out, early
}

// edgeMoves lists what an edge must do, with moves to the same place included.
func (a *allocator) edgeMoves(from, to *lir.Block) []move {
	pred, phis := slices.Index(to.Preds, from), to.Phis
	moves := make([]move, 0, len(a.blocks[to.Index].entry))
	for _, want := range a.blocks[to.Index].entry {
		source := want.value
		if i := slices.IndexFunc(phis, func(phi lir.Phi) bool { return phi.Dst == source }); i >= 0 {
			source, phis = phis[i].Args[pred], phis[i+1:]
		}
		if source == lir.None {
			continue
		}
		have := a.exitOf(from, source)
		if want.at != nowhere {
			moves = append(moves, move{place(want.at), a.source(have), want.value, source})
		}
		if want.stored && (source != want.value || !have.stored) {
			if have.stored && a.slot(source) == a.slot(want.value) {
				have.at = nowhere
			}
			moves = append(moves, move{a.slot(want.value), a.source(have), want.value, source})
		}
	}
	return moves
}

// placeEdgeCode puts code on the edge to from.Succs[i], and returns the block that
// this took, if any.
func (a *allocator) placeEdgeCode(from *lir.Block, i int, code []*lir.Inst, early bool) *lir.Block {
	to := from.Succs[i]
	switch {
	case len(code) == 0:
		return nil
	case from.Kernel && to.Kernel && from.Loop == to.Loop:
		a.broken = true
		return nil
	case early || len(from.Succs) == 1:
		from.Insts, from.Disturbed = append(from.Insts, code...), true
		return nil
	case len(to.Preds) == 1:
		to.Insts, to.Disturbed, to.Held = append(code, to.Insts...), true, a.heldAtExit(from)
		return nil
	}
	mid := &lir.Block{
		Insts: code, End: a.NewJump(), Preds: []*lir.Block{from}, Succs: []*lir.Block{to},
		Loop: from.Loop, Weight: from.EdgeWeight(to), Taken: 1, Cold: from.Cold || to.Cold, Disturbed: true,
	}
	for mid.Loop != nil && !mid.Loop.Contains(to) {
		mid.Loop = mid.Loop.Parent
	}
	mid.End.Pos, mid.Held = from.End.Pos, a.heldAtExit(from)
	from.Succs[i], to.Preds[slices.Index(to.Preds, from)] = mid, mid
	return mid
}

func (a *allocator) heldAtExit(b *lir.Block) (held []lir.Held) {
	for _, l := range a.blocks[b.Index].exit {
		if v := a.Virtuals[l.value].Value; l.at != nowhere && v != nil && v.Name != "" {
			held = append(held, lir.Held{Reg: l.at, Value: v})
		}
	}
	return held
}

// outermostLeft is the largest loop around from that to lies outside.
func outermostLeft(from, to *lir.Block) *lir.Loop {
	l := from.Loop
	for l.Parent != to.Loop {
		l = l.Parent
	}
	return l
}

// insertBlocks puts new blocks after the old one of each index.
func (a *allocator) insertBlocks(after [][]*lir.Block) {
	var blocks []*lir.Block
	for i, b := range a.Blocks {
		b.Phis = nil
		blocks = append(append(blocks, b), after[i]...)
	}
	a.Blocks = blocks
	a.Renumber()
	for _, b := range blocks {
		for l := b.Loop; l != nil; l = l.Parent {
			l.Last = b
		}
	}
}
