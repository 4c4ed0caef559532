package spagen

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Inst is an instruction that is chosen while generating, or whose immediate is
// a symbol. For all else there is a typed method.
type Inst struct {
	Op     isa.Op
	Imm    int     // as written in assembly
	Symbol Symbol  // in place of Imm
	Groups []Group // of a load or store
}

// Inst adds any instruction but a branch, a hint or a nop. The operands are the
// registers that it reads, in the order of [isa.Op.Reads].
func (f *Func) Inst(in Inst, operands ...Value) Quad {
	f.enter()
	switch {
	case in.Op == isa.Invalid || in.Op >= isa.NumOps || in.Op.IsBranch() || in.Op.OnlyTimes():
		f.errorf("%v cannot be written: branches come from If, Goto and Call, and hints and nops from the compiler", in.Op)
	case len(operands) != len(in.Op.Reads()):
		f.errorf("%v reads %d registers, not %d", in.Op, len(in.Op.Reads()), len(operands))
	default:
		return Quad{reg: f.inst(in, in.Op.ImmKind().Range(), registersOf(operands))}
	}
	return f.Undefined()
}

func registersOf[T Value](values []T) []reg {
	regs := make([]reg, len(values))
	for i, v := range values {
		regs[i] = registerOf(v)
	}
	return regs
}

// registerOf takes nil for a value that was never made, which use reports.
func registerOf(v Value) reg {
	if v == nil {
		return reg{}
	}
	return v.register()
}

// inst is what the generated methods call. Operands follow op.Reads.
func inst(op isa.Op, imm int, operands ...reg) reg {
	return enter(operands...).typed(Inst{Op: op, Imm: imm}, operands...)
}

// typed takes only immediates that make sense, where Inst takes all that encode.
func (f *Func) typed(in Inst, operands ...reg) reg {
	return f.inst(in, in.Op.ImmKind().WarnRange(), operands)
}

func (f *Func) inst(in Inst, allowed isa.Range, operands []reg) reg {
	kind := in.Op.ImmKind()
	if in.Imm%int(kind.Align()) != 0 {
		f.errorf("%v: offset %d is no multiple of %d", in.Op, in.Imm, kind.Align())
	}
	if !allowed.Contains(int64(in.Imm)) {
		in.Imm = f.within(in.Op.String()+": immediate", in.Imm, int(allowed.Min), int(allowed.Max))
	}
	v := f.b.Inst(in.Op, int32(in.Imm), f.useAll(operands...)...)
	if in.Symbol.ref.Symbol != "" {
		if kind.Reloc() == isa.RelocNONE {
			f.errorf("%v cannot take a symbol", in.Op)
		}
		ref := in.Symbol.ref
		ref.Addend += v.Imm
		v.Ref, v.Imm = &ref, 0
	} else if kind == isa.ImmRel {
		f.errorf("%v needs a symbol", in.Op)
	}
	if v.Access != nil {
		v.Access.Groups = f.ownGroups(in.Groups)
	}
	if !v.HasResult() {
		f.effect()
		return reg{}
	}
	return f.result(v)
}

// effect follows a side effect, which no later use would bring a mistake back from.
func (f *Func) effect() {
	if f.orphan {
		panic("spagen: " + f.m.mistakes.Error())
	}
}

// Undefined is a quadword that holds anything at all, at no cost: the initial
// value of a variable that is always set before it matters.
func (f *Func) Undefined() Quad { return Quad{reg: f.enter().result(f.b.Emit(ir.Undef))} }

// Mfpc has in its preferred slot the address after its own instruction.
func (f *Func) Mfpc() Quad { return Quad{reg: f.enter().result(f.b.Emit(ir.PC))} }

// Gpo has in its preferred slot the distance of the code from where it was linked.
func (f *Func) Gpo() Quad { return Quad{reg: f.enter().result(f.b.Emit(ir.PICOffset))} }

// Mve copies a register, in the even pipe at levels 0 and 1.
func (ra Quad) Mve() Quad { return ra.copyBy(isa.ORI) }

// Mvo copies a register, in the odd pipe at levels 0 and 1.
func (ra Quad) Mvo() Quad { return ra.copyBy(isa.ROTQBYI) }

func (ra Quad) copyBy(op isa.Op) Quad {
	f := enter(ra.reg)
	v := f.b.Emit(ir.Copy, f.use(ra.reg))
	v.Op = op
	return Quad{reg: f.result(v)}
}
