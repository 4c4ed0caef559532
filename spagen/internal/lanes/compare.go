package lanes

import (
	"math"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Relation is a way to compare two numbers.
type Relation uint8

// The relations ==, !=, >, <, >= and <=.
const (
	Eq Relation = iota
	Ne
	Gt
	Lt
	Ge
	Le
)

// Compare masks the lanes where the relation holds or, if inverted, those where
// it does not: a branch can take either for free.
func (o Ops) Compare(r Relation, a, b *ir.Value) (mask *ir.Value, inverted bool) {
	if r == Lt || r == Le {
		a, b = b, a
	}
	switch {
	case r == Eq, r == Ne:
		return o.equal(a, b), r == Ne
	case r == Gt, r == Lt:
		return o.greater(a, b), false
	case o.Float && o.Bits == 64: // a NaN is neither greater nor less
		return o.op(isa.OR, o.greater(a, b), o.equal(a, b)), false
	}
	return o.greater(b, a), true
}

func (o Ops) equal(a, b *ir.Value) *ir.Value {
	switch {
	case o.Float && o.Bits == 64:
		return o.compareDoubles(Ops.equal, a, b)
	case o.Float:
		return o.op(isa.FCEQ, a, b)
	case o.Bits == 64:
		words := o.op(isa.CEQ, a, b)
		return o.op(isa.AND, words, o.shuffle(words, words, "BADC"))
	}
	return o.op(o.sized(isa.CEQB, isa.CEQH, isa.CEQ), a, b)
}

func (o Ops) greater(a, b *ir.Value) *ir.Value {
	switch {
	case o.Float && o.Bits == 64:
		return o.compareDoubles(Ops.greater, a, b)
	case o.Float:
		return o.op(isa.FCGT, a, b)
	case o.Bits == 64:
		low := o.op(isa.CLGT, a, b)
		high := low
		if o.Signed {
			high = o.op(isa.CGT, a, b)
		}
		decided := o.op(isa.SELB, high, o.shuffle(low, low, "BBDD"), o.op(isa.CEQ, a, b))
		return o.shuffle(decided, decided, "AACC")
	case o.Signed:
		return o.op(o.sized(isa.CGTB, isa.CGTH, isa.CGT), a, b)
	}
	return o.op(o.sized(isa.CLGTB, isa.CLGTH, isa.CLGT), a, b)
}

// compareDoubles compares doubles as integers, since the Cell has no instruction
// for it. Sign and magnitude become two's complement, which makes the zeros equal.
func (o Ops) compareDoubles(relation func(Ops, *ir.Value, *ir.Value) *ir.Value, a, b *ir.Value) *ir.Value {
	ints := o.as(mach.Int64)
	split := func(x *ir.Value) (key, nan *ir.Value) {
		size, signs := o.Abs(x), o.imm(isa.ROTMAI, x, -31)
		key = o.op(isa.SELB, size, ints.Neg(size), o.shuffle(signs, signs, "AACC"))
		return key, o.as(mach.Uint64).greater(size, o.splat(math.Float64bits(math.Inf(1))))
	}
	keyA, nanA := split(a)
	keyB, nanB := split(b)
	return o.op(isa.ANDC, relation(ints, keyA, keyB), o.op(isa.OR, nanA, nanB))
}
