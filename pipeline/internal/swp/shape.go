package swp

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/balance"
	"github.com/spagen/spu/pipeline/internal/expand"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/internal/walks"
)

// A shape is the choices that are made before scheduling.
type shape struct {
	interval int32
	merges   int   // bumps that are saved: see walks.Plan
	copies   int32 // of the kernel, at most
	lag      int32 // stages by which stores may trail their trip's exit
	entry    int32 // if not 0, the stage at which guards let the kernel start
	reloads  int   // invariants to keep in memory, as far as idle slots allow
	levelled bool  // the pipes are as even as can be, and not just even enough
	roomy    bool  // see roomyStages
	settled  bool  // see trip.Trip.Settled
	bare     bool  // no slots are kept for hbrp
	jump     bool  // a jump closes the kernel
	steering steering
}

// links is the copies in each guard's chain.
func (sh shape) links() int32 {
	if sh.entry == 0 {
		return 0
	}
	return (sh.copies - sh.entry - 2) / sh.copies
}

// build makes the trip of a shape, or returns nil if its pipes cannot fit.
func (l *loop) build(sh shape) *trip.Trip {
	t := l.trip(sh.merges).Clone()
	closing := t.Nodes[t.Closing]
	if sh.entry != 0 && !expand.AddGuards(t, sh.links(), l.scratch) {
		return nil
	}
	if sh.jump {
		t.Anchor = t.Add(trip.Node{Role: trip.Jump, Op: isa.BR, Source: closing.Source, Added: true, Rank: closing.Rank})
	}
	t.Renamed = slices.ContainsFunc(t.Nodes, func(n trip.Node) bool { return n.Op.IsLoad() && l.CPU.Latency(n.Op) > int(sh.interval) })
	if !t.Renamed {
		walks.Split(t, l.CPU, sh.interval)
	}
	if sh.settled {
		t.Settle(l.CPU, sh.interval)
	}
	l.addHoles(t, sh)
	target := sh.interval
	if sh.levelled {
		target = min(target, balance.Bound(t, l.CPU, !l.policy.Rewrite))
	}
	if !balance.Fit(t, l.CPU, target, l.tight, !l.policy.Rewrite) {
		return nil
	}
	if sh.reloads > 0 {
		// A quarter of the idle slots is left for copies, and for instruction fetch.
		slots := (sh.interval - t.Load(l.CPU)[isa.Odd]) * 3 / 4
		t.Reload(sh.reloads, int(slots), l.scratch)
	}
	return t
}

// words is the most instructions that a shape's kernel can have, padding included.
func words(t *trip.Trip, sh shape) int32 {
	load := t.Load(isa.PowerXCell) // where nothing blocks, so that cycles are instructions
	return max(1, sh.copies) * min(2*sh.interval, int32(len(t.Nodes))+slices.Min(load[:]))
}

// fewestCopies is the shortest kernel in which each result arrives before it is
// overwritten.
func fewestCopies(t *trip.Trip, latency func(isa.Op) int, interval int32) int32 {
	longest := 1
	for i := range t.Nodes {
		if op := t.Nodes[i].Op; op.Writes() && !op.Tied() {
			longest = max(longest, latency(op))
		}
	}
	return (int32(longest) + interval - 1) / interval
}
