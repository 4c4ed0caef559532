package cfg

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Writer appends values to a block. A pass moves it by setting At.
type Writer struct {
	F   *ir.Func
	At  *ir.Block
	Pos *ir.Pos
}

// NewWriter writes at the end of a block of f, and gives each value the position pos.
func NewWriter(f *ir.Func, at *ir.Block, pos *ir.Pos) Writer { return Writer{f, at, pos} }

// Inst adds an instruction in register form. The simplifier will choose the immediate forms.
func (w Writer) Inst(op isa.Op, args ...*ir.Value) *ir.Value { return w.InstImm(op, 0, args...) }

// InstImm adds an instruction with an immediate.
func (w Writer) InstImm(op isa.Op, imm int32, args ...*ir.Value) *ir.Value {
	return w.At.Add(w.F.NewInst(op, imm, w.Pos, args...))
}

// Const adds a constant.
func (w Writer) Const(q isa.Quad) *ir.Value { return w.At.Add(w.F.NewConst(q, w.Pos)) }

// Word adds a constant of four equal words.
func (w Writer) Word(n int32) *ir.Value { return w.Const(isa.Splat(uint32(n))) }

// Plus adds n to each word of v.
func (w Writer) Plus(v *ir.Value, n int32) *ir.Value { return w.Inst(isa.A, v, w.Word(n)) }

// Product multiplies words, modulo 2^32.
func (w Writer) Product(x, y *ir.Value) *ir.Value {
	return w.Inst(isa.A, w.Inst(isa.A, w.Inst(isa.MPYH, x, y), w.Inst(isa.MPYH, y, x)), w.Inst(isa.MPYU, x, y))
}

// Branch closes the block, which goes on to yes if word 0 of cond is not zero. The caller
// feeds the phis of both successors.
func (w Writer) Branch(cond *ir.Value, yes, no *ir.Block) {
	end := w.F.NewValue(ir.Branch, w.Pos, cond)
	end.Op = isa.BRNZ
	w.At.Close(end, yes, no)
}
