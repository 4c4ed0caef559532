package vmath

import (
	"math"

	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vmath/internal/reduce"
)

// On the Cell, nothing else issues for seven cycles with each instruction on doubles. So
// the first 22 bits come from singles, and exponents and special values are handled as words.

// The fields of a double's high word.
const (
	exponentShift = 20
	exponentField = 0x7ff << exponentShift
	exponentOfOne = 1023 << exponentShift
	aboveFraction = reduce.SignBit | exponentField
	rebias        = (1023 - 127) << exponentShift // from a single's exponent
	quietNaN      = 0x7ff8 << 48                  // both words
	widerExponent = 3                             // bits
)

func highWords(f *spagen.Func, bits uint32) words { return f.U32x4(bits, 0, bits, 0) }

// withTop is x with the sign and exponent of y.
func withTop(x, y words) words { return x.Selb(y, as[mask](highWords(x.Func(), aboveFraction))) }

// spread copies each high word to the low word beside it.
func spread(x spagen.Value) words { return as[words](x).Swizzle("AACC") }

func isNegative(x spagen.Value) words { return spread(x).Rotmai(-31) }

// toSingles and toDoubles convert positive numbers near 1. The first truncates.
func toSingles(x words) floats {
	return x.Sub(highWords(x.Func(), rebias)).Shlqbii(widerExponent).AsFloat()
}

func toDoubles(x floats) doubles {
	return as[doubles](x.Bits().Swizzle("A0C0").Rotqmbii(-widerExponent).Add(highWords(x.Func(), rebias)))
}

// class is what kind of number each double is. A denormal is a zero.
type class struct{ zero, special words }

func classify(x words) class {
	f := x.Func()
	exponent := spread(x).And(f.U32x4(exponentField))
	zero := as[words](exponent.Ceqi(0))
	return class{zero, zero.Or(as[words](exponent.Ceq(f.U32x4(exponentField))))}
}

// invertSpecial exchanges zeros and infinities, with their signs, and keeps any other x.
func invertSpecial(x words, c class) words {
	f := x.Func()
	infinite := as[words](as[doubles](x).Abs().Bits().Eq(f.U64x2(exponentField << 32)))
	// With x as its mask, the select keeps the sign, flips the exponent and clears the fraction.
	inverse := highWords(f, exponentField).Selb(highWords(f, reduce.SignBit), as[mask](x))
	return x.Selb(inverse, as[mask](infinite.Or(c.zero)))
}

// divideDoubles divides by the fraction of b. Half of the quotient's exponent goes to the
// dividend and half to a last factor, so only that product can overflow or be denormal. If
// either operand is special, that product is of a and the inverse of b.
func divideDoubles(a, b doubles) doubles {
	f, x, y := a.Func(), as[words](a), as[words](b)
	exponent := func(v words) words { return v.And(highWords(f, exponentField)) }
	both := exponent(x).Sub(exponent(y)).Add(highWords(f, 2*exponentOfOne))
	half := both.ShiftRight(1)
	factor := CopySign(as[doubles](both.Sub(exponent(half))), a.Xor(b))

	fraction := withTop(y, highWords(f, exponentOfOne))
	dividend, divisor, inverse := as[doubles](withTop(x, half)), as[doubles](fraction), toDoubles(recip(toSingles(fraction)))
	q := dividend.Dfm(inverse)
	q = q.Dfma(divisor.Dfnms(inverse, f.F64x2(1)), q)
	q = divisor.Dfnms(q, dividend).Dfma(inverse, q)

	ofB := classify(y)
	special := as[spagen.Mask64x2](classify(x).special.Or(ofB.special))
	return q.Selb(a, special).Dfm(factor.Selb(as[doubles](invertSpecial(y, ofB)), special))
}

// splitSquare writes |x| as m * 4^k, with m from 1 to 4 and k in the place of an exponent.
// It also gives 1/sqrt(m) to 22 bits.
func splitSquare(x doubles) (m doubles, k words, estimate doubles) {
	f, size := x.Func(), as[words](x.Abs())
	k = size.Sub(highWords(f, exponentOfOne)).Rotmai(-1).And(highWords(f, aboveFraction))
	bits := size.Sub(k).Sub(k)
	return as[doubles](bits), k, toDoubles(rsqrt(toSingles(bits)))
}

// finishRoot gives another result where x is special, and NaN where it is negative.
func finishRoot(x doubles, c class, usual, special words) doubles {
	root := as[doubles](usual.Selb(special, as[mask](c.special)))
	nan := x.Func().U64x2(quietNaN).AsFloat()
	return root.Selb(nan, as[spagen.Mask64x2](isNegative(x).Andc(c.zero)))
}

func sqrtDoubles(x doubles) doubles {
	m, k, y := splitSquare(x)
	root, half := m.Dfm(y), as[doubles](as[words](y).Sub(highWords(x.Func(), 1<<exponentShift)))
	for range 2 {
		root = root.Dfnms(root, m).Dfma(half, root)
	}
	c := classify(as[words](x))
	return finishRoot(x, c, as[words](root).Add(k), as[words](x.Andc(as[doubles](c.zero).Abs())))
}

// rsqrtDoubles takes one step of the third order, from the exact square of the estimate.
func rsqrtDoubles(x doubles) doubles {
	f := x.Func()
	m, k, y := splitSquare(x)
	e := m.Dfnms(y.Dfm(y), f.F64x2(1))
	y = y.Dfm(e).Dfma(e.Dfma(f.F64x2(0.375), f.F64x2(0.5)), y)
	c := classify(as[words](x))
	return finishRoot(x, c, as[words](y).Sub(k), invertSpecial(as[words](x), c))
}

// roundDoubles clears the bits of the fraction, after adding them all where it is to round
// away from zero.
func roundDoubles(x doubles, away words) doubles {
	const one, high, low = 1023, 1023 + 20, 1023 + 52 // the exponents at which a word has no fraction left
	f := x.Func()
	exponent := spread(x).ShiftRight(exponentShift).And(f.U32x4(0x7ff))
	bits := f.U32x4(high, low, high, low).Sub(exponent)
	fraction := as[words](bits.Signed().Cgti(0)).Andc(f.U32x4(math.MaxUint32).Shl(bits))
	whole := as[words](x.Bits().Add(as[spagen.U64x2](fraction.And(away)))).Andc(fraction)
	small := highWords(f, exponentOfOne).And(away).Andc(as[words](exponent.Ceqi(0)))
	return CopySign(as[doubles](whole.Selb(small, exponent.Lt(f.U32x4(one)))), x)
}
