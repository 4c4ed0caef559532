package span

import (
	"math"
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// A question follows so many phis and selects, and so many dominators. Counts are simple
// expressions that are tested close to their loops, so more finds nothing.
const maxDepth, maxDominators = 4, 12

// Analysis answers for one function, as long as its values and edges only grow in number.
type Analysis struct {
	forms affine.Analysis
	f     *ir.Func
	loops *ir.Loops
	known []bitfacts.Facts // found when first needed
}

// New makes the analysis of a function that has these loops.
func New(f *ir.Func, loops *ir.Loops) *Analysis { return &Analysis{f: f, loops: loops} }

// test is the knowledge that a sum lies in a range.
type test struct {
	sum affine.Form
	Range
}

// Of is the range of a sum whenever the block runs.
func (a *Analysis) Of(sum affine.Form, at *ir.Block) Range {
	var passed []test
	for i := 0; i < maxDominators && at != a.f.Entry(); i, at = i+1, a.loops.Parent(at) {
		if from := at.Preds[0]; len(at.Preds) == 1 && from.End.Kind == ir.Branch && !form.TestsHalf(from.End.Op) {
			passed = append(passed, a.testOf(from.End.Args[0], form.GoesIfNonzero(from, at)))
		}
	}
	return a.sum(sum, passed, maxDepth)
}

// Never reports whether b's branch cannot go to succ.
func (a *Analysis) Never(b, succ *ir.Block) bool {
	if b.End.Kind != ir.Branch || form.TestsHalf(b.End.Op) {
		return false
	}
	t := a.testOf(b.End.Args[0], form.GoesIfNonzero(b, succ))
	return a.Of(t.sum, b).excludes(t.Range)
}

// testOf is what follows from cond's being nonzero, or zero.
func (a *Analysis) testOf(cond *ir.Value, nonzero bool) test {
	f := form.Of(cond.Resolved())
	t := test{a.forms.Of(cond), exactly(0).outside()}
	if x, y := f.Args[0], f.Args[1]; (f.Op == isa.CEQ || f.Op == isa.CGT || f.Op == isa.CLGT) && x.IsConst() != y.IsConst() {
		least, most := int64(0), int64(math.MaxUint32)
		limit := int64(x.Quad[0] | y.Quad[0])
		if f.Op == isa.CGT {
			least, most, limit = math.MinInt32, math.MaxInt32, int64(int32(limit))
		}
		switch {
		case f.Op == isa.CEQ && y.IsConst():
			t = test{a.forms.Of(x.Value), exactly(limit)}
		case f.Op == isa.CEQ:
		case y.IsConst() && limit < most:
			t = test{a.forms.Of(x.Value), Range{Lo: limit + 1, Hi: most}}
		case x.IsConst() && limit > least:
			t = test{a.forms.Of(y.Value), Range{Lo: least, Hi: limit - 1}}
		}
	}
	if !nonzero {
		t.Range = t.outside()
	}
	return t
}

func (a *Analysis) sum(sum affine.Form, passed []test, depth int) Range {
	total := exactly(int64(sum.Const))
	if sum.Symbol != "" {
		total = All()
	}
	for _, t := range sum.Terms {
		total = total.plus(narrow(affine.Just(t.Value), a.term(t.Value, passed, depth), passed).times(t.Scale))
	}
	return narrow(sum, total, passed)
}

func narrow(sum affine.Form, r Range, passed []test) Range {
	for _, t := range passed {
		if t.sum.SameBase(sum) {
			r = r.within(t.plus(exactly(int64(sum.Const - t.sum.Const))))
		}
	}
	return r
}

// term is the range of a value that is no sum.
func (a *Analysis) term(v *ir.Value, passed []test, depth int) Range {
	if v.Kind == ir.Input {
		return All()
	}
	if a.known == nil {
		a.known = bitfacts.Known(a.f, a.loops.Order, nil)
	}
	r := All()
	if int(v.ID) < len(a.known) && v.Kind == ir.Inst && v.Block != nil {
		k := a.known[v.ID]
		r = Range{int64(k.Low[0]), int64(k.High[0]), bits.TrailingZeros32(k.High[0])}.capped()
	}
	switch l := a.loops.Of(v.Block); {
	case depth == 0:
	case l != nil && l.Carries(v):
		return a.carried(v, l, depth-1)
	case v.Kind == ir.Phi:
		// The tests that were passed may be about later values than the phi took.
		r = a.sum(a.forms.Of(v.Args[0]), nil, depth-1)
		for _, arg := range v.Args[1:] {
			r = r.union(a.sum(a.forms.Of(arg), nil, depth-1))
		}
	case v.Is(isa.SELB) && bitfacts.IsMask(form.TermOf(v.Args[2]), 1):
		arm := func(i int) Range {
			return a.sum(a.forms.Of(v.Args[i]), append(passed[:len(passed):len(passed)], a.testOf(v.Args[2], i == 1)), depth-1)
		}
		return r.within(arm(0).union(arm(1)))
	}
	return r
}

// carried is the range of a variable that takes a constant step in each trip.
func (a *Analysis) carried(phi *ir.Value, l *ir.Loop, depth int) Range {
	step, ok := a.forms.Step(affine.Just(phi), l)
	if !ok || !step.IsConst() || l.Preheader() == nil {
		return All()
	}
	steps := All()
	if info := l.Header.Loop; info != nil && info.MaxTrip > 0 {
		steps.Hi = int64(info.MaxTrip - 1)
	}
	return a.sum(a.forms.Of(phi.From(l.Preheader())), nil, depth).plus(steps.times(step.Const))
}
