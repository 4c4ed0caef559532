package overlap

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

func (t *test) isInvariant(f affine.Form) bool {
	return !slices.ContainsFunc(f.Terms, func(term affine.Term) bool { return t.top.Contains(term.Value.Block) })
}

// canMultiply reports whether the test can work out how far a step goes in all of a loop's trips.
func (t *test) canMultiply(l *ir.Loop, step affine.Form) bool {
	return isSame(step, affine.Form{}) || t.isInvariant(step) && t.count(l) != nil && max(step.Const, -step.Const) <= isa.LocalStoreSize
}

// outwards restates the gap between two streams before top. Over the trips of the outer
// loops, the gap stays within the hull of its first value plus each shift.
func (t *test) outwards(gap affine.Form) (first affine.Form, shifts []affine.Form, ok bool) {
	shifts = []affine.Form{{}}
	for l := t.loop.Parent; l != t.top.Parent; l = l.Parent {
		steps, ok := t.outerSteps(gap, l, t.loop)
		if !ok {
			return gap, nil, false
		}
		inner := shifts
		for _, step := range steps {
			if isSame(step, affine.Form{}) {
				continue
			}
			if !t.canMultiply(l, step) {
				return gap, nil, false
			}
			whole := t.times(l, step)
			for _, s := range inner {
				shifts = append(shifts, plus(s, whole))
			}
		}
		if gap, ok = onEntry(&t.oracle.Analysis, gap, l); !ok {
			return gap, nil, false
		}
		gap = t.withoutSymbol(gap)
	}
	return gap, shifts, true
}

// outerSteps gives what a trip of an outer loop adds to a form, or the two extremes of that
// if its pointers go on from where the inner loop has left them.
func (t *test) outerSteps(f affine.Form, l, inner *ir.Loop) (steps []affine.Form, ok bool) {
	var step affine.Form
	for _, term := range f.Terms {
		if l.Carries(term.Value) {
			next := t.withoutSymbol(t.oracle.Of(term.Value.From(l.Latch())))
			step = plus(step, scaled(minus(next, affine.Just(term.Value)), term.Scale))
		} else if l.Contains(term.Value.Block) {
			return nil, false
		}
	}
	if l != inner.Parent {
		return []affine.Form{step}, true
	}
	each, ok := t.oracle.Step(step, inner)
	least, starts := onEntry(&t.oracle.Analysis, step, inner)
	switch least = t.withoutSymbol(least); {
	case !ok || !starts:
		return nil, false
	case isSame(each, affine.Form{}):
		return []affine.Form{least}, true
	case t.windowed || !each.IsConst() || !t.canMultiply(inner, each):
		return nil, false
	}
	return []affine.Form{least, plus(least, t.times(inner, each))}, true
}
