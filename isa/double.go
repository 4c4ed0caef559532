package isa

import "math"

// The SPU's doubles are IEEE's, except that a denormal input counts as zero and
// there is one NaN result.

const (
	doubleSign     = 1 << 63
	doubleLeast    = 1 << 52 // the least normal magnitude
	doubleOne      = 0x3ff << 52
	doubleInfinity = 0x7ff << 52
	doubleQuiet    = 1 << 51
	defaultNaN     = doubleInfinity | doubleQuiet
)

func isNaN(x uint64) bool      { return x&^doubleSign > doubleInfinity }
func isInfinite(x uint64) bool { return x&^doubleSign == doubleInfinity }
func isZero(x uint64) bool     { return x&^doubleSign == 0 }
func isDenormal(x uint64) bool { return x&^doubleSign-1 < doubleLeast-1 }
func isNormal(x uint64) bool   { return x&^doubleSign-doubleLeast < doubleInfinity-doubleLeast }

// input flags an unusual operand, and returns the value that it counts as.
func (u *doubleUnit) input(x uint64) uint64 {
	switch {
	case isDenormal(x):
		u.flags |= doubleDenormal
		return x & doubleSign
	case isNaN(x) && x&doubleQuiet == 0:
		u.flags |= doubleNaN | doubleInvalid
	case isNaN(x):
		u.flags |= doubleNaN
	}
	return x
}

// fuse returns x*y + z, rounded once, and the flags.
func (u doubleUnit) fuse(x, y, z uint64) (uint64, uint32) {
	// Once the sticky inexact flag is up, the host's answer is all that is needed.
	if u.mode == toNearest && u.flags&doubleInexact != 0 && !isDenormal(x) && !isDenormal(y) && !isDenormal(z) {
		r := math.Float64bits(math.FMA(math.Float64frombits(x), math.Float64frombits(y), math.Float64frombits(z)))
		if isNormal(r) && r&^doubleSign != doubleLeast {
			return r, u.flags
		}
	}
	x, y, z = u.input(x), u.input(y), u.input(z)
	r := u.fuseAny(x, y, z)
	return r, u.flags
}

func (u *doubleUnit) fuseAny(x, y, z uint64) uint64 {
	sign, infinite, zero := (x^y)&doubleSign, isInfinite(x) || isInfinite(y), isZero(x) || isZero(y)
	switch {
	case isNaN(x) || isNaN(y):
		return defaultNaN
	case infinite && (zero || z == sign^doubleSign|doubleInfinity):
		u.flags |= doubleInvalid
		return defaultNaN
	case isNaN(z):
		return defaultNaN
	case infinite:
		return sign | doubleInfinity
	case zero && z == sign^doubleSign:
		return u.cancelled()
	case zero || isInfinite(z):
		return z
	}
	sum := exactProduct(x, y)
	if !isZero(z) {
		sum = sum.plus(exactProduct(z, doubleOne))
	}
	if sum.digits == (Bits{}) {
		return u.cancelled()
	}
	return u.round(sum, binary64)
}

// cancelled returns the zero that x - x gives.
func (u *doubleUnit) cancelled() uint64 {
	if u.mode == downward {
		return doubleSign
	}
	return 0
}

func negated(v Bits) Bits { return v.xor(Bits{doubleSign, doubleSign}) }

// negatedResult leaves a NaN as it is.
func negatedResult(v Bits) Bits {
	f := func(x uint64) uint64 {
		if isNaN(x) {
			return x
		}
		return x ^ doubleSign
	}
	return Bits{f(v.Hi), f(v.Lo)}
}

func dfma(a, b, c Bits, s *FPSCR) Bits  { return s.mapDoubles(a, b, c, doubleUnit.fuse) }
func dfa(a, b, _ Bits, s *FPSCR) Bits   { return dfma(a, Bits{doubleOne, doubleOne}, b, s) }
func dfs(a, b, c Bits, s *FPSCR) Bits   { return dfa(a, negated(b), c, s) }
func dfms(a, b, c Bits, s *FPSCR) Bits  { return dfma(a, b, negated(c), s) }
func dfnma(a, b, c Bits, s *FPSCR) Bits { return negatedResult(dfma(a, b, c, s)) }
func dfnms(a, b, c Bits, s *FPSCR) Bits { return negatedResult(dfms(a, b, c, s)) }

// dfm adds a zero of the product's sign, which changes no product.
func dfm(a, b, _ Bits, s *FPSCR) Bits {
	return dfma(a, b, a.xor(b).and(Bits{doubleSign, doubleSign}), s)
}

func fesd(a, b, c Bits, s *FPSCR) Bits {
	return s.mapDoubles(a, b, c, func(u doubleUnit, x, _, _ uint64) (uint64, uint32) {
		exponent := x >> 55 & 255
		switch exponent {
		case 0:
		case 255:
			exponent = 0x7ff
		default:
			exponent += 1023 - 127
		}
		r := u.input(x&doubleSign | exponent<<52 | x>>32&singleFraction<<extraBits)
		if isNaN(r) {
			r = defaultNaN
		}
		return r, u.flags
	})
}

func frds(a, b, c Bits, s *FPSCR) Bits {
	return s.mapDoubles(a, b, c, func(u doubleUnit, x, _, _ uint64) (r uint64, flags uint32) {
		switch x = u.input(x); {
		case isNaN(x):
			r = 0x7fc00000 << 32
		case isInfinite(x):
			r = x&doubleSign | singleExtended<<32
		case isZero(x):
			r = x
		default:
			r = u.round(exactProduct(x, doubleOne), binary32) << 32
		}
		return r, u.flags
	})
}

func doubleMask(holds bool) uint64 {
	if holds {
		return math.MaxUint64
	}
	return 0
}

// compareDoubles gives the PowerXCell's compares. No recording covers them, so
// they are taken to read their operands as the arithmetic does.
func (s *FPSCR) compareDoubles(a, b Bits, holds func(x, y float64) bool) Bits {
	return s.mapDoubles(a, b, Bits{}, func(u doubleUnit, x, y, _ uint64) (uint64, uint32) {
		x, y = u.input(x), u.input(y)
		return doubleMask(holds(math.Float64frombits(x), math.Float64frombits(y))), u.flags
	})
}

func dfceq(a, b, _ Bits, s *FPSCR) Bits {
	return s.compareDoubles(a, b, func(x, y float64) bool { return x == y })
}

func dfcgt(a, b, _ Bits, s *FPSCR) Bits {
	return s.compareDoubles(a, b, func(x, y float64) bool { return x > y })
}

func dfcmeq(a, b, _ Bits, s *FPSCR) Bits {
	return s.compareDoubles(a, b, func(x, y float64) bool { return math.Abs(x) == math.Abs(y) })
}

func dfcmgt(a, b, _ Bits, s *FPSCR) Bits {
	return s.compareDoubles(a, b, func(x, y float64) bool { return math.Abs(x) > math.Abs(y) })
}

// dftsv's immediate selects, from bit 6 down: NaN, then each sign of infinity, zero and denormal.
func dftsv(a, b, _ Bits, _ *FPSCR) Bits {
	test := func(x uint64) uint64 {
		var class uint32
		switch negative := x >> 63; {
		case isNaN(x):
			class = 0x40
		case isInfinite(x):
			class = 0x20 >> negative
		case isZero(x):
			class = 0x08 >> negative
		case isDenormal(x):
			class = 0x02 >> negative
		}
		return doubleMask(b.Word()&class != 0)
	}
	return Bits{test(a.Hi), test(a.Lo)}
}
