package deps

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// The SPU has no rotating registers. In a kernel that is written out so many times,
// an instruction overwrites its own result that many trips later, and every reader
// must have come by then. An instruction such as iohl overwrites its operand, so a
// chain of them counts as one long life. Both are edges here, and where such an edge
// is in the way, the reader can be given a copy that lasts longer.

// A reuse is the reason for an edge: read comes before value is overwritten.
type reuse struct {
	value int32
	read  modulo.Read
	// renamed says that writing the kernel out once more would add a trip to the edge.
	renamed bool
}

// LimitLifetimes adds the edges for a kernel that is written out so many times.
// No other edges with a Kind may follow.
func (g *Graph) LimitLifetimes(copies int32) {
	nodes := g.trip.Nodes
	g.copies = copies
	overwriter := make([]modulo.Read, len(nodes))
	for i := range overwriter {
		overwriter[i].Node = trip.None
	}
	settled := make([]bool, len(nodes))
	for i := range nodes {
		for _, out := range nodes[i].Outs {
			if out.Node != trip.None {
				settled[out.Node] = g.trip.Settled
			}
		}
		if n := &nodes[i]; n.Op.Tied() {
			overwriter[n.Args[0].Node] = modulo.Read{Node: int32(i), Distance: n.Args[0].Back}
		}
	}
	for _, v := range g.Values {
		next := overwriter[v.Writer]
		renamed := next.Node == trip.None
		if renamed && settled[v.Writer] && !nodes[v.Writer].Op.Tied() {
			next, renamed = modulo.Read{Node: v.Writer, Distance: 1}, false
		} else if renamed {
			next = modulo.Read{Node: v.Writer, Distance: copies}
			for nodes[next.Node].Op.Tied() {
				arg := nodes[next.Node].Args[0]
				next = modulo.Read{Node: arg.Node, Distance: next.Distance - arg.Back}
			}
		}
		for i, r := range v.Reads {
			if r == next && !renamed || i > 0 && r == v.Reads[i-1] {
				continue
			}
			g.Edges = append(g.Edges, modulo.Edge{From: r.Node, To: next.Node, Latency: g.turn(r.Node, next.Node), Distance: next.Distance - r.Distance})
			g.reuses = append(g.reuses, reuse{v.Writer, r, renamed})
		}
	}
}

// SpareCopies is how many of the kernel's copies a schedule does not need.
func (g *Graph) SpareCopies(s modulo.Schedule, interval int32) int32 {
	spare := g.copies - 1
	for i, r := range g.reuses {
		if e := g.Edges[len(g.Kinds)+i]; r.renamed {
			spare = min(spare, (s[e.To]-s[e.From]-e.Gap(interval))/interval)
		}
	}
	return spare
}

// Violated lists the reuse edges that a schedule breaks.
func (g *Graph) Violated(s modulo.Schedule, interval int32) (edges []int32) {
	for i := range g.reuses {
		if e := g.Edges[len(g.Kinds)+i]; s[e.To]-s[e.From] < e.Gap(interval) {
			edges = append(edges, int32(len(g.Kinds)+i))
		}
	}
	return edges
}

// Stretch changes the trip, within the slots that are idle at the interval, so that
// the first of the edges that is a reuse no longer holds. The graph then is out of
// date, though it may stretch others. It reports whether it could.
func (g *Graph) Stretch(edges []int32, interval int32) bool {
	t := g.trip
	candidates := make([]reuse, 0, len(edges))
	for _, e := range edges {
		i := int(e) - len(g.Kinds)
		if i < 0 || i >= len(g.reuses) {
			continue
		}
		if r := g.reuses[i]; r.read.Node != t.Nodes[r.value].Heir && (r.read.Node != r.value || t.Nodes[r.value].Role != trip.Bump) {
			candidates = append(candidates, r)
		}
	}
	if len(candidates) == 0 {
		return false
	}
	if i := slices.IndexFunc(candidates, func(r reuse) bool { return t.Nodes[r.value].Heir != trip.None }); i > 0 {
		candidates[0] = candidates[i]
	}
	return g.move(candidates[0], interval)
}

// StretchLookBacks gives copies to the readers that look back more trips than a
// register lasts, and reports whether it gave any. They could do without by running
// that much sooner, but that makes the pipeline deep.
func (g *Graph) StretchLookBacks(interval int32) (stretched bool) {
	for _, r := range g.reuses {
		if r.renamed && r.read.Distance > g.copies {
			stretched = g.move(r, interval) || stretched
		}
	}
	return stretched
}

// move makes a reader read the heir of a value.
func (g *Graph) move(r reuse, interval int32) (moved bool) {
	t := g.trip
	// A copy of an older value lets the reader look back less.
	back := func() int32 {
		if heir := &t.Nodes[t.Nodes[r.value].Heir]; heir.Role == trip.Copy && heir.Args[0].Node == r.value {
			return heir.Args[0].Back
		}
		return 0
	}
	if tooOld := r.read.Distance > g.copies; t.Nodes[r.value].Heir == trip.None || back() > r.read.Distance || tooOld && back() == 0 {
		from := trip.Operand{Node: r.value}
		if tooOld {
			from.Back = g.copies
		}
		if !g.addHeir(from, interval) {
			return false
		}
	}
	reader := &t.Nodes[r.read.Node]
	for a := range reader.Operands {
		overwrites := reader.Op.Tied() && a == &reader.Args[0]
		if a.Node == r.value && a.Back == r.read.Distance && !overwrites {
			a.Node, a.Back, moved = t.Nodes[r.value].Heir, a.Back-back(), true
		}
	}
	return moved
}

// addHeir adds a node with the value of an operand, in the pipe with more room. A copy
// lasts one interval more; a second load or bump is free to come at any time.
func (g *Graph) addHeir(from trip.Operand, interval int32) bool {
	t, n := g.trip, from.Node
	if g.load == [2]int32{} {
		g.load = t.Load(g.cpu)
	}
	load, node := g.load, &t.Nodes[n]
	pipe := isa.Even
	if load[isa.Odd] < load[isa.Even] {
		pipe = isa.Odd
	}
	if load[pipe] >= interval {
		return false
	}
	repeatable := node.Role == trip.Bump || node.Op.IsLoad() && !node.Source.IsPolled() && node.Walk != nil && len(node.Before) == 0
	var heir int32
	if repeatable && from.Back == 0 && load[node.Op.Pipe()] < interval {
		heir = t.AddTwin(n)
	} else {
		heir = t.AddCopy(from, n)
		t.Nodes[heir].Op = trip.CopyOp(pipe)
	}
	t.Nodes[n].Heir = heir
	g.load[t.Nodes[heir].Op.Pipe()]++
	return true
}
