package vmath

import (
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/vmath/internal/reduce"
)

// Recip is 1/x. For singles the domain is 2^-125 <= |x| <= 2^125, and a power of two is
// exact. Zero gives the largest number, with its sign, and 2^126 or more gives zero.
// Doubles are as in [Div].
//
//   - F32x4: 2 ulps, 3.4 cycles.
//   - F64x2: 1 ulp, 66.0 cycles.
func Recip[T Float](x T) T {
	if isDouble[T]() {
		return apply(x, func(x doubles) doubles { return divideDoubles(x.Func().F64x2(1), x) })
	}
	return apply(x, recip)
}

// recip aims one ulp high, to make up for its truncation.
func recip(x floats) floats { return reduce.Recip(x, 1+0x1p-23) }

// Div is a/b.
//
// For singles, a, b and the quotient lie from 2^-100 to 2^125 in size, or a is zero. Below
// that range only 12 bits are right, and a divisor of 2^126 or more gives zero. Dividing by
// zero gives a times about 2^130, or the largest number. The error is towards zero, even
// where the quotient is a float: 6/3 is one ulp short of 2.
//
// For doubles the domain is everything. Zeros, infinities and NaN are as in IEEE 754, a
// denormal operand counts as zero, as it does on the SPU, and a quotient that is a double
// is exact. The rounding mode must be the default.
//
// Integers are cut towards zero, as in Go, and the least number divided by -1 is itself.
// Dividing by zero gives some number. For a constant divisor, use [DivBy].
//
//   - F32x4: 2 ulps, 4.5 cycles.
//   - F64x2: 1 ulp, 73.8 cycles.
//   - U64x2: exact, 102.0 cycles.
//   - U32x4: exact, 24.2 cycles.
//   - I32x4: exact, 33.5 cycles.
//   - I16x8: exact, 18.2 cycles.
//   - U8x16: exact, 28.2 cycles.
func Div[T Number](a, b T) T {
	switch elementOf[T]() {
	case mach.Float32:
		return apply2(a, b, divide)
	case mach.Float64:
		return apply2(a, b, divideDoubles)
	}
	quotient, _ := divideIntegers(a, b)
	return result(quotient)
}

func divide(a, b floats) floats {
	y := reduce.RecipEstimate(b)
	q := a.Fm(y)
	return q.Fnms(b, a).Fma(y, q)
}

// Sqrt is the square root. For singles the domain is zero, and 2^-100 or more. Between those
// only 12 bits are right, and a negative x gives a negative number. The error is towards
// zero, even for a square. For doubles the domain is everything, as in [Div].
//
//   - F32x4: 2 ulps, 5.1 cycles.
//   - F64x2: 0.51 ulps, 60.5 cycles.
func Sqrt[T Float](x T) T {
	if isDouble[T]() {
		return apply(x, sqrtDoubles)
	}
	return apply(x, sqrt)
}

func sqrt(x floats) floats {
	y := reduce.RsqrtEstimate(x)
	root := x.Fm(y)
	return root.Fnms(root, x).Fma(halve(y), root)
}

// Rsqrt is 1/sqrt(x). For singles the domain is every positive number. Zero gives the
// largest number, and a negative x a positive number of no use. For doubles the domain is
// everything, as in [Div].
//
//   - F32x4: 2 ulps, 5.1 cycles.
//   - F64x2: 0.51 ulps, 62.5 cycles.
func Rsqrt[T Float](x T) T {
	if isDouble[T]() {
		return apply(x, rsqrtDoubles)
	}
	return apply(x, rsqrt)
}

func rsqrt(x floats) floats {
	y := reduce.RsqrtEstimate(x)
	return x.Fm(y).Fnms(y, x.Func().F32x4(1)).Fma(halve(y), y)
}

// halve works on the exponent. An integer instruction can issue in the cycle after fi,
// where a float one cannot.
func halve(x floats) floats { return x.Bits().Sub(x.Func().U32x4(1 << 23)).AsFloat() }

// Cbrt is the cube root. The domain is every number.
//
//   - F32x4: 3 ulps, 11.1 cycles.
func Cbrt[T Single](x T) T { return as[T](reduce.Cbrt(as[floats](x)).With(cbrtPolynomial)) }
