package nest

import (
	"fmt"
	"math"
	"slices"

	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// maxInterleaved is the most instructions of all the copies of an outer trip.
const maxInterleaved = 512

// interleaver runs the inner loops of several outer trips, its strands, as one loop. That
// fills the cycles in which one of them would wait for itself, and shares the way in and out.
//
// First comes what each strand does before its inner loop; then the loop, until the last of
// them has left it; then the rest of each trip in turn, with the outer loop's exit. A strand
// whose trip turns out not to exist is dead from the start, so no trips are left over.
type interleaver struct {
	*inner
	fn      *function
	strands int
	after   []*ir.Block
	// early holds, for the outer loop's values, whether they can be had without running the
	// inner loop. All that a strand needs to start must be.
	early   map[*ir.Value]bool
	uniform bool   // every run has the same count
	walks   []walk // that the strands must not share
}

func interleave(strands int) func(*function, *ir.Loop) plan {
	return func(fn *function, outer *ir.Loop) plan {
		if len(outer.Children) != 1 || strands*estimate.Size(outer.Blocks...) > maxInterleaved {
			return nil
		}
		x := &interleaver{inner: fn.innerOf(outer.Children[0]), fn: fn, strands: strands, early: map[*ir.Value]bool{}}
		if x.inner == nil || !x.isPossible() {
			return nil
		}
		return x.build
	}
}

// isPossible reports whether a strand can start before the one ahead of it has run its inner loop.
func (x *interleaver) isPossible() bool {
	outer := x.Parent
	var before []*ir.Block
	before, x.after = x.parts()
	if _, barrier := outer.Effects(); barrier || before == nil || !x.fn.canGuard(before...) {
		return false
	}
	if x.count != nil {
		x.uniform = x.isInvariant(x.count) ||
			x.bounds.Gap != nil && !slices.ContainsFunc(x.bounds.Gap.Terms, func(t affine.Term) bool { return !x.isInvariant(t.Value) })
	}
	if !x.uniform && x.countMayWrap() {
		x.dropCount()
	}
	needs := slices.Clone(outer.Latch().End.Args)
	for _, b := range outer.Blocks {
		for v := range b.All {
			if b == x.join && v.Kind == ir.Phi || !slices.Contains(x.after, b) && !outer.Carries(v) {
				needs = append(needs, v.Args...)
			}
		}
	}
	return !slices.ContainsFunc(needs, func(v *ir.Value) bool { return !x.isEarly(v) }) && x.findWalks(before)
}

// isInvariant reports whether v is the same in every outer trip.
func (x *interleaver) isInvariant(v *ir.Value) bool {
	return isInvariant(v, x.Parent, x.fn.status, maxCountDepth)
}

// maxCountDepth is deeper than the instructions that compute a count.
const maxCountDepth = 8

func isInvariant(v *ir.Value, l *ir.Loop, status bool, depth int) bool {
	return !l.Contains(v.Block) || v.IsLeaf() || depth > 0 && v.IsPure(status) &&
		!slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !isInvariant(a, l, status, depth-1) })
}

func (x *interleaver) isEarly(v *ir.Value) bool {
	if early, known := x.early[v]; known {
		return early
	}
	outer, early := x.Parent, true
	switch {
	case outer.Carries(v):
		x.early[v] = true // if all that follows holds; if not, the whole search fails
		early = x.isEarly(v.From(outer.Latch()))
	case !slices.Contains(x.after, v.Block):
	case v.Kind == ir.Phi && v.Block == x.join:
		_, early = x.progressionOf(slices.Index(x.join.Phis, v))
	default:
		early = (v.IsLeaf() || v.IsPure(x.fn.status)) && !slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !x.isEarly(a) })
	}
	x.early[v] = early
	return early
}

// strand is one of the outer trips that run together.
type strand struct {
	*run
	copied map[*ir.Value]bool // of the values after the inner loop
	// apart, unless it is nil, is the mask that it stays clear of the strands before it.
	apart *ir.Value
}

// ahead computes an early value before the inner loop has run.
func (x *interleaver) ahead(s *strand, v *ir.Value) *ir.Value {
	if slices.Contains(x.after, v.Block) && v.Kind != ir.Phi && !s.copied[v] {
		for _, a := range v.Args {
			x.ahead(s, a)
		}
		s.copied[v] = true
		s.around.CopyValue(v, s.At)
	}
	return s.around.Of(v)
}

func (x *interleaver) build() (*ir.LoopInfo, float64) {
	f, outer, n := x.fn.f, x.Parent, float64(x.strands)
	trips, _ := cost.Trips(outer)
	info := *outer.Header.Loop
	// On average the last group is half empty.
	groups := (trips + (n-1)/2) / n
	if info.MinTrip == info.MaxTrip && info.MaxTrip > 0 {
		groups = math.Ceil(trips / n)
	}
	info.MinTrip, info.Unrolled = min(info.MinTrip, 1), x.strands
	if info.UsualTrip > 0 {
		info.UsualTrip = int(math.Ceil(groups))
	}
	info.Record(outer.Latch().End, fmt.Sprintf("ran the inner loops of %d trips at once", x.strands))

	pre, first := cfg.Enter(outer)
	top := f.NewBlock()
	top.Loop = &info
	carried := cfg.NewPhis(f, top, outer.Header)
	c := &code{cfg.NewWriter(f, top, x.Latch().End.Pos)}
	cfg.Jump(f, pre, top, c.Pos, first)
	strands := x.start(c, carried)
	x.jam(c, strands)
	x.conclude(c, strands, top, carried)
	return &info, trips / groups
}

// start copies what each strand does before its inner loop.
func (x *interleaver) start(c *code, carried []*ir.Value) (strands []*strand) {
	outer, latch := x.Parent, x.Parent.Latch()
	var exists *ir.Value
	for range x.strands {
		s, t := &strand{copied: map[*ir.Value]bool{}}, cfg.NewTripCopy(c.F, outer, outer.Region(), carried)
		c.guarded(exists, func(into *ir.Block) { t.CopyValues(outer.Header, into) })
		s.run = x.begin(c, t, exists)
		s.home = &ir.Region{Parent: s.home, Strand: len(strands) + 1}
		if len(strands) > 0 {
			s.apart = x.testApart(strands[len(strands)-1], s)
			exists, s.alive = c.and(exists, s.apart), c.and(s.alive, s.apart)
			if s.apart != nil && !x.uniform {
				s.trips = c.choose(s.apart, s.trips, c.Word(0))
			}
		}
		s.foresee()
		s.finish()
		exists = c.and(exists, c.goes(latch, outer.Header, x.ahead(s, latch.End.Args[0])))
		carried = slices.Clone(carried)
		for i, phi := range outer.Header.Phis {
			if x.early[phi] {
				carried[i] = x.ahead(s, phi.From(latch))
			}
		}
		strands = append(strands, s)
	}
	return strands
}

// conclude copies what each strand does after its inner loop.
func (x *interleaver) conclude(c *code, strands []*strand, top *ir.Block, carried []*ir.Value) {
	for i, s := range strands {
		for j, phi := range x.Parent.Header.Phis {
			if !x.early[phi] {
				s.around.Set(phi, carried[j])
			}
		}
		s.finish()
		s.around.CopyBlocks(x.after, c.At)
		if carried = s.around.Carried(); i == len(strands)-1 {
			s.around.CloseLatch(top)
			return
		}
		c.At = c.F.NewBlock()
		s.around.CloseLatch(c.At)
		if apart := strands[i+1].apart; apart != nil {
			next := c.F.NewBlock()
			c.Branch(apart, next, top)
			cfg.Feed(top, carried)
			c.At.Likely, c.At = next, next
		}
	}
}
