package overlap

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// A reduction is a nest whose inner loop only loads and computes, and whose outer loop then
// stores the result, as a filter or a product of matrices does. A recurrence holds the inner loop
// back, and the cure is to interleave outer trips. So the test is for the outer loop: no load
// of either reads what an earlier outer trip has stored.

// reductionTest is the test for an outer loop, or nil if it is no such nest or would not gain.
func reductionTest(f *ir.Func, oracle *alias.Oracle, l *ir.Loop, target estimate.Target) *test {
	if !isReduction(f, l) {
		return nil
	}
	t := newTest(f, oracle, l, l)
	if t.inner = l.Children[0]; t.windowed {
		return nil
	}
	// Two strands need an interval that is at least half empty.
	if interval(t.inner, target.CPU, t.inner.Blocks, nil, nil) < 2*target.Slots(t.inner.Blocks...).Cycles()-1 || !t.startsAfresh() {
		return nil
	}
	accesses, covered := ir.Accesses(l.Blocks...), map[[2]*ir.Value]bool{}
	for _, p := range findPairs(oracle, l, accesses, t.inReduction) {
		if !t.cover(p) {
			return nil
		}
		for _, store := range p.stores.accesses {
			for _, load := range p.loads.accesses {
				covered[[2]*ir.Value{store.Value, load.Value}] = true
			}
		}
	}
	// One load that must wait would keep the trips in order all the same.
	early := ir.Accesses(l.Blocks[:slices.Index(l.Blocks, t.inner.Latch())+1]...)
	for _, store := range accesses {
		if store.IsStore() && slices.ContainsFunc(early, func(load *ir.Value) bool {
			return !covered[[2]*ir.Value{store, load}] && oracle.Distance(store, load, l) == 1
		}) {
			return nil
		}
	}
	if len(t.pairs) == 0 {
		return nil
	}
	return t
}

func isReduction(f *ir.Func, l *ir.Loop) bool {
	if len(l.Children) != 1 || !estimate.IsPipelinable(f, l.Children[0]) || !runsInOrder(l) {
		return false
	}
	inner := l.Children[0]
	stores, barrier := l.Effects()
	last := slices.Index(l.Blocks, inner.Latch())
	return !barrier && len(stores) > 0 && slices.Index(l.Blocks, stores[0].Block) > last && len(ir.Accesses(l.Blocks...)) <= maxAccesses &&
		inner.Header.Loop.Region != nil && inner.Header.Loop.Unroll == 0 && inner.Header.Loop.MaxCycles == 0
}

// startsAfresh reports whether the inner loop takes nothing from the outer trip before but
// pointers and counters.
func (t *test) startsAfresh() bool {
	seen := map[*ir.Value]bool{}
	var work []*ir.Value
	for _, b := range t.inner.Blocks {
		work = slices.AppendSeq(work, b.All)
	}
	for ; len(work) > 0; work = work[1:] {
		switch v := work[0]; {
		case seen[v] || !t.loop.Contains(v.Block):
		case t.loop.Carries(v):
			if steps, ok := t.outerSteps(affine.Just(v), t.loop, t.inner); !ok || !t.isInvariant(steps[0]) {
				return false
			}
		default:
			seen[v], work = true, append(work, v.Args...)
		}
	}
	return true
}

// inReduction is the stream of an address of either loop.
func (t *test) inReduction(address affine.Form) *stream {
	sweep, ok := t.oracle.Step(address, t.inner)
	first, starts := onEntry(&t.oracle.Analysis, address, t.inner)
	if !ok || !starts || sweep.Symbol != "" || !t.canMultiply(t.inner, sweep) {
		return nil
	}
	steps, ok := t.outerSteps(first, t.loop, t.inner)
	start, starts := onEntry(&t.oracle.Analysis, first, t.loop)
	if !ok || !starts {
		return nil
	}
	return &stream{start: start, steps: steps, sweep: sweep}
}
