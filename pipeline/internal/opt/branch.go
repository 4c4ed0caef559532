package opt

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/ir"
)

// visitBranch lets a branch test for itself what a compare tested for it, and
// turns it into a jump if its outcome is known.
func (s *simplifier) visitBranch(b *ir.Block) {
	end := b.End
	for s.bypassTest(end) {
		s.loops.Of(b).Record(end, "made a branch do its own test")
	}
	k := s.factsOf(termOf(end.Args[0]))
	if taken := isa.Taken(end.Op, k.low); taken == isa.Taken(end.Op, k.high) {
		to := b.Succs[1]
		if taken {
			to = b.Succs[0]
		}
		cfg.KeepEdge(s.f, b, to)
		s.rewired = true
	}
}

func (s *simplifier) bypassTest(branch *ir.Value) bool {
	cond := branch.Args[0].Resolved()
	if testsHalf(branch.Op) && s.factsOf(termOf(cond)).mask {
		branch.Op = branchOp(false, testsZero(branch.Op))
	}
	f := formOf(cond)
	x, y := f.args[0], f.args[1]
	if !s.isOpen(cond) || x.isConst() || !y.isConst() {
		return false
	}
	half, zero, with := testsHalf(branch.Op), testsZero(branch.Op), y.quad[0]
	switch mask := s.factsOf(x).mask; {
	case f.op == isa.CEQ && with == 0, f.op == isa.XOR && with == allBits && mask, f.op == isa.CEQH && half && uint16(with) == 0:
		zero = !zero
	case f.op == isa.CLGT && with == 0, f.op == isa.FSM && mask, f.op == isa.AND && !half && with != 0 && mask:
	case f.op == isa.AND && !half && with == 0xffff:
		half = true
	default:
		return false
	}
	branch.Op = branchOp(half, zero)
	s.setArg(branch, 0, x.value)
	return true
}

func testsHalf(op isa.Op) bool { return op == isa.BRHZ || op == isa.BRHNZ }

func testsZero(op isa.Op) bool { return op == isa.BRZ || op == isa.BRHZ }

func branchOp(half, zero bool) isa.Op {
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

// goesIfNonzero reports whether b's branch goes to succ when what it tests is not zero.
func goesIfNonzero(b, succ *ir.Block) bool { return testsZero(b.End.Op) != (succ == b.Succs[0]) }
