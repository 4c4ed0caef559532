package loopopt

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// maxRotated is the most instructions that rotation repeats before a loop, unless
// level 3 may then unroll it. It is a load, a compare and their addresses; no kernel of
// examples/corpus changes between 3 and 12.
const maxRotated = 6

// Rotate turns a loop that tests at its top and jumps back from its bottom into
// one that tests at its bottom, after one such test before it. That saves the
// jump, and lets a counted loop be recognised.
func Rotate(f *ir.Func, _ estimate.Target) (changed bool) {
	loops := cfg.ShapeLoops(f)
	chosen := cfg.Choose(loops, func(l *ir.Loop) bool { return isWorthRotating(f, l) })
	if len(chosen) == 0 {
		return false
	}
	sums := new(affine.Analysis).AddressSums(f)
	cfg.RebuildLoops(f, loops, chosen, func(l *ir.Loop) { rotate(f, l, sums) })
	return true
}

func isWorthRotating(f *ir.Func, l *ir.Loop) bool {
	h, most := l.Header, maxRotated
	if cost.PolicyOf(f).Grow && h.Loop.Unroll != 1 && estimate.IsPipelinable(f, l) {
		most = maxAutoInstructions / 4
	}
	if l.Latch().End.Kind != ir.Jump || l.Exit(h) == nil || estimate.Size(h) > most || estimate.Size(l.Blocks[1:]...) == 0 ||
		slices.ContainsFunc(h.Values, (*ir.Value).IsBarrier) || partsPointer(l) {
		return false
	}
	// The pipeliner needs no jump wherever the exit is, so there only a count gains.
	tested, forms := h.End.Args, &affine.Analysis{}
	if form.ComparesWords(form.Of(tested[0]).Op) {
		tested = tested[0].Args
	}
	return !estimate.IsPipelinable(f, l) || !slices.ContainsFunc(tested, func(v *ir.Value) bool {
		_, steps := counted.ConstantStep(forms, forms.Of(v), l)
		return !steps
	})
}

// partsPointer reports whether the header has an access that moves by no constant
// step, in a loop that stores. It would end up in another trip than the body's, and only
// a promise would then say whether they meet.
func partsPointer(l *ir.Loop) bool {
	stores, _ := l.Effects()
	forms := &affine.Analysis{}
	return len(stores) > 0 && slices.ContainsFunc(l.Header.Values, func(v *ir.Value) bool {
		if !v.IsAccess() {
			return false
		}
		_, steps := counted.ConstantStep(forms, forms.Address(v), l)
		return !steps
	})
}

func rotate(f *ir.Func, l *ir.Loop, sums map[*ir.Value]bool) {
	header, latch := l.Header, l.Latch()
	body := header.Other(l.Exit(header))
	l.Record(header.End, "moved the test from the top of the loop to its bottom")
	// A last trip that only tested is gone, but not one that left from the body, or that
	// ended there in a stop or a call.
	info := header.Loop
	info.MinTrip = max(info.MinTrip-1, 0)
	if info.UsualTrip > 1 {
		info.UsualTrip--
	}
	if _, mayEnd := l.Effects(); info.MaxTrip > 1 && l.Exits() == 1 && !mayEnd {
		info.MaxTrip--
	}

	// Each of the header's values becomes a phi of its two copies, but for the sums
	// of addresses, which are made again.
	top := f.NewBlock()
	old := slices.Concat(header.Phis, header.Values)
	merged := make([]*ir.Value, len(old))
	for i, v := range old {
		merged[i] = f.NewValue(ir.Phi, v.Pos)
	}
	pre := l.Preheader()
	for _, at := range []*ir.Block{pre, latch} {
		t := cfg.NewTripCopy(f, l, l.Region(), header.Incoming(at))
		at.Open()
		t.CopyValues(header, at)
		t.CopyEnd(header, at, func(*ir.Block) *ir.Block { return top })
		for i, v := range old {
			merged[i].Args = append(merged[i].Args, t.Of(v))
		}
	}
	top.Loop, pre.Likely = header.Loop, cmp.Or(pre.Likely, top)
	cfg.Jump(f, top, body, header.End.Pos, nil)
	for i, v := range old {
		if sums[v] {
			cfg.Replace(v, top.Add(f.CloneValue(v, v.Args...)))
		} else if v.HasResult() {
			cfg.Replace(v, top.Add(merged[i]))
		}
	}
}
