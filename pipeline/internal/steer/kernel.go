package steer

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// kernel is a pipelined loop whose one exit is taken when a counter comes to zero.
type kernel struct {
	*lir.Func
	loop     *lir.Loop
	insts    []*lir.Inst // but for the branches
	interval int32
	back     int // the back edge's place among the header's predecessors

	exit *lir.Inst
	tail *lir.Block // what follows the exit, if a jump closes the kernel
	out  *lir.Block

	counter lir.Reg   // a phi
	bump    *lir.Inst // that makes the next pass's
	tested  int32     // the exit tests the counter plus this
}

// readKernel returns nil unless the loop has that form.
func readKernel(f *lir.Func, l *lir.Loop) *kernel {
	top := l.Header
	k := &kernel{Func: f, loop: l, insts: top.Insts, exit: top.End, back: slices.IndexFunc(top.Preds, l.Contains)}
	if top.End.Op != isa.BRZ && top.End.Op != isa.BRNZ {
		return nil
	}
	onZero := slices.Index([]isa.Op{isa.BRZ, isa.BRNZ}, top.End.Op)
	last, stay := top, top.Succs[1-onZero]
	if k.out = top.Succs[onZero]; l.Contains(k.out) || !l.Contains(stay) {
		return nil
	}
	if stay != top {
		if stay.End.Kind != lir.Jump || stay.Succs[0] != top || len(stay.Phis) > 0 || slices.ContainsFunc(stay.Insts, k.mustNotRunOnExit) {
			return nil
		}
		k.tail, last, k.insts = stay, stay, slices.Concat(top.Insts, stay.Insts)
	}
	k.interval = last.End.Place().Cycle + 1
	if slices.ContainsFunc(k.insts, k.upsetsTiming) || !k.findCounter() {
		return nil
	}
	return k
}

// mustNotRunOnExit reports whether an instruction after the exit does more than write its
// own register.
func (k *kernel) mustNotRunOnExit(in *lir.Inst) bool {
	if !in.Op.Pure() && !in.Op.IsLoad() || in.Tied() || in.Op.Float() && k.Source.ReadsStatus() || in.Value == nil || in.Value.IsPolled() {
		return true
	}
	// It shares its register with the phi that it feeds, whose value may leave the loop.
	return slices.ContainsFunc(k.loop.Header.Phis, func(phi lir.Phi) bool {
		return phi.Args[k.back] == in.Dst && !bumps(in, phi) && k.isReadOutside(phi.Dst)
	})
}

func bumps(in *lir.Inst, phi lir.Phi) bool {
	return in.Op == isa.AI && in.Value.Ref == nil && in.Args[0] == phi.Dst && slices.Contains(phi.Args, in.Dst) &&
		isa.ImmS10.Range().Contains(-int64(in.Imm))
}

// upsetsTiming reports whether an instruction makes a pass's time differ from its schedule.
func (k *kernel) upsetsTiming(in *lir.Inst) bool { return in.Op.IsChannel() || k.CPU.Blocks(in.Op) > 0 }

func (k *kernel) findCounter() bool {
	for _, phi := range k.loop.Header.Phis {
		i := slices.IndexFunc(k.insts, func(in *lir.Inst) bool { return bumps(in, phi) })
		switch tested := k.exit.Args[0]; {
		case i < 0:
		case tested == phi.Dst:
			k.counter, k.bump = phi.Dst, k.insts[i]
		case tested == k.insts[i].Dst:
			k.counter, k.bump, k.tested = phi.Dst, k.insts[i], k.insts[i].Imm
		}
	}
	return k.bump != nil
}

// readsOutside visits the operands of everything outside the kernel.
func (k *kernel) readsOutside(yield func(*lir.Reg) bool) {
	visit := func(regs []lir.Reg) bool {
		for i := range regs {
			if !yield(&regs[i]) {
				return false
			}
		}
		return true
	}
	for _, b := range k.Blocks {
		if b.Loop == k.loop {
			continue
		}
		if slices.ContainsFunc(b.Phis, func(phi lir.Phi) bool { return !visit(phi.Args) }) ||
			slices.ContainsFunc(b.Insts, func(in *lir.Inst) bool { return !visit(in.Args) }) || !visit(b.End.Args) {
			return
		}
	}
}

func (k *kernel) isReadOutside(r lir.Reg) bool {
	for read := range k.readsOutside {
		if *read == r {
			return true
		}
	}
	return false
}

// closeWithExit makes the kernel one block, whose exit leads to a new one that it returns.
// That takes back the bumps which used to come after the exit.
func (k *kernel) closeWithExit() *lir.Block {
	top := k.loop.Header
	out := &lir.Block{
		End: k.NewJump(), Preds: []*lir.Block{top}, Succs: []*lir.Block{k.out}, Chances: []float64{1},
		Loop: k.loop.Parent, Weight: top.EdgeWeight(k.out), Cold: top.Cold,
	}
	for out.Loop != nil && !out.Loop.Contains(k.out) {
		out.Loop = out.Loop.Parent
	}
	out.End.Pos, k.out.Preds[slices.Index(k.out.Preds, top)] = k.exit.Pos, out
	for _, phi := range top.Phis {
		if k.tail == nil {
			break
		}
		i := slices.IndexFunc(k.tail.Insts, func(in *lir.Inst) bool { return bumps(in, phi) })
		if i < 0 || !k.isReadOutside(phi.Dst) {
			continue
		}
		undo := k.NewInst(isa.AI, -k.tail.Insts[i].Imm, k.NewVirtual(k.Virtuals[phi.Dst].Value), k.tail.Insts[i].Dst)
		undo.Pos, out.Insts = k.exit.Pos, append(out.Insts, undo)
		for read := range k.readsOutside {
			if *read == phi.Dst {
				*read = undo.Dst
			}
		}
	}
	leaves := top.Chance(k.out)
	top.Succs, top.Chances, top.Preds[k.back] = []*lir.Block{top, out}, []float64{1 - leaves, leaves}, top
	k.Blocks = slices.DeleteFunc(slices.Insert(k.Blocks, top.Index+1, out), func(b *lir.Block) bool { return b == k.tail })
	k.Renumber()
	return out
}
