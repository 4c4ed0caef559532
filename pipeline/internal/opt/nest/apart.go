package nest

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/cost"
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
	pitch     int64 // from one outer trip to the next, if that is a constant; or else 0
}

// maxAccesses bounds the pairs that are looked at.
const maxAccesses = 128

// findWalks reports whether a later strand may start before an earlier one has ended, as
// far as memory goes, provided that their walks keep apart.
func (x *interleaver) findWalks(before []*ir.Block) bool {
	oracle := alias.New(x.fn.f)
	late, early := ir.Accesses(slices.Concat(x.Blocks, x.after)...), ir.Accesses(slices.Concat(before, x.Blocks)...)
	for _, w := range x.ways() {
		if w.arm != nil {
			early = append(early, ir.Accesses(w.arm)...)
			late = append(late, ir.Accesses(w.arm)...)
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
	x.walks = slices.DeleteFunc(x.walks, x.isColumn)
	if slices.ContainsFunc(x.walks, x.overlaps) {
		return false
	}
	// The test comes after a strand's start, whose stores it could not take back.
	return len(x.walks) == 0 || !hasStore(before)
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
		i, x.walks = len(x.walks), append(x.walks, walk{p, step, p.Const, p.Const, x.pitchOf(&oracle.Analysis, p)})
	}
	w := &x.walks[i]
	w.low, w.high = min(w.low, p.Const, q.Const), max(w.high, p.Const, q.Const)
	return w.width() < x.room()
}

// width is the bytes that one trip of a walk covers.
func (w *walk) width() int64 { return int64(w.high) - int64(w.low) + 16 }

// pitchOf is what an outer trip adds to the start of a walk, or 0 if that is no constant.
func (x *interleaver) pitchOf(forms *affine.Analysis, base affine.Form) int64 {
	var pitch int32
	for _, t := range base.Terms {
		step, ok := counted.ConstantStep(forms, forms.Of(x.first(t.Value)), x.Parent)
		if pitch += t.Scale * step; !ok {
			return 0
		}
	}
	return int64(pitch)
}

// first is the value with which a term of a walk starts.
func (x *interleaver) first(v *ir.Value) *ir.Value {
	if x.Carries(v) {
		return v.From(x.Preheader())
	}
	return v
}

// isColumn reports whether the strands' walks lie side by side, within each step of the first.
func (x *interleaver) isColumn(w walk) bool {
	pitch, step := max(w.pitch, -w.pitch), int64(w.step)
	return pitch >= w.width() && int64(x.strands-1)*pitch+w.width() <= step &&
		(isa.LocalStoreSize%step == 0 || x.bounds.Most*step <= isa.LocalStoreSize)
}

// overlaps reports whether a test that the walks follow one another would usually fail.
func (x *interleaver) overlaps(w walk) bool {
	trips, known := cost.Trips(x.Loop)
	if !known {
		trips = 2
	}
	reach := (int64(trips)-1)*int64(w.step) + w.width()
	return reach >= x.room() || int64(w.step) >= x.room() || w.pitch != 0 && (w.pitch < reach || w.pitch >= x.room())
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
				apart = c.and(apart, c.Inst(isa.CLGT, c.Word(int32(most)), c.Plus(s.around.Of(x.count), -1)))
			}
		}
		// A walk ends so far past its start plus a step for each trip.
		overhang := int32(w.width()) - w.step
		if x.guard != nil && x.strands > 2 {
			overhang = max(overhang, 0) // or a walk of no trips could lead back into the one before it
		}
		if w.pitch >= x.bounds.Most*int64(w.step)+int64(overhang) {
			continue
		}
		pitch := c.Inst(isa.SF, x.origin(last, w), x.origin(next, w))
		gap := c.Plus(c.Inst(isa.SF, c.times(last.trips, w.step), pitch), -overhang)
		if g := forms.Of(gap); g.IsConst() && 0 <= g.Const && int64(g.Const) < x.room() {
			continue
		}
		apart = c.and(apart, c.Inst(isa.CLGT, c.Word(int32(x.room())), gap))
	}
	return apart
}

// origin is where a strand's walk starts, but for a constant.
func (x *interleaver) origin(s *strand, w walk) *ir.Value {
	sum := s.Word(0)
	for _, t := range w.base.Terms {
		sum = s.Inst(isa.A, sum, s.times(s.around.Of(x.first(t.Value)), t.Scale))
	}
	return sum
}
