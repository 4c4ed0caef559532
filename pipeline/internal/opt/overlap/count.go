package overlap

import (
	"math/bits"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

const addressBits = 18

// A count is the number of a loop's last trip, from 0. It is only a guess, until the test
// has confirmed that the loop would leave in that trip. So no arithmetic on it needs a proof.
type count struct {
	last    affine.Form
	confirm func() // nil if nothing needs testing
	bits    int    // that last must fit; 0 until it is used
}

func (c *count) limit(bits int) {
	if c.bits == 0 {
		c.bits = addressBits
	}
	c.bits = min(c.bits, bits)
}

// count finds an exit of l that every trip comes to, and whose time is known before top.
func (t *test) count(l *ir.Loop) *count {
	if c, known := t.counts[l]; known {
		return c
	}
	t.counts[l] = nil
	for _, b := range slices.Backward(l.Blocks) {
		if b.End.Kind == ir.Branch && l.Exit(b) != nil && l.AlwaysRuns(b) && t.counts[l] == nil {
			t.counts[l] = t.countBy(l, b)
		}
	}
	return t.counts[l]
}

func (t *test) countBy(l *ir.Loop, b *ir.Block) *count {
	cond, leavesIfSet := b.End.Args[0], form.GoesIfNonzero(b, l.Exit(b))
	compare := form.Of(cond)
	operand := func(i int) affine.Form {
		if a := compare.Args[i]; !a.IsConst() {
			return t.withoutSymbol(t.oracle.Of(a.Value))
		}
		return affine.Form{Const: int32(compare.Args[i].Quad[0])}
	}
	switch {
	case compare.Op == isa.CGT || compare.Op == isa.CLGT:
		return t.countPast(l, compare.Op, operand(0), operand(1), leavesIfSet)
	case compare.Op == isa.CEQ && leavesIfSet:
		return t.countToZero(l, minus(operand(0), operand(1)))
	case !leavesIfSet:
		return t.countToZero(l, t.withoutSymbol(t.oracle.Of(cond)))
	}
	return nil
}

// line gives a form's value in the first trip, before top, and its constant step.
func (t *test) line(l *ir.Loop, f affine.Form) (first affine.Form, step int32, ok bool) {
	const steepest = 1 << 15
	by, steps := t.oracle.Step(f, l)
	first, ok = onEntry(&t.oracle.Analysis, f, l)
	first = t.withoutSymbol(first)
	return first, by.Const, ok && steps && by.IsConst() && -steepest < by.Const && by.Const < steepest && t.isInvariant(first)
}

// countToZero is for a loop that leaves when a form is zero.
func (t *test) countToZero(l *ir.Loop, f affine.Form) *count {
	first, step, ok := t.line(l, f)
	if !ok || step == 0 {
		return nil
	}
	if step > 0 {
		first, step = scaled(first, -1), -step
	}
	c := &count{last: t.divide(first, -step)}
	c.confirm = func() { t.require(t.value(plus(first, scaled(c.last, step)))) }
	return c
}

// countPast is for a loop that leaves when a is above b, or else when it is not.
func (t *test) countPast(l *ir.Loop, compare isa.Op, a, b affine.Form, leavesIfAbove bool) *count {
	firstA, stepA, okA := t.line(l, a)
	firstB, stepB, okB := t.line(l, b)
	way, step := minus(firstA, firstB), stepB-stepA
	if leavesIfAbove {
		way, step = minus(firstB, firstA).Offset(1), -step
	}
	if !okA || !okB || step <= 0 {
		return nil
	}
	c := &count{last: t.divide(way.Offset(step-1), step)}
	c.confirm = func() {
		isAbove := t.inst(compare, 0, t.value(plus(firstA, scaled(c.last, stepA))), t.value(plus(firstB, scaled(c.last, stepB))))
		if leavesIfAbove {
			isAbove = t.inst(isa.XORI, -1, isAbove)
		}
		t.require(isAbove)
	}
	return c
}

// divide is exact for a multiple of n that a count can be, and otherwise at most 1 too high.
func (t *test) divide(f affine.Form, n int32) affine.Form {
	if f.IsConst() {
		return affine.Form{Const: int32(uint32(f.Const) / uint32(n))}
	}
	if !slices.ContainsFunc(f.Terms, func(term affine.Term) bool { return term.Scale%n != 0 }) {
		quotient := affine.Form{Const: (f.Const - (f.Const%n+n)%n) / n}
		for _, term := range f.Terms {
			quotient.Terms = append(quotient.Terms, affine.Term{Value: term.Value, Scale: term.Scale / n})
		}
		return quotient
	}
	v, twos := t.value(f), int32(bits.TrailingZeros32(uint32(n)))
	if twos > 0 {
		v = t.inst(isa.ROTMI, -twos, v)
	}
	if odd := n >> twos; odd > 1 {
		v = t.inst(isa.ROTMI, -16, t.inst(isa.MPYU, 0, v, t.value(affine.Form{Const: 1<<16/odd + 1})))
	}
	return affine.Just(v)
}
