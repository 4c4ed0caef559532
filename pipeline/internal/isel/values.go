package isel

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/constant"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

func (s *selector) value(v *ir.Value) {
	switch v.Kind {
	case ir.Inst:
		s.inst(v)
	case ir.Const:
		s.constant(v)
	case ir.Copy:
		s.copy(v)
	case ir.Input:
		if v.Reg != ir.StackReg {
			s.arrive(v)
		} else {
			s.address(v)
		}
	case ir.Undef:
		if s.read[v.ID] {
			s.emit(v, isa.Invalid, 0).Kind = lir.Undef
		}
	case ir.Call:
		if !s.startsUp() {
			s.needStack(v, "a call")
		}
		in := s.emit(v, v.Op, v.Imm, v.Args...)
		in.Kind, in.Fixed = lir.Call, v.Regs
	case ir.Result:
		s.arrive(v)
	case ir.PC:
		s.emit(v, isa.BRSL, 4)
	case ir.PICOffset:
		s.picOffset(v)
	case ir.Label, ir.Table:
		s.label(v)
	case ir.Entry:
		s.emit(v, isa.LQX, 0, v.Args...)
	case ir.StackArray:
		s.needStack(v, "a stack array")
		s.address(v)
	case ir.Scratch:
		s.Scratch = max(s.Scratch, (v.Imm+15)&^15)
		s.address(v)
	case ir.MoveStack:
		s.emit(v, isa.ORI, 0, v.Args...).Kind = lir.SetStack
	default:
		panic(fmt.Sprintf("isel: a value of kind %v stands in a block", v.Kind))
	}
}

// implement makes an instruction for v.
func (s *selector) implement(v *ir.Value, op isa.Op, imm int32, args ...*ir.Value) *lir.Inst {
	in := s.NewInst(op, imm, lir.None)
	in.Value, in.Pos, in.Args = v, v.Pos, s.NewRegs(len(args))
	for i, a := range args {
		in.Args[i] = s.reg(a)
	}
	if v.HasResult() {
		in.Dst, in.Holds = s.reg(v), v
	}
	return in
}

func (s *selector) emit(v *ir.Value, op isa.Op, imm int32, args ...*ir.Value) *lir.Inst {
	in := s.implement(v, op, imm, args...)
	s.out.Insts = append(s.out.Insts, in)
	return in
}

func (s *selector) inst(v *ir.Value) {
	if !s.CPU.Supports(v.Op) {
		s.errors = append(s.errors, ir.Errorf(v.Pos, "the %s processor has no %v instruction", s.CPU.Name, v.Op))
	}
	args, area, imm := v.Args, s.baseArea(v), v.Imm
	if area != lir.NoArea {
		_, offset := stackArea(args[len(args)-1])
		args, imm = args[:len(args)-1], imm+offset
	}
	in := s.emit(v, v.Op, imm, args...)
	if in.Area = area; v.Op.Pure() && len(args) == 0 {
		s.Virtuals[in.Dst].Recipe = []*lir.Inst{in}
	}
}

// baseArea is the area of the stack that v adds its immediate to, if v can do that
// through $1 itself.
func (s *selector) baseArea(v *ir.Value) lir.Area {
	if !v.Is(isa.LQD) && !v.Is(isa.STQD) && !v.Is(isa.AI) || v.Ref != nil || s.blocks[v.Block.ID].Fixed() {
		return lir.NoArea
	}
	area, _ := stackArea(v.Args[len(v.Args)-1])
	if area == lir.Caller && s.Stack.Moves {
		return lir.NoArea
	}
	return area
}

// stackArea says where in the stack v points, if it is one of the fixed addresses.
func stackArea(v *ir.Value) (area lir.Area, offset int32) {
	switch {
	case isInput(v, ir.StackReg):
		return lir.Caller, 0
	case v.Kind == ir.StackArray:
		return lir.Arrays, v.Imm
	case v.Kind == ir.Scratch:
		return lir.Scratch, 0
	}
	return lir.NoArea, 0
}

func isInput(v *ir.Value, r isa.Reg) bool { return v.Kind == ir.Input && v.Reg == r }

func (s *selector) constant(v *ir.Value) {
	recipe, part := constant.Cheapest(v.Quad), lir.None
	if recipe.Insts() > 1 {
		part = s.NewVirtual(nil)
	}
	insts := s.NewConstant(&v.Quad, recipe, part, s.reg(v))
	for _, in := range insts {
		in.Pos = v.Pos
	}
	last := insts[len(insts)-1]
	last.Value, last.Holds = v, v
	if odd := constant.Odd(v.Quad); recipe.Pipe() == isa.Even && odd != constant.Pooled {
		last.Other = odd.First
	}
	if step, ok := constant.Insertion(v.Quad); ok && s.Source.HasStack && !s.Stack.Moves {
		last.Op, last.Imm, last.Args, last.Pooled = step.Op, step.Imm, []lir.Reg{lir.StackPointer}, nil
	}
	s.Virtuals[last.Dst].Recipe = insts
	s.out.Insts = append(s.out.Insts, insts...)
}

func (s *selector) copy(v *ir.Value) {
	if isReload(v) {
		s.reload(v)
		return
	}
	if v.Op != isa.Invalid && (s.out.Fixed() || !s.Policy.Rewrite) {
		s.emit(v, v.Op, 0, v.Args...)
		return
	}
	in := s.NewMove(s.reg(v), s.reg(v.Args[0]))
	in.Value, in.Holds, in.Pos = v, v, v.Pos
	s.out.Insts = append(s.out.Insts, in)
}

func (s *selector) arrive(v *ir.Value) {
	if !s.read[v.ID] {
		return
	}
	in := s.implement(v, isa.Invalid, 0)
	in.Kind, in.Fixed = lir.Arrive, []isa.Reg{v.Reg}
	// It goes before anything that could overwrite the register.
	at := len(s.out.Insts)
	for at > 0 && s.out.Insts[at-1].Kind != lir.Arrive && s.out.Insts[at-1].Kind != lir.Call {
		at--
	}
	s.out.Insts = slices.Insert(s.out.Insts, at, in)
	if v.Kind == ir.Input {
		s.Inputs = s.Inputs.With(v.Reg)
	}
}

func (s *selector) address(v *ir.Value) {
	if !s.read[v.ID] {
		return
	}
	in := s.emit(v, isa.AI, 0)
	if in.Area, in.Imm = stackArea(v); in.Area != lir.Caller || !s.Stack.Moves {
		s.Virtuals[in.Dst].Recipe = []*lir.Inst{in}
	}
}

func (s *selector) needStack(v *ir.Value, what string) {
	if !s.Source.HasStack {
		s.errors = append(s.errors, ir.Errorf(v.Pos, "%s needs a stack, and %s does not take $1", what, s.Source.Name))
	}
}

// startsUp reports whether the function sets $1 for its callees, and never returns.
func (s *selector) startsUp() bool {
	return s.Stack.Moves && !slices.ContainsFunc(s.Source.Blocks, func(b *ir.Block) bool { return b.End.Kind.Leaves() })
}
