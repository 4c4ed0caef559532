package form

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// IsBitwise reports whether each bit of op's result depends only on the same bit
// of its operands.
func IsBitwise(op isa.Op) bool {
	switch op {
	case isa.AND, isa.OR, isa.XOR, isa.ANDC, isa.ORC, isa.NAND, isa.NOR, isa.EQV, isa.SELB:
		return true
	default:
		return false
	}
}

// IsWordwise reports whether a pure op makes each word of its result in the same
// way, from the same word of its operands.
func IsWordwise(op isa.Op) bool {
	switch op.Class() {
	case isa.ClassFX2, isa.ClassFX3, isa.ClassFXB, isa.ClassFP6, isa.ClassFP7:
		return op != isa.XSWD
	default:
		return op == isa.FREST || op == isa.FRSQEST
	}
}

// ComparesWords reports whether op gives a mask of whole words.
func ComparesWords(op isa.Op) bool {
	switch op {
	case isa.CEQ, isa.CGT, isa.CLGT, isa.FCEQ, isa.FCGT, isa.FCMEQ, isa.FCMGT:
		return true
	default:
		return false
	}
}

// Commutes reports whether op's first two operands can change places.
func Commutes(op isa.Op) bool {
	switch op {
	case isa.A, isa.AH, isa.CG, isa.AND, isa.OR, isa.XOR, isa.NAND, isa.NOR, isa.EQV, isa.ABSDB, isa.AVGB,
		isa.CEQ, isa.CEQH, isa.CEQB, isa.FCEQ, isa.FCMEQ, isa.CBX, isa.CHX, isa.CWX, isa.CDX,
		isa.MPY, isa.MPYU, isa.MPYS, isa.MPYHH, isa.MPYHHU, isa.MPYA,
		isa.FA, isa.FM, isa.FMA, isa.FMS, isa.FNMS, isa.DFA, isa.DFM:
		return true
	default:
		return false
	}
}

// IsFoldable reports whether constant operands would decide v's result. Doubles
// also depend on the caller's rounding mode.
func IsFoldable(v *ir.Value, status bool) bool {
	return v.IsPure(status) && v.Ref == nil && v.Op.Class() != isa.ClassFPD && v.Op.Class() != isa.ClassEDP
}
