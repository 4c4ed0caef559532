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
	"github.com/spagen/spu/pipeline/mach"
)

// A strategy looks at a loop, and returns nil if it cannot rebuild it. It may leave dead code.
type strategy func(fn *function, l *ir.Loop) plan

var strategies = [...]strategy{flatten, interleave(2), interleave(3), interleave(4), fuse, outline}

// A plan rebuilds its loop, and leaves the blocks that it replaces unreachable.
type plan func() outcome

// outcome is the loop that a plan leaves in place of its own, and how many of the old
// loop's trips one of its trips does.
type outcome struct {
	loop  *ir.LoopInfo
	trips float64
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
	headers, before := make([]ir.ID, len(chosen)), make([]estimate.Weight, len(chosen))
	for i, l := range chosen {
		headers[i], before[i], settled[l.Header.Loop] = l.Header.ID, t.Weigh(f, l, profile), true
	}
	best, gains := make([]strategy, len(chosen)), make([]float64, len(chosen))
	for _, s := range strategies {
		for i, after := range try(f, t, headers, s, cleanUp) {
			saved := before[i].Cycles - after.Cycles
			gain := float64(saved*profile.Runs(chosen[i].Header)) - float64(policy.WordPrice*float64(after.Words-before[i].Words))
			if after.Cycles > 0 && saved > minGain*before[i].Cycles && gain > gains[i] {
				best[i], gains[i] = s, gain
			}
		}
	}
	if !slices.ContainsFunc(best, func(s strategy) bool { return s != nil }) {
		f.RemoveDead()
		return true, false
	}
	for _, o := range rebuild(f, headers, best) {
		settled[o.loop] = true
	}
	return true, true
}

func isCandidate(l *ir.Loop) bool { return len(l.Children) > 0 || !l.IsChain() }

// try applies a strategy to copies of the loops with these headers, and weighs a trip of
// each as it was. The weight is zero where the strategy does not apply, or takes too many
// registers.
func try(f *ir.Func, t estimate.Target, headers []ir.ID, s strategy, cleanUp func(*ir.Func)) []estimate.Weight {
	f = f.Clone()
	outcomes := rebuild(f, headers, slices.Repeat([]strategy{s}, len(headers)))
	if outcomes == nil {
		return nil
	}
	cleanUp(f)
	loops := cfg.ShapeLoops(f)
	profile, room, weights := cost.Estimate(loops), t.Room(f, loops), make([]estimate.Weight, len(headers))
	for _, l := range loops.All {
		if i := slices.IndexFunc(outcomes, func(o outcome) bool { return o.loop == l.Header.Loop }); i >= 0 && room[l.Header.ID] >= 0 {
			weights[i] = t.Weigh(f, l, profile)
			weights[i].Cycles /= outcomes[i].trips
		}
	}
	return weights
}

// rebuild applies to the loop with each header its strategy, if it has one. It returns nil
// if none applied.
func rebuild(f *ir.Func, headers []ir.ID, chosen []strategy) (outcomes []outcome) {
	fn := newFunction(f)
	var outer, inner []*ir.Loop
	for _, l := range fn.loops.All {
		if slices.Contains(headers, l.Header.ID) {
			outer, inner = append(outer, l), append(inner, l.Children...)
		}
	}
	cfg.CloseLoops(f, fn.loops, inner)
	cfg.CloseLoops(f, fn.loops, outer)
	plans := make([]plan, len(headers))
	for _, l := range outer {
		if i := slices.Index(headers, l.Header.ID); chosen[i] != nil && fn.isFree(l) {
			plans[i] = chosen[i](fn, l)
		}
	}
	for i, p := range plans {
		if p == nil {
			continue
		}
		if outcomes == nil {
			outcomes = make([]outcome, len(plans))
		}
		old := len(f.Blocks)
		outcomes[i] = p()
		cfg.MoveNewest(f, len(f.Blocks)-old, slices.IndexFunc(f.Blocks, func(b *ir.Block) bool { return b.ID == headers[i] }))
	}
	cfg.Tidy(f)
	return outcomes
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
func (fn *function) isFree(l *ir.Loop) bool { return l.Header.Loop.MaxCycles == 0 && !fn.waits[l] }

// canGuard reports whether the blocks can run under a mask.
func (fn *function) canGuard(blocks ...*ir.Block) bool {
	return !slices.ContainsFunc(blocks, func(b *ir.Block) bool { return !ifconvert.CanRunAlways(b, fn.status, fn.scratch) })
}

func rewrite(at *ir.Value, text string) mach.Rewrite {
	return mach.Rewrite{Pos: at.Pos.Plain(), Text: text}
}
