package lanes

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// AddSat is a + b, or the nearest integer to it that a lane can hold.
func (o Ops) AddSat(a, b *ir.Value) *ir.Value {
	if o.Bits == 8 && !o.Signed { // with no more than there is room for, no byte carries
		return o.op(isa.A, a, o.Min(b, o.Not(a)))
	}
	sum := o.Add(a, b)
	fell := o.greater(a, sum)
	if o.Signed {
		return o.saturate(sum, b, fell, o.most())
	}
	return o.op(isa.OR, sum, fell)
}

// SubSat is a - b, or the nearest integer to it that a lane can hold.
func (o Ops) SubSat(a, b *ir.Value) *ir.Value {
	switch {
	case o.Signed:
		difference := o.Sub(a, b)
		return o.saturate(difference, b, o.greater(difference, a), o.least())
	case o.Bits == 8:
		return o.op(isa.AND, o.op(isa.ABSDB, a, b), o.greater(a, b))
	}
	return o.op(isa.AND, o.Sub(a, b), o.greater(a, b))
}

// saturate mends a signed result, which has wrapped unless it moved backwards exactly
// where b is negative. The limit is the one that a positive b can pass.
func (o Ops) saturate(result, b, backwards *ir.Value, limit uint64) *ir.Value {
	negative := o.greater(o.splat(0), b)
	return o.op(isa.SELB, result, o.op(isa.XOR, negative, o.splat(limit)), o.op(isa.XOR, negative, backwards))
}

// PackSat is Narrow, with each number first brought into the range of the narrower lane.
func (o Ops) PackSat(a, b *ir.Value) *ir.Value { return o.packWithin(o.narrower().Type, a, b) }

// PackSatUnsigned is PackSat into unsigned lanes.
func (o Ops) PackSatUnsigned(a, b *ir.Value) *ir.Value {
	return o.packWithin(Type{Bits: o.Bits / 2}, a, b)
}

func (o Ops) packWithin(to Type, a, b *ir.Value) *ir.Value {
	clamp := func(v *ir.Value) *ir.Value {
		if v = o.Min(v, o.splat(to.most())); o.Signed {
			return o.Max(v, o.splat(to.least()))
		}
		return v
	}
	return o.Narrow(clamp(a), clamp(b))
}

func (t Type) most() uint64 {
	if t.Signed {
		return t.Ones() >> 1
	}
	return t.Ones()
}

// least has its sign extended to 64 bits.
func (t Type) least() uint64 {
	if t.Signed {
		return ^t.most()
	}
	return 0
}
