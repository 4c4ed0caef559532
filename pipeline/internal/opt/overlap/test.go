package overlap

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/ir"
)

// A test covers pairs of a loop, from the preheader of top, which is that loop
// or one around it. Its code is in no block until it is installed.
type test struct {
	code
	oracle    *alias.Oracle
	loop, top *ir.Loop
	inner     *ir.Loop // of loop, if that is the outer one of a reduction
	pairs     []*pair
	counts    map[*ir.Loop]*count
	// windowed says that the loop does not count its trips. Streams that move alike can still
	// be tested for as many trips as the compiler ever overlaps.
	windowed bool
	mixed    []*ir.Value // each a corner, exclusive-or the first of its pair
}

func newTest(f *ir.Func, oracle *alias.Oracle, l, top *ir.Loop) *test {
	t := &test{code: newCode(f, top.Preheader()), oracle: oracle, loop: l, top: top, counts: map[*ir.Loop]*count{}}
	if t.windowed = t.count(l) == nil; t.windowed {
		t.counts[l] = &count{last: affine.Form{Const: int32(t.window())}}
	}
	return t
}

// window is the trips of the source that the test looks ahead, or 0 for all.
func (t *test) window() int {
	if !t.windowed {
		return 0
	}
	return alias.Far * max(t.loop.Header.Loop.Unroll, 1)
}

// cover adds a pair to the test, if it can be tested there and has a chance to pass.
func (t *test) cover(p *pair) bool {
	if !isSame(p.stores.sweep, affine.Form{}) {
		return false
	}
	steps := slices.Concat(p.loads.steps, p.stores.steps)
	if slices.ContainsFunc(steps, func(s affine.Form) bool { return !t.isInvariant(s) || t.windowed && !isSame(s, steps[0]) }) {
		return false
	}
	gap, shifts, ok := t.outwards(minus(t.start(p.loads), t.start(p.stores)))
	if !ok {
		return false
	}
	if !isSame(p.loads.sweep, affine.Form{}) {
		shifts = append(shifts, t.times(t.inner, p.loads.sweep))
	}
	var corners []affine.Form
	if !slices.ContainsFunc(steps, func(s affine.Form) bool { return !s.IsConst() }) {
		low, high := p.reach()
		if gap.IsConst() && isHopeless(gap.Const, low, high) || max(high.slope, -low.slope) > isa.LocalStoreSize {
			return false
		}
		corners = []affine.Form{t.along(low), t.along(high)}
	} else {
		for load, store := range p.steps {
			corners = append(corners, t.stridedCorners(p, load, store)...)
		}
	}
	var first *ir.Value
	for _, shift := range shifts {
		for _, c := range corners {
			if v := t.value(plus(gap, shift, c)); first == nil {
				first = v
			} else {
				t.mixed = append(t.mixed, t.inst(isa.XOR, 0, first, v))
			}
		}
	}
	t.pairs = append(t.pairs, p)
	return true
}

// start is the address of a stream, with a value in place of any symbol.
func (t *test) start(s *stream) affine.Form {
	start := t.withoutSymbol(s.start)
	if s.relative {
		start = plus(start, affine.Just(t.loadOffset()))
	}
	return start
}

// An edge is offset + slope times the number of the loop's last trip.
type edge struct{ offset, slope int32 }

func (t *test) along(e edge) affine.Form {
	return t.times(t.loop, affine.Form{Const: e.slope}).Offset(e.offset)
}

// A quadword's width on each side keeps addresses that are not aligned apart too.
const below, above = -16, 15

// distances visits each store with each load: the least trips from the one to a later run of
// the other that the test covers, and how far the load lies from the store in one trip.
func (p *pair) distances(visit func(trips, low, high int32)) {
	for _, load := range p.loads.accesses {
		within := p.isClearWithin(load)
		for _, store := range p.stores.accesses {
			// In one trip, the offsets of accesses with one base speak for themselves.
			trips := int32(1)
			if within && store.order < load.order && !store.target.SameBase(load.target) {
				trips = 0
			}
			visit(trips, load.low-store.high+below, load.high-store.low+above)
		}
	}
}

// reach bounds the distances for constant steps, where only two corners can be extreme.
func (p *pair) reach() (low, high edge) {
	const beyond = 1 << 30
	low, high = edge{offset: beyond}, edge{offset: -beyond}
	for load, store := range p.steps {
		low.slope, high.slope = min(low.slope, load.Const, load.Const-store.Const), max(high.slope, load.Const, load.Const-store.Const)
	}
	p.distances(func(trips, least, most int32) {
		for _, load := range p.loads.steps {
			low.offset = min(low.offset, least+trips*(load.Const-low.slope))
			high.offset = max(high.offset, most+trips*(load.Const-high.slope))
		}
	})
	return low, high
}

// steps visits each step of the loads with each of the stores.
func (p *pair) steps(yield func(load, store affine.Form) bool) {
	for _, load := range p.loads.steps {
		for _, store := range p.stores.steps {
			if !yield(load, store) {
				return
			}
		}
	}
}

// isHopeless reports whether streams that start a constant apart fail even for a few trips.
func isHopeless(gap int32, low, high edge) bool {
	const last = ir.DefaultTrips - 1
	return uint32((gap+low.offset+last*low.slope)^(gap+high.offset+last*high.slope)) >= isa.LocalStoreSize
}

// stridedCorners lists all the corners, since the signs of the steps are not known.
func (t *test) stridedCorners(p *pair, load, store affine.Form) (corners []affine.Form) {
	type span struct{ low, high int32 }
	var spans [2]*span // by trips
	p.distances(func(trips, low, high int32) {
		if s := spans[trips]; s != nil {
			low, high = min(low, s.low), max(high, s.high)
		}
		spans[trips] = &span{low, high}
	})
	ahead, apart := t.times(t.loop, load), t.times(t.loop, minus(load, store))
	for trips, s := range spans {
		if s == nil {
			continue
		}
		for _, c := range [...]affine.Form{scaled(load, int32(trips)), ahead, plus(apart, scaled(store, int32(trips)))} {
			corners = append(corners, c.Offset(s.low), c.Offset(s.high))
		}
	}
	return slices.CompactFunc(corners, isSame)
}

// maxProduct, as a power of two, keeps the corners of a nest less than 2^32 apart.
const maxProduct = 29

// times is the number of a loop's last trip times a step, each of which the test then bounds.
func (t *test) times(l *ir.Loop, step affine.Form) affine.Form {
	c := t.counts[l]
	if step.IsConst() {
		if step.Const != 0 {
			c.limit(maxProduct - bits.Len32(uint32(max(step.Const, -step.Const))))
		}
		return scaled(c.last, step.Const)
	}
	// The multiplier takes halfwords.
	c.limit(maxProduct - 15)
	t.require(t.inst(isa.ROTMI, -16, t.value(step.Offset(1<<15))))
	if c.last.IsConst() {
		return scaled(step, c.last.Const)
	}
	return affine.Just(t.inst(isa.MPY, 0, t.value(c.last), t.value(step)))
}

// verdict completes the test, and gives the value that is not zero if it fails.
func (t *test) verdict() *ir.Value {
	if t.failed != nil {
		return t.failed
	}
	large := t.mixed
	for l := cmp.Or(t.inner, t.loop); l != t.top.Parent; l = l.Parent {
		c := t.counts[l]
		if c == nil || c.bits == 0 {
			continue
		}
		if c.confirm != nil {
			c.confirm()
		}
		if last := t.value(c.last); c.bits == addressBits {
			large = append(large, last)
		} else {
			t.require(t.inst(isa.ROTMI, -int32(c.bits), last))
		}
	}
	t.require(t.inst(isa.ROTMI, -addressBits, t.any(large)))
	t.failed = t.any(t.zeros)
	return t.failed
}

// lastTrips lists, from the inside out, what the test takes for each loop's last trip.
func (t *test) lastTrips() (values []*ir.Value) {
	t.verdict()
	for l := cmp.Or(t.inner, t.loop); l != t.top.Parent; l = l.Parent {
		var last *ir.Value
		if c := t.counts[l]; c != nil && c.bits != 0 {
			last = t.value(c.last)
		}
		values = append(values, last)
	}
	return values
}
