package overlap

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/ir"
)

// A stream is loads, or stores, that lie near each other and move together.
type stream struct {
	start affine.Form // in the first trip, less any constant
	// steps is what a trip adds or, for a cursor, the least and the most.
	steps    []affine.Form
	sweep    affine.Form // what a trip of the inner loop adds, in a reduction
	relative bool        // its symbol is wherever the code has been loaded
	accesses []access
	bit      uint32 // of a stream of stores, in ir.Tested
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

// These keep the search quick and the test short. They are not tuned.
const (
	maxAccesses = 512
	maxPairs    = 16
	maxStreams  = 32 // the bits of ir.Tested
)

// findPairs lists the streams of a loop that may overlap, as far as is known.
func findPairs(o *alias.Oracle, l *ir.Loop, all []*ir.Value, locate locator) (pairs []*pair) {
	if len(all) > maxAccesses || !slices.ContainsFunc(all, (*ir.Value).IsStore) {
		return nil
	}
	stores, loads := findStreams(o, l, all, locate, true), findStreams(o, l, all, locate, false)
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
			isKnown := store.target.SameBase(load.target) && len(p.loads.steps) == 1 && p.loads.steps[0].IsConst()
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

// A locator gives a new stream that starts at an address, or nil.
type locator func(address affine.Form) *stream

func inInnermost(a *affine.Analysis, l *ir.Loop) locator {
	return func(address affine.Form) *stream {
		steps := stepsOf(a, address, l)
		if start, ok := onEntry(a, address, l); ok && steps != nil {
			return &stream{start: start, steps: steps}
		}
		return nil
	}
}

func findStreams(o *alias.Oracle, l *ir.Loop, all []*ir.Value, locate locator, stores bool) (streams []*stream) {
	for i, v := range all {
		if v.IsStore() != stores || v.Access == nil || v.Ref != nil && len(affine.AddressArgs(v)) > 0 {
			continue
		}
		a := access{Value: v, order: i, target: o.Target(v)}
		steady, spread := withoutMasked(a.target, l)
		s := locate(steady)
		if s == nil || max(s.start.Const, -s.start.Const) >= isa.LocalStoreSize {
			continue
		}
		a.low, a.high = s.start.Const, s.start.Const+spread
		s.start.Const, s.relative = 0, v.Is(isa.LQR) || v.Is(isa.STQR)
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
	return s.relative == t.relative && s.start.SameBase(t.start) && slices.EqualFunc(s.steps, t.steps, isSame) && isSame(s.sweep, t.sweep)
}

func isSame(a, b affine.Form) bool { return a.SameBase(b) && a.Const == b.Const }

// split parts accesses that lie so far apart that another array may lie between them, as
// the planes of a picture do.
func (s *stream) split() (parts []*stream) {
	far := max(1024, ir.DefaultTrips*max(s.steps[0].Const, -s.steps[0].Const))
	slices.SortStableFunc(s.accesses, func(a, b access) int { return cmp.Compare(a.low, b.low) })
	for i, a := range s.accesses {
		if i == 0 || a.low-s.accesses[i-1].high > far {
			parts = append(parts, &stream{start: s.start, steps: s.steps, sweep: s.sweep, relative: s.relative})
		}
		last := parts[len(parts)-1]
		last.accesses = append(last.accesses, a)
	}
	return parts
}
