package nest

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/ir"
)

// A walk is the accesses of an inner loop that go up through memory from one base, where
// nothing promises that different outer trips keep apart. They do if each trip's walk
// starts above the end of the last one's.
type walk struct {
	base      affine.Form
	step      int32
	low, high int32 // of the offsets from the base
}

// maxAccesses bounds the pairs that are looked at.
const maxAccesses = 128

// findWalks reports whether a later strand may start before an earlier one has ended, as
// far as memory goes, provided that their walks keep apart.
func (x *interleaver) findWalks(before []*ir.Block) bool {
	oracle := alias.New(x.fn.f)
	late, early := accessesOf(slices.Concat(x.Blocks, x.after)), accessesOf(slices.Concat(before, x.Blocks))
	for _, w := range x.ways() {
		if w.arm != nil {
			early = append(early, accessesOf([]*ir.Block{w.arm})...)
			late = append(late, accessesOf([]*ir.Block{w.arm})...)
		}
	}
	if len(late)+len(early) > maxAccesses {
		return false
	}
	for _, a := range late {
		for _, b := range early {
			if oracle.Distance(a, b, x.Parent) < x.strands && !x.addWalk(oracle, a, b) {
				return false
			}
		}
	}
	// The test comes after a strand's start, whose stores it could not take back.
	return len(x.walks) == 0 || !hasStore(before)
}

func accessesOf(blocks []*ir.Block) (list []*ir.Value) {
	for _, b := range blocks {
		for _, v := range b.Values {
			if v.IsLoad() || v.IsStore() {
				list = append(list, v)
			}
		}
	}
	return list
}

// addWalk reports whether two accesses belong to one walk.
func (x *interleaver) addWalk(oracle *alias.Oracle, a, b *ir.Value) bool {
	p, q := oracle.Target(a), oracle.Target(b)
	step, ok := counted.ConstantStep(&oracle.Analysis, p, x.Loop)
	if !ok || step <= 0 || x.count == nil || !x.Contains(a.Block) || !x.Contains(b.Block) || !p.SameBase(q) {
		return false
	}
	i := slices.IndexFunc(x.walks, func(w walk) bool { return w.base.SameBase(p) })
	if i < 0 {
		i, x.walks = len(x.walks), append(x.walks, walk{p, step, p.Const, p.Const})
	}
	w := &x.walks[i]
	w.low, w.high = min(w.low, p.Const, q.Const), max(w.high, p.Const, q.Const)
	return int64(w.high)-int64(w.low) < x.room() && int64(step) < x.room()
}

// room is the bytes that a strand's walk, and the gap after it, may each take without
// coming round local store to another strand's.
func (x *interleaver) room() int64 { return isa.LocalStoreSize / int64(4*x.strands) }

// testApart is the mask that a strand's walks lie above those of the one before it. It is
// nil if they surely do.
func (x *interleaver) testApart(last, next *strand) (apart *ir.Value) {
	c, forms := next.code, &affine.Analysis{}
	for _, w := range x.walks {
		most := x.room() / int64(w.step)
		if x.bounds.Most > most {
			// The count less one, since a count of zero stands for 2^32.
			for _, s := range []*strand{last, next} {
				apart = c.and(apart, c.inst(isa.CLGT, c.constant(int32(most)), c.plus(s.around.Of(x.count), -1)))
			}
		}
		overhang := w.high - w.low + 16 - w.step
		pitch := c.inst(isa.SF, x.origin(last, w), x.origin(next, w))
		gap := c.plus(c.inst(isa.SF, c.times(last.trips, w.step), pitch), -overhang)
		if g := forms.Of(gap); g.IsConst() && 0 <= g.Const && int64(g.Const) < x.room() {
			continue
		}
		if p := forms.Of(pitch); p.IsConst() && int64(p.Const) < x.room() && int64(p.Const) >= x.bounds.Most*int64(w.step)+int64(overhang) {
			continue
		}
		apart = c.and(apart, c.inst(isa.CLGT, c.constant(int32(x.room())), gap))
	}
	return apart
}

// origin is where a strand's walk starts, but for a constant.
func (x *interleaver) origin(s *strand, w walk) *ir.Value {
	sum := s.constant(0)
	for _, t := range w.base.Terms {
		v := t.Value
		if x.Carries(v) {
			v = v.From(x.Preheader())
		}
		sum = s.inst(isa.A, sum, s.times(s.around.Of(v), t.Scale))
	}
	return sum
}
