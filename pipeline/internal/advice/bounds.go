// Package advice tells users, in the terms of their source, what limits a loop.
package advice

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/expand"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Bounds are the least cycles that a trip's pipes and recurrences allow.
func Bounds(t *trip.Trip, cpu *isa.Model) mach.Bounds {
	load := t.Load(cpu)
	recurrence, _ := deps.Build(t, cpu, deps.MaxLag).RecurrenceBound(1)
	b := mach.Bounds{Even: int(load[isa.Even]), Odd: int(load[isa.Odd]), Recurrence: int(recurrence)}
	var counts [isa.ClassLNOP + 1]int
	for i := range t.Nodes {
		if op := t.Nodes[i].Op; t.Nodes[i].Role == trip.Hole {
			counts[isa.ClassHINT]++
		} else {
			counts[op.Class()]++
			if blocked := cpu.Blocks(op); blocked > 0 {
				b.Doubles += blocked + 1
			}
		}
	}
	for class, count := range counts {
		if count > 0 {
			b.Classes = append(b.Classes, mach.ClassUse{Class: isa.Class(class), Pipe: isa.Class(class).Pipe(), Count: count})
		}
	}
	return b
}

// Schedule lists a scheduled trip's instructions and the dependences between them.
func Schedule(p *expand.Plan, g *deps.Graph, cpu *isa.Model) (ops []mach.LoopOp, edges []mach.LoopEdge) {
	t, stages := p.Trip, p.Stages()
	index := make([]int, len(t.Nodes))
	ops, edges = make([]mach.LoopOp, 0, len(t.Nodes)), make([]mach.LoopEdge, 0, len(g.Kinds))
	done := map[*ir.Value]bool{}
	for i := range t.Nodes {
		n := &t.Nodes[i]
		if index[i] = len(ops); n.Role == trip.Hole {
			continue
		}
		op := mach.LoopOp{Op: n.Op, Text: text(t, n), Pos: n.Source.Pos.Plain(), Added: n.Added || done[n.Source]}
		done[n.Source] = done[n.Source] || !n.Added // a second load is a node of the same source
		op.Time = int(max(0, stages[i]-p.First)*p.Interval + p.Slot(int32(i))/2)
		if n.Op.Writes() {
			op.Latency = cpu.Latency(n.Op)
		}
		ops = append(ops, op)
	}
	// With a lag, the edges that only spare an epilog close no cycle that matters.
	_, cycle := deps.Build(t, cpu, deps.MaxLag).RecurrenceBound(1)
	critical := make([]bool, len(g.Edges))
	for _, e := range cycle {
		critical[e] = true
	}
	for i, e := range g.Edges[:g.Causes] {
		edges = append(edges, mach.LoopEdge{
			From: index[e.From], To: index[e.To], Latency: int(e.Latency), Distance: int(e.Distance), Kind: g.Kinds[i], Critical: critical[i],
		})
		ops[index[e.From]].Critical = ops[index[e.From]].Critical || critical[i]
	}
	return ops, edges
}
