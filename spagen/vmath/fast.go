package vmath

import (
	"math"

	"github.com/spagen/spu/spagen/vmath/internal/reduce"
)

// FastRecip is [Recip] to about 12 bits, on the same domain. Zero gives about 2^129.
//
//   - F32x4: 12 bits, 3.1 cycles.
func FastRecip[T Single](x T) T { return apply(x, reduce.RecipEstimate) }

// FastDiv is [Div] to about 12 bits, on the same domain.
//
//   - F32x4: 12 bits, 4.4 cycles.
func FastDiv[T Single](a, b T) T {
	return apply2(a, b, func(a, b floats) floats { return a.Fm(reduce.RecipEstimate(b)) })
}

// FastSqrt is [Sqrt] to about 12 bits. The domain is zero and every positive number. A
// negative x gives a negative number.
//
//   - F32x4: 12 bits, 3.1 cycles.
func FastSqrt[T Single](x T) T {
	return apply(x, func(x floats) floats { return x.Fm(reduce.RsqrtEstimate(x)) })
}

// FastRsqrt is [Rsqrt] to about 12 bits, on the same domain. Zero gives about 2^128, and the
// sign of x is ignored.
//
//   - F32x4: 12 bits, 3.1 cycles.
func FastRsqrt[T Single](x T) T { return apply(x, reduce.RsqrtEstimate) }

// FastSin is [Sin] to about 12 bits after the point, and may pass 1 by as much. The domain
// is |x| <= 1,000. Past it the error grows with x.
//
//   - F32x4: 12 bits, 8.2 cycles.
func FastSin[T Single](x T) T {
	return as[T](reduce.RoughHalfTurns(as[floats](x)).Sin().With(fastSinPolynomial))
}

// FastCos is [Cos] to about 12 bits after the point, on the domain of [FastSin]. From level
// 2 the two share the reduction of one x.
//
//   - F32x4: 12 bits, 8.2 cycles.
func FastCos[T Single](x T) T {
	return as[T](reduce.RoughHalfTurns(as[floats](x)).Cos().With(fastCosPolynomial))
}

// FastExp2 is [Exp2] to about 12 bits, on the same domain and with the same results outside it.
//
//   - F32x4: 12 bits, 7.1 cycles.
func FastExp2[T Single](x T) T { return as[T](reduce.Exp2(as[floats](x)).With(fastExp2Polynomial)) }

// FastExp is [Exp] to about 12 bits, on the same domain. Outside it the result is as for [Exp2].
//
//   - F32x4: 12 bits, 8.1 cycles.
func FastExp[T Single](x T) T {
	return apply(x, func(x floats) floats { return FastExp2(x.Fm(x.Func().F32x4(math.Log2E))) })
}

// FastLog2 is [Log2] to about 12 bits after the point, on the same domain and with the same
// results outside it.
//
//   - F32x4: 12 bits, 7.1 cycles.
func FastLog2[T Single](x T) T { return as[T](reduce.Log2(as[floats](x)).With(fastLog2Polynomial)) }

// FastLog is [Log] to about 12 bits after the point, as [FastLog2] is.
//
//   - F32x4: 12 bits, 7.9 cycles.
func FastLog[T Single](x T) T {
	return apply(x, func(x floats) floats { return FastLog2(x).Fm(x.Func().F32x4(math.Ln2)) })
}

// FastPow is x^y for a positive x. The error is stated for |y| <= 2.5, which covers gamma, and
// grows in step with y. Zero counts as 2^-127, and a negative x gives a number of no use.
//
//   - F32x4: 11 bits, 14.1 cycles.
func FastPow[T Single](x, y T) T {
	return apply2(x, y, func(x, y floats) floats { return FastExp2(y.Fm(FastLog2(x))) })
}
