package vec

import (
	"fmt"

	"github.com/spagen/spu/spagen"
)

// node is a scalar of one trip: a number, or the mask that a comparison gives.
type node struct {
	op       op
	kind     kind // of a mask, that of the numbers it chooses between
	args     []*node
	imm      uint64       // a constant's bits, a shift, a divisor, or the kind that is converted
	scalar   spagen.Value // of opScalar
	function *function    // of opCall
	array    *array       // of opGather
	block    *block       // the innermost that it changes in, or nil
	arm      *guard       // of the If that it was made in, which alone may use it
	site     spagen.Site
	partial  bool // it is a step towards the result of the call at site

	// mistake waits here for a loop to report it to.
	mistake string
}

type op uint8

const (
	opConst op = iota
	opScalar
	opTrip  // the index of its block
	opGiven // by a statement: a load, or a variable that an inner loop carries

	opGather // of the element that its operand names

	// These only move bytes, and so merge with the shuffles around them.
	opResize // drop high bytes, or add zeros
	opPad    // add high bytes of any value
	opSpread // fill every byte with one of a mask

	opAdd
	opSub
	opMul
	opMulAdd
	opMulHalves // of words, their low halfwords
	opMulHalvesAdd
	opNeg
	opAbs
	opDistance // between bytes
	opMin
	opMax
	opAnd
	opOr
	opXor
	opNot
	opEq
	opGt
	opSelect // the second operand where the third holds
	opShiftLeft
	opShiftRight
	opDivide
	opExtend // the sign of each element's low half
	opToFloat
	opToInt
	opToDouble // from the low word of each element
	opToSingle // into it
	opCall
)

func constant(k kind, bits uint64) *node { return &node{op: opConst, kind: k, imm: bits} }

func mistaken(k kind, format string, args ...any) *node {
	return &node{op: opConst, kind: k, mistake: fmt.Sprintf(format, args...)}
}

func orMistake(n *node, k kind) *node {
	if n == nil {
		return mistaken(k, "a value is used before it is made: this is the zero value of its Go type")
	}
	return n
}

// apply makes an operation whose result has the kind of its first operand.
func apply(o op, args ...*node) *node {
	n := &node{op: o, kind: args[0].kind, args: args}
	for _, a := range args {
		n.block = deeper(n.block, a.block)
		if a.mistake != "" {
			n.mistake = a.mistake
		}
	}
	if n.block != nil {
		l := n.block.loop
		n.site, n.arm = l.here(), l.guard
		for _, a := range args {
			l.seesArm(a)
			a.partial = a.partial || a.site == n.site
		}
		l.use(n)
		n.mistake = ""
		n.block.nodes++
	}
	return n
}

// use checks that a node is sound, and can be used now.
func (l *Loop) use(n *node) *node {
	if l.sees(n.block, "a value") && n.mistake != "" {
		l.errorf("%s", n.mistake)
	}
	l.seesArm(n)
	return n
}

// name gives a vector of the node's values the name of the Go variable that has its Expr.
func (n *node) name(q spagen.Quad) {
	if n.kind.isFloat() && opAnd <= n.op && n.op <= opGt { // a mask, which has no float in it
		n.site.Name(q)
	} else {
		n.site.Name(n.kind.lanes(q))
	}
}

// as and with complete a node that apply has just made.
func (n *node) as(k kind) *node {
	n.kind = k
	return n
}

func (n *node) with(imm int) *node {
	n.imm = uint64(imm)
	return n
}
