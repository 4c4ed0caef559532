// Package form sees a pure instruction in one standard form, whatever way its operands
// were written, and says which instructions share a property.
package form

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// Term is an operand: a value or, if that is nil, the constant quad.
type Term struct {
	Value *ir.Value
	Quad  isa.Quad
}

// Variable stands for an operand of which nothing is known.
var Variable = Term{Value: &ir.Value{Kind: ir.Undef}}

// TermOf is v as an operand.
func TermOf(v *ir.Value) Term {
	if v = v.Resolved(); v.Kind == ir.Const {
		return Term{Quad: v.Quad}
	}
	return Term{Value: v}
}

func word(w uint32) Term { return Term{Quad: isa.Splat(w)} }

// IsConst reports whether the term is its Quad.
func (t Term) IsConst() bool { return t.Value == nil }

// Form is a pure instruction with its immediate seen as a constant operand, so
// that one rule serves and, andi, andhi and andbi. The zero form matches nothing.
type Form struct {
	Op   isa.Op
	Args [3]Term
}

// Operands lists the arguments that the instruction reads.
func (f *Form) Operands() []Term { return f.Args[:len(f.Op.Reads())] }

// immediateForm ties an instruction with an immediate to the one that takes the
// same operand from a register.
type immediateForm struct {
	op      isa.Op
	element int   // bits of each copy of the immediate; 0 if only word 0 counts
	count   int32 // if not 0, the only bits that count
	negated bool  // it is the negation's bits that count
}

var immediateForms = [isa.NumOps]immediateForm{
	isa.AI: {op: isa.A, element: 32}, isa.AHI: {op: isa.AH, element: 16},
	isa.SFI: {op: isa.SF, element: 32}, isa.SFHI: {op: isa.SFH, element: 16},
	isa.MPYI: {op: isa.MPY, element: 32}, isa.MPYUI: {op: isa.MPYU, element: 32},

	isa.ANDI: {op: isa.AND, element: 32}, isa.ANDHI: {op: isa.AND, element: 16}, isa.ANDBI: {op: isa.AND, element: 8},
	isa.ORI: {op: isa.OR, element: 32}, isa.ORHI: {op: isa.OR, element: 16}, isa.ORBI: {op: isa.OR, element: 8},
	isa.XORI: {op: isa.XOR, element: 32}, isa.XORHI: {op: isa.XOR, element: 16}, isa.XORBI: {op: isa.XOR, element: 8},

	isa.CEQI: {op: isa.CEQ, element: 32}, isa.CEQHI: {op: isa.CEQH, element: 16}, isa.CEQBI: {op: isa.CEQB, element: 8},
	isa.CGTI: {op: isa.CGT, element: 32}, isa.CGTHI: {op: isa.CGTH, element: 16}, isa.CGTBI: {op: isa.CGTB, element: 8},
	isa.CLGTI: {op: isa.CLGT, element: 32}, isa.CLGTHI: {op: isa.CLGTH, element: 16}, isa.CLGTBI: {op: isa.CLGTB, element: 8},

	isa.SHLI: {isa.SHL, 32, 63, false}, isa.SHLHI: {isa.SHLH, 16, 31, false},
	isa.ROTI: {isa.ROT, 32, 31, false}, isa.ROTHI: {isa.ROTH, 16, 15, false},
	isa.ROTMI: {isa.ROTM, 32, 63, true}, isa.ROTHMI: {isa.ROTHM, 16, 31, true},
	isa.ROTMAI: {isa.ROTMA, 32, 63, true}, isa.ROTMAHI: {isa.ROTMAH, 16, 31, true},

	isa.SHLQBII: {isa.SHLQBI, 0, 7, false}, isa.SHLQBYI: {isa.SHLQBY, 0, 31, false},
	isa.ROTQBII: {isa.ROTQBI, 0, 7, false}, isa.ROTQBYI: {isa.ROTQBY, 0, 15, false},
	isa.ROTQMBII: {isa.ROTQMBI, 0, 7, true}, isa.ROTQMBYI: {isa.ROTQMBY, 0, 31, true},

	isa.CBD: {isa.CBX, 0, 15, false}, isa.CHD: {isa.CHX, 0, 15, false},
	isa.CWD: {isa.CWX, 0, 15, false}, isa.CDD: {isa.CDX, 0, 15, false},
}

// spread is the register operand that does what imm does.
func (r immediateForm) spread(imm int32) isa.Quad {
	switch r.element {
	case 8:
		return isa.Splat(uint32(uint8(imm)) * 0x01010101)
	case 16:
		return isa.Splat(uint32(uint16(imm)) * 0x00010001)
	}
	return isa.Splat(uint32(imm))
}

// gather is the immediate that does what q does, if its elements agree.
func (r immediateForm) gather(q isa.Quad) (imm int32, ok bool) {
	imm = int32(q[0])
	if r.element != 0 {
		imm = imm << (32 - r.element) >> (32 - r.element)
	}
	ok = r.element == 0 || r.spread(imm) == q
	if r.negated {
		return -(-imm & r.count), ok
	} else if r.count != 0 {
		return imm & r.count, ok
	}
	return imm, ok
}

// Of is v's form, or the zero form if v is no pure function of its operands.
func Of(v *ir.Value) (f Form) {
	if v == nil || v.Kind != ir.Inst || !v.Op.Pure() || v.Ref != nil {
		return f
	}
	for i, a := range v.Args {
		f.Args[i] = TermOf(a)
	}
	f.Set(v.Op, v.Imm)
	return f
}

// Set completes a new form, whose Args hold the register operands of a pure instruction.
func (f *Form) Set(op isa.Op, imm int32) {
	switch row := immediateForms[op]; {
	case row.op != isa.Invalid:
		f.Op, f.Args[1] = row.op, Term{Quad: row.spread(imm)}
	case op == isa.IOHL:
		f.Op, f.Args[1] = isa.OR, word(uint32(uint16(imm)))
	case op.ImmKind() == isa.NoImm:
		f.Op = op
	}
}

// Immediate finds an instruction that holds the form's constant, and gives the
// operand that stays in a register.
func (f *Form) Immediate() (op isa.Op, imm int32, rest Term, ok bool) {
	rest, constant := f.Args[0], f.Args[1]
	if Commutes(f.Op) && rest.IsConst() {
		rest, constant = constant, rest
	}
	if len(f.Op.Reads()) != 2 || !constant.IsConst() {
		return op, imm, rest, false
	}
	// Backwards, so that andi comes before andhi and andbi.
	for op = isa.NumOps - 1; op != isa.Invalid; op-- {
		if row := &immediateForms[op]; row.op == f.Op {
			if imm, ok = row.gather(constant.Quad); ok && op.ImmKind().WarnRange().Contains(int64(imm)) {
				return op, imm, rest, true
			}
		}
	}
	return op, imm, rest, false
}

// MayHave is the bits that can be set in t.
func (t Term) MayHave() isa.Quad {
	if t.IsConst() {
		return t.Quad
	}
	return quad.Ones()
}

// MayLack is the bits that can be clear in t.
func (t Term) MayLack() isa.Quad { return quad.Not(t.Quad) }

// IsBump reports whether next is phi plus a constant.
func IsBump(next, phi *ir.Value) bool {
	f := Of(next)
	return f.Op == isa.A && f.Args[0].Value == phi && f.Args[1].IsConst()
}
