package isel

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

func (s *selector) terminator(v *ir.Value) *lir.Inst {
	end := func(kind lir.Kind, op isa.Op, args ...*ir.Value) *lir.Inst {
		in := s.implement(v, op, 0, args...)
		in.Kind = kind
		return in
	}
	switch v.Kind {
	case ir.Jump:
		return end(lir.Jump, isa.BR)
	case ir.Branch:
		return end(lir.Branch, v.Op, v.Args...)
	case ir.Goto:
		return end(lir.Goto, isa.BI, v.Args...)
	case ir.TailCall:
		in := s.pass(v, end(lir.TailCall, v.Op))
		if s.checkTailCall(in); v.Ref == nil {
			in.Args = append(in.Args, s.reg(v.Args[len(v.Regs)]))
		}
		return in
	}
	in := s.pass(v, end(lir.Return, isa.BI))
	if slices.Contains(in.Fixed, ir.LinkReg) {
		in.Args = append(in.Args, s.link())
	}
	return in
}

// pass gives a return or tail call the values that it must put in registers.
func (s *selector) pass(v *ir.Value, in *lir.Inst) *lir.Inst {
	for i, r := range v.Regs {
		if !s.returnsInPlace(v, i) {
			in.Args, in.Fixed = append(in.Args, s.reg(v.Args[i])), append(in.Fixed, r)
		}
	}
	return in
}

// returnsInPlace reports whether argument i needs no instruction: the frame code
// looks after $1 and an unchanged $0.
func (s *selector) returnsInPlace(ret *ir.Value, i int) bool {
	if i >= len(ret.Regs) {
		return false
	}
	r := ret.Regs[i]
	return r == ir.StackReg || r == ir.LinkReg && isInput(ret.Args[i], r) || ret.Args[i].Kind == ir.Undef
}

// checkTailCall refuses a callee that could break the function's own promises, since
// nothing runs after it to put them right.
func (s *selector) checkTailCall(in *lir.Inst) {
	if lost := s.Clobbers(in).And(abi.Keep(s.Source)).Without(ir.LinkReg); !lost.Empty() {
		s.errors = append(s.errors, ir.Errorf(in.Pos,
			"%s must keep %v, which the callee of this tail call may overwrite: call it and return", s.Source.Name, lost.First()))
	}
	if s.Source.StackArrays > 0 && pointsToArrays(in.Value.Args) {
		s.errors = append(s.errors, ir.Errorf(in.Pos,
			"this tail call passes the address of a stack array of %s, which it frees: call it and return", s.Source.Name))
	}
}

// pointsToArrays reports whether any of the values is computed from the address of a stack array.
func pointsToArrays(values []*ir.Value) bool {
	seen := map[*ir.Value]bool{}
	for work := slices.Clone(values); len(work) > 0; work = work[1:] {
		switch v := work[0]; {
		case v.Kind == ir.StackArray:
			return true
		case !seen[v]:
			seen[v], work = true, append(work, v.Contents()...)
		}
	}
	return false
}

// link is the return address as a value, for a function that has a result in $0.
func (s *selector) link() lir.Reg {
	entry := s.Blocks[0]
	for _, in := range entry.Insts {
		if in.Kind == lir.Arrive && in.Fixed[0] == ir.LinkReg && (in.Value == nil || in.Value.Kind == ir.Input) {
			return in.Dst
		}
	}
	in := s.NewInst(isa.Invalid, 0, s.NewVirtual(nil))
	in.Kind, in.Fixed = lir.Arrive, []isa.Reg{ir.LinkReg}
	entry.Insts = slices.Insert(entry.Insts, 0, in)
	return in.Dst
}
