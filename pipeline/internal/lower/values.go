package lower

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/constant"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

func (l *lowerer) value(v *ir.Value) {
	switch v.Kind {
	case ir.Inst:
		l.inst(v)
	case ir.Const:
		l.constant(v)
	case ir.Copy:
		l.copy(v)
	case ir.Input:
		if v.Reg != ir.StackReg {
			l.arrive(v)
		} else {
			l.address(v)
		}
	case ir.Undef:
		if l.read[v.ID] {
			l.emit(v, isa.Invalid, 0).Kind = lir.Undef
		}
	case ir.Call:
		if !l.startsUp() {
			l.needStack(v, "a call")
		}
		in := l.emit(v, v.Op, v.Imm, v.Args...)
		in.Kind, in.Fixed = lir.Call, v.Regs
	case ir.Result:
		l.arrive(v)
	case ir.PC:
		l.emit(v, isa.BRSL, 4)
	case ir.PICOffset:
		l.picOffset(v)
	case ir.StackArray:
		l.needStack(v, "a stack array")
		l.address(v)
	case ir.Scratch:
		l.Scratch = max(l.Scratch, (v.Imm+15)&^15)
		l.address(v)
	case ir.MoveStack:
		l.emit(v, isa.ORI, 0, v.Args...).Kind = lir.SetStack
	default:
		panic(fmt.Sprintf("lower: a value of kind %v stands in a block", v.Kind))
	}
}

// implement makes an instruction for v.
func (l *lowerer) implement(v *ir.Value, op isa.Op, imm int32, args ...*ir.Value) *lir.Inst {
	in := l.NewInst(op, imm, lir.None)
	in.Value, in.Pos, in.Args = v, v.Pos, l.NewRegs(len(args))
	for i, a := range args {
		in.Args[i] = l.reg(a)
	}
	if v.HasResult() {
		in.Dst, in.Holds = l.reg(v), v
	}
	return in
}

func (l *lowerer) emit(v *ir.Value, op isa.Op, imm int32, args ...*ir.Value) *lir.Inst {
	in := l.implement(v, op, imm, args...)
	l.out.Insts = append(l.out.Insts, in)
	return in
}

func (l *lowerer) inst(v *ir.Value) {
	if !l.CPU.Supports(v.Op) {
		l.errors = append(l.errors, ir.Errorf(v.Pos, "the %s processor has no %v instruction", l.CPU.Name, v.Op))
	}
	args, area, imm := v.Args, l.baseArea(v), v.Imm
	if area != lir.NoArea {
		_, offset := stackArea(args[len(args)-1])
		args, imm = args[:len(args)-1], imm+offset
	}
	in := l.emit(v, v.Op, imm, args...)
	if in.Area = area; v.Op.Pure() && len(args) == 0 {
		l.Virtuals[in.Dst].Recipe = []*lir.Inst{in}
	}
}

// baseArea is the area of the stack that v adds its immediate to, if v can do that
// through $1 itself.
func (l *lowerer) baseArea(v *ir.Value) lir.Area {
	if !v.Is(isa.LQD) && !v.Is(isa.STQD) && !v.Is(isa.AI) || v.Ref != nil || v.Block.Kernel {
		return lir.NoArea
	}
	area, _ := stackArea(v.Args[len(v.Args)-1])
	if area == lir.Caller && l.Stack.Moves {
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

func (l *lowerer) constant(v *ir.Value) {
	recipe, part := constant.Cheapest(v.Quad), lir.None
	if recipe.Insts() > 1 {
		part = l.NewVirtual(nil)
	}
	insts := l.NewConstant(&v.Quad, recipe, part, l.reg(v))
	for _, in := range insts {
		in.Pos = v.Pos
	}
	last := insts[len(insts)-1]
	last.Value, last.Holds = v, v
	if odd := constant.Odd(v.Quad); recipe.Pipe() == isa.Even && odd != constant.Pooled {
		last.Other = odd.First
	}
	if step, ok := constant.Insertion(v.Quad); ok && l.Source.HasStack && !l.Stack.Moves {
		last.Op, last.Imm, last.Args, last.Pooled = step.Op, step.Imm, []lir.Reg{lir.StackPointer}, nil
	}
	l.Virtuals[last.Dst].Recipe = insts
	l.out.Insts = append(l.out.Insts, insts...)
}

func (l *lowerer) copy(v *ir.Value) {
	if isReload(v) {
		l.reload(v)
		return
	}
	if v.Op != isa.Invalid && (v.Block.Kernel || l.Source.Settings.Level < 2) {
		l.emit(v, v.Op, 0, v.Args...)
		return
	}
	in := l.NewMove(l.reg(v), l.reg(v.Args[0]))
	in.Value, in.Holds, in.Pos = v, v, v.Pos
	l.out.Insts = append(l.out.Insts, in)
}

func (l *lowerer) arrive(v *ir.Value) {
	if !l.read[v.ID] {
		return
	}
	in := l.implement(v, isa.Invalid, 0)
	in.Kind, in.Fixed = lir.Arrive, []isa.Reg{v.Reg}
	// It goes before anything that could overwrite the register.
	at := len(l.out.Insts)
	for at > 0 && l.out.Insts[at-1].Kind != lir.Arrive && l.out.Insts[at-1].Kind != lir.Call {
		at--
	}
	l.out.Insts = slices.Insert(l.out.Insts, at, in)
	if v.Kind == ir.Input {
		l.Inputs = l.Inputs.With(v.Reg)
	}
}

// link is the return address as a value, for a function that has a result in $0.
func (l *lowerer) link() lir.Reg {
	entry := l.Blocks[0]
	for _, in := range entry.Insts {
		if in.Kind == lir.Arrive && in.Fixed[0] == ir.LinkReg && (in.Value == nil || in.Value.Kind == ir.Input) {
			return in.Dst
		}
	}
	in := l.NewInst(isa.Invalid, 0, l.NewVirtual(nil))
	in.Kind, in.Fixed = lir.Arrive, []isa.Reg{ir.LinkReg}
	entry.Insts = slices.Insert(entry.Insts, 0, in)
	return in.Dst
}

// picOffset takes where the code was linked from where it is.
func (l *lowerer) picOffset(v *ir.Value) {
	here := l.NewInst(isa.BRSL, 4, l.NewVirtual(nil))
	linked := l.NewInst(isa.ILA, 0, l.NewVirtual(nil))
	here.Pos, linked.Pos, linked.After = v.Pos, v.Pos, here
	l.out.Insts = append(l.out.Insts, linked, here)
	l.emit(v, isa.SF, 0).Args = []lir.Reg{linked.Dst, here.Dst}
}

func (l *lowerer) address(v *ir.Value) {
	if !l.read[v.ID] {
		return
	}
	in := l.emit(v, isa.AI, 0)
	if in.Area, in.Imm = stackArea(v); in.Area != lir.Caller || !l.Stack.Moves {
		l.Virtuals[in.Dst].Recipe = []*lir.Inst{in}
	}
}

func (l *lowerer) needStack(v *ir.Value, what string) {
	if !l.Source.HasStack {
		l.errors = append(l.errors, ir.Errorf(v.Pos, "%s needs a stack, and %s does not take $1", what, l.Source.Name))
	}
}

// startsUp reports whether the function sets $1 for its callees, and never returns.
func (l *lowerer) startsUp() bool {
	return l.Stack.Moves && !slices.ContainsFunc(l.Source.Blocks, func(b *ir.Block) bool { return b.End.Kind == ir.Return })
}

func (l *lowerer) terminator(v *ir.Value) *lir.Inst {
	switch v.Kind {
	case ir.Jump:
		in := l.implement(v, isa.BR, 0)
		in.Kind = lir.Jump
		return in
	case ir.Branch:
		in := l.implement(v, v.Op, 0, v.Args...)
		in.Kind = lir.Branch
		return in
	}
	in := l.implement(v, isa.BI, 0)
	in.Kind = lir.Return
	for i, a := range v.Args {
		if !l.returnsInPlace(v, i) {
			in.Args, in.Fixed = append(in.Args, l.reg(a)), append(in.Fixed, v.Regs[i])
		}
	}
	if slices.Contains(in.Fixed, ir.LinkReg) {
		in.Args = append(in.Args, l.link())
	}
	return in
}

// returnsInPlace reports whether result i needs no instruction: the frame code
// looks after $1 and an unchanged $0.
func (l *lowerer) returnsInPlace(ret *ir.Value, i int) bool {
	r := ret.Regs[i]
	return r == ir.StackReg || r == ir.LinkReg && isInput(ret.Args[i], r) || ret.Args[i].Kind == ir.Undef
}
