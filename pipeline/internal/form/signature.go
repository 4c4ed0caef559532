package form

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Signature is the same for two values only if they are equal.
type Signature struct {
	Kind ir.Kind
	op   isa.Op
	imm  int32
	Data isa.Quad // a constant, or the IDs of the operands
	ref  mach.Ref
}

// SignatureOf describes a constant or a pure instruction.
func SignatureOf(v *ir.Value) Signature {
	if v.Kind == ir.Const {
		return Signature{Kind: ir.Const, Data: v.Quad}
	}
	sig := Signature{Kind: v.Kind, op: v.Op, imm: v.Imm}
	for i, a := range v.Args {
		sig.Data[i] = uint32(a.Resolved().ID)
	}
	if v.Ref != nil {
		sig.ref = *v.Ref
	}
	return sig.sorted()
}

func (sig Signature) sorted() Signature {
	if Commutes(sig.op) && sig.Data[0] > sig.Data[1] {
		sig.Data[0], sig.Data[1] = sig.Data[1], sig.Data[0]
	}
	return sig
}

// Without is the signature of an instruction with a blank for one operand.
func (sig Signature) Without(operand *ir.Value) Signature {
	for i, id := range sig.Data {
		if id == uint32(operand.ID) {
			sig.Data[i] = 0
		}
	}
	return sig.sorted()
}
