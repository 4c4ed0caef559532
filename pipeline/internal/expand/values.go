package expand

import (
	"math"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/marks"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// operand is what a section reads for an operand of trip k.
func (e *emitter) operand(s *section, a trip.Operand, k int32) *ir.Value {
	switch {
	case a.Node != trip.None:
		return e.value(s, e.inTrip(a.Node, k-a.Back))
	case a.Walk != nil:
		return e.leaving(s, a.Walk, k)
	}
	return e.outside(a.Value)
}

// value is the result of an instance, as a section sees it.
func (e *emitter) value(s *section, at instance) *ir.Value {
	if v := s.values[at]; v != nil {
		return v
	}
	n, k := &e.Trip.Nodes[at.node], e.tripOf(at)
	switch {
	case s == e.prolog:
		return e.beforeKernel(at)
	case s == e.kernel:
		phi := e.header.Add(e.f.NewValue(ir.Phi, n.Source.Pos))
		if !n.Added || n.Role == trip.Copy {
			phi.Name = n.Source.Name
		}
		s.values[at], e.phis = phi, append(e.phis, at)
		return phi
	case e.issued(s, at) || s.parent == e.prolog && k < 0:
		return e.inherit(s, at)
	case n.Role == trip.Bump:
		return e.leaving(s, &trip.Walk{Carrier: at.node, Start: n.Before[0], Offset: n.Step}, k)
	case n.Role == trip.Copy:
		return e.operand(s, n.Args[0], k)
	}
	return e.outside(e.Trip.Outside.Undef())
}

// beforeKernel is the result of an instance that the prolog has no instruction for.
func (e *emitter) beforeKernel(at instance) *ir.Value {
	o, n, k := e.Trip.Outside, &e.Trip.Nodes[at.node], e.tripOf(at)
	switch {
	case n.Role == trip.Bump:
		return e.outside(o.Bumped(n, k+1))
	case k < 0 && int(-k) <= len(n.Before):
		return e.outside(n.Before[-k-1])
	case n.Role == trip.Guard && k < 0:
		return e.outside(e.harmless(at.node))
	case n.Role == trip.Guard && n.Tally != nil:
		return e.outside(o.Count(n.Tally, e.tallySteps(n.Args[0], k)))
	case n.Role == trip.Guard && n.Walk != nil:
		step := e.Trip.Nodes[n.Walk.Carrier].Step
		return e.outside(o.Offset(n.Walk.Start, k*step+e.skew(e.stages, at.node, n.Walk.Carrier)))
	case n.IsCopy() && (k >= 0 || len(n.Before) == 0):
		return e.operand(e.prolog, n.Args[0], k)
	}
	return e.outside(o.Undef())
}

// tallySteps is how many steps a bump has made when trip k reads it, perhaps through copies.
func (e *emitter) tallySteps(a trip.Operand, k int32) int32 {
	if n := &e.Trip.Nodes[a.Node]; n.Role != trip.Bump {
		return e.tallySteps(n.Args[0], k-a.Back)
	}
	return k - a.Back + 1
}

// harmless is a guard's value in ghost trips.
func (e *emitter) harmless(guard int32) *ir.Value {
	t, n := e.Trip, &e.Trip.Nodes[guard]
	if n.Walk == nil {
		_, taken := t.Leaves(n)
		if leavesAtZero := isa.Taken(n.Source.Op, isa.Quad{}) == taken; leavesAtZero {
			return t.Outside.Const(isa.Splat(1))
		}
		return t.Outside.Const(isa.Quad{})
	}
	low, high := int32(math.MaxInt32), int32(math.MinInt32)
	for _, store := range t.Nodes {
		if store.Walk != nil && store.Walk.Guard == guard {
			low, high = min(low, store.Walk.Offset), max(high, store.Walk.Offset)
		}
	}
	return t.Outside.Offset(t.Outside.Scratch(high-low+16), e.skew(e.stages, guard, n.Walk.Carrier)-low)
}

// outside puts a value of trip.Outside before the loop, unless it is there.
func (e *emitter) outside(v *ir.Value) *ir.Value {
	if v.Block == nil {
		for _, a := range v.Args {
			e.outside(a)
		}
		v.Block, v.Pos = e.preheader, e.Trip.Loop.Header.Loop.Pos
		v.Place = marks.Place{Loop: e.report, Part: mach.Prolog}
		e.setUp = append(e.setUp, v)
	}
	return v
}
