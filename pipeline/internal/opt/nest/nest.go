// Package nest speeds up what lies outside an innermost loop's steady state. A short inner
// loop spends most of its time filling the pipeline and mispredicting its exit, and a loop
// whose body branches is not pipelined at all. There are four cures:
//
//   - flatten an inner loop of a few trips at most into straight-line code;
//   - interleave the inner loops of several outer trips;
//   - fuse the two loops into one, whose bookkeeping is selects;
//   - outline the rare paths, so that the rest is a loop without branches.
//
// What each gains depends on what the other passes can then do. So each is tried on a copy
// of the function, which is cleaned up and estimated, and only the best is applied.
package nest

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/opt/ifconvert"
	"github.com/spagen/spu/pipeline/internal/polling"
	"github.com/spagen/spu/pipeline/internal/span"
	"github.com/spagen/spu/pipeline/ir"
)

// A strategy is one way to rebuild loops.
type strategy struct {
	// consider returns nil if it cannot rebuild the loop. It may leave dead code.
	consider func(fn *function, l *ir.Loop) plan
	masks    bool // it runs the inner loops under masks
	further  bool // it is more of the one before, and worth trying only if that was a step forward
}

var strategies = [...]strategy{
	{consider: flatten, masks: true},
	{consider: interleave(2), masks: true},
	{consider: interleave(3), masks: true, further: true},
	{consider: interleave(4), masks: true, further: true},
	{consider: fuse, masks: true},
	{consider: outline},
}

// A plan rebuilds its loop, and leaves the blocks that it replaces unreachable. It returns the
// loop that stands in its place, and how many of the old trips one trip of that does.
type plan func() (loop *ir.LoopInfo, trips float64)

// outcome is what the plan for the loop with some header returned.
type outcome struct {
	header ir.ID
	loop   *ir.LoopInfo
	trips  float64
}

// minGain is the share of a loop's cycles that a strategy must save, since the estimates
// are no closer than that on the kernels of examples/corpus.
const minGain = 0.08

// Pass gives the pass for one function. Each call rebuilds the innermost of the loops that
// have not been weighed yet. CleanUp does to a copy what the driver will then do.
func Pass(cleanUp func(*ir.Func)) func(*ir.Func, estimate.Target) (changed bool) {
	settled := map[*ir.LoopInfo]bool{}
	return func(f *ir.Func, t estimate.Target) bool {
		for {
			if more, changed := improve(f, t, settled, cleanUp); changed || !more {
				return changed
			}
		}
	}
}

// improve weighs one level of loops, if there is one more, and marks them as settled.
func improve(f *ir.Func, t estimate.Target, settled map[*ir.LoopInfo]bool, cleanUp func(*ir.Func)) (more, changed bool) {
	if f.Settings.NoPipeline {
		return false, false
	}
	loops := cfg.ShapeLoops(f)
	chosen := cfg.Choose(loops, func(l *ir.Loop) bool {
		return !settled[l.Header.Loop] && isCandidate(l)
	})
	if len(chosen) == 0 {
		return false, false
	}
	policy, profile := cost.PolicyOf(f), cost.Estimate(loops)
	before, best, gains := map[ir.ID]estimate.Weight{}, choice{}, map[ir.ID]float64{}
	for _, l := range chosen {
		before[l.Header.ID], settled[l.Header.Loop] = t.Weigh(f, l, profile), true
	}
	var cycles map[ir.ID]float64 // of the loops for which the latest strategy was a step forward
	for si := range strategies {
		s, trial := &strategies[si], choice{}
		if !s.further {
			cycles = map[ir.ID]float64{}
			for id, w := range before {
				cycles[id] = w.Cycles
			}
		}
		for id := range cycles {
			trial[id] = s
		}
		weights := trial.try(f, t, cleanUp)
		for _, l := range chosen {
			id := l.Header.ID
			after, ok := weights[id]
			if !ok || after.Cycles >= cycles[id] {
				delete(cycles, id)
				continue
			}
			gain, pays := worth(policy, profile, l, before[id], after)
			if cycles[id] = after.Cycles; pays && (best[id] == nil || gain > gains[id]) {
				best[id], gains[id] = s, gain
			}
		}
	}
	if len(best) == 0 {
		f.RemoveDead()
		return true, false
	}
	for _, o := range best.rebuild(f) {
		settled[o.loop] = true
	}
	cfg.Tidy(f)
	return true, true
}

// worth is the cycles that a rebuilt loop saves in a call, less the price of its words. Where
// the loop's trips are only a guess, it also pays if it is good value in proportion.
func worth(policy cost.Policy, profile *cost.Profile, l *ir.Loop, before, after estimate.Weight) (gain float64, pays bool) {
	saved, added := before.Cycles-after.Cycles, float64(after.Words-before.Words)
	gain = float64(saved*profile.Runs(l.Header)) - float64(policy.WordPrice*added)
	_, known := cost.Trips(l)
	inProportion := !known && !profile.IsCold(l.Header) && saved/before.Cycles > policy.SizeShare()*added/float64(before.Words)
	return gain, saved > minGain*before.Cycles && (gain > 0 || inProportion)
}

func isCandidate(l *ir.Loop) bool { return !l.IsChain() }

// choice gives a strategy to some loops, which do not nest, by the IDs of their headers.
// Those are the same in a copy of the function.
type choice map[ir.ID]*strategy

// try rebuilds a copy of f, and weighs each loop by what was one trip of it. It leaves out
// those whose strategies do not apply, or take too many registers.
func (c choice) try(f *ir.Func, t estimate.Target, cleanUp func(*ir.Func)) map[ir.ID]estimate.Weight {
	if len(c) == 0 {
		return nil
	}
	f = f.Clone()
	outcomes := c.rebuild(f)
	if len(outcomes) == 0 {
		return nil
	}
	cfg.Tidy(f)
	cleanUp(f)
	loops, left := cfg.ShapeLoops(f), map[*ir.LoopInfo]*ir.Loop{}
	for _, l := range loops.All {
		left[l.Header.Loop] = l
	}
	profile, room, weights := cost.Estimate(loops), t.Room(f, loops), map[ir.ID]estimate.Weight{}
	for _, o := range outcomes {
		if l := left[o.loop]; l != nil && room[l.Header.ID] >= 0 {
			w := t.Weigh(f, l, profile)
			w.Cycles /= o.trips
			weights[o.header] = w
		}
	}
	return weights
}

// rebuild applies the strategies that it can, and leaves f to be tidied.
func (c choice) rebuild(f *ir.Func) (outcomes []outcome) {
	fn, outer := c.survey(f)
	met := false
	for _, l := range outer {
		for _, child := range l.Children {
			met = c[l.Header.ID].masks && fn.meet(child) || met
		}
	}
	if met {
		fn, outer = c.survey(f)
	}
	plans := make([]plan, len(outer))
	for i, l := range outer {
		if fn.isFree(l) {
			plans[i] = c[l.Header.ID].consider(fn, l)
		}
	}
	for i, p := range plans {
		if p != nil {
			old := len(f.Blocks)
			loop, trips := p()
			outcomes = append(outcomes, outcome{outer[i].Header.ID, loop, trips})
			cfg.MoveNewest(f, len(f.Blocks)-old, slices.Index(f.Blocks, outer[i].Header))
		}
	}
	return outcomes
}

// survey finds the chosen loops in f, and makes values leave them, and the loops inside
// them, only through phis.
func (c choice) survey(f *ir.Func) (fn *function, outer []*ir.Loop) {
	fn = newFunction(f)
	var inner []*ir.Loop
	for _, l := range fn.loops.All {
		if c[l.Header.ID] != nil {
			outer, inner = append(outer, l), append(inner, l.Children...)
		}
	}
	cfg.CloseLoops(f, fn.loops, inner)
	cfg.CloseLoops(f, fn.loops, outer)
	return fn, outer
}

// function is what the strategies need to know of the function as a whole.
type function struct {
	f               *ir.Func
	loops           *ir.Loops
	profile         *cost.Profile
	spans           *span.Analysis
	waits           polling.Loops
	status, scratch bool
}

func newFunction(f *ir.Func) *function {
	loops := f.Loops()
	return &function{f, loops, cost.Estimate(loops), span.New(f, loops), polling.Mark(f, loops), f.ReadsStatus(), abi.CanScratch(f)}
}

// isFree reports whether a loop may be rebuilt: the source has set no limit on its cycles,
// and it is not waiting for memory to change.
func (fn *function) isFree(l *ir.Loop) bool {
	return l.Header.Loop.MaxCycles == 0 && !fn.waits[l] && !l.Region().Fallback
}

// canGuard reports whether the blocks can run under a mask.
func (fn *function) canGuard(blocks ...*ir.Block) bool {
	return !slices.ContainsFunc(blocks, func(b *ir.Block) bool { return !ifconvert.CanRunAlways(b, fn.status, fn.scratch) })
}
