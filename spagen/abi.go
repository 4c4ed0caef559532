package spagen

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// ABI is a calling convention on physical registers. The return address arrives
// in $0. The function may overwrite any register that is not kept, other than $1.
type ABI struct {
	In    []isa.Reg // hold values at entry
	Out   []isa.Reg // hold results at exit
	Keep  []isa.Reg // reach the caller unchanged
	Stack bool      // $1 is a stack pointer, so the function may spill and call
}

// Regs lists the registers from first to last.
func Regs(first, last isa.Reg) []isa.Reg {
	var regs []isa.Reg
	for r := int(first); r <= int(last); r++ {
		regs = append(regs, isa.Reg(r))
	}
	return regs
}

// registers is a function's use of physical registers.
type registers struct {
	abi        ABI
	physical   map[isa.Reg]*variable
	borrowed   []isa.Reg // kept, but mentioned, so each return must put them back
	movedStack bool
}

// CustomFunc adds a function with an ABI of its own. It reads its registers with
// [Input], and writes them with [Output].
func (m *Module) CustomFunc(name string, abi ABI) *Func {
	f := m.newFunc(name).enter()
	f.abi = ABI{In: f.validRegs(abi.In), Out: f.validRegs(abi.Out)}
	f.ir.HasStack = abi.Stack
	for _, r := range f.validRegs(abi.Keep) {
		f.ir.Keep.Add(r)
		if slices.Contains(abi.Out, r) {
			f.errorf("%v cannot be both kept and a result", r)
		}
	}
	return f
}

// validRegs sorts a list and drops $0 and $1, which need no mention.
func (f *Func) validRegs(regs []isa.Reg) []isa.Reg {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(regs))), func(r isa.Reg) bool {
		return f.within("register", int(r), 0, isa.NumRegs-1) != int(r) || r <= ir.StackReg
	})
}

// Input is register r as the caller left it.
func Input[T Value](f *Func, r isa.Reg) T {
	v := f.enter().input(r)
	if v == nil {
		f.errorf("%v holds nothing when %s is entered: list it in ABI.In", r, f.ir.Name)
		v = f.b.Emit(ir.Undef)
	}
	return wrap[T](reg{v: f.result(v).v, scope: f.outermost()})
}

// input gives nil if the caller leaves nothing in r.
func (f *Func) input(r isa.Reg) *ir.Value {
	switch {
	case r >= isa.NumRegs:
		return nil
	case f.ir.Keep.Has(r):
		f.ir.Keep.Remove(r)
		f.borrowed = append(f.borrowed, r)
	case r == ir.LinkReg, r == ir.StackReg, slices.Contains(f.borrowed, r), slices.Contains(f.abi.In, r):
	case f.ir.Signature != nil && ir.IsArg(r):
	default:
		return nil
	}
	return f.b.Input(r)
}

// Output makes v the result in register r, which is among [ABI.Out]. It is short
// for setting [Func.Reg].
func (f *Func) Output(r isa.Reg, v Value) {
	if !slices.Contains(f.enter().abi.Out, r) {
		f.errorf("%v is no result of %s: list it in ABI.Out", r, f.ir.Name)
		return
	}
	f.Reg(r).Set(v.Quad())
}

// Reg is a physical register as a variable. What is promised is its value at
// entry and at exit; in between, only level 0 keeps the value there. To give it to a
// callee, use [Func.Transfer]. Setting $1 moves the stack.
func (f *Func) Reg(r isa.Reg) *Var[Quad] {
	r = isa.Reg(f.enter().within("register", int(r), 0, isa.NumRegs-1))
	return &Var[Quad]{f.physicalVar(r)}
}

func (f *Func) physicalVar(r isa.Reg) *variable {
	if f.physical == nil {
		f.physical = map[isa.Reg]*variable{}
	}
	if f.physical[r] == nil {
		f.physical[r] = &variable{
			Var:   ir.Var{Physical: true, Reg: r, Initial: f.input(r)},
			scope: f.outermost(), block: f.ir.Entry(), pos: f.b.Pos,
		}
	}
	return f.physical[r]
}

// setPhysical gives the value that a physical register should take for v.
func (f *Func) setPhysical(r isa.Reg, v *ir.Value) *ir.Value {
	v = f.b.Emit(ir.Copy, v)
	if r == ir.StackReg {
		f.b.Emit(ir.MoveStack, v)
		f.movedStack = true
	}
	return v
}

// leave returns with the outputs of a custom ABI, if there are any.
func (f *Func) leave() {
	results := make([]*ir.Value, len(f.abi.Out))
	for i, r := range f.abi.Out {
		results[i] = f.b.Get(&f.physicalVar(r).Var)
	}
	f.b.Return(slices.Clone(f.abi.Out), results...)
}

func (f *Func) restoreKept() {
	for _, b := range f.ir.Blocks {
		if b.End != nil && b.End.Kind.Leaves() {
			for _, r := range f.borrowed {
				b.End.Args = slices.Insert(b.End.Args, len(b.End.Regs), f.b.Input(r))
				b.End.Regs = append(b.End.Regs, r)
			}
		}
	}
}

func (f *Func) checkOutputs() {
	for _, b := range f.ir.Blocks {
		if b.End.Kind != ir.Return {
			continue
		}
		for i, r := range f.abi.Out {
			if b.End.Args[i].Kind == ir.Undef {
				f.m.report(ir.Errorf(b.End.Pos, "%s returns without a result in %v", f.ir.Name, r))
			}
		}
	}
}
