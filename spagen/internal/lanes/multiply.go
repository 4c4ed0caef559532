package lanes

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Mul is a * b: for integers, the low half of the product.
func (o Ops) Mul(a, b *ir.Value) *ir.Value {
	switch {
	case o.Float:
		return o.op(o.precision(isa.FM, isa.DFM), a, b)
	case o.Bits == 8:
		halves := o.as(mach.Uint16)
		return o.joinBytes(halves.Mul(o.imm(isa.ROTHMI, a, -8), o.highBytes(b)), halves.Mul(a, b))
	case o.Bits == 16:
		return o.shuffle(o.op(isa.MPYHHU, a, b), o.op(isa.MPYU, a, b), "BbDdFfHh")
	case o.Bits == 64:
		return o.mulDoublewords(a, b)
	}
	return o.mulWords(a, b)
}

// MulHigh is the high half of a * b, for integers of up to 32 bits.
func (o Ops) MulHigh(a, b *ir.Value) *ir.Value {
	switch {
	case o.Bits == 8:
		a0, a1 := o.WidenLanes(a)
		b0, b1 := o.WidenLanes(b)
		high, _ := o.Deinterleave(o.wider().Mul(a0, b0), o.wider().Mul(a1, b1))
		return high
	case o.Bits == 16 && o.Signed:
		return o.shuffle(o.op(isa.MPYHH, a, b), o.op(isa.MPY, a, b), "AaCcEeGg")
	case o.Bits == 16:
		return o.shuffle(o.op(isa.MPYHHU, a, b), o.op(isa.MPYU, a, b), "AaCcEeGg")
	}
	high, _ := o.wholeProduct(a, b)
	return high
}

// mulWords leaves out the partial product that a small constant makes zero.
func (o Ops) mulWords(a, b *ir.Value) *ir.Value {
	if fitsHalf(a) {
		a, b = b, a
	}
	product := o.Add(o.op(isa.MPYH, a, b), o.op(isa.MPYU, a, b))
	if fitsHalf(b) {
		return product
	}
	return o.Add(product, o.op(isa.MPYH, b, a))
}

func fitsHalf(v *ir.Value) bool {
	return v.Kind == ir.Const && (v.Quad[0]|v.Quad[1]|v.Quad[2]|v.Quad[3])>>16 == 0
}

// wholeProduct multiplies words, from the four products of their halves. No sum can
// carry, and all the shifts move whole bytes, so either pipe can do them.
func (o Ops) wholeProduct(a, b *ir.Value) (high, low *ir.Value) {
	upper := func(v *ir.Value) *ir.Value { return o.imm(isa.ROTMI, v, -16) }
	swapped, least := o.RotateLeft(b, 16), o.op(isa.MPYU, a, b)
	first := o.op(isa.MPYHHAU, upper(least), a, swapped)
	second := o.Add(o.op(isa.MPYU, a, swapped), o.op(isa.AND, first, o.splat(0xffff)))
	high = o.Add(o.op(isa.MPYHHAU, upper(first), a, b), upper(second))
	if o.Signed { // read as unsigned, a negative factor is too large by 2^32
		ifNegative := func(x, then *ir.Value) *ir.Value { return o.op(isa.ANDC, then, o.imm(isa.CGTI, x, -1)) }
		high = o.Sub(high, o.Add(ifNegative(a, b), ifNegative(b, a)))
	}
	return high, o.shuffle(second, least, "BbDdFfHh")
}

// mulDoublewords needs only the product of the low words, if both factors are widened.
func (o Ops) mulDoublewords(a, b *ir.Value) *ir.Value {
	words, signed := o.as(mach.Uint32), a.Is(isa.XSWD) && b.Is(isa.XSWD)
	if signed {
		words, a, b = o.as(mach.Int32), a.Args[0], b.Args[0]
	}
	widened, lanes := signed || hasZeroHighWords(a) && hasZeroHighWords(b), [2]int{1, 3}
	x, inX := lowWords(a)
	if y, inY := lowWords(b); widened && inX == inY { // both halves of a vector then share one product
		a, b, lanes = x, y, inX
	}
	high, low := words.wholeProduct(a, b)
	if !widened {
		cross := words.Mul(a, o.shuffle(b, b, "BADC"))
		high = words.Add(high, words.Add(cross, o.shuffle(cross, cross, "BADC")))
	}
	return words.pickLanes(high, low, func(i int) int { return lanes[i/2] + i%2*4 })
}

// lowWords gives the vector and the lanes that the low words of v were shuffled from, or
// else v and its own.
func lowWords(v *ir.Value) (from *ir.Value, lanes [2]int) {
	own := [2]int{1, 3}
	if !v.Is(isa.SHUFB) || v.Args[0] != v.Args[1] || v.Args[2].Kind != ir.Const {
		return v, own
	}
	for i, word := range own {
		control := v.Args[2].Quad[word]
		if lanes[i] = int(control >> 26 & 3); control != 0x00010203+0x04040404*uint32(lanes[i]) {
			return v, own
		}
	}
	return v.Args[0], lanes
}

func hasZeroHighWords(v *ir.Value) bool {
	switch {
	case v.Is(isa.SHUFB) && v.Args[2].Kind == ir.Const:
		const zeros = zeroByte * 0x01010101
		return v.Args[2].Quad[0] == zeros && v.Args[2].Quad[2] == zeros
	case v.Is(isa.AND):
		return hasZeroHighWords(v.Args[0]) || hasZeroHighWords(v.Args[1])
	}
	return v.Kind == ir.Const && v.Quad[0]|v.Quad[2] == 0
}
