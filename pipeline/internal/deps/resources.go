package deps

import (
	"math/bits"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// Every stall that a schedule must avoid is a resource that two instructions want.
const (
	port       = modulo.Other << iota // the local store's, which fetch needs too
	floatUnit                         // an FP7 holds up an FP6 in the next cycle
	blockStart                        // see Grid
	evenSingle
	oddSingle
	loneRow     // see KeepParity
	firstShared // channels and carriers have bits from here up
	sharedBits  = 56
)

type resources struct {
	cpu   *isa.Model
	store []modulo.Resources
	keys  []int32 // a carrier's index, or the complement of a channel group
}

// shared gives each key two bits, one for either pipe. Keys past the last bit start
// over, which is safe.
func (r *resources) shared(key int32) [2]modulo.Resources {
	i := slices.Index(r.keys, key)
	if i < 0 {
		i, r.keys = len(r.keys), append(r.keys, key)
	}
	even := firstShared << (2 * i % sharedBits)
	return [...]modulo.Resources{isa.Even: even, isa.Odd: even << 1}
}

func (r *resources) uses(t *trip.Trip, i int32, carrier []bool) []modulo.Resources {
	n, start := &t.Nodes[i], len(r.store)
	take := func(set modulo.Resources, from, to int) {
		for len(r.store) < start+to {
			r.store = append(r.store, 0)
		}
		for cycle := from; cycle < to; cycle++ {
			r.store[start+cycle] |= set
		}
	}
	pipe := n.Op.Pipe()
	take(modulo.EvenPipe<<pipe, 0, 1)
	switch blocked := r.cpu.Blocks(n.Op); {
	case blocked > 0:
		take(modulo.EvenPipe|modulo.OddPipe, 0, 1+blocked)
		take(blockStart, 0, 1)
	case n.Op.UsesPort():
		take(port, 0, 1)
	case n.Op.IsChannel():
		take(r.shared(^isa.ChannelGroup(n.Imm))[isa.Odd], 0, isa.ChannelRetryCycles)
	case n.Op.Class() == isa.ClassFP6:
		take(floatUnit, 0, 1)
	case pipe == isa.Even:
		take(floatUnit, 1, r.cpu.Gap(n.Op, isa.FA))
	}
	if r.cpu.Blocks(n.Op) == 0 {
		take(evenSingle<<pipe, 0, 1)
	}
	// A walk may read its carrier at any time but while the bump is under way.
	if carrier[i] {
		both := r.shared(i)
		take(both[isa.Even]|both[isa.Odd], 0, r.cpu.Latency(n.Op))
	}
	if n.ReadsCarrier() && !t.Renamed {
		take(r.shared(n.Walk.Carrier)[pipe], 0, 1)
	}
	return r.store[start:]
}

func (g *Graph) addNodes(lag int32) {
	t := g.trip
	closing := t.Nodes[t.Closing].Rank
	carrier, tail := make([]bool, len(t.Nodes)), false
	for i := range t.Nodes {
		n := &t.Nodes[i]
		if n.ReadsCarrier() && !t.Renamed {
			carrier[n.Walk.Carrier] = true
		}
		tail = tail || n.Rank > closing && t.HasEffect(n)
	}
	r := resources{cpu: g.cpu, store: make([]modulo.Resources, 0, 2*len(t.Nodes))}
	g.Nodes = make([]modulo.Node, len(t.Nodes))
	for i := range t.Nodes {
		n := &t.Nodes[i]
		g.Nodes[i] = modulo.Node{Pipe: n.Op.Pipe(), Uses: r.uses(t, int32(i), carrier), Rank: n.Rank, Late: lag}
		// A side effect after the last exit belongs to the next pass of the kernel.
		if tail && (n.Rank > closing || n.Added) {
			g.Nodes[i].Late++
		}
	}
}

// Reserve says what each row of a kernel of about so many instructions must leave
// alone, or returns nil if the graph then cannot fit. A kernel longer than the lines
// that a branch brings must let fetch have the port now and then.
func (g *Graph) Reserve(interval, copies, words int32) []modulo.Resources {
	const fetched = (isa.FetchLines - 1) * isa.FetchLineBytes / 4
	const period = isa.FetchWindow + 1
	reserved, load := make([]modulo.Resources, interval), g.Load()
	accesses := &load[bits.TrailingZeros64(uint64(port))]
	if words > fetched && *accesses >= period {
		// The last lines ask for nothing that the loop needs.
		rows := min(interval, copies*interval-fetched/2+period)
		for row := int32(period - 1); row < rows; row += period {
			reserved[row] = port
			*accesses++
		}
	}
	if slices.Max(load[:]) > interval {
		return nil
	}
	return reserved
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
		if n := &g.Nodes[i]; n.Uses[0]&blockStart != 0 {
			n.Uses = append(slices.Clip(n.Uses), loneRow)
		} else if n.Pipe == emptier {
			n.Uses[0] |= loneRow
		}
	}
}

// Grid fixes the rows of the instructions that block both pipes, with the other rows
// spread evenly between them, and reports whether there are any. Placed freely, such
// instructions leave gaps that are just too short for another. They go two by two, so
// that only one left over needs KeepParity's idle slot.
func (g *Graph) Grid(reserved []modulo.Resources) bool {
	var blocks []*modulo.Node
	for i := range g.Nodes {
		if n := &g.Nodes[i]; n.Uses[0]&blockStart != 0 {
			blocks = append(blocks, n)
		}
	}
	if len(blocks) < 2 {
		return false
	}
	for row := range reserved {
		reserved[row] |= blockStart
	}
	span, end := 1+g.cpu.Blocks(isa.DFA), 0
	singles, runs := len(reserved)-len(blocks)*span, (len(blocks)+1)/2
	for b, n := range blocks {
		start := b*span + b/2*singles/runs
		n.Uses, end = n.Uses[:span], start+span
		reserved[start] &^= blockStart
		for row := start; row < end; row++ {
			reserved[row] |= evenSingle | oddSingle
		}
	}
	if len(blocks)%2 == 1 {
		reserved[end] |= loneRow
	}
	return true
}
