package check

import (
	"math/bits"

	"github.com/spagen/spu/isa"
)

// word is a 32-bit value: a sum of multiples of atoms, plus a constant. Terms are
// hash-consed, so two words that are equal as Go values are equal on every run.
// The zero word is unknown, and so is all that is computed from it.
type word struct {
	sum id
	k   uint32
}

// quad is the content of a register or of a quadword of the frame.
type quad [4]word

// id names a node. A node is younger, and has a greater id, than its arguments.
type id int32

const (
	unknown id = iota
	nothing    // the empty sum
)

type kind uint16

const (
	variable kind = iota // stands for itself
	series               // imm * args[0] + args[1], where args[0] is the youngest atom
	opaque               // the sum args[0], which has grown too long to be kept apart
	product              // args[0] * args[1]
	zeroMask             // all ones if args[0] is zero, else zero
	bytesOf              // for each i, the byte of args[i] that imm's i-th two bits name
	lanewise             // a word of op's result, from the same word of each operand
	whole                // word imm of op's result, from a tuple for each operand
	lookedUp             // word 0 of op's result, from the tuple args[0] and the count args[1]
	loaded               // word imm of the quadword at args[0], in the version of memory args[1]
	tuple                // its arguments and imm, for comparing them all at once
)

type node struct {
	kind   kind
	op     isa.Op
	length uint8 // of a series
	imm    uint32
	args   [4]word
}

// terms holds every node of a proof.
type terms struct {
	pages   []*[pageSize]node // so that growing copies nothing
	count   id
	buckets []id // open addressing, never more than half full

	linkedAt, loadedAt word // the function's start, and the same with the load offset
	returnsTo          word

	hasCut, neverCuts bool // the sum of an address or a counter: see short
}

var zero = constant(0)

func constant(k uint32) word { return word{nothing, k} }

func splat(w word) quad { return quad{w, w, w, w} }

func constantQuad(q isa.Quad) quad {
	return quad{constant(q[0]), constant(q[1]), constant(q[2]), constant(q[3])}
}

func (w word) known() bool        { return w.sum != unknown }
func (w word) isConstant() bool   { return w.sum == nothing }
func (w word) plus(k uint32) word { return w.withConstant(w.k + k) }

func (w word) withConstant(k uint32) word {
	if !w.known() {
		return w
	}
	return word{w.sum, k}
}

// same reports whether two words are known to be equal.
func same(a, b word) bool { return a == b && a.known() }

// constants is q, if its words are constants.
func (q *quad) constants() isa.Quad { return isa.Quad{q[0].k, q[1].k, q[2].k, q[3].k} }

func (q *quad) isConstant() bool {
	return q[0].isConstant() && q[1].isConstant() && q[2].isConstant() && q[3].isConstant()
}

const pageSize = 256

func (t *terms) node(i id) *node { return &t.pages[uint32(i)/pageSize][uint32(i)%pageSize] }

func (t *terms) keep(n *node) id {
	if int(t.count) == pageSize*len(t.pages) {
		t.pages = append(t.pages, new([pageSize]node))
	}
	*t.node(t.count) = *n
	t.count++
	return t.count - 1
}

// reset forgets every term, and expects about so many.
func (t *terms) reset(expected int) {
	if t.buckets == nil {
		t.buckets = make([]id, 2<<bits.Len(uint(expected)))
	}
	clear(t.buckets)
	for t.count = 0; t.count <= nothing; {
		t.keep(&node{})
	}
}

// fresh is a word that equals no other.
func (t *terms) fresh() word { return word{sum: t.keep(&node{})} }

func (t *terms) freshQuad() quad { return quad{t.fresh(), t.fresh(), t.fresh(), t.fresh()} }

func (t *terms) freshQuads(n int) []quad {
	quads := make([]quad, n)
	for i := range quads {
		quads[i] = t.freshQuad()
	}
	return quads
}

// atom is the word that n computes from its first count arguments.
func (t *terms) atom(n *node, count int) word {
	for _, a := range n.args[:count] {
		if !a.known() {
			return word{}
		}
	}
	if 2*int(t.count) > len(t.buckets) {
		t.grow()
	}
	bucket := t.find(n)
	if *bucket == unknown {
		*bucket = t.keep(n)
	}
	return word{sum: *bucket}
}

func (t *terms) find(n *node) *id {
	h := uint64(n.kind)<<40 | uint64(n.op)<<32 | uint64(n.imm)
	for _, a := range &n.args {
		h = (h ^ h>>29 + uint64(a.sum)<<32 + uint64(a.k)) * 0x9e3779b97f4a7c15
	}
	for i := int(h >> 33); ; i++ {
		if b := &t.buckets[i&(len(t.buckets)-1)]; *b == unknown || *t.node(*b) == *n {
			return b
		}
	}
}

func (t *terms) grow() {
	size := len(t.buckets)
	for size < 4*int(t.count) {
		size *= 2
	}
	t.buckets = make([]id, size)
	for i := range t.count {
		if n := t.node(i); n.kind != variable {
			*t.find(n) = i
		}
	}
}

// nodeOf is the node that w is, if w is one atom of that kind and no more.
func (t *terms) nodeOf(w word, k kind) (node, bool) {
	n := *t.node(w.sum)
	return n, n.kind == k && w.k == 0
}

func (t *terms) pack(q *quad) word { return t.atom(&node{kind: tuple, args: *q}, len(q)) }

func (t *terms) pair(a, b word) word { return t.atom(&node{kind: tuple, args: [4]word{a, b}}, 2) }
