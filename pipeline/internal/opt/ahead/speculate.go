package ahead

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

const (
	// leastChance is that of an arm whose first instructions are worth registers on the other.
	leastChance = 1.0 / 3
	// maxSpeculated bounds the registers that one branch takes. It is the loads that it
	// takes to cover the latency of the first, and a few instructions for their addresses.
	maxSpeculated = 10
	// maxPassed bounds how far into an arm the search goes.
	maxPassed = 64
)

// Speculate moves the first loads and arithmetic of a branch's likely arms above it, into
// the slots that are idle while it waits for its test or its hint.
func Speculate(f *ir.Func, t estimate.Target) (changed bool) {
	if !slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return len(b.Succs) > 1 && !slices.Contains(b.Succs, b) }) {
		return false
	}
	loops := cfg.ShapeLoops(f)
	s := speculator{Target: t, oracle: alias.New(f), status: f.ReadsStatus()}
	profile, room := cost.Estimate(loops), t.Room(f, loops)
	for _, b := range slices.Backward(loops.Order) {
		l, most := loops.Of(b), min(maxSpeculated, t.Registers/8)
		if len(b.Succs) < 2 || l != nil && l.IsChain() {
			continue
		}
		if l != nil {
			most = min(most, room[l.Header.ID]/2)
		}
		arms := slices.Clone(b.Succs)
		slices.SortStableFunc(arms, func(x, y *ir.Block) int { return cmp.Compare(profile.Chance(b, y), profile.Chance(b, x)) })
		for _, arm := range arms {
			if len(arm.Preds) == 1 && len(arm.Phis) == 0 && loops.Of(arm) == l && profile.Chance(b, arm) >= leastChance {
				moved := s.raise(arm, b, most)
				most, changed = most-moved, changed || moved > 0
			}
		}
	}
	return changed
}

type speculator struct {
	estimate.Target
	oracle *alias.Oracle
	status bool
}

// raise moves up to so many values from an arm to the block before it, and says how many.
func (s *speculator) raise(arm, b *ir.Block, most int) (moved int) {
	end, used := s.Length(b), s.Slots(b)
	if b.End.Kind == ir.Goto {
		end += isa.HintCycles / 2 // the arm's own work may fill the rest
	}
	clock, passed := s.BlockClock(b), []*ir.Value{}
	starts := s.startsOf(arm)
	for i, v := range arm.Values {
		if i == maxPassed || moved >= most || v.IsBarrier() || v.IsPolled() {
			break
		}
		inArm := func(a *ir.Value) bool { return a.Block == arm }
		blocks := func(earlier *ir.Value) bool { return v.IsLoad() && earlier.IsStore() && s.oracle.Ordered(earlier, v) }
		if v.Kind != ir.Inst || !starts[v] || !MayRunEarly(v, s.status) || s.CPU.Blocks(v.Op) > 0 || slices.ContainsFunc(v.Args, inArm) ||
			used[v.Op.Pipe()] >= end || clock.Issue(v) >= end || slices.ContainsFunc(passed, blocks) {
			passed = append(passed, v)
			continue
		}
		b.Add(v).Speculate()
		used[v.Op.Pipe()]++
		moved++
	}
	arm.Values = slices.DeleteFunc(arm.Values, func(v *ir.Value) bool { return v.Block != arm })
	return moved
}

// startsOf marks the values that an arm waits for: those from which a chain of latencies
// runs on to near its end. If a full pipe is what holds it, they are its loads.
func (s *speculator) startsOf(arm *ir.Block) map[*ir.Value]bool {
	height, longest := map[*ir.Value]int{}, 0
	for _, v := range slices.Backward(append(slices.Clip(arm.Values), arm.End)) {
		for _, a := range v.Args {
			if a.Block == arm && a.Kind == ir.Inst {
				height[a] = max(height[a], height[v]+s.CPU.Latency(a.Op))
				longest = max(longest, height[a])
			}
		}
	}
	starts, slots := map[*ir.Value]bool{}, s.Slots(arm).Cycles()
	for v, h := range height {
		starts[v] = h+stageCycles > longest && (v.IsLoad() || longest > slots)
	}
	return starts
}
