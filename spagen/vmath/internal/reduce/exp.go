package reduce

import (
	"math"

	"github.com/spagen/spu/spagen"
)

// The conversion to this fixed point saturates at 128 either way, which is about the range
// of a float's exponent. So nothing else has to clamp. Its high byte is the floor.
const fractionBits = 24

func fixed(x floats) words { return x.Cflts(fractionBits).Unsigned() }

// powerAbove is 2^(n+1), where n is the floor of a fixed-point number, and zero for the least n.
func powerAbove(x words) floats {
	f := x.Func()
	// With the number as its mask, the select keeps seven bits, flips one and clears the rest.
	return f.U32x4(0x40000000).Selb(f.U32x4(0x3f800000), spagen.As[mask](x.Rotqmbii(-1))).AsFloat()
}

// Exp2 needs 2^u / 2 from 0 to 1.
func Exp2(x floats) Form {
	n := fixed(x)
	return Form{U: n.ShiftLeft(32 - fractionBits).Cuflt(32), Scale: powerAbove(n)}
}

// Exp2OfProduct is Exp2 of a*b. It takes the floor away before the product is truncated.
func Exp2OfProduct(a, b floats) Form {
	n := fixed(a.Fm(b))
	floor := n.And(a.Func().U32x4(0xff << fractionBits)).Signed().Csflt(fractionBits)
	return Form{U: a.Fms(b, floor), Scale: powerAbove(n)}
}

// Exp needs the polynomial of Exp2, and log2(e) to two floats. Both are positive, so where
// the floor saturates, u grows and the result saturates too.
func Exp(x floats) Form {
	const high = float32(math.Log2E)
	f := x.Func()
	r := Exp2OfProduct(x, f.F32x4(high))
	r.U = x.Fma(f.F32x4(float32(math.Log2E-float64(high))), r.U)
	return r
}

// Tanh is the form of 2*(e^2x - 1), for x from 0 up. It needs (2^u - 1)/u.
func Tanh(x floats) Form {
	f := x.Func()
	r := Exp2OfProduct(x, f.F32x4(2*math.Log2E))
	return Form{U: r.U, Scale: r.Scale.Fm(r.U), Offset: r.Scale.Fs(f.F32x4(2))}
}

// Log2 reads the bits of x as a number, which is the logarithm at each power of two and a
// straight line between. What is left is zero at both ends of a binade. So with u the
// distance to the nearer end, it is u*p(u), and keeps its precision on both sides of 1.
func Log2(x floats) Form {
	const fraction = 23
	bits := x.Bits().Signed()
	u := bits.ShiftLeft(32 - fraction).Csflt(32)
	line := bits.Sub(x.Func().F32x4(1).Bits().Signed()).Csflt(fraction)
	return Form{U: u, Scale: u, Offset: line, Segment: field(x.Bits(), fraction-3)}
}

// Log is Log2 for the base in which 2 has the given logarithm.
func Log(x floats, ofTwo float32) Form {
	r := Log2(x)
	r.Offset = r.Offset.Fm(x.Func().F32x4(ofTwo))
	return r
}
