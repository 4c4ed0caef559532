package isa

import "math"

// The SPU's floats have IEEE's layout and other rules. Exponent 255 is an
// ordinary binade, exponent 0 is zero, results are truncated toward zero, and
// every zero result is +0.
//
// Every such float is a float64, and so is the product of two. Only a sum can
// be rounded by the host, and that changes its truncation only if it lands on a
// float. There Knuth's two-sum recovers the error, whose sign says which side
// the exact sum lies on.

const (
	singleSign     = 1 << 31
	singleOne      = 0x3f800000
	singleLeast    = 1 << 23 // the least magnitude that is not zero
	singleExtended = 255 << 23
	singleMax      = singleSign - 1
	singleFraction = singleLeast - 1

	extraBits = 52 - 23            // of a float64's fraction over a float's
	rebias    = (1023 - 127) << 23 // from a float's exponent to a float64's
)

// widen returns the value of the float x.
func widen(x uint32) float64 {
	if x&singleExtended == 0 {
		return 0
	}
	return math.Float64frombits(uint64(x&singleSign)<<32 | (uint64(x&singleMax)+rebias)<<extraBits)
}

// narrow truncates the float64 with the given bits to a float.
func narrow(wide uint64) (x, flags uint32) {
	sign := uint32(wide>>32) & singleSign
	switch magnitude := int64(wide<<1>>(extraBits+1)) - rebias; {
	case magnitude >= singleLeast && magnitude < singleExtended:
		return sign | uint32(magnitude), 0
	case wide<<1 == 0:
		return 0, 0
	case magnitude < singleLeast:
		return 0, singleUnderflow | singleDiffers
	case magnitude > singleMax:
		return sign | singleMax, singleOverflow | singleDiffers
	default:
		return sign | uint32(magnitude), singleDiffers
	}
}

// unusual sets the sign of each of two floats that IEEE reads differently: a
// denormal, or one with exponent 255. Other bits are noise.
func unusual(pair uint64) uint64 {
	const both = 1<<32 | 1
	x := pair & (singleMax * both)
	nonzero, normal, extended := x+singleMax*both, x+(singleSign-singleLeast)*both, x+singleLeast*both
	return nonzero&^normal | extended
}

// noteInputs flags the lanes that unusual has marked.
func (s *FPSCR) noteInputs(hi, lo uint64) {
	for lane, w := range (Bits{hi, lo}).Quad() {
		s.raise(lane, w>>31*singleDiffers)
	}
}

// ieee is a quicker widen for a float that is not unusual.
func ieee(x uint32) float64 { return float64(math.Float32frombits(x)) }

// sum returns the bits of a float64 that truncates to the same float as x + y does.
func sum(x, y float64) uint64 {
	rounded := x + y
	part := rounded - x
	lost := (x - (rounded - part)) + (y - part)
	return math.Float64bits(rounded) - math.Float64bits(lost*rounded+0)>>63 // adding 0 turns -0 into 0
}

// truncate returns the floats of four float64s, given as bits.
func (s *FPSCR) truncate(w0, w1, w2, w3 uint64) Bits {
	const least, limit = (singleLeast + rebias) << (extraBits + 1), (singleExtended + rebias) << (extraBits + 1)
	if max(w0<<1-least, w1<<1-least, w2<<1-least, w3<<1-least) < limit-least {
		f := func(w uint64) uint64 { return w>>63<<31 | (w<<1>>(extraBits+1) - rebias) }
		return Bits{f(w0)<<32 | f(w1), f(w2)<<32 | f(w3)}
	}
	f := func(lane int, w uint64) uint32 {
		x, flags := narrow(w)
		if flags != 0 {
			s.raise(lane, flags)
		}
		return x
	}
	return join(f(0, w0), f(1, w1), f(2, w2), f(3, w3))
}

func fma(a, b, c Bits, s *FPSCR) Bits {
	if hi, lo := unusual(a.Hi)|unusual(b.Hi)|unusual(c.Hi), unusual(a.Lo)|unusual(b.Lo)|unusual(c.Lo); (hi|lo)&words.signs() != 0 {
		s.noteInputs(hi, lo)
		f := func(x, y, z uint32) uint64 { return sum(widen(x)*widen(y), widen(z)) }
		return s.truncate(f(a.w0(), b.w0(), c.w0()), f(a.w1(), b.w1(), c.w1()), f(a.w2(), b.w2(), c.w2()), f(a.w3(), b.w3(), c.w3()))
	}
	f := func(x, y, z uint32) uint64 {
		product := ieee(x) * ieee(y)
		if wide := math.Float64bits(product + ieee(z)); wide%(1<<extraBits) != 0 {
			return wide
		}
		return sum(product, ieee(z))
	}
	return s.truncate(f(a.w0(), b.w0(), c.w0()), f(a.w1(), b.w1(), c.w1()), f(a.w2(), b.w2(), c.w2()), f(a.w3(), b.w3(), c.w3()))
}

func usual(a, b Bits) bool {
	return (unusual(a.Hi)|unusual(a.Lo)|unusual(b.Hi)|unusual(b.Lo))&words.signs() == 0
}

func fa(a, b, _ Bits, s *FPSCR) Bits {
	if !usual(a, b) {
		return fma(a, words.splat(singleOne), b, s)
	}
	f := func(x, y uint32) uint64 {
		if x<<1>>24-y<<1>>24+extraBits-1 <= 2*(extraBits-1) { // with exponents so near, the sum is exact
			return math.Float64bits(ieee(x) + ieee(y))
		}
		return sum(ieee(x), ieee(y))
	}
	return s.truncate(f(a.w0(), b.w0()), f(a.w1(), b.w1()), f(a.w2(), b.w2()), f(a.w3(), b.w3()))
}

func fm(a, b, _ Bits, s *FPSCR) Bits {
	if !usual(a, b) {
		return fma(a, b, Bits{}, s)
	}
	f := func(x, y uint32) uint64 { return math.Float64bits(ieee(x) * ieee(y)) }
	return s.truncate(f(a.w0(), b.w0()), f(a.w1(), b.w1()), f(a.w2(), b.w2()), f(a.w3(), b.w3()))
}

func fs(a, b, c Bits, s *FPSCR) Bits   { return fa(a, words.flip(b), c, s) }
func fms(a, b, c Bits, s *FPSCR) Bits  { return fma(a, b, words.flip(c), s) }
func fnms(a, b, c Bits, s *FPSCR) Bits { return fma(words.flip(a), b, c, s) }

// ordered turns floats into signed words that compare as the floats do.
func ordered(v Bits) Bits {
	f := func(x uint32) uint32 {
		if x&singleExtended == 0 {
			x = 0
		}
		negative := uint32(int32(x) >> 31)
		return x&singleMax ^ negative - negative
	}
	return join(f(v.w0()), f(v.w1()), f(v.w2()), f(v.w3()))
}

func magnitudes(v Bits) Bits { return v.and(words.splat(singleMax)) }

func fceq(a, b, c Bits, _ *FPSCR) Bits  { return ceq(ordered(a), ordered(b), c, nil) }
func fcgt(a, b, c Bits, _ *FPSCR) Bits  { return cgt(ordered(a), ordered(b), c, nil) }
func fcmeq(a, b, c Bits, _ *FPSCR) Bits { return fceq(magnitudes(a), magnitudes(b), c, nil) }
func fcmgt(a, b, c Bits, _ *FPSCR) Bits { return fcgt(magnitudes(a), magnitudes(b), c, nil) }

func powerOfTwo(n int32) float64 { return math.Float64frombits(uint64(1023+n) << 52) }

func csflt(a, b, _ Bits, s *FPSCR) Bits {
	scale := powerOfTwo(-int32(b.Word()))
	f := func(x uint32) uint64 { return math.Float64bits(float64(int32(x)) * scale) }
	return s.truncate(f(a.w0()), f(a.w1()), f(a.w2()), f(a.w3()))
}

func cuflt(a, b, _ Bits, s *FPSCR) Bits {
	scale := powerOfTwo(-int32(b.Word()))
	f := func(x uint32) uint64 { return math.Float64bits(float64(x) * scale) }
	return s.truncate(f(a.w0()), f(a.w1()), f(a.w2()), f(a.w3()))
}

// saturate converts floats times 2^scale to integers from least to most.
func saturate(v Bits, scale uint32, least, most int64) Bits {
	factor := powerOfTwo(int32(scale))
	f := func(x uint32) uint32 {
		v := widen(x) * factor
		if math.Abs(v) > 1<<32 {
			v = math.Copysign(1<<32, v)
		}
		return uint32(min(max(int64(v), least), most))
	}
	return join(f(v.w0()), f(v.w1()), f(v.w2()), f(v.w3()))
}

func cflts(a, b, _ Bits, _ *FPSCR) Bits { return saturate(a, b.Word(), math.MinInt32, math.MaxInt32) }
func cfltu(a, b, _ Bits, _ *FPSCR) Bits { return saturate(a, b.Word(), 0, math.MaxUint32) }
