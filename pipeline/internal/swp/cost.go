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

	lowestEntry           int32 // Entry is later than this where a longer prolog pays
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
	leastBytes            int
}

func (f *function) weigh(t *trip.Trip, bound int32, unrolled int) weights {
	const whole = 1 << 32
	w := weights{trips: int32(max(1, shortCall/unrolled)), leastBytes: 4 * len(t.Nodes) * 7 / 8}
	bytesShare := int64(14)
	if f.Settings.Level >= 3 {
		bytesShare = 2
	}
	w.interval = whole / int64(bound)
	w.bytes = whole * bytesShare / 100 / int64(4*len(t.Nodes)+64)
	w.call = whole * 25 / 100 / int64(w.trips*bound+3*isa.MispredictCycles)
	return w
}

func (w weights) price(interval int32, bytes int, call int32) int64 {
	return w.interval*int64(interval) + w.bytes*int64(bytes) + w.call*int64(call)
}

// least is a cost that no candidate of that interval is likely to beat.
func (w weights) least(interval int32) int64 {
	return w.price(interval, w.leastBytes, w.trips*interval)
}

// floor is a cost that no candidate of the shape can beat, with so many copies.
func (s *search) floor(sh shape, copies int32) int64 {
	t := s.trip(sh.merges)
	bytes := 4 * (int(copies)*len(t.Nodes) + s.plan.SetUp(sh.merges))
	return s.weights.price(sh.interval, bytes, s.weights.trips*sh.interval)
}

// judge prices a schedule, with the length of prolog that costs least.
func (s *search) judge(sh shape, t *trip.Trip, g *deps.Graph, p *modulo.Problem, times modulo.Schedule) *candidate {
	c := &candidate{shape: sh, graph: g, problem: p}
	c.Plan = expand.NewPlan(t, times, sh.interval, sh.copies-g.SpareCopies(times, sh.interval, sh.copies), sh.lag > 0)
	c.lowestEntry = c.Entry
	live := slices.Max(modulo.Pressure(g.Values, times, sh.interval))
	for plan := c.Plan; plan.Entry <= max(-1, c.lowestEntry); plan.Entry++ {
		size := plan.Size()
		if cost := s.price(&plan, size, live+size.Invariants, sh.jump); c.cost == 0 || cost < c.cost {
			c.Plan, c.cost, c.invariants, c.registers = plan, cost, size.Invariants, live+size.Invariants
		}
	}
	return c
}

func (s *search) price(p *expand.Plan, size expand.Size, registers int, jump bool) int64 {
	// Each saved register is a store and a load.
	saves := 2 * max(0, registers-s.Free)
	start := p.Entry * p.Interval
	if p.Entry > p.First {
		start = slices.Min(p.Times)
	}
	call := (s.weights.trips-1)*p.Interval - start + int32(size.SetUp/2+saves)
	bytes := size.Bytes() + 4*saves
	if !jump || saves > 0 {
		call, bytes = call+isa.MispredictCycles, bytes+4
	}
	return s.weights.price(p.Interval, bytes, call)
}

// guardsMayPay reports whether guards that let c's kernel start at an earlier stage
// could cost less than the prolog that they save.
func (s *search) guardsMayPay(c *candidate, entry int32) bool {
	plan := c.Plan
	plan.Entry = entry
	size := plan.Size()
	links := int((c.Copies - entry - 2) / c.Copies * c.Copies)
	size.Kernel, size.SetUp = size.Kernel+links-1, size.SetUp+links
	return s.price(&plan, size, c.registers, c.shape.jump) < c.cost
}
