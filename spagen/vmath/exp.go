package vmath

import (
	"math"

	"github.com/spagen/spu/spagen/vmath/internal/reduce"
)

// Exp2 is 2^x, and exact for a whole number. The domain is -126 <= x < 128. Below it the
// result is zero, and above it about 2^128.
//
//   - F32x4: 3 ulps, 9.1 cycles.
func Exp2[T Single](x T) T { return as[T](reduce.Exp2(as[floats](x)).With(exp2Polynomial)) }

// Exp is e^x, and 1 for zero. The domain is -87 <= x <= 88. Below it the result falls to
// zero, and above it rises to the largest number.
//
//   - F32x4: 4 ulps, 12.1 cycles.
func Exp[T Single](x T) T { return as[T](reduce.Exp(as[floats](x)).With(expPolynomial)) }

// Log2 is the logarithm to the base 2, and exact for a power of two. The domain is every
// positive number. Zero gives -127, and a negative x a number of no use.
//
//   - F32x4: 4 ulps, 10.1 cycles.
func Log2[T Single](x T) T { return as[T](reduce.Log2(as[floats](x)).With(log2Polynomial)) }

// Log is the natural logarithm, and zero for 1. The domain is that of [Log2], and zero gives
// about -88.
//
//   - F32x4: 5 ulps, 10.9 cycles.
func Log[T Single](x T) T { return as[T](reduce.Log(as[floats](x), math.Ln2).With(logPolynomial)) }

// Log10 is the logarithm to the base 10, and zero for 1. The domain is that of [Log2], and
// zero gives about -38.
//
//   - F32x4: 4 ulps, 10.9 cycles.
func Log10[T Single](x T) T {
	return as[T](reduce.Log(as[floats](x), math.Ln2/math.Ln10).With(log10Polynomial))
}

// Pow is x^y. The error is stated for x from 1/8 to 8, and |y| <= 8. Anywhere, it is at most
// 4 + 3*|log2 result| ulps, and past the range of floats the result is zero or the largest number.
// A negative x needs a whole y below 2^31 in size; with another the result has the size of
// |x|^y. Any x^0 is 1, and 0^y is zero for a positive y and the largest number for a negative.
//
//   - F32x4: 40 ulps, 25.2 cycles.
func Pow[T Single](x, y T) T {
	return apply2(x, y, func(x, y floats) floats {
		// All bits set are the most negative number, which is as near as singles come to log 0.
		log := Log2(x.Abs()).Or(as[floats](x.Fceq(x.Func().F32x4(0))))
		size := reduce.Exp2OfProduct(y, log).With(exp2Polynomial)
		return size.Selb(x, as[mask](y.Cflts(0).ShiftLeft(31)))
	})
}

// Tanh is the hyperbolic tangent. The domain is zero, and 2^-100 or more in size. Between
// those only 12 bits are right.
//
//   - F32x4: 5 ulps, 22.2 cycles.
func Tanh[T Single](x T) T {
	const roundsToOne = 9
	return apply(x, func(x floats) floats {
		f, size := x.Func(), x.Abs()
		t := reduce.Tanh(size).With(tanhPolynomial)
		return CopySign(divide(t, t.Fa(f.F32x4(4))).Selb(f.F32x4(1), size.Fcgt(f.F32x4(roundsToOne))), x)
	})
}
