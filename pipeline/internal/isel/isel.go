// Package isel selects machine instructions for the values of a function, and gives its
// blocks their weights.
package isel

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Func translates f, which it leaves unchanged. An error is an ir.Diagnostics.
func Func(f *ir.Func, cpu *isa.Model) (*lir.Func, error) {
	s := &selector{
		Func:   &lir.Func{Source: f, CPU: cpu, Policy: cost.PolicyOf(f), Stack: abi.SourceStack(f)},
		blocks: make([]*lir.Block, f.NumBlocks()),
		regs:   make([]lir.Reg, f.NumValues()),
		read:   make([]bool, f.NumValues()),
	}
	s.Virtuals = make([]lir.Virtual, isa.NumRegs, isa.NumRegs+f.NumValues())
	loops := f.Loops()
	s.makeBlocks(loops.Order, cost.Estimate(loops))
	s.makeLoops(loops)
	s.findReads()
	for _, b := range loops.Order {
		s.block(b)
	}
	s.storeReloaded()
	s.makeTables()
	return s.Func, s.errors.Err()
}

type selector struct {
	*lir.Func
	blocks   []*lir.Block // by the source's IDs
	regs     []lir.Reg    // the same; 0 until asked for
	read     []bool       // the same: the value needs a register
	reloaded []*ir.Value  // from slots
	out      *lir.Block
	anchor   *lir.Inst // the brsl that tells out where the code is, once it has one
	errors   ir.Diagnostics
}

func (s *selector) findReads() {
	for v := range s.Source.Values {
		for i, a := range v.Args {
			undefined := a.Kind == ir.Undef && v.Kind == ir.Phi
			inPlace := v.Kind.Leaves() && s.returnsInPlace(v, i)
			if !undefined && !inPlace && (i < len(v.Args)-1 || s.baseArea(v) == lir.NoArea) {
				s.read[a.ID] = true
			}
		}
	}
}

func (s *selector) reg(v *ir.Value) lir.Reg {
	if s.regs[v.ID] == 0 {
		s.regs[v.ID] = s.NewVirtual(v)
	}
	return s.regs[v.ID]
}

func (s *selector) makeBlocks(order []*ir.Block, profile *cost.Profile) {
	for i, b := range order {
		out := &lir.Block{Index: i, Source: b.ID, Label: b.Label, Symbol: b.Symbol, Weight: profile.Runs(b), Cold: profile.IsCold(b)}
		out.Kernel = b.Kernel
		s.blocks[b.ID], s.Blocks = out, append(s.Blocks, out)
	}
	for _, b := range order {
		out := s.blocks[b.ID]
		for _, p := range b.Preds {
			out.Preds = append(out.Preds, s.blocks[p.ID])
		}
		for _, to := range b.Succs {
			out.Succs, out.Chances = append(out.Succs, s.blocks[to.ID]), append(out.Chances, profile.Chance(b, to))
		}
	}
}

func (s *selector) makeLoops(loops *ir.Loops) {
	for _, loop := range slices.Backward(loops.All) {
		header := s.blocks[loop.Header.ID]
		out := &lir.Loop{Header: header, Parent: header.Loop, Depth: loop.Depth, Info: loop.Header.Loop}
		for _, b := range loop.Blocks {
			s.blocks[b.ID].Loop = out
		}
		if len(loop.Children) == 0 {
			out.Report = report(loop)
		}
		s.Loops = append(s.Loops, out)
	}
	slices.Reverse(s.Loops)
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
	r := cmp.Or(loop.Header.Loop, &ir.LoopInfo{Name: loop.Header.Label}).Report()
	r.Reason = "pipelining is off"
	return r
}

func (s *selector) block(b *ir.Block) {
	s.out, s.anchor = s.blocks[b.ID], nil
	s.out.Insts = make([]*lir.Inst, 0, len(b.Values))
	for _, v := range b.Phis {
		phi := lir.Phi{Dst: s.reg(v), Args: s.NewRegs(len(v.Args))}
		for i, a := range v.Args {
			if phi.Args[i] = lir.None; s.read[a.ID] {
				phi.Args[i] = s.reg(a)
			}
		}
		s.out.Phis = append(s.out.Phis, phi)
	}
	for _, v := range b.Values {
		s.value(v)
	}
	s.out.End = s.terminator(b.End)
}
