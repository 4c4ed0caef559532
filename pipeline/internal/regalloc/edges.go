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
		early := -1
		for i := range from.Succs {
			var harmless bool
			code[i], harmless = a.edgeCode(from, i)
			if harmless && worthHoisting(from, i, code[i]) && (early < 0 || from.Taken < 0.5) {
				early = i
			}
		}
		for i, to := range from.Succs {
			if mid := a.placeEdgeCode(from, i, code[i], i == early); mid != nil {
				queue(after, from, mid, to)
			}
		}
	}
	a.insertBlocks(after)
}

// worthHoisting reports whether an edge's code is better run on both sides of the
// branch than in a block that needs a jump of its own.
func worthHoisting(from *lir.Block, i int, code []*lir.Inst) bool {
	to := from.Succs[i]
	wasted := float64(float64(len(code)) * from.EdgeWeight(from.Succs[1-i]))
	return len(code) > 0 && !from.Kernel && len(to.Preds) > 1 && wasted <= isa.MispredictCycles*from.EdgeWeight(to)
}

// queue finds a place in the order for mid, a new block between from and to.
func queue(after [][]*lir.Block, from, mid, to *lir.Block) {
	at := from.Index
	switch {
	case to.Index <= at && mid.Loop == from.Loop:
		after[at] = slices.Insert(after[at], 0, mid)
		return
	case mid.Loop != from.Loop:
		at = outermostLeft(from, mid).Last.Index
	}
	// Unless it falls through to its successor, it would only be in the way.
	mid.Cold = mid.Cold || to.Index > at+1
	after[at] = append(after[at], mid)
}

// edgeCode is the instructions for the edge to from.Succs[i]. Harmless says that
// from ends in a branch, and that they can run before it, whichever way it goes.
func (a *allocator) edgeCode(from *lir.Block, i int) (code []*lir.Inst, harmless bool) {
	moves := a.edgeMoves(from, from.Succs[i])
	if !slices.ContainsFunc(moves, func(m move) bool { return m.to != m.from }) {
		return nil, false
	}
	var keep abi.Set
	if harmless = len(from.Succs) == 2; harmless {
		keep = abi.Of(isa.Reg(from.End.Args[0]))
		for _, m := range a.edgeMoves(from, from.Succs[1-i]) {
			if m.from.isReg() {
				keep = keep.With(isa.Reg(m.from))
			}
		}
	}
	a.out, a.pos = nil, from.End.Pos
	a.shuffle(moves, keep)
	for _, in := range a.out {
		harmless = harmless && in.Dst != lir.None && !keep.Has(isa.Reg(in.Dst))
	}
	return a.out, harmless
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
