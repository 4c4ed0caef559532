// Package steer hints the exit of a counted kernel, so that leaving an inner loop costs no
// mispredict.
//
// The kernel closes with a bi, whose address is picked from the top and the exit by a test of
// the counter. The address of some passes later is picked too, for an hbr just before the bi.
// So near its branch, a hint holds nothing up, and comes into force isa.HintCycles on: in the
// pass that it was meant for. A run too short for that mispredicts, as it would have anyway.
//
// The pipeliner decides whether that pays, and keeps the slots: see marks.ExitHint. This pass
// fills them. It runs before registers are allocated, since the addresses need some.
package steer

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/marks"
	"github.com/spagen/spu/pipeline/ir"
)

// kernel is a loop of one block, whose branch leaves when a counter comes to zero.
type kernel struct {
	*lir.Func
	*marks.ExitHint
	top, out *lir.Block
	entry    int       // the place among top's predecessors of the way in
	bump     *lir.Inst // of the counter
	home     *lir.Block
	anchor   *lir.Inst // the brsl in home that reads the program counter
}

// Run hints each exit that the pipeliner has kept slots for.
func Run(f *lir.Func) {
	anchors := map[*lir.Block]*lir.Inst{}
	for _, l := range f.Loops {
		top := l.Header
		if !top.Fixed() || top.Kernel.Exit == nil {
			continue
		}
		k := kernel{Func: f, ExitHint: top.Kernel.Exit, top: top, entry: wayIn(l), home: beforeNest(l)}
		k.bump = top.Insts[slices.IndexFunc(top.Insts, func(in *lir.Inst) bool { return in.Dst == top.End.Args[0] })]
		if anchors[k.home] == nil {
			anchors[k.home] = k.add(k.home, isa.BRSL, 4)
		}
		k.anchor = anchors[k.home]
		k.splitExit()
		k.close([...]func() (jump, hint lir.Reg){isa.Even: k.chooseEven, isa.Odd: k.chooseOdd}[k.Pipe]())
	}
}

func wayIn(l *lir.Loop) int {
	return slices.IndexFunc(l.Header.Preds, func(p *lir.Block) bool { return !l.Contains(p) })
}

// beforeNest is the preheader of the outermost loop around l.
func beforeNest(l *lir.Loop) *lir.Block {
	for l.Parent != nil {
		l = l.Parent
	}
	return l.Header.Preds[wayIn(l)]
}

// splitExit gives the exit a block of its own, so that whatever allocation puts on that edge
// lies at the address that is jumped to.
func (k *kernel) splitExit() {
	to := k.top.Succs[1-slices.Index(k.top.Succs, k.top)]
	k.out = k.top.SplitEdge(to, k.NewJump())
	leaves := k.top.Chance(k.out)
	k.top.Succs, k.top.Chances = []*lir.Block{k.top, k.out}, []float64{1 - leaves, leaves}
	k.Blocks = slices.Insert(k.Blocks, k.top.Index+1, k.out)
	k.Renumber()
}

func (k *kernel) close(jump, hint lir.Reg) {
	k.inSlot(k.Issue, isa.HBR, 0, hint)
	k.top.End.Op, k.top.End.Args[0] = isa.BI, jump
	slices.SortStableFunc(k.top.Insts, func(x, y *lir.Inst) int {
		return cmp.Or(cmp.Compare(x.Place().Cycle, y.Place().Cycle), cmp.Compare(x.Op.Pipe(), y.Op.Pipe()))
	})
}

// add appends an instruction to a block.
func (k *kernel) add(b *lir.Block, op isa.Op, imm int32, args ...lir.Reg) *lir.Inst {
	in := k.NewInst(op, imm, lir.None, args...)
	if in.Pos = k.top.End.Pos; op.Writes() {
		in.Dst = k.NewVirtual(nil)
	}
	b.Insts = append(b.Insts, in)
	return in
}

// inSlot adds an instruction to the kernel, and returns its result.
func (k *kernel) inSlot(cycle int32, op isa.Op, imm int32, args ...lir.Reg) lir.Reg {
	in := k.add(k.top, op, imm, args...)
	in.Value = k.Source.NewValue(ir.Inst, in.Pos)
	in.Value.Place = k.top.End.Place()
	in.Value.Place.Cycle = cycle
	return in.Dst
}

// carry is what r was a pass earlier, and first in the first pass.
func (k *kernel) carry(r, first lir.Reg) lir.Reg {
	phi := lir.Phi{Dst: k.NewVirtual(nil), Args: []lir.Reg{r, r}}
	phi.Args[k.entry], k.top.Phis = first, append(k.top.Phis, phi)
	return phi.Dst
}
