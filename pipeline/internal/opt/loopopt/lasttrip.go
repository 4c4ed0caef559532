package loopopt

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// A value that leaves a pipelined loop must live until its trip's exit, which is in the last
// stage. Lifted code hands nearly every value to its caller, since any register may hold a
// result, and its kernels would fill with copies or be written out several times.
//
// So such a loop stops one trip early, by testing whether the next trip would be the last,
// and that trip runs by itself. Only what one trip hands to the next then leaves the loop.

// PeelLastTrip puts a copy of the last trip after each loop that gains by it.
func PeelLastTrip(f *ir.Func, t estimate.Target) (changed bool) {
	// A copy of a whole trip pays if trips overlap by a fifth, or if the values would take half the registers.
	gains := func(l *ir.Loop, leaving int) bool {
		m := t.Model(f, l, true)
		return !l.Region().Tested && (5*m.Depth > 6*m.Interval(1) || 2*leaving > t.Registers)
	}
	return stopEarly(f, gains, func(l *ir.Loop, last *ir.Block) {
		latch, home := l.Latch(), new(*l.Region())
		trip := cfg.CopyTrip(f, l, home, last, slices.Clone(last.Phis))
		cfg.Jump(f, trip.Last, l.Exit(latch), latch.End.Pos, trip.OfAll(l.Exit(latch).Incoming(latch)))
	})
}

// ShareLastTrip leaves the last trip of a loop that was tested for overlap to the plain copy
// that runs if the test fails. It must run while the two still have the same phis.
func ShareLastTrip(f *ir.Func, _ estimate.Target) (changed bool) {
	return stopEarly(f, func(l *ir.Loop, _ int) bool { return fallbackOf(l) != nil }, func(l *ir.Loop, last *ir.Block) {
		plain := fallbackOf(l)
		plain.Loop.MinTrip = 0
		cfg.Jump(f, last, plain, l.Latch().End.Pos, last.Phis)
	})
}

// fallbackOf is the header of the copy that a loop's test for overlap chooses in place of it.
func fallbackOf(l *ir.Loop) *ir.Block {
	pre := l.Preheader()
	if !l.Region().Tested || len(pre.Preds) != 1 || pre.Preds[0].End.Kind != ir.Branch {
		return nil
	}
	other := pre.Preds[0].Other(pre)
	if other.End.Kind != ir.Jump {
		return nil
	}
	plain := other.Succs[0]
	if plain.Loop == nil || plain.Loop.Region == nil || !plain.Loop.Region.Fallback || !slices.Equal(plain.Incoming(other), l.Header.Incoming(pre)) {
		return nil
	}
	return plain
}

// stopEarly ends loops before their last trip. Finish goes on from an open block, whose phis
// have the state that the trip starts with.
func stopEarly(f *ir.Func, gains func(l *ir.Loop, leaving int) bool, finish func(l *ir.Loop, last *ir.Block)) (changed bool) {
	loops, status := cfg.ShapeLoops(f), f.ReadsStatus()
	leaving := countLeaving(f, loops)
	chosen := cfg.Choose(loops, func(l *ir.Loop) bool {
		return l.Parent == nil && leaving[l] >= fewestLeaving && l.Region() != nil && !l.Region().Fallback &&
			canStopEarly(f, l, status) && gains(l, leaving[l])
	})
	cfg.CloseLoops(f, loops, chosen)
	for _, l := range chosen {
		latch, before := l.Latch(), len(f.Blocks)
		l.Record(latch.End, "ran the last trip apart, so that its values need not outlive the loop")
		l.Header.Loop.Form.Peeled++
		last := f.NewBlock()
		cfg.NewPhis(f, last, l.Header)
		finish(l, last)
		cfg.MoveNewest(f, len(f.Blocks)-before, slices.Index(f.Blocks, latch)+1)
		testAhead(f, l, last, status)
		l.Header.Loop.MinTrip = max(l.Header.Loop.MinTrip-1, 0)
	}
	if len(chosen) > 0 {
		cfg.Tidy(f)
	}
	return len(chosen) > 0
}

// testAhead makes the preheader and the latch go to last if the trip that they would start is the last.
func testAhead(f *ir.Func, l *ir.Loop, last *ir.Block, status bool) {
	pre, latch := l.Preheader(), l.Latch()
	test, first, carried := latch.End, l.Header.Incoming(pre), l.Header.Incoming(latch)
	cfg.Redirect(latch, l.Exit(latch), last, carried)
	pre.End = f.CloneValue(test, counted.NewFirstTrip(f, l, status).Of(test.Args[0]))
	pre.End.Block, pre.Succs, pre.Likely = pre, slices.Clone(latch.Succs), l.Header
	cfg.Link(pre, last, first)

	next := counted.FirstTrip{F: f, Loop: l, Pre: latch, Status: status, Known: map[*ir.Value]*ir.Value{}}
	for i, phi := range l.Header.Phis {
		next.Known[phi] = carried[i]
	}
	test.Args[0] = next.Of(test.Args[0])
}

// fewestLeaving is more than code that is written with a result in mind lets out of a loop.
const fewestLeaving = 4

// countLeaving counts the values that are read after each loop, and that no later trip needs.
func countLeaving(f *ir.Func, loops *ir.Loops) map[*ir.Loop]int {
	leaving, seen := map[*ir.Loop]int{}, make([]bool, f.NumValues())
	for _, l := range loops.All {
		for _, v := range l.Header.Incoming(l.Latch()) {
			seen[v.ID] = true
		}
	}
	for v := range f.Values {
		for _, a := range v.Args {
			if l := loops.Of(a.Block); l != nil && !seen[a.ID] && !a.IsLeaf() && !l.Contains(v.Block) {
				leaving[l], seen[a.ID] = leaving[l]+1, true
			}
		}
	}
	return leaving
}

// canStopEarly reports whether arithmetic alone tells if a trip of a long pipelined loop is the last.
func canStopEarly(f *ir.Func, l *ir.Loop, status bool) bool {
	return estimate.IsPipelinable(f, l) && l.Exits() == 1 && !cost.IsBrief(l) && counted.Of(f, l, status) != nil &&
		counted.NewFirstTrip(f, l, status).Of(l.Latch().End.Args[0]) != nil
}
