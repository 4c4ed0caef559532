package opt

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// signature is the same for two values only if they are equal.
type signature struct {
	kind ir.Kind
	op   isa.Op
	imm  int32
	data isa.Quad // a constant, or the IDs of the operands
	ref  mach.Ref
}

func signatureOf(v *ir.Value) signature {
	if v.Kind == ir.Const {
		return signature{kind: ir.Const, data: v.Quad}
	}
	sig := signature{kind: v.Kind, op: v.Op, imm: v.Imm}
	for i, a := range v.Args {
		sig.data[i] = uint32(a.Resolved().ID)
	}
	if v.Ref != nil {
		sig.ref = *v.Ref
	}
	return sig.sorted()
}

func (sig signature) sorted() signature {
	if commutes(sig.op) && sig.data[0] > sig.data[1] {
		sig.data[0], sig.data[1] = sig.data[1], sig.data[0]
	}
	return sig
}

// without is the signature of an instruction with a blank for one operand.
func (sig signature) without(operand *ir.Value) signature {
	for i, id := range sig.data {
		if id == uint32(operand.ID) {
			sig.data[i] = 0
		}
	}
	return sig.sorted()
}
