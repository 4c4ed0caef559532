package loopopt

import (
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// isHalfwordCountdown reports whether the latch goes on until a halfword, which nothing
// else reads, has fallen to zero in steps of a power of two.
func isHalfwordCountdown(l *ir.Loop, uses []int32) bool {
	latch := l.Latch()
	if l.Exit(latch) == nil || !form.TestsHalf(latch.End.Op) || !form.GoesIfNonzero(latch, l.Header) {
		return false
	}
	next := latch.End.Args[0]
	bump := form.Of(next)
	if bump.Op != isa.A && bump.Op != isa.AH || bump.Args[0].IsConst() || !bump.Args[1].IsConst() {
		return false
	}
	phi, step := bump.Args[0].Value, halfwordStep(next)
	return l.Carries(phi) && phi.From(latch) == next && uses[phi.ID] == 1 && uses[next.ID] == 2 && step < 0 && counted.IsPowerOfTwo(-step)
}

func halfwordStep(bump *ir.Value) int32 { return int32(int16(form.Of(bump).Args[1].Quad[0])) }

// widenCounter makes such a counter a word that reaches zero in the same trip, so that
// the loop is counted.
func widenCounter(f *ir.Func, l *ir.Loop) {
	pre, end := l.Preheader(), l.Latch().End
	next := end.Args[0]
	phi, step := form.Of(next).Args[0].Value, halfwordStep(next)
	constant := func(n int32) *ir.Value { return pre.Add(f.NewConst(isa.Splat(uint32(n)), next.Pos)) }
	apply := func(op isa.Op, v *ir.Value, n int32) *ir.Value {
		return pre.Add(f.NewInst(op, 0, next.Pos, v, constant(n)))
	}
	left := apply(isa.AND, apply(isa.A, phi.From(pre), step), math.MaxUint16)
	phi.Args[slices.Index(l.Header.Preds, pre)] = apply(isa.A, left, -step)
	next.Op, next.Imm, next.Args = isa.A, 0, []*ir.Value{phi, constant(step)}
	end.Op = form.BranchOp(false, form.TestsZero(end.Op))
	l.Record(next, "counted in a word in place of a halfword")
}
