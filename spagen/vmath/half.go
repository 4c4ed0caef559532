package vmath

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vmath/internal/reduce"
)

// The fields of a half float, which is IEEE 754's binary16.
const (
	halfSign     = 0x8000
	halfInfinity = 0x7c00
	halfLeast    = 0x0400   // normal number
	halfRebias   = 127 - 15 // to a single's exponent
	halfDropped  = 23 - 10  // bits of a single's fraction
)

// FromHalves gives the singles that eight half floats stand for. The domain is every half,
// denormals included. Infinities and NaN get IEEE's bits, which the SPU reads as numbers of
// 2^128 or more.
//
//   - U16x8: exact, 13.9 cycles.
func FromHalves(h spagen.U16x8) (first, second spagen.F32x4) {
	// All but the last step works on the high halves of the singles, eight at a time. A
	// denormal is given the least exponent, and the 1 that this puts before it is taken away.
	const exponentOne, least = 1 << 7, (halfRebias + 1) << 7
	f := h.Func()
	size := h.Andc(f.U16x8(halfSign))
	isNormal, isSpecial := size.Clgth(f.U16x8(halfLeast-1)), size.Clgth(f.U16x8(halfInfinity-1))
	signedLeast := f.U16x8(least).Selb(h, as[spagen.Mask16x8](f.U16x8(halfSign)))
	correction := as[spagen.U16x8](isNormal).Andhi(-exponentOne).Selb(f.U16x8(2*halfRebias<<7-least), isSpecial)
	high := size.ShiftRight(16 - halfDropped).Add(signedLeast).Add(correction)

	x0, x1 := high.Interleave(h.ShiftLeft(halfDropped))
	one0, one1 := signedLeast.Andc(as[spagen.U16x8](isNormal)).Interleave(f.U16x8(0))
	less := func(x, one spagen.U16x8) floats { return CopySign(as[floats](x).Fs(as[floats](one)), as[floats](x)) }
	return pair(less(x0, one0), less(x1, one1))
}

// FromHalf is [FromHalves] for the low halfword of each word.
//
//   - U32x4: exact, 11.8 cycles.
func FromHalf(h spagen.U32x4) spagen.F32x4 {
	x, _ := FromHalves(h.Pack(h))
	return result(x)
}

// ToHalves gives the half floats nearest to eight singles, with ties to the even one and
// with denormals. The domain is every number. From 65,520 up the half is infinite; the SPU
// has no NaN, so none is made.
//
//   - F32x4: 0.5 ulps, 30.5 cycles.
func ToHalves(first, second spagen.F32x4) spagen.U16x8 { return ToHalf(first).Pack(ToHalf(second)) }

// ToHalf is [ToHalves] into words, whose high halfwords are zero.
//
//   - F32x4: 0.5 ulps, 15.2 cycles.
func ToHalf(x spagen.F32x4) spagen.U32x4 {
	const denormalScale = 24 + halfDropped
	f, size := x.Func(), x.Abs()
	isSmall, small := size.Lt(f.F32x4(0x1p-14)), size.Cfltu(denormalScale)
	wide := size.Bits().Sub(f.U32x4(halfRebias<<23)).Selb(small, isSmall)
	// What looks like a tie rounds up if the half is odd, or if bits were lost from a denormal.
	lost := as[words](size.Gt(small.Cuflt(denormalScale)).And(isSmall))
	up := wide.ShiftRight(halfDropped).Or(lost).Andi(1)
	half := wide.Add(f.U32x4(1<<(halfDropped-1) - 1)).Add(up).ShiftRight(halfDropped).Min(f.U32x4(halfInfinity))
	return reduce.Merge(half.AsFloat(), x.Bits().ShiftRight(16).AsFloat(), halfSign).Bits()
}

// FastFromHalves is [FromHalves] for normal halves. Denormals, which are below 2^-14, give
// zero. Infinities and NaN give numbers from 65,536 to 131,008 in size.
//
//   - U16x8: exact, 5.5 cycles.
func FastFromHalves(h spagen.U16x8) (first, second spagen.F32x4) {
	const signCopies = 0x7000
	f := h.Func()
	high := h.Rotmahi(halfDropped - 16).Andc(f.U16x8(signCopies))
	x0, x1 := high.Interleave(h.ShiftLeft(halfDropped))
	return pair(as[floats](x0).Fm(f.F32x4(1<<halfRebias)), as[floats](x1).Fm(f.F32x4(1<<halfRebias)))
}

// FastToHalves is [ToHalves] for sizes from 2^-14 to 65,504, with ties away from zero. A smaller
// number gives zero, and a larger one 65,504 with its sign.
//
//   - F32x4: 0.5 ulps, 8.1 cycles.
func FastToHalves(first, second spagen.F32x4) spagen.U16x8 {
	const largest = halfInfinity - 1
	f := first.Func()
	round := func(x floats) words {
		return x.Fm(f.F32x4(1.0 / (1 << halfRebias))).Bits().Add(f.U32x4(1 << (halfDropped - 1)))
	}
	highHalves := func(a, b words) spagen.U16x8 {
		high, _ := as[spagen.U16x8](a).Deinterleave(as[spagen.U16x8](b))
		return high
	}
	a, b := round(first), round(second)
	top, half := highHalves(a, b), highHalves(a.Shlqbii(16-halfDropped), b.Shlqbii(16-halfDropped))
	tooLarge := top.Andc(f.U16x8(halfSign)).Clgth(f.U16x8(largest >> (16 - halfDropped)))
	return half.Selb(f.U16x8(largest), tooLarge).Selb(top, as[spagen.Mask16x8](f.U16x8(halfSign)))
}
