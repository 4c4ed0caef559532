package vec

import (
	"slices"

	"github.com/spagen/spu/spagen"
)

// pack is nodes of one size whose values lie side by side: all those of the first
// trip, then those of the second, and so on. A nil node leaves a gap.
//
// A pack of one node is classic vectorisation, with a trip in each lane. The stores
// of one stride make a longer pack. If its nodes are all the same operation, that
// can run on the packs of their operands, and its result needs no shuffle. This is
// Rosen, Nuzman and Zaks's "Loop-aware SLP in GCC". Where the nodes differ, each is
// computed alone, and they are interleaved.
type pack []*node

const (
	maxPack  = 16
	maxPacks = 1 << 14 // in a plan: the packs of shared operands can multiply
)

// bytes tells where each byte of a pack is to be found. Only arithmetic makes
// vectors, so any chain of loads, conversions and stores is a single gather.
func (p *plan) bytes(nodes ...*node) []pick {
	if len(nodes) > maxPack {
		return p.interleave(nodes)
	}
	var key [maxPack]*node
	copy(key[:], nodes)
	if known := p.packs[packKey{key, len(nodes)}]; known != nil {
		return known
	}
	var picks []pick
	switch first := pack(nodes).first(); {
	case len(nodes) == 1 && len(first.args) == 0:
		picks = p.leaf(first)
	case len(nodes) == 1 && first.op == opGather:
		picks = p.lookUp(first)
	case len(nodes) == 1, p.packing && len(p.packs) < maxPacks && pack(nodes).isAlike():
		picks = p.operate(nodes)
	default:
		picks = p.interleave(nodes)
	}
	p.packs[packKey{key, len(nodes)}] = picks
	return picks
}

type packKey struct {
	nodes [maxPack]*node
	len   int
}

// give says what a node of opGiven holds.
func (p *plan) give(n *node, picks []pick) { p.packs[packKey{[maxPack]*node{n}, 1}] = picks }

func (nodes pack) first() *node {
	return nodes[slices.IndexFunc(nodes, func(n *node) bool { return n != nil })]
}

// isAlike reports whether the nodes are one operation, and worth doing as a pack.
func (nodes pack) isAlike() bool {
	first, repeats := nodes.first(), 0
	for _, n := range nodes {
		if n != nil && (n.op <= opGather || n.function != first.function || n.op != first.op || n.kind != first.kind || n.imm != first.imm || n.args[0].kind != first.args[0].kind) {
			return false
		}
		if n == first {
			repeats++
		}
	}
	return repeats < len(nodes)
}

func (p *plan) interleave(nodes pack) []pick {
	size := nodes.first().kind.size()
	picks := make([]pick, p.lanes*len(nodes)*size)
	for i, n := range nodes {
		if n == nil {
			continue
		}
		own := p.bytes(n)
		for trip := range p.lanes {
			copy(picks[(trip*len(nodes)+i)*size:], own[trip*size:][:size])
		}
	}
	return picks
}

func (p *plan) operate(nodes pack) []pick {
	first := nodes.first()
	packs, operands := make([]pack, len(first.args)), make([][]pick, len(first.args))
	for i := range operands {
		packs[i] = make(pack, len(nodes))
		for k, n := range nodes {
			if n != nil {
				packs[i][k] = n.args[i]
			}
		}
		operands[i] = p.bytes(packs[i]...)
	}
	if first.op < opAdd {
		return resize(first, operands[0])
	}
	defer p.at(first.site)()
	var args [][]*vector
	for i, picks := range operands {
		args = append(args, packs[i].hold(p.vectorsOf(picks)))
	}
	results := make([]*vector, len(args[0]))
	for i := range results {
		v := &vector{cost: first.kind.cost(first.op), emit: func(_ *emitter, args []spagen.Quad) spagen.Quad {
			return first.compute(args)
		}}
		for _, a := range args {
			v.args = append(v.args, a[i])
		}
		results[i] = p.add(v)
	}
	return bytesOf(nodes.hold(results), len(operands[0]))
}

// resize does an operation that only moves bytes.
func resize(n *node, from []pick) (picks []pick) {
	size := n.kind.size()
	for element := range slices.Chunk(from, n.args[0].kind.size()) {
		for i := len(element) - size; i < len(element); i++ {
			switch {
			case i >= 0:
				picks = append(picks, element[i])
			case n.op == opSpread:
				picks = append(picks, element[0])
			default:
				picks = append(picks, pick{wanted: n.op == opResize})
			}
		}
	}
	return picks
}

func (p *plan) leaf(n *node) []pick {
	switch n.op {
	case opScalar:
		return p.repeat(n.kind, p.add(&vector{emit: func(*emitter, []spagen.Quad) spagen.Quad { return n.scalar.Quad() }}))
	case opTrip:
		return p.trips(n.block)
	}
	return p.constants(n.kind, func(int) uint64 { return n.imm })
}

func (p *plan) constants(k kind, inTrip func(int) uint64) (picks []pick) {
	for trip := range p.lanes {
		for shift := 8 * (k.size() - 1); shift >= 0; shift -= 8 {
			picks = append(picks, pick{n: uint8(inTrip(trip) >> shift), wanted: true})
		}
	}
	return picks
}

// repeat gives every trip the element in a vector's preferred slot.
func (p *plan) repeat(k kind, v *vector) []pick {
	return slices.Repeat(bytesOf([]*vector{v}, quadBytes)[k.slot():][:k.size()], p.lanes)
}

// trips is the index of a block.
func (p *plan) trips(b *block) []pick {
	counter := p.add(&vector{depth: b.depth(), cost: slots{even: 2}})
	if b.isInner() {
		counter.emit = p.pass.index()
		return p.repeat(i32, counter)
	}
	counter.emit = func(e *emitter, _ []spagen.Quad) spagen.Quad {
		return e.outer.Index().ShiftLeft(p.logLanes()).Quad()
	}
	first, lane := &node{op: opGiven, kind: i32}, &node{op: opGiven, kind: i32}
	p.give(first, p.repeat(i32, counter))
	p.give(lane, p.constants(i32, func(trip int) uint64 { return uint64(trip) }))
	return p.bytes(apply(opAdd, first, lane))
}
