package deps

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/modulo"
)

// Some instructions spoil the rows after their own: a double blocks both pipes, and an FP7
// keeps an FP6 out of the next cycle. Placed one by one, they leave gaps that are just too
// short to use. So they are packed into bands: runs of rows that are kept for them, with the
// other rows spread evenly between.

// bands gives the first row of each of count instructions that take span rows, when they
// stand in so many runs in a kernel of so many rows.
func bands(count, span, runs, rows int) []int {
	starts, others := make([]int, count), rows-count*span
	for i := range starts {
		starts[i] = i*span + i*runs/count*others/runs
	}
	return starts
}

// Band fixes the rows of the instructions that need it, and reports whether there are any.
func (g *Graph) Band(reserved []modulo.Resources) bool {
	return g.bandDoubles(reserved) || g.bandSlowFloats(reserved)
}

func (g *Graph) holding(set modulo.Resources, cycle int) (nodes []*modulo.Node) {
	for i := range g.Nodes {
		if n := &g.Nodes[i]; cycle < len(n.Uses) && n.Uses[cycle]&set != 0 {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// keepRows lets an instruction that holds bandStart begin only in the given rows.
func keepRows(reserved []modulo.Resources, starts []int) {
	for row := range reserved {
		reserved[row] |= bandStart
	}
	for _, row := range starts {
		reserved[row] &^= bandStart
	}
}

// bandDoubles puts them two by two, so that only one left over needs KeepParity's idle slot.
func (g *Graph) bandDoubles(reserved []modulo.Resources) bool {
	doubles, span := g.holding(bandStart, 0), 1+g.cpu.Blocks(isa.DFA)
	if len(doubles) < 2 {
		return false
	}
	starts := bands(len(doubles), span, (len(doubles)+1)/2, len(reserved))
	keepRows(reserved, starts)
	for i, n := range doubles {
		n.Uses = n.Uses[:span]
		for row := starts[i]; row < starts[i]+span; row++ {
			reserved[row] |= evenSingle | oddSingle
		}
	}
	if len(doubles)%2 == 1 {
		reserved[starts[len(starts)-1]+span] |= loneRow
	}
	return true
}

// bandSlowFloats makes as many runs of FP7 as there are rows to spare, since each run loses
// one. It leaves them alone if every one can have a run to itself.
func (g *Graph) bandSlowFloats(reserved []modulo.Resources) bool {
	slow := g.holding(floatUnit, 1)
	spare := len(reserved) - len(slow) - len(g.holding(floatUnit, 0))
	if spare <= 0 || spare >= len(slow) || len(g.holding(bandStart, 0)) > 0 {
		return false
	}
	starts := bands(len(slow), 1, spare, len(reserved))
	keepRows(reserved, starts)
	for i, n := range slow {
		reserved[starts[i]] |= floatUnit
		reserved[starts[i]+1] |= floatUnit
		n.Uses[0], n.Uses[1] = n.Uses[0]|bandStart, n.Uses[1]&^floatUnit
	}
	return true
}

// KeepParity leaves the emptier pipe idle in the row after each run of instructions that
// block both pipes. Such an instruction takes one word and never pairs, so the next pair
// may need a nop before it, and the nop needs a slot.
func (g *Graph) KeepParity() {
	load, emptier := g.trip.Load(g.cpu), isa.Even
	if load[isa.Odd] < load[isa.Even] {
		emptier = isa.Odd
	}
	for i := range g.Nodes {
		if n := &g.Nodes[i]; n.Uses[0]&bandStart != 0 {
			n.Uses = append(slices.Clip(n.Uses), loneRow)
		} else if n.Pipe == emptier {
			n.Uses[0] |= loneRow
		}
	}
}
