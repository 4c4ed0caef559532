package form

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// TestsHalf reports whether a branch tests a halfword.
func TestsHalf(op isa.Op) bool { return op == isa.BRHZ || op == isa.BRHNZ }

// TestsZero reports whether a branch is taken on zero.
func TestsZero(op isa.Op) bool { return op == isa.BRZ || op == isa.BRHZ }

// BranchOp is the conditional branch with these properties.
func BranchOp(half, zero bool) isa.Op {
	switch {
	case half && zero:
		return isa.BRHZ
	case half:
		return isa.BRHNZ
	case zero:
		return isa.BRZ
	}
	return isa.BRNZ
}

// GoesIfNonzero reports whether b's branch goes to succ when what it tests is not zero.
func GoesIfNonzero(b, succ *ir.Block) bool { return TestsZero(b.End.Op) != (succ == b.Succs[0]) }
