// Package ahead schedules across blocks, by computing values before the source does. Loads
// cannot fault, so they and arithmetic may run for a path or a trip that never happens.
//
// The pipeliner does as much within a loop that has no forks. This is for all other code,
// where each block would otherwise start by waiting for its first loads.
package ahead

import (
	"math"
	"slices"

	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/ir"
)

// MayRunEarly reports whether v can run where the source's does not. Status is the
// function's ReadsStatus.
func MayRunEarly(v *ir.Value, status bool) bool {
	return v.IsLeaf() || v.IsPure(status) || v.Kind == ir.Entry || v.IsLoad() && !v.IsPolled()
}

// Trip computes values of a loop a trip before they are needed. That is possible for those
// that depend on no choice that a trip makes, and on no memory that the loop writes.
type Trip struct {
	f       *ir.Func
	loops   *ir.Loops
	loop    *ir.Loop
	status  bool
	stores  []*ir.Value
	barrier bool
}

// NewTrip prepares a loop that cfg.ShapeLoops has seen to.
func NewTrip(f *ir.Func, loops *ir.Loops, l *ir.Loop, status bool) *Trip {
	t := &Trip{f: f, loops: loops, loop: l, status: status}
	t.stores, t.barrier = l.Effects()
	// What a waiting loop waits for may change any memory.
	t.barrier = t.barrier || slices.ContainsFunc(l.Blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Values, (*ir.Value).IsPolled) })
	return t
}

// maxAhead is the most values that one may need, all of which are repeated before the loop.
// It is about those of a look-up in a table, and as many again to make its index.
const maxAhead = 24

// Knows reports whether v can be had a trip ahead.
func (t *Trip) Knows(v *ir.Value) bool { return t.needs(maxAhead, v) != nil }

// needs lists the loop's values that v depends on, in this trip or any before. It is nil
// if one of them cannot be had ahead, or if they are too many.
func (t *Trip) needs(most int, values ...*ir.Value) []*ir.Value {
	seen := []*ir.Value{}
	for work := slices.Clone(values); len(work) > 0; work = work[1:] {
		switch v := work[0].Resolved(); {
		case !t.loop.Contains(v.Block) || slices.Contains(seen, v):
		case t.loop.Carries(v):
			seen, work = append(seen, v), append(work, v.From(t.loop.Latch()))
		case !MayRunEarly(v, t.status) || v.IsLoad() && !t.isUntouched(v) || len(seen) > most:
			return nil
		default:
			seen, work = append(seen, v), append(work, v.Args...)
		}
	}
	return seen
}

func (t *Trip) isUntouched(load *ir.Value) bool {
	oracle := alias.New(t.f)
	return !t.barrier && !slices.ContainsFunc(t.stores, func(store *ir.Value) bool {
		return !oracle.Promised(store, load, t.loop) || oracle.Ordered(store, load) || oracle.Target(store).SameBase(oracle.Target(load))
	})
}

// Advance replaces each of the values, which it Knows, with a phi that the trip before has
// filled at the end of a block that every trip runs. It returns what it added there.
func (t *Trip) Advance(values []*ir.Value, at *ir.Block) (added []*ir.Value) {
	header, pre, latch := t.loop.Header, t.loop.Preheader(), t.loop.Latch()
	newCopy := func(carried []*ir.Value) *cfg.TripCopy { return cfg.NewTripCopy(t.f, t.loop, t.loop.Region(), carried) }
	first, now, next := newCopy(header.Incoming(pre)), newCopy(header.Phis), newCopy(header.Phis)
	isLater := func(v *ir.Value) bool { return !t.loops.Dominates(v.Block, at) }
	inTrip := func(v *ir.Value) bool { return t.loop.Contains(v.Block) && !t.loop.Carries(v) }
	before := len(at.Values)
	needed := t.needs(math.MaxInt, values...)
	if needed == nil {
		panic("a value cannot be had a trip ahead")
	}
	for _, v := range needed {
		if t.loop.Carries(v) {
			next.Set(v, repeat(now, v.From(latch), at, isLater))
		}
	}
	phis := make([]*ir.Value, len(values))
	for i, v := range values {
		phis[i] = t.f.NewValue(ir.Phi, v.Pos, nil, nil)
		phis[i].Args[header.PredIndex(pre)] = repeat(first, v, pre, inTrip)
		phis[i].Args[header.PredIndex(latch)] = repeat(next, v, at, inTrip)
	}
	for i, v := range values {
		cfg.Replace(v, header.Add(phis[i]))
	}
	added = slices.Clone(at.Values[before:])
	t.f.Resolve()
	return added
}

// repeat gives a trip's copy of v. It first copies v and its operands to the end of a
// block, as far as they are missing there.
func repeat(trip *cfg.TripCopy, v *ir.Value, at *ir.Block, isMissing func(*ir.Value) bool) *ir.Value {
	if trip.Of(v) == v && isMissing(v) {
		for _, arg := range v.Args {
			repeat(trip, arg, at, isMissing)
		}
		trip.CopyValue(v, at)
		trip.Of(v).Speculate()
		trip.Of(v).Name = "" // the variable does not have this value yet
	}
	return trip.Of(v)
}

// AdvanceLoads is Advance for the loads among some values.
func (t *Trip) AdvanceLoads(values []*ir.Value, at *ir.Block) {
	t.Advance(slices.DeleteFunc(slices.Clone(values), func(v *ir.Value) bool { return !v.IsLoad() || !t.Knows(v) }), at)
}
