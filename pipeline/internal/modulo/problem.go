package modulo

import (
	"math"
	"math/rand/v2"
)

const unplaced = math.MinInt32

// Problem is a graph at one interval. Its schedulers are deterministic: their
// budgets count steps, and their random choices have a fixed seed.
type Problem struct {
	*Graph
	Interval int32
	Reserved []Resources // by row
	// Blame counts, for each edge, how often it has made a scheduler back up.
	Blame []int32
	// Steps counts the schedulers' work, in units of about the same time.
	Steps int

	succs, preds [][]arc

	early, late []int32 // each node's window, if resources were no object
	table       *table
	random      rand.PCG
}

// NewProblem prepares to schedule g, which must have no Overlong cycle, at an
// interval of len(reserved). That says what is taken already in each row.
func NewProblem(g *Graph, reserved []Resources) *Problem {
	interval := int32(len(reserved))
	p := &Problem{
		Graph: g, Interval: interval, Blame: make([]int32, len(g.Edges)),
		succs: g.arcs(interval, false), preds: g.arcs(interval, true),
		Reserved: reserved, table: newTable(g.Nodes, reserved),
		early: make([]int32, len(g.Nodes)), late: make([]int32, len(g.Nodes)),
	}
	for n, node := range g.Nodes {
		p.late[n] = node.Late*interval - 1
	}
	p.late[g.Anchor] = -1
	relax(p.late, p.preds, -1)
	return p
}

// relax moves times, later or earlier as sign says, until every arc has its gap.
func relax(times []int32, arcs [][]arc, sign int32) {
	for changed := true; changed; {
		changed = false
		for i := range arcs {
			n := i
			if sign < 0 {
				n = len(arcs) - 1 - i
			}
			for _, a := range arcs[n] {
				if t := times[n] + sign*a.gap; sign*t > sign*times[a.node] {
					times[a.node], changed = t, true
				}
			}
		}
	}
}

// Latest is the schedule that puts every node as late as dependences allow,
// whatever the resources. The caller must not change it.
func (p *Problem) Latest() Schedule { return p.late }

// Limit confines schedules to begin at start or later, and reports whether the
// dependences allow that. It must come before any scheduler.
func (p *Problem) Limit(start int32) bool {
	for n := range p.early {
		p.early[n] = start
	}
	p.early[p.Anchor] = -1
	relax(p.early, p.succs, +1)
	for n, t := range p.early {
		if t > p.late[n] {
			return false
		}
	}
	return true
}

// begin starts a schedule that holds only the anchor.
func (p *Problem) begin() Schedule {
	s := make(Schedule, len(p.Nodes))
	for n := range s {
		s[n] = unplaced
	}
	p.table.reset(p.Reserved)
	p.place(s, p.Anchor, -1)
	return s
}

func (p *Problem) place(s Schedule, n, time int32) {
	s[n] = time
	p.table.add(n, time)
}

// window is the times that the placed nodes leave for n.
func (p *Problem) window(s Schedule, n int32) (early, late int32) {
	early, late = p.early[n], p.late[n]
	for _, a := range p.preds[n] {
		if s[a.node] != unplaced {
			early = max(early, s[a.node]+a.gap)
		}
	}
	for _, a := range p.succs[n] {
		if s[a.node] != unplaced {
			late = min(late, s[a.node]-a.gap)
		}
	}
	return early, late
}

// below is a random number from 0 to n-1.
func (p *Problem) below(n int32) int32 { return int32(p.random.Uint64() >> 32 * uint64(n) >> 32) }
