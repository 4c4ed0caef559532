package modulo

import (
	"math"
	"math/bits"
	"slices"
)

// Load counts the cycles of a trip in which each resource, by bit, is in use.
func (g *Graph) Load() (load [64]int32) {
	for _, n := range g.Nodes {
		for _, set := range n.Uses {
			for ; set != 0; set &= set - 1 {
				load[bits.TrailingZeros64(uint64(set))]++
			}
		}
	}
	return load
}

// ResourceBound is the least interval that the busiest resource allows.
func (g *Graph) ResourceBound() int32 {
	load := g.Load()
	return slices.Max(load[:])
}

// RecurrenceBound is the least interval, no less than from, that the dependence
// cycles allow, and the cycle that sets it, if one does. Every cycle must span at
// least a trip.
func (g *Graph) RecurrenceBound(from int32) (interval int32, critical []int32) {
	order := g.forwardOrder()
	// Each cycle found raises the bound. Trying well above it finds the long ones soon.
	enough := int32(math.MaxInt32)
	for interval = from; interval < enough; {
		try := interval
		if critical != nil && interval > 16 {
			try += min(interval, (enough-interval)/2)
		}
		cycles := g.overlong(order, try)
		if cycles == nil {
			enough = try
		}
		for _, cycle := range cycles {
			var latency, distance int32
			for _, e := range cycle {
				latency, distance = latency+g.Edges[e].Latency, distance+g.Edges[e].Distance
			}
			if need := (latency + distance - 1) / distance; need > interval {
				interval, critical = need, cycle
			}
		}
	}
	return interval, critical
}

// forwardOrder lists the edges as their first nodes stand in the source, so that one
// sweep carries a time along any path within a trip.
func (g *Graph) forwardOrder() []int32 {
	var last int32
	for _, n := range g.Nodes {
		last = max(last, n.Rank)
	}
	store := make([]int32, len(g.Edges)+int(last)+2)
	order, next := store[:len(g.Edges)], store[len(g.Edges):]
	for _, e := range g.Edges {
		next[g.Nodes[e.From].Rank+1]++
	}
	for rank := range last {
		next[rank+1] += next[rank]
	}
	for i, e := range g.Edges {
		rank := g.Nodes[e.From].Rank
		order[next[rank]] = int32(i)
		next[rank]++
	}
	return order
}

// Overlong finds cycles of edges that do not fit the interval: at least one if
// there are any, and no two with a node in common.
//
// It is Bellman and Ford's longest-path relaxation. While times keep rising, the
// edges that last raised each node must come to close a cycle, and any such cycle
// is overlong.
func (g *Graph) Overlong(interval int32) [][]int32 { return g.overlong(g.forwardOrder(), interval) }

func (g *Graph) overlong(order []int32, interval int32) [][]int32 {
	n := len(g.Nodes)
	store := make([]int32, 3*n)
	time, raisedBy, seen := store[:n], store[n:2*n], store[2*n:]
	for i := range raisedBy {
		raisedBy[i] = -1
	}
	for {
		changed := false
		for _, i := range order {
			e := g.Edges[i]
			if t := time[e.From] + e.Gap(interval); t > time[e.To] {
				time[e.To], raisedBy[e.To], changed = t, i, true
			}
		}
		if !changed {
			return nil
		}
		if cycles := g.cyclesOf(raisedBy, seen); cycles != nil {
			return cycles
		}
	}
}

// cyclesOf finds the cycles among edges of which each node has at most one coming in.
func (g *Graph) cyclesOf(incoming, seen []int32) (cycles [][]int32) {
	clear(seen)
	for start := range int32(len(incoming)) {
		n := start
		for seen[n] == 0 && incoming[n] >= 0 {
			seen[n] = start + 1
			n = g.Edges[incoming[n]].From
		}
		if seen[n] != start+1 {
			continue
		}
		cycle := []int32{incoming[n]}
		for m := g.Edges[incoming[n]].From; m != n; m = g.Edges[incoming[m]].From {
			cycle = append(cycle, incoming[m])
		}
		slices.Reverse(cycle)
		cycles = append(cycles, cycle)
	}
	return cycles
}
