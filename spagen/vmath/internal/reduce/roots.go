package reduce

// RecipEstimate is 1/x to 12 bits.
func RecipEstimate(x floats) floats { return x.Fi(x.Frest()) }

// RsqrtEstimate is 1/sqrt(|x|) to 12 bits.
func RsqrtEstimate(x floats) floats { return x.Fi(x.Frsqest()) }

// Recip is near/x, for a number very near 1, by one step of Newton's method. That step
// and the truncation both err towards zero, by less than 2^-22 in all.
func Recip(x floats, near float32) floats {
	y := RecipEstimate(x)
	return x.Fnms(y, x.Func().F32x4(near)).Fma(y, y)
}

// roughRoot gives two factors of 2*sqrt(x), of which the first is sqrt(x) to 12 bits. This
// is Newton's step without the halving, which a polynomial can make up for.
func roughRoot(x floats) (estimate, factor floats) {
	y := RsqrtEstimate(x)
	estimate = x.Fm(y)
	return estimate, estimate.Fnms(y, x.Func().F32x4(3))
}

// Cbrt starts from y, which is x^(-1/3) within 4%, since a float's bits are nearly its
// logarithm. With b = x*y*y and e = 1 - b*y, the root is b * (1-e)^(-2/3).
func Cbrt(x floats) Form {
	const (
		third = 1 << 16 / 3
		one   = 0x3f80 // the high half of 1.0
		// The bits read too low by 0 to 0.086 of a binade, once for x and three times for y.
		centred = 0x75000
	)
	f := x.Func()
	size := x.Bits().Rotqbii(1).ShiftRight(16).Rotqmbii(-1) // the high half of |x|, in the odd pipe
	guess := size.Signed().Mpya(f.I32x4(-third), f.I32x4(one<<16+one*third-centred))
	y := Merge(guess.Unsigned().AsFloat(), x, SignBit)
	b := x.Fm(y.Fm(y))
	e := b.Fnms(y, f.F32x4(1))
	return Form{U: e, Scale: b.Fm(e), Offset: b}
}
