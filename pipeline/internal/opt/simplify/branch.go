package simplify

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// visitBranch lets a branch test for itself what a compare tested for it, and
// turns it into a jump if its outcome is known.
func (s *simplifier) visitBranch(b *ir.Block) {
	end := b.End
	for s.bypassTest(end) {
		s.loops.Of(b).Record(end, "made a branch do its own test")
	}
	k := s.factsOf(form.TermOf(end.Args[0]))
	if taken := isa.Taken(end.Op, k.Low); taken == isa.Taken(end.Op, k.High) {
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
	if form.TestsHalf(branch.Op) && s.factsOf(form.TermOf(cond)).Mask {
		branch.Op = form.BranchOp(false, form.TestsZero(branch.Op))
	}
	f := form.Of(cond)
	x, y := f.Args[0], f.Args[1]
	if !s.isOpen(cond) || x.IsConst() || !y.IsConst() {
		return false
	}
	half, zero, with := form.TestsHalf(branch.Op), form.TestsZero(branch.Op), y.Quad[0]
	switch mask := s.factsOf(x).Mask; {
	case f.Op == isa.CEQ && with == 0, f.Op == isa.XOR && with == quad.AllBits && mask, f.Op == isa.CEQH && half && uint16(with) == 0:
		zero = !zero
	case f.Op == isa.CLGT && with == 0, f.Op == isa.FSM && mask, f.Op == isa.AND && !half && with != 0 && mask:
	case f.Op == isa.AND && !half && with == 0xffff:
		half = true
	default:
		return false
	}
	branch.Op = form.BranchOp(half, zero)
	s.setArg(branch, 0, x.Value)
	return true
}
