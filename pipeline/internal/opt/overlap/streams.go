package overlap

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// A stream is loads, or stores, that lie near each other and move together.
type stream struct {
	start, step affine.Form // start is for the first trip, and has no constant
	relative    bool        // its symbol is wherever the code has been loaded
	accesses    []access
	bit         uint32 // of a stream of stores, in ir.Tested
}

// An access lies from low to high bytes past its stream.
type access struct {
	*ir.Value
	low, high int32
	order     int         // in the trip
	target    affine.Form // in the loop's own terms
}

// A pair is two streams, of which the loads must wait for the stores unless they are tested.
type pair struct{ stores, loads *stream }

// These keep the search quick and the test short. A loop of the corpus has at most 80
// accesses and 8 pairs.
const (
	maxAccesses = 512
	maxPairs    = 16
	maxStreams  = 32 // the bits of ir.Tested
)

// findPairs lists the streams of a loop that may overlap, as far as is known.
func findPairs(o *alias.Oracle, l *ir.Loop) (pairs []*pair) {
	var all []*ir.Value
	for v := range l.OwnValues() {
		if v.IsLoad() || v.IsStore() {
			all = append(all, v)
		}
	}
	if len(all) > maxAccesses || !slices.ContainsFunc(all, (*ir.Value).IsStore) {
		return nil
	}
	stores, loads := findStreams(o, l, all, true), findStreams(o, l, all, false)
	for i, s := range stores[:min(len(stores), maxStreams)] {
		s.bit = 1 << i
		for _, r := range loads {
			if p := (&pair{s, r}); p.isInDoubt(o, l) {
				pairs = append(pairs, p)
			}
		}
	}
	if len(pairs) > maxPairs {
		return nil
	}
	return pairs
}

// isInDoubt reports whether some load waits for a store that it is not known to meet.
func (p *pair) isInDoubt(o *alias.Oracle, l *ir.Loop) bool {
	for _, store := range p.stores.accesses {
		for _, load := range p.loads.accesses {
			isKnown := store.target.SameBase(load.target) && p.loads.step.IsConst()
			if !isKnown && !o.Promised(store.Value, load.Value, l) {
				return true
			}
		}
	}
	return false
}

// meetsInTrip reports whether a store is known to come too near a load of its own trip.
func meetsInTrip(store, load access) bool {
	return store.order < load.order && store.target.SameBase(load.target) && alias.Near(load.target.Const-store.target.Const)
}

// isClearWithin reports whether the test covers the stores before a load in its own trip.
func (p *pair) isClearWithin(load access) bool {
	return !slices.ContainsFunc(p.stores.accesses, func(store access) bool { return meetsInTrip(store, load) })
}

func findStreams(o *alias.Oracle, l *ir.Loop, all []*ir.Value, stores bool) (streams []*stream) {
	for i, v := range all {
		if v.IsStore() != stores || v.Access == nil || v.Ref != nil && len(affine.AddressArgs(v)) > 0 {
			continue
		}
		a := access{Value: v, order: i, target: o.Target(v)}
		steady, spread := withoutMasked(a.target, l)
		step, ok := o.Step(steady, l)
		start, starts := onEntry(&o.Analysis, steady, l)
		if !ok || !starts || step.Symbol != "" || max(start.Const, -start.Const) >= isa.LocalStoreSize {
			continue
		}
		a.low, a.high = start.Const, start.Const+spread
		s := &stream{start: start.Offset(-start.Const), step: step, relative: v.Is(isa.LQR) || v.Is(isa.STQR)}
		if at := slices.IndexFunc(streams, s.movesWith); at >= 0 {
			s = streams[at]
		} else {
			streams = append(streams, s)
		}
		s.accesses = append(s.accesses, a)
	}
	var split []*stream
	for _, s := range streams {
		split = append(split, s.split()...)
	}
	return split
}

func (s *stream) movesWith(t *stream) bool {
	return s.relative == t.relative && s.start.SameBase(t.start) && isSame(s.step, t.step)
}

func isSame(a, b affine.Form) bool { return a.SameBase(b) && a.Const == b.Const }

// split parts accesses that lie so far apart that another array may lie between them, as
// the planes of a picture do.
func (s *stream) split() (parts []*stream) {
	far := max(1024, ir.DefaultTrips*max(s.step.Const, -s.step.Const))
	slices.SortStableFunc(s.accesses, func(a, b access) int { return cmp.Compare(a.low, b.low) })
	for i, a := range s.accesses {
		if i == 0 || a.low-s.accesses[i-1].high > far {
			parts = append(parts, &stream{start: s.start, step: s.step, relative: s.relative})
		}
		last := parts[len(parts)-1]
		last.accesses = append(last.accesses, a)
	}
	return parts
}

// withoutMasked takes out of an address the indices that a mask or a shift keeps small, as
// that of a table, and gives the most that they add.
func withoutMasked(address affine.Form, l *ir.Loop) (rest affine.Form, spread int32) {
	const widest = isa.LocalStoreSize / 4
	rest = address
	rest.Terms = slices.DeleteFunc(slices.Clone(address.Terms), func(t affine.Term) bool {
		most := uint64(greatest(t.Value)) * uint64(uint32(t.Scale))
		isSmall := l.Contains(t.Value.Block) && most <= widest
		if isSmall {
			spread += int32(most)
		}
		return isSmall
	})
	return rest, spread
}

// greatest bounds word 0 of v, as an unsigned number.
func greatest(v *ir.Value) uint32 {
	most := ^uint32(0)
	switch f := form.Of(v); {
	case v.Is(isa.ROTMI):
		return most >> (-v.Imm & 63)
	case (v.Is(isa.AND) || v.Is(isa.ANDI)) && f.Args[1].IsConst():
		return f.Args[1].Quad[0]
	}
	return most
}

// onEntry is a form in the first trip of a loop, if it has nothing of the loop's but phis.
func onEntry(a *affine.Analysis, f affine.Form, l *ir.Loop) (first affine.Form, ok bool) {
	first = affine.Form{Symbol: f.Symbol, Const: f.Const}
	for _, t := range f.Terms {
		own := affine.Just(t.Value)
		if l.Carries(t.Value) {
			own = a.Of(t.Value.From(l.Preheader()))
		} else if l.Contains(t.Value.Block) {
			return first, false
		}
		if first, ok = first.Add(own, t.Scale); !ok {
			return first, false
		}
	}
	return first, true
}
