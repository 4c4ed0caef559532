package nest

import (
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// inner is an innermost loop that can run under a mask: it has no branch but its exits,
// and those all lead to one block.
type inner struct {
	*ir.Loop
	join *ir.Block
	// exits are the ways out that data decide, in the order of a trip.
	exits []way
	// guard, unless it is nil, is the way round the loop from just before it.
	guard *way

	// If the loop has a count, the latch is not among the exits.
	count  *ir.Value // in the preheader
	bounds *counted.Bounds
	latch  way
}

// way is a branch that leads to the join, perhaps through an arm without side effects.
type way struct {
	from, arm *ir.Block
	args      []*ir.Value // for the join's phis
}

// innerOf returns nil if l is no such loop. Values must leave it only through phis.
func (fn *function) innerOf(l *ir.Loop) *inner {
	if !estimate.IsPipelinable(fn.f, l) || !fn.isFree(l) || l.Header.Loop.Unroll != 0 || l.Exits() == 0 || !fn.canGuard(l.Blocks...) {
		return nil
	}
	in := &inner{Loop: l}
	if !in.findWays(fn) || !l.Parent.Contains(in.join) || in.join == l.Parent.Header {
		return nil
	}
	if c := counted.Of(fn.f, l, fn.status); c != nil {
		if in.bounds = c.Bounds(fn.spans); in.bounds != nil {
			in.count = in.bounds.Count()
		}
	}
	if last := len(in.exits) - 1; in.count != nil {
		in.exits, in.latch = in.exits[:last], in.exits[last]
	}
	return in
}

// countMayWrap reports whether the count may be 2^32, which a word holds as zero. It can
// then be counted down, but not compared.
func (in *inner) countMayWrap() bool { return in.count != nil && in.bounds.Most > math.MaxUint32 }

// dropCount treats the latch like any other exit.
func (in *inner) dropCount() {
	if in.count != nil {
		in.exits, in.count = append(in.exits, in.latch), nil
	}
}

// findWays fails if the exits do not meet.
func (in *inner) findWays(fn *function) bool {
	exits := exitsOf(in.Loop)
	out := in.Exit(exits[0])
	if in.join = out; fn.isArm(out) {
		in.join = out.Succs[0]
	}
	if pre := in.Preheader(); len(pre.Preds) == 1 && pre.Preds[0].End.Kind == ir.Branch && fn.canGuard(pre) {
		if w, ok := in.wayFrom(fn, pre.Preds[0], pre.Preds[0].Other(pre)); ok {
			in.guard = &w
		}
	}
	if in.guard == nil && len(exits) == 1 {
		in.join = out
	}
	for _, b := range exits {
		w, ok := in.wayFrom(fn, b, in.Exit(b))
		if in.exits = append(in.exits, w); !ok {
			return false
		}
	}
	return true
}

func (in *inner) wayFrom(fn *function, from, to *ir.Block) (w way, ok bool) {
	switch {
	case to == in.join:
		return way{from: from, args: to.Incoming(from)}, true
	case !fn.isArm(to) || to.Succs[0] != in.join:
		return w, false
	}
	w = way{from, to, in.join.Incoming(to)}
	for i, a := range w.args {
		if a.Kind == ir.Phi && a.Block == to {
			w.args[i] = a.Args[0]
		}
	}
	return w, true
}

// maxArm is the most instructions on a way out, which every trip will then run.
const maxArm = 4

func (fn *function) isArm(b *ir.Block) bool {
	return len(b.Preds) == 1 && b.End.Kind == ir.Jump && estimate.Size(b) <= maxArm &&
		!slices.ContainsFunc(b.Values, func(v *ir.Value) bool { return v.HasEffect(fn.status) })
}

// start is the block whose end leads to the loop or round it.
func (in *inner) start() *ir.Block {
	if in.guard != nil {
		return in.guard.from
	}
	return in.Preheader()
}

// ways lists all that lead to the join.
func (in *inner) ways() []way {
	ways := slices.Clone(in.exits)
	if in.count != nil {
		ways = append(ways, in.latch)
	}
	if in.guard != nil {
		ways = append(ways, *in.guard)
	}
	return ways
}

// parts splits the outer loop into the blocks that come before the inner one, and those
// from the join on. They are nil unless every outer trip goes straight to the inner loop
// or its guard, and ends with the only exit.
func (in *inner) parts() (before, after []*ir.Block) {
	outer, ways := in.Parent, in.ways()
	if in.start() != outer.Header || len(in.join.Preds) != len(ways) || outer.Exits() != 1 ||
		outer.Exit(outer.Latch()) == nil || len(outer.Children) > 1 {
		return nil, nil
	}
	for _, b := range outer.Blocks {
		switch {
		case b == outer.Header || b == in.Preheader():
			before = append(before, b)
		case !in.Contains(b) && !slices.ContainsFunc(ways, func(w way) bool { return w.arm == b }):
			after = append(after, b)
		}
	}
	return before, after
}

// progression is a result of a counted loop that is its first value, plus a step for
// each trip, plus a constant, in all four words.
type progression struct {
	phi          *ir.Value
	step, offset int32
}

// progressionOf reports whether the join's i'th phi can be had without running the loop.
func (in *inner) progressionOf(i int) (p progression, ok bool) {
	if in.count == nil || len(in.exits) > 0 {
		return p, false
	}
	if p.phi, p.offset = lessConstants(in.latch.args[i]); !in.Carries(p.phi) {
		return p, false
	}
	base, step := lessConstants(p.phi.From(in.Latch()))
	p.step, p.offset = step, p.offset-step
	return p, base == p.phi
}

// lessConstants takes from v the constants that were added to all its words.
func lessConstants(v *ir.Value) (base *ir.Value, sum int32) {
	for {
		f := form.Of(v)
		if f.Op != isa.A || f.Args[0].IsConst() || !f.Args[1].IsConst() || f.Args[1].Quad != isa.Splat(f.Args[1].Quad[0]) {
			return v, sum
		}
		v, sum = f.Args[0].Value, sum+int32(f.Args[1].Quad[0])
	}
}
