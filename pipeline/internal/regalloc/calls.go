package regalloc

import (
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

// arrive takes in the inputs or results at the start of insts, moves them to their
// planned registers, and says how many there were.
func (a *allocator) arrive(insts []*lir.Inst) (n int) {
	for ; n < len(insts) && insts[n].Kind == lir.Arrive; n++ {
		in := insts[n]
		if a.advance(in); a.full.Has(in.Fixed[0]) {
			panic("regalloc: a value arrives in a register that is in use")
		}
		if a.survives(in.Dst) {
			a.put(in.Dst, in.Fixed[0])
			if in.Value != nil && in.Value.Kind == ir.Input {
				a.noteHeld(in.Dst)
			}
		}
	}
	// Planned registers differ, so a move is safe unless one that stays is in the way.
	var moves []move
	staying := a.full
	for _, in := range insts[:n] {
		if plan := a.web(in.Dst).plan; plan != nowhere && a.survives(in.Dst) && !staying.Has(plan) {
			moves = append(moves, move{to: place(plan), from: place(in.Fixed[0]), value: in.Dst, source: in.Dst})
			staying = staying.Without(in.Fixed[0]).With(plan)
			a.release(in.Dst)
			a.put(in.Dst, plan)
		}
	}
	a.shuffle(moves, staying)
	return n
}

func (a *allocator) call(in *lir.Inst) {
	clobbered := a.Clobbers(in)
	for at := range a.full.And(clobbered).All() {
		if r := a.holds[at]; a.survives(r) {
			a.evict(r)
			a.put(r, at) // it may yet be an argument
		}
	}
	a.passArguments(in, a.full.Minus(clobbered))
	for at := range a.full.All() {
		if r := a.holds[at]; clobbered.Has(at) || !a.survives(r) {
			a.release(r)
		}
	}
	in.Dst = lir.Reg(ir.LinkReg)
	a.Written = a.Written.Or(clobbered)
	a.out = append(a.out, in)
}

// passArguments moves the arguments of a call or return to their registers, and
// leaves it with its target as its only argument, or with none.
func (a *allocator) passArguments(in *lir.Inst, keep abi.Set) {
	forTarget := abi.Volatile().Without(ir.LinkReg).Minus(abi.Of(in.Fixed...)).Minus(abi.Keep(a.Source))
	if len(in.Args) > len(in.Fixed) && forTarget.Empty() {
		a.starved = true
		return
	}
	moves := make([]move, len(in.Args))
	for i, r := range in.Args {
		from := a.locate(r)
		moves[i] = move{to: place(from.at), from: a.source(from), value: r, source: r}
		switch {
		case i < len(in.Fixed):
			moves[i].to = place(in.Fixed[i])
		case !forTarget.Has(from.at):
			moves[i].to = place(forTarget.First())
		}
		in.Args[i] = lir.Reg(moves[i].to)
	}
	a.shuffle(moves, keep)
	in.Args = in.Args[len(in.Fixed):]
}
