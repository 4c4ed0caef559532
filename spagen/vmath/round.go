package vmath

import (
	"github.com/spagen/spu/spagen/vmath/internal/reduce"
)

// allWhole is the least size from which every single is a whole number.
const allWhole = 1 << 23

// Floor is the greatest whole number that is at most x. The domain is every number, and
// for doubles the infinities and NaN too.
//
//   - F32x4: exact, 5.1 cycles.
//   - F64x2: exact, 16.2 cycles.
func Floor[T Float](x T) T {
	if isDouble[T]() {
		return apply(x, func(x doubles) doubles { return roundDoubles(x, isNegative(x)) })
	}
	return apply(x, func(x floats) floats { return roundAgainst(x, allWhole) })
}

// Ceil is the least whole number that is at least x. The domain is that of [Floor].
//
//   - F32x4: exact, 5.1 cycles.
//   - F64x2: exact, 16.2 cycles.
func Ceil[T Float](x T) T {
	if isDouble[T]() {
		return apply(x, func(x doubles) doubles { return roundDoubles(x, isNegative(x).Not()) })
	}
	return apply(x, func(x floats) floats { return roundAgainst(x, -allWhole) })
}

// roundAgainst rounds down for a positive bias, and up for a negative one. The sum of x and
// the bias is truncated to a whole number, if it lies in the bias's own binade. For that the
// bias is doubled where x has the other sign, by a shift that moves the sign of x to the
// low bit of an exponent.
func roundAgainst(x floats, bias float32) floats {
	f, ifPositive, ifNegative := x.Func(), bias, 2*bias
	if bias < 0 {
		ifPositive, ifNegative = ifNegative, ifPositive
	}
	addend := f.F32x4(ifPositive).Selb(f.F32x4(ifNegative), as[mask](x.Bits().ShiftRight(8))).And(as[floats](hasFraction(x)))
	return x.Fa(addend).Fs(addend)
}

func hasFraction(x floats) mask { return x.Func().F32x4(allWhole).Fcmgt(x) }

// Trunc is x without its fraction. The domain is that of [Floor].
//
//   - F32x4: exact, 4.1 cycles.
//   - F64x2: exact, 9.1 cycles.
func Trunc[T Float](x T) T {
	if isDouble[T]() {
		return apply(x, func(x doubles) doubles { return roundDoubles(x, x.Func().U32x4(0)) })
	}
	return apply(x, trunc)
}

func trunc(x floats) floats { return x.Selb(x.Cflts(0).Csflt(0), hasFraction(x)) }

// Round is the nearest whole number, with halves away from zero. The domain is every number.
//
//   - F32x4: exact, 6.1 cycles.
func Round[T Single](x T) T {
	// The sum is truncated, so it cannot be rounded up to the next whole number.
	return apply(x, func(x floats) floats { return trunc(x.Fa(CopySign(x.Func().F32x4(0.5), x))) })
}

// Mod is x less a whole multiple of y, smaller than y and with the sign of x, as C's fmod
// is. The domain is |x/y| < 2^21, with y from 2^-100 to 2^125 in size. For a greater
// quotient the result may be off by some multiples of y. A zero y gives x.
//
//   - F32x4: exact, 14.1 cycles.
func Mod[T Single](x, y T) T {
	return apply2(x, y, func(x, y floats) floats {
		f, a, b := x.Func(), x.Abs(), y.Abs()
		// The quotient may be one short. If not, one more leaves a negative remainder.
		biased := divide(a, b).Fa(f.F32x4(allWhole))
		less := func(bias float32) floats { return biased.Fs(f.F32x4(bias)).Fnms(b, a) }
		oneMore := less(allWhole - 1)
		return CopySign(oneMore.Selb(less(allWhole), oneMore.Lt(f.F32x4(0))), x)
	})
}

// CopySign is the size of x with the sign of y. The domain is everything.
//
//   - F32x4: exact, 3.1 cycles.
//   - F64x2: exact, 3.1 cycles.
func CopySign[T Float](x, y T) T {
	if isDouble[T]() {
		return apply2(x, y, func(x, y words) words { return x.Selb(y, as[mask](highWords(x.Func(), reduce.SignBit))) })
	}
	return apply2(x, y, func(x, y floats) floats { return reduce.Merge(x, y, reduce.SignBit) })
}
