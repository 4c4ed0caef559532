package opt

import (
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// isHalfwordCountdown reports whether the latch goes on until a halfword, which nothing
// else reads, has fallen to zero in steps of a power of two.
func isHalfwordCountdown(l *ir.Loop, uses []int32) bool {
	latch := l.Latch()
	if l.Exit(latch) == nil || !testsHalf(latch.End.Op) || !goesIfNonzero(latch, l.Header) {
		return false
	}
	next := latch.End.Args[0]
	bump := formOf(next)
	if bump.op != isa.A && bump.op != isa.AH || bump.args[0].isConst() || !bump.args[1].isConst() {
		return false
	}
	phi, step := bump.args[0].value, halfwordStep(next)
	return l.Carries(phi) && phi.From(latch) == next && uses[phi.ID] == 1 && uses[next.ID] == 2 && step < 0 && isPowerOfTwo(-step)
}

func halfwordStep(bump *ir.Value) int32 { return int32(int16(formOf(bump).args[1].quad[0])) }

// widenCounter makes such a counter a word that reaches zero in the same trip, so that
// the loop is counted.
func widenCounter(f *ir.Func, l *ir.Loop) {
	pre, end := l.Preheader(), l.Latch().End
	next := end.Args[0]
	phi, step := formOf(next).args[0].value, halfwordStep(next)
	constant := func(n int32) *ir.Value { return pre.Add(f.NewConst(isa.Splat(uint32(n)), next.Pos)) }
	apply := func(op isa.Op, v *ir.Value, n int32) *ir.Value {
		return pre.Add(f.NewInst(op, 0, next.Pos, v, constant(n)))
	}
	left := apply(isa.AND, apply(isa.A, phi.From(pre), step), math.MaxUint16)
	phi.Args[slices.Index(l.Header.Preds, pre)] = apply(isa.A, left, -step)
	next.Op, next.Imm, next.Args = isa.A, 0, []*ir.Value{phi, constant(step)}
	end.Op = branchOp(false, testsZero(end.Op))
	l.Record(next, "counted in a word in place of a halfword")
}
