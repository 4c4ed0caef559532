package swp

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/expand"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// A candidate is a scheduled shape.
type candidate struct {
	expand.Plan
	shape   shape
	graph   *deps.Graph
	problem *modulo.Problem

	registers, invariants int
	cost                  int64
}

// shortCall is the trips of a call in which the way in and out still matters.
const shortCall = 16

// weights put a price on a cycle of each trip, on a byte, and on a cycle of a short
// call. They are in proportion to the least that the loop could have of each, so that
// they trade percentages. Integers make the same choice on every machine.
type weights struct {
	interval, bytes, call int64
	trips                 int32 // of the short call
}

func (s *search) weigh() weights {
	t, bound, unrolled := s.trips[0], s.bound, s.report.Unroll
	const whole = 1 << 32
	w := weights{trips: int32(max(1, shortCall/unrolled))}
	bytesShare := int64(14)
	if s.level >= 3 {
		bytesShare = 2
	}
	w.interval = whole / int64(bound)
	w.bytes = whole * bytesShare / 100 / int64(4*len(t.Nodes)+64)
	w.call = whole * 25 / 100 / int64(w.trips*bound+3*isa.MispredictCycles)
	switch info := t.Loop.Header.Loop; {
	case info.Remainder:
		w.interval, w.trips = w.interval/4, 4
	case t.Loop.IsBrief():
		// The way in and out is part of each trip of the loop around it.
		w.trips = max(w.trips, int32(min(info.MinTrip, 16*shortCall)))
		w.interval, w.call = w.interval/4, whole/int64(w.trips*bound+2*isa.MispredictCycles)
	}
	return w
}

func (w weights) price(interval int32, bytes int, call int32) int64 {
	return w.interval*int64(interval) + w.bytes*int64(bytes) + w.call*int64(call)
}

// judge prices a schedule, with the length of prolog that costs least.
func (s *search) judge(sh shape, t *trip.Trip, g *deps.Graph, p *modulo.Problem, times modulo.Schedule) *candidate {
	c := &candidate{shape: sh, graph: g, problem: p}
	c.Plan = expand.NewPlan(t, times, sh.interval, sh.copies-g.SpareCopies(times, sh.interval), sh.lag > 0)
	live := slices.Max(modulo.Pressure(g.Values, times, sh.interval))
	for plan, last := c.Plan, min(c.Entry+1, max(-1, c.Entry)); plan.Entry <= last; plan.Entry++ {
		size, start := plan.Size(), plan.Entry*plan.Interval
		if plan.Entry > plan.First {
			start = slices.Min(times)
		}
		if cost := s.price(sh, plan.Copies, start, size, live+size.Invariants); c.cost == 0 || cost < c.cost {
			c.Plan, c.cost, c.invariants, c.registers = plan, cost, size.Invariants, live+size.Invariants
		}
	}
	return c
}

// price is the cost of a loop whose first trip, ghost or not, starts at the given time.
func (s *search) price(sh shape, copies, start int32, size expand.Size, registers int) int64 {
	// Each saved register is a store and a load.
	saves, t := 2*max(0, registers-s.Free), s.trips[0]
	call, bytes := (s.weights.trips-1)*sh.interval-start+int32(size.SetUp/2), size.Bytes()+4*saves
	nested := t.Loop.Parent != nil
	if !nested {
		call += int32(saves)
	} else if copies > 1 && len(t.Nodes[t.Closing].Outs) > 0 {
		// All exits but one put their results in place, and then have to jump.
		call += isa.MispredictCycles
	}
	if !sh.jump || saves > 0 && !nested {
		call, bytes = call+isa.MispredictCycles, bytes+4
	}
	return s.weights.price(sh.interval, bytes, call)
}
