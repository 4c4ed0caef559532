// Package expand writes a modulo schedule out as SSA: a prolog, a kernel, and an
// epilog on each exit that needs one.
//
// All three are passes of the kernel. Pass p runs each node for trip p - stage. The
// prolog is the first passes without the trips before the first; an epilog is the
// passes after an exit without the trips after the last. The kernel may start before
// its later stages have work: they then run ghost trips, whose results nothing reads,
// and so the prolog shrinks or goes.
package expand

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/marks"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// Plan is a scheduled trip. Stages count as in package modulo.
type Plan struct {
	Trip     *trip.Trip
	Times    modulo.Schedule
	Interval int32
	Copies   int32 // times that the kernel is written out
	// First and Last are the earliest and the latest stage. Entry, between them, is the
	// first pass that the kernel runs.
	First, Last, Entry int32
	// Lagging says that stores or results may trail their trip's exit.
	Lagging bool
	// Exit has the slots for hinting the exit, if that is to be done.
	Exit *marks.ExitHint
}

// NewPlan makes the plan with the smallest prolog.
func NewPlan(t *trip.Trip, times modulo.Schedule, interval, copies int32, lagging bool) Plan {
	p := Plan{Trip: t, Times: times, Interval: interval, Copies: copies, First: -1, Last: -1, Lagging: lagging}
	for i, n := range t.Nodes {
		if stage := modulo.Stage(times[i], interval); n.Role != trip.Bump && n.Role != trip.Hole {
			p.First, p.Last = min(p.First, stage), max(p.Last, stage)
		}
	}
	p.Entry = p.First
	for i := range t.Nodes {
		if n := &t.Nodes[i]; !t.CanRunEarly(n) {
			p.Entry = max(p.Entry, modulo.Stage(times[i], interval))
		}
	}
	if lagging {
		p.Entry = p.Last
	}
	return p
}

// Stages is the stage of each node. A bump that only walks read has none of its own,
// and takes the one in which it starts the kernel unchanged.
func (p *Plan) Stages() []int32 {
	t := p.Trip
	stages, read := make([]int32, len(t.Nodes)), make([]bool, len(t.Nodes))
	for i := range t.Nodes {
		for a := range t.Nodes[i].Operands {
			if a.Node != trip.None && a.Node != int32(i) {
				read[a.Node] = true
			}
		}
	}
	for i := range t.Nodes {
		if stages[i] = modulo.Stage(p.Times[i], p.Interval); t.Nodes[i].Role == trip.Bump && !read[i] {
			stages[i] = p.Entry
		}
	}
	return stages
}

// Slot orders the nodes within the kernel: two to a row, the even pipe's first.
func (p *Plan) Slot(n int32) int32 {
	return 2*modulo.Row(p.Times[n], p.Interval) + int32(p.Trip.Nodes[n].Op.Pipe())
}

// Order lists the nodes by Slot.
func (p *Plan) Order() []int32 {
	order, slots := make([]int32, len(p.Times)), make([]int32, len(p.Times))
	for i := range order {
		order[i], slots[i] = int32(i), p.Slot(int32(i))
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Compare(slots[a], slots[b]) })
	return order
}

// skew is how far the carrier that node n reads in the kernel is ahead of where it
// stood at the start of n's trip.
func (p *Plan) skew(stages []int32, n, carrier int32) int32 {
	return (stages[n] - stages[carrier] + 1 - p.passesBack(n, carrier)) * p.Trip.Nodes[carrier].Step
}

// passesBack says which result of a carrier node n reads: the last that is ready.
func (p *Plan) passesBack(n, carrier int32) int32 {
	ready := modulo.Row(p.Times[carrier], p.Interval) + int32(isa.Cell.Latency(isa.AI))
	return -modulo.Stage(modulo.Row(p.Times[n], p.Interval)-ready, p.Interval)
}
