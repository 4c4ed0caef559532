package deps

import (
	"math/bits"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/timing"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// Every stall that a schedule must avoid is a resource that two instructions want.
const (
	port       = modulo.Other << iota // timing.Port
	floatUnit                         // timing.Float
	bandStart                         // see bands.go
	evenSingle                        // a pipe, as instructions that do not block take it
	oddSingle
	loneRow     // see KeepParity
	firstShared // channels and carriers have bits from here up
	sharedBits  = 56
)

var units = [...]modulo.Resources{
	timing.EvenPipe: modulo.EvenPipe, timing.OddPipe: modulo.OddPipe, timing.Port: port, timing.Float: floatUnit,
}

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
	for _, h := range timing.Holds(r.cpu, n.Op) {
		if h.Unit == timing.Channel {
			take(r.shared(^isa.ChannelGroup(n.Imm))[isa.Odd], h.From, h.To)
		} else {
			take(units[h.Unit], h.From, h.To)
		}
	}
	if r.cpu.Blocks(n.Op) > 0 {
		take(bandStart, 0, 1)
	} else {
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
