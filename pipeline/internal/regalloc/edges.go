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
	var blocks []*lir.Block
	for _, from := range a.Blocks {
		// Every edge is worked out before any of them changes.
		code, early := make([][]*lir.Inst, len(from.Succs)), -1
		for i := range from.Succs {
			var harmless bool
			code[i], harmless = a.edgeCode(from, i)
			if harmless && worthHoisting(from, i, code[i]) && (early < 0 || from.Chances[0] < 0.5) {
				early = i
			}
		}
		blocks = append(blocks, from)
		for i := range from.Succs {
			if mid := a.placeEdgeCode(from, i, code[i], i == early); mid != nil {
				blocks = append(blocks, mid)
			}
		}
	}
	for _, b := range blocks {
		b.Phis = nil
	}
	a.Blocks = blocks
	a.Renumber()
}

// worthHoisting reports whether an edge's code is better run on both sides of the
// branch than in a block that needs a jump of its own.
func worthHoisting(from *lir.Block, i int, code []*lir.Inst) bool {
	to := from.Succs[i]
	wasted := float64(float64(len(code)) * from.EdgeWeight(from.Succs[1-i]))
	return len(code) > 0 && !from.Fixed() && len(to.Preds) > 1 && wasted <= isa.MispredictCycles*from.EdgeWeight(to)
}

// edgeCode is the instructions for the edge to from.Succs[i]. Harmless says that
// from ends in a branch, and that they can run before it, whichever way it goes.
func (a *allocator) edgeCode(from *lir.Block, i int) (code []*lir.Inst, harmless bool) {
	moves := a.edgeMoves(from, from.Succs[i])
	if !slices.ContainsFunc(moves, func(m move) bool { return m.to != m.from }) {
		return nil, false
	}
	var keep abi.Set
	if harmless = from.End.Kind == lir.Branch; harmless {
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
	case from.SharesKernel(to):
		a.broken = true
		return nil
	case early || from.End.Kind == lir.Jump:
		from.Insts = append(from.Insts, code...)
		from.Disturb()
		return nil
	case len(to.Preds) == 1:
		to.Insts, to.Held = append(code, to.Insts...), a.heldAtExit(from)
		to.Disturb()
		return nil
	}
	mid := from.SplitEdge(to, a.NewJump())
	mid.Insts, mid.Held = code, a.heldAtExit(from)
	mid.Disturb()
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
