package balance

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bytemap"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
)

// A swap is an instruction with at most one constant operand, which comes last.
type swap struct {
	op       isa.Op
	imm      int32
	args     []trip.Operand
	constant *isa.Quad
}

// otherForm is an instruction of the other pipe that gives the same 128 bits.
func otherForm(n *trip.Node) (swap, bool) {
	if n.IsCopy() {
		return swap{op: trip.CopyOp(1 - n.Op.Pipe()), args: n.Args}, true
	}
	s, a, b, ok := asShuffle(n)
	if !ok {
		return swap{}, false
	}
	if n.Op.Pipe() == isa.Even {
		return swap{op: isa.SHUFB, args: []trip.Operand{a, b}, constant: new(isa.QuadFromBytes(s))}, true
	}
	if a == b || !s.ReadsFirst() {
		s, a = s.OneSource(), b
	}
	even, ok := s.InEvenPipe()
	if !ok {
		return swap{}, false
	}
	return swap{even.Op, even.Imm, []trip.Operand{a, b}[:even.Sources], even.Mask}, true
}

// asShuffle is what n does if it only moves whole bytes, with the two sources.
func asShuffle(n *trip.Node) (s bytemap.Shuffle, a, b trip.Operand, ok bool) {
	if n.Role != trip.Plain || !n.Op.Pure() || n.Source.Ref != nil || len(n.Args) == 0 {
		return s, a, b, false
	}
	if n.Op.ImmKind() == isa.NoImm && !slices.ContainsFunc(n.Args, func(a trip.Operand) bool { return termOf(a).IsConst() }) {
		return s, a, b, false // as for most nodes, which the search asks about again and again
	}
	var (
		f    form.Form
		args [3]trip.Operand
	)
	copy(args[:], n.Args)
	if len(n.Args) == 2 && form.Commutes(n.Op) && termOf(args[0]).IsConst() {
		args[0], args[1] = args[1], args[0]
	}
	for i := range n.Args {
		f.Args[i] = termOf(args[i])
	}
	f.Set(n.Op, n.Imm)
	s, sources := bytemap.ShuffleOf(&f)
	return s, args[0], args[max(sources-1, 0)], sources > 0
}

func termOf(a trip.Operand) form.Term {
	if a.Value == nil || a.Value.Kind != ir.Const {
		return form.Variable
	}
	return form.Term{Quad: a.Value.Quad}
}
