// Package lower chooses machine instructions for the values of a function, and
// an order for its blocks.
package lower

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Func translates f, which it leaves unchanged. An error is an ir.Diagnostics.
func Func(f *ir.Func, cpu *isa.Model) (*lir.Func, error) {
	l := &lowerer{
		Func:   &lir.Func{Source: f, CPU: cpu, Stack: abi.SourceStack(f)},
		blocks: make([]*lir.Block, f.NumBlocks()),
		regs:   make([]lir.Reg, f.NumValues()),
		read:   make([]bool, f.NumValues()),
	}
	l.Virtuals = make([]lir.Virtual, isa.NumRegs, isa.NumRegs+f.NumValues())
	l.findReads()
	loops := f.Loops()
	order := blockOrder(loops)
	l.makeBlocks(order)
	l.makeLoops(loops)
	l.weigh(loops, order)
	for _, b := range order {
		l.block(b)
	}
	if l.storeReloaded(); f.Settings.Level >= 2 {
		l.joinBlocks()
	}
	return l.Func, l.errors.Err()
}

type lowerer struct {
	*lir.Func
	blocks   []*lir.Block // by the source's IDs
	regs     []lir.Reg    // the same; 0 until asked for
	read     []bool       // the same: the value needs a register
	reloaded []*ir.Value  // from slots
	out      *lir.Block
	errors   ir.Diagnostics
}

func (l *lowerer) findReads() {
	for v := range l.Source.Values {
		for i, a := range v.Args {
			undefined := a.Kind == ir.Undef && v.Kind == ir.Phi
			inPlace := v.Kind == ir.Return && l.returnsInPlace(v, i)
			if !undefined && !inPlace && (i < len(v.Args)-1 || l.baseArea(v) == lir.NoArea) {
				l.read[a.ID] = true
			}
		}
	}
}

func (l *lowerer) reg(v *ir.Value) lir.Reg {
	if l.regs[v.ID] == 0 {
		l.regs[v.ID] = l.NewVirtual(v)
	}
	return l.regs[v.ID]
}

func (l *lowerer) makeBlocks(order []*ir.Block) {
	for i, b := range order {
		l.blocks[b.ID] = &lir.Block{Index: i, Source: b.ID, Label: b.Label, Kernel: b.Kernel}
		l.Blocks = append(l.Blocks, l.blocks[b.ID])
	}
	for _, b := range order {
		out := l.blocks[b.ID]
		for _, p := range b.Preds {
			out.Preds = append(out.Preds, l.blocks[p.ID])
		}
		for _, s := range b.Succs {
			out.Succs = append(out.Succs, l.blocks[s.ID])
		}
	}
}

func (l *lowerer) makeLoops(loops *ir.Loops) {
	for _, loop := range slices.Backward(loops.All) {
		header := l.blocks[loop.Header.ID]
		out := &lir.Loop{Header: header, Parent: header.Loop, Depth: loop.Depth, Info: loop.Header.Loop}
		out.Last = l.Blocks[header.Index+len(loop.Blocks)-1]
		for _, b := range loop.Blocks {
			l.blocks[b.ID].Loop = out
		}
		if len(loop.Children) == 0 {
			out.Report = report(loop)
		}
		l.Loops = append(l.Loops, out)
	}
	slices.Reverse(l.Loops)
}

// report is the one that the pipeliner left on the loop's values, or a new one.
func report(loop *ir.Loop) *mach.Loop {
	for _, b := range loop.Blocks {
		for v := range b.All {
			if v.Place.Loop != nil && v.Place.Part == mach.Kernel {
				return v.Place.Loop
			}
		}
	}
	r := &mach.Loop{Name: loop.Header.Label, Reason: "pipelining is off", Unroll: 1, Stages: 1, Copies: 1}
	if info := loop.Header.Loop; info != nil {
		r.Name, r.Pos, r.MinTrip, r.Unroll = info.Name, info.Pos.Plain(), info.MinTrip, max(info.Unrolled, 1)
		r.Remainder = info.Remainder
	}
	return r
}

func (l *lowerer) block(b *ir.Block) {
	l.out = l.blocks[b.ID]
	l.out.Insts = make([]*lir.Inst, 0, len(b.Values))
	for _, v := range b.Phis {
		phi := lir.Phi{Dst: l.reg(v), Args: l.NewRegs(len(v.Args))}
		for i, a := range v.Args {
			if phi.Args[i] = lir.None; l.read[a.ID] {
				phi.Args[i] = l.reg(a)
			}
		}
		l.out.Phis = append(l.out.Phis, phi)
	}
	for _, v := range b.Values {
		l.value(v)
	}
	l.out.End = l.terminator(b.End)
}

// joinBlocks appends each block to the one before, where control can do nothing
// else, so that they are scheduled together.
func (l *lowerer) joinBlocks() {
	kept := l.Blocks[:1]
	for _, b := range l.Blocks[1:] {
		last := kept[len(kept)-1]
		if len(last.Succs) != 1 || last.Succs[0] != b || len(b.Preds) != 1 || last.Kernel || b.Kernel || partsKernels(last, b) {
			kept = append(kept, b)
			continue
		}
		for _, phi := range b.Phis {
			last.Insts = append(last.Insts, l.solePhi(phi))
		}
		last.Insts, last.End, last.Succs, last.Taken = append(last.Insts, b.Insts...), b.End, b.Succs, b.Taken
		for _, s := range b.Succs {
			s.Preds[slices.Index(s.Preds, b)] = last
		}
		for loop := b.Loop; loop != nil && loop.Last == b; loop = loop.Parent {
			loop.Last = last
		}
	}
	l.Blocks = kept
	l.Renumber()
}

// partsKernels reports whether b, after last, is all that stands between two
// pipelined loops. The checker needs such a block to start where it did.
func partsKernels(last, b *lir.Block) bool {
	if len(last.Preds) != 1 || !last.Preds[0].Kernel {
		return false
	}
	for len(b.Succs) == 1 && len(b.Succs[0].Preds) == 1 {
		b = b.Succs[0]
	}
	return len(b.Succs) == 1 && b.Succs[0].Kernel
}

func (l *lowerer) solePhi(phi lir.Phi) *lir.Inst {
	in := l.NewMove(phi.Dst, phi.Args[0])
	if phi.Args[0] == lir.None {
		in.Kind, in.Args = lir.Undef, nil
	}
	in.Holds = l.Virtuals[phi.Dst].Value
	return in
}
