// Package deps turns a trip into the graph that package modulo schedules.
//
// Loads cannot fault, so loads and arithmetic may run for trips that never happen.
// An exit is an ordinary instruction, with edges to the side effects and exits after
// it. Edges from the side effects before it, and from the values that leave by it,
// then make an epilog needless; a lag lets those run late, at the price of one.
package deps

import (
	"sort"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/mach"
)

// MaxLag is the most stages by which a store may trail its trip's exit.
const MaxLag = 8

// Graph is a trip's dependences and the reasons for them.
type Graph struct {
	modulo.Graph
	// Kinds has an entry for each of the first edges. Those that follow only make one
	// register serve several values.
	Kinds  []mach.EdgeKind
	Values []modulo.Value

	trip   *trip.Trip
	cpu    *isa.Model
	reuses []reuse
	copies int32    // of the kernel
	load   [2]int32 // of the trip as Stretch has left it
}

// Build makes the graph, with as many registers as it likes.
func Build(t *trip.Trip, cpu *isa.Model, lag int32) *Graph {
	g := &Graph{trip: t, cpu: cpu}
	g.Anchor = t.Anchor
	g.Edges, g.Kinds = make([]modulo.Edge, 0, 5*len(t.Nodes)), make([]mach.EdgeKind, 0, 3*len(t.Nodes))
	g.addNodes(lag)
	g.addValues(lag)
	for _, o := range t.Orders {
		g.order(o.From, o.To, o.Distance, mach.MemoryEdge)
	}
	g.addBarriers()
	g.addExits(lag)
	g.Causes = len(g.Edges)
	g.addHoles()
	return g
}

func (g *Graph) add(from, to, latency, distance int32, kind mach.EdgeKind) {
	g.Edges = append(g.Edges, modulo.Edge{From: from, To: to, Latency: latency, Distance: distance})
	g.Kinds = append(g.Kinds, kind)
}

func (g *Graph) order(from, to, distance int32, kind mach.EdgeKind) {
	g.add(from, to, g.turn(from, to), distance, kind)
}

// turn is the least cycles from one instruction to another that must follow it.
func (g *Graph) turn(from, to int32) int32 {
	if from == to || g.Nodes[from].Pipe == isa.Even && g.Nodes[to].Pipe == isa.Odd {
		return 0
	}
	return 1
}

func (g *Graph) addValues(lag int32) {
	nodes := g.trip.Nodes
	count, total := make([]int32, len(nodes)), 0
	for i := range nodes {
		for a := range nodes[i].Operands {
			if a.Node != trip.None {
				count[a.Node]++
				total++
			}
		}
	}
	reads, store := make([][]modulo.Read, len(nodes)), make([]modulo.Read, total)
	for i, c := range count {
		reads[i], store = store[:0:c], store[c:]
	}
	for i := range int32(len(nodes)) {
		for j, list := range [...][]trip.Operand{nodes[i].Args, nodes[i].Outs} {
			for _, a := range list {
				if a.Node == trip.None {
					continue
				}
				reads[a.Node] = append(reads[a.Node], modulo.Read{Node: i, Distance: a.Back})
				if isOut := j == 1; isOut {
					g.order(a.Node, i, a.Back+lag, mach.ControlEdge)
				} else {
					g.add(a.Node, i, int32(g.cpu.Latency(nodes[a.Node].Op)), a.Back, mach.ValueEdge)
				}
			}
		}
	}
	g.Values = make([]modulo.Value, 0, len(nodes))
	for i, list := range reads {
		if len(list) > 0 {
			g.Values = append(g.Values, modulo.Value{Writer: int32(i), Reads: list})
		}
	}
}

// fence keeps each node that is held between the posts on either side of it in the
// source, and the posts in order. The node may trail the later post by its lag.
func (g *Graph) fence(posts []int32, held func(*trip.Node) (lag int32, ok bool)) {
	if len(posts) == 0 {
		return
	}
	nodes, last := g.trip.Nodes, len(posts)-1
	for i, p := range posts[:last] {
		g.order(p, posts[i+1], 0, mach.ControlEdge)
	}
	if last > 0 {
		g.order(posts[last], posts[0], 1, mach.ControlEdge)
	}
	for i := range int32(len(nodes)) {
		lag, ok := held(&nodes[i])
		if !ok {
			continue
		}
		next := sort.Search(len(posts), func(p int) bool { return nodes[posts[p]].Rank > nodes[i].Rank })
		if next > 0 {
			g.order(posts[next-1], i, 0, mach.ControlEdge)
		} else {
			g.order(posts[last], i, 1, mach.ControlEdge)
		}
		g.order(i, posts[next%len(posts)], int32(next/len(posts))+lag, mach.ControlEdge)
	}
}

func (g *Graph) find(match func(*trip.Node) bool) (list []int32) {
	for i := range g.trip.Nodes {
		if match(&g.trip.Nodes[i]) {
			list = append(list, int32(i))
		}
	}
	return list
}

func isBarrier(n *trip.Node) bool { return n.Role == trip.Plain && n.Source.IsBarrier() }

func (g *Graph) addBarriers() {
	g.fence(g.find(isBarrier), func(n *trip.Node) (int32, bool) {
		return 0, !isBarrier(n) && (n.Op.IsLoad() || g.trip.HasEffect(n))
	})
}

func (g *Graph) addExits(lag int32) {
	t := g.trip
	g.fence(g.find(func(n *trip.Node) bool { return n.Role == trip.Exit }), func(n *trip.Node) (int32, bool) {
		if n.Op.IsStore() {
			return lag, true
		}
		return 0, t.HasEffect(n)
	})
	if t.Anchor != t.Closing {
		g.order(t.Closing, t.Anchor, 0, mach.ControlEdge)
	}
}

func (g *Graph) addHoles() {
	t := g.trip
	for _, hole := range g.find(func(n *trip.Node) bool { return n.Role == trip.Hole }) {
		// The anchor is in the last row, which is row -1 of the pass after it.
		rows, passes := t.Nodes[hole].Rows, int32(0)
		if rows.First >= 0 {
			passes = 1
		}
		g.add(t.Anchor, hole, rows.First+1, passes, mach.ControlEdge)
		g.add(hole, t.Anchor, -rows.Last-1, -passes, mach.ControlEdge)
	}
}

// Collapse keeps whatever cannot run in a ghost trip in the given stage or an
// earlier one, so that the kernel can start there.
func (g *Graph) Collapse(stage int32) {
	for _, n := range g.find(func(n *trip.Node) bool { return !g.trip.CanRunEarly(n) }) {
		g.add(n, g.Anchor, 0, stage+1, mach.ControlEdge)
	}
}
