package vmath

import (
	"math"

	"github.com/spagen/spu/spagen/vmath/internal/reduce"
)

// Sin is the sine of x radians. The domain is |x| <= 10,000. Past it the error grows with
// x, but stays far below the gap between neighbouring arguments up to 6,000,000. Past that
// the result is of no use. The error counts no ulp as less than that of 0.5.
//
//   - F32x4: 2 ulps, 11.1 cycles.
func Sin[T Single](x T) T { return as[T](reduce.HalfTurns(as[floats](x)).Sin().With(sinPolynomial)) }

// Cos is the cosine of x radians, and 1 for zero. Domain and error are as for [Sin].
//
//   - F32x4: 4 ulps, 10.1 cycles.
func Cos[T Single](x T) T { return as[T](reduce.HalfTurns(as[floats](x)).Cos().With(cosPolynomial)) }

// SinCos is [Sin] and [Cos], which share the reduction of x.
//
//   - F32x4: 4 ulps, 16.5 cycles.
func SinCos[T Single](x T) (sin, cos T) {
	angle := reduce.HalfTurns(as[floats](x))
	return pair(as[T](angle.Sin().With(sinPolynomial)), as[T](angle.Cos().With(cosPolynomial)))
}

// Tan is the tangent of x radians. The domain is |x| <= 10,000, poles and all. Past it the
// error grows with x, and past 3,000,000 the result is of no use.
//
//   - F32x4: 8 ulps, 20.2 cycles.
func Tan[T Single](x T) T {
	form, turned := reduce.Tan(as[floats](x))
	tan := form.With(tanPolynomial)
	return as[T](tan.Selb(recip(tan.Neg()), turned))
}

// Asin is the angle from -pi/2 to pi/2 whose sine is x. The domain is |x| <= 1. An x that has
// strayed past that by some ulps gives nearly what 1 does, and any other a number of no use.
//
//   - F32x4: 2 ulps, 12.1 cycles.
func Asin[T Single](x T) T { return as[T](reduce.Asin(as[floats](x)).With(asinPolynomial)) }

// Acos is the angle from 0 to pi whose cosine is x. The domain is that of [Asin].
//
//   - F32x4: 4 ulps, 12.1 cycles.
func Acos[T Single](x T) T { return as[T](reduce.Acos(as[floats](x)).With(acosPolynomial)) }

// Atan is the angle from -pi/2 to pi/2 whose tangent is x. The domain is every number.
//
//   - F32x4: 5 ulps, 14.1 cycles.
func Atan[T Single](x T) T {
	return CopySign(as[T](reduce.Atan(as[floats](x)).With(atanPolynomial)), x)
}

// Atan2 is the angle of the point (x, y), from -pi to pi. The domain has x, y and y/x each
// zero or from 2^-100 to 2^125 in size. Below that only 12 bits are right, and above it the
// angle is that of the nearest axis. The signs of zeros count, as in C.
//
//   - F32x4: 6 ulps, 18.2 cycles.
func Atan2[T Single](y, x T) T {
	return apply2(y, x, func(y, x floats) floats {
		steep := y.Fcmgt(x)
		slope := divide(y.Selb(x, steep), x.Selb(y, steep)).Abs()
		angle := reduce.Slope(slope, steep).With(atanPolynomial)
		isRight := x.Bits().Signed().Cgti(-1)
		return CopySign(x.Func().F32x4(math.Pi).Fs(angle).Selb(angle, isRight), y)
	})
}
