// Package modulo finds modulo schedules: a time for each instruction of one trip,
// such that a new trip can start every interval. It knows dependences and
// resources, and nothing of what the instructions do.
//
// Time counts from the end of the kernel pass that holds the Anchor, the branch
// that closes the loop, which so issues at -1. The schedulers place instructions as
// late as they can, which keeps values short-lived and the prolog small.
package modulo

import "github.com/spagen/spu/isa"

// Resources is a set of things that one instruction at a time can use in a cycle.
type Resources uint64

// The pipes. The meaning of the bits from Other up is the caller's.
const (
	EvenPipe Resources = 1 << iota
	OddPipe
	Other
)

// Node is an instruction.
type Node struct {
	Pipe isa.Pipe
	Uses []Resources // by cycle from its issue; Uses[0] holds its pipe
	Rank int32       // its place in the source
	Late int32       // how many stages after the anchor's it may lie
}

// Edge says that To, Distance trips later, issues at least Latency after From.
// Distance may be negative.
type Edge struct {
	From, To          int32
	Latency, Distance int32
}

// Gap is the least time from From to To within one trip.
func (e Edge) Gap(interval int32) int32 { return e.Latency - e.Distance*interval }

// Graph is one trip of a loop.
type Graph struct {
	Nodes  []Node
	Edges  []Edge
	Anchor int32
	// Causes is how many of the first edges the source itself asks for.
	Causes int
}

// Schedule is the issue time of each node.
type Schedule []int32

// Row is the cycle of the kernel in which time t falls.
func Row(t, interval int32) int32 {
	if t %= interval; t < 0 {
		return t + interval
	}
	return t
}

// Stage is the kernel pass in which time t falls. The anchor's is -1.
func Stage(t, interval int32) int32 { return (t - Row(t, interval)) / interval }

// An arc is an edge as one of its ends sees it, at a fixed interval.
type arc struct {
	node, gap int32
	edge      int32
}

// arcs lists each node's edges to other nodes, or from them if incoming.
func (g *Graph) arcs(interval int32, incoming bool) [][]arc {
	ends := func(e Edge) (near, far int32) {
		if incoming {
			return e.To, e.From
		}
		return e.From, e.To
	}
	count := make([]int32, len(g.Nodes))
	for _, e := range g.Edges {
		near, _ := ends(e)
		count[near]++
	}
	lists, store := make([][]arc, len(g.Nodes)), make([]arc, len(g.Edges))
	for n, c := range count {
		lists[n], store = store[:0:c], store[c:]
	}
	for i, e := range g.Edges {
		if near, far := ends(e); near != far {
			lists[near] = append(lists[near], arc{far, e.Gap(interval), int32(i)})
		}
	}
	return lists
}
