package counted

import (
	"math"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// maxTrial is the most trips that Trial follows: enough to shift out every bit of a doubleword.
const maxTrial = 65

// Trial bounds a loop that does not count, by running what its latch tests on the bits that are
// known. So it finds the trips of a loop over the bits of a constant, and that a word which is
// shifted until it is zero lasts 32 at most. It returns the trip by which the latch must leave,
// or 0, and whether the latch goes on in all the trips before that.
func Trial(l *ir.Loop, status bool) (most int, exact bool) {
	latch := l.Latch()
	if l.Exit(latch) == nil {
		return 0, false
	}
	t := trial{loop: l, status: status, facts: map[*ir.Value]bitfacts.Facts{}}
	cond := latch.End.Args[0].Resolved()
	t.include(cond)
	for i := 0; i < len(t.phis); i++ { //nolint:intrange // the list grows
		t.include(t.phis[i].From(latch))
	}
	tested, onIfSet := quad.AllBits, form.GoesIfNonzero(latch, l.Header)
	if form.TestsHalf(latch.End.Op) {
		tested = math.MaxUint16
	}
	exact = true
	for trip := 1; trip <= maxTrial && len(t.steps) <= maxSteps; trip++ {
		for _, v := range t.steps {
			t.facts[v] = t.deduce(v)
		}
		set, zero := t.facts[cond].Low[0]&tested != 0, t.facts[cond].High[0]&tested == 0
		if onIfSet && zero || !onIfSet && set {
			return trip, exact
		}
		if exact = exact && (set || zero); !t.advance() {
			break
		}
	}
	return 0, false
}

// maxSteps keeps a trial cheap. A test that depends on more is one on data.
const maxSteps = 16

type trial struct {
	loop        *ir.Loop
	status      bool
	facts       map[*ir.Value]bitfacts.Facts
	phis, steps []*ir.Value // each step after those that it reads
}

// include adds v to the trial, with what it is computed from. Outside the loop, that gives
// what is known of the first values.
func (t *trial) include(v *ir.Value) {
	if _, seen := t.facts[v]; seen {
		return
	}
	switch t.facts[v] = bitfacts.Unknown(); {
	case t.loop.Carries(v):
		t.facts[v], t.phis = known(v.From(t.loop.Preheader()), 2), append(t.phis, v)
	case v.Kind == ir.Const || !t.loop.Contains(v.Block):
		t.facts[v] = known(v, 2)
	case form.IsFoldable(v, t.status) && len(t.facts) <= 4*maxSteps:
		for _, a := range v.Args {
			t.include(a.Resolved())
		}
		t.steps = append(t.steps, v)
	}
}

// known is what a look at so many levels of instructions shows of v.
func known(v *ir.Value, depth int) bitfacts.Facts {
	if v.Kind == ir.Const {
		return bitfacts.Exactly(v.Quad)
	} else if depth == 0 {
		return bitfacts.Unknown()
	}
	f := form.Of(v)
	return bitfacts.DeduceForm(&f, func(a form.Term) bitfacts.Facts { return known(a.Value, depth-1) })
}

func (t *trial) deduce(v *ir.Value) bitfacts.Facts {
	var args [3]isa.Quad
	constant := true
	for i, a := range v.Args {
		k := t.facts[a.Resolved()]
		args[i], constant = k.Low, constant && k.IsConst()
	}
	if constant {
		return bitfacts.Exactly(isa.Eval(v.Op, v.Imm, args[:len(v.Args)], nil))
	}
	f := form.Of(v)
	return bitfacts.DeduceForm(&f, func(a form.Term) bitfacts.Facts { return t.facts[a.Value] })
}

// advance goes on to the next trip, and reports whether anything is different there.
func (t *trial) advance() (changed bool) {
	next := make([]bitfacts.Facts, len(t.phis))
	for i, phi := range t.phis {
		next[i] = t.facts[phi.From(t.loop.Latch())]
	}
	for i, phi := range t.phis {
		t.facts[phi], changed = next[i], changed || next[i] != t.facts[phi]
	}
	return changed
}
