// Package overlap speeds up loops that only a possible overlap holds back. It tests before
// such a loop that no load will read what the loop has stored, and keeps a plain copy of the
// loop for when the test fails.
//
// The accesses of a loop form streams, whose addresses are affine in the trip. The distance
// from a store in trip i to a load in a trip j that is no earlier is then linear in i and j,
// and so has its extremes at the corners of that triangle. Local addresses wrap, so the two
// meet where the distance is within a quadword of a multiple of the local store's size. They
// never do if all the corners, widened by a quadword, lie between the same two multiples,
// which one exclusive-or of each corner with the first shows. An outer loop moves the triangle
// along a line, and so only adds corners.
//
// A cursor, whose step lies between two constants, adds the corners of both. So does the inner
// loop of a reduction, where it is the outer loop that is tested.
//
// The test says nothing of a load and a later store, or of two stores. Those keep their order,
// which costs a pipelined loop nothing, and is why work in place passes.
package overlap

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/check/separation"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Run puts a test before each loop that gains enough by one.
func Run(f *ir.Func, t estimate.Target) (changed bool) {
	if f.Settings.NoPipeline {
		return false
	}
	loops, oracle := cfg.ShapeLoops(f), alias.New(f)
	profile := cost.Estimate(loops)
	for _, old := range loops.All {
		l := loops.Of(old.Header)
		if l.HasGoto() || l.Header.Loop.Region == nil {
			continue
		}
		first := ir.ID(f.NumValues())
		test := reductionTest(f, oracle, l, t)
		if path := usualPath(l, profile); path != nil {
			test = bestTest(f, oracle, l, findPairs(oracle, l, ir.Accesses(path...), inInnermost(&oracle.Analysis, l)))
			if test != nil && !test.pays(t, path) {
				continue
			}
		}
		if test == nil {
			continue
		}
		last := test.lastTrips()
		test.install(loops)
		if err := separation.Prove(f, separation.Hints{Header: l.Header, FirstOfTest: first, Last: last}); err != nil {
			panic(err) // a fault of the compiler's, which the driver reports and retreats from
		}
		loops, oracle, changed = f.Loops(), alias.New(f), true
		profile = cost.Estimate(loops)
	}
	if changed {
		cfg.Tidy(f)
	}
	return changed
}

// usualPath lists the blocks of an innermost loop that can be pipelined: all of them, or those
// that are left when the rare paths have been moved out. It is nil if there are none.
func usualPath(l *ir.Loop, profile *cost.Profile) (path []*ir.Block) {
	const usual = 0.85 // of the trips; the pass that moves rare paths is sure to try from 0.7
	if len(l.Children) > 0 || !runsInOrder(l) {
		return nil
	}
	for _, b := range l.Blocks {
		if l.AlwaysRuns(b) || profile.Runs(b) >= usual*profile.Runs(l.Header) {
			path = append(path, b)
		}
	}
	for i, b := range path {
		if i > 0 && !slices.Contains(b.Preds, path[i-1]) || slices.ContainsFunc(b.Values, (*ir.Value).IsBarrier) ||
			i > 0 && len(b.Preds) > 1 && profile.EdgeRuns(path[i-1], b) < usual*profile.Runs(b) {
			return nil
		}
	}
	return path
}

// runsInOrder reports whether the only edges that go back in a loop lead to its header, or to that
// of a child. A cycle with two ways in is no loop, but could run a store before an earlier load.
func runsInOrder(l *ir.Loop) bool {
	passed := map[*ir.Block]bool{}
	for _, b := range l.Blocks {
		if passed[b] = b.Loop == nil; slices.ContainsFunc(b.Succs, func(s *ir.Block) bool { return passed[s] }) {
			return false
		}
	}
	return true
}

// maxOuter is the most loops that a test moves out of. The checker allows for no more.
const maxOuter = 2

// bestTest is the test for a loop that stands furthest out in its nest, or nil.
func bestTest(f *ir.Func, oracle *alias.Oracle, l *ir.Loop, pairs []*pair) *test {
	if len(pairs) == 0 {
		return nil
	}
	best := newTest(f, oracle, l, l)
	if pairs = slices.DeleteFunc(pairs, func(p *pair) bool { return !best.cover(p) }); len(pairs) == 0 {
		return nil
	}
	for range maxOuter {
		outer := best.top.Parent
		if outer == nil || len(outer.Children) > 1 || outer.HasGoto() || outer.Header.Loop.Region == nil {
			break
		}
		// A loop that moves data hands the inner one long runs, and would be large to copy.
		if _, barrier := outer.Effects(); barrier {
			break
		}
		next := newTest(f, oracle, l, outer)
		if next.windowed != best.windowed || slices.ContainsFunc(pairs, func(p *pair) bool { return !next.cover(p) }) {
			break
		}
		best = next
	}
	return best
}

// install makes the test choose between the loops as they are and a copy of them.
func (t *test) install(loops *ir.Loops) {
	f, top, pre := t.f, t.top, t.top.Preheader()
	failed, old := t.verdict(), len(f.Blocks)
	for _, v := range t.values {
		pre.Add(v)
	}
	cfg.CloseLoops(f, loops, []*ir.Loop{top})
	header := f.NewBlock()
	header.Loop = new(*top.Header.Loop)
	header.Loop.Region = new(*top.Region())
	state := cfg.NewPhis(f, header, top.Header)
	cfg.Link(pre, header, top.Header.Incoming(pre))
	cfg.CopyTrip(f, top, header.Loop.Region, header, state).CloseLatch(header)
	for _, b := range f.Blocks[old:] {
		if info := b.Loop; info != nil {
			info.Region.Fallback, info.Remainder, info.Unroll, info.MaxCycles, info.Rewrites = true, true, 1, 0, nil
		}
	}
	pre.End.Kind, pre.End.Op, pre.End.Args = ir.Branch, isa.BRNZ, []*ir.Value{failed}
	pre.Succs, pre.Likely = []*ir.Block{header, top.Header}, top.Header
	f.SplitEdge(pre, top.Header)
	cfg.PlaceBefore(f, top.Header)

	info := t.loop.Header.Loop
	// Regions may be shared with other copies of the function.
	tested := new(*info.Region)
	tested.Tested, tested.Window = true, t.window()
	t.mark(tested)
	if info.Region = tested; t.windowed {
		info.Unroll = max(info.Unroll, 1)
	}
	info.Form.Test = &mach.OverlapTest{Own: t.words(), Copy: estimate.Size(top.Blocks...)}
}

// mark gives the accesses what the test shows, and moves them to a region in place of the loop's.
func (t *test) mark(home *ir.Region) {
	regions := map[*ir.Region]*ir.Region{t.loop.Region(): home}
	var moved func(*ir.Region) *ir.Region
	moved = func(r *ir.Region) *ir.Region {
		if regions[r] == nil && r != nil && t.loop.Region().Encloses(r) {
			regions[r] = new(*r)
			regions[r].Parent = moved(r.Parent)
		}
		if regions[r] == nil {
			return r
		}
		return regions[r]
	}
	for _, v := range ir.Accesses(t.loop.Blocks...) {
		if v.Access != nil {
			v.Access = v.Access.In(moved(v.Access.Region))
		}
	}
	if t.inner != nil {
		t.inner.Header.Loop.Region = moved(t.inner.Header.Loop.Region)
	}
	for _, p := range t.pairs {
		for _, store := range p.stores.accesses {
			store.Access.Tested.Stream = p.stores.bit
		}
		for _, load := range p.loads.accesses {
			if load.Access.Tested.Across |= p.stores.bit; p.isClearWithin(load) {
				load.Access.Tested.Within |= p.stores.bit
			}
		}
	}
}
