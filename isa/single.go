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

// unusual masks the floats that IEEE reads differently: denormals, and exponent 255.
func unusual(v Bits) Bits {
	signs := func(x uint64) uint64 {
		const both = 1<<32 | 1
		x &= singleMax * both
		nonzero, normal, extended := x+singleMax*both, x+(singleSign-singleLeast)*both, x+singleLeast*both
		return (nonzero&^normal | extended) & (singleSign * both)
	}
	return Bits{signs(v.Hi), signs(v.Lo)}
}

// noteInputs flags the lanes that unusual has marked.
func (s *FPSCR) noteInputs(marked Bits) {
	if marked != (Bits{}) {
		for lane, w := range marked.Quad() {
			s.raise(lane, w>>31*singleDiffers)
		}
	}
}

// fuse returns x*y + z, for one lane.
func (s *FPSCR) fuse(lane int, x, y, z uint32) uint32 {
	product, addend := widen(x)*widen(y), widen(z)
	sum := product + addend
	wide := math.Float64bits(sum)
	if wide%(1<<extraBits) == 0 {
		part := sum - product
		if lost := (product - (sum - part)) + (addend - part); lost*sum < 0 {
			wide--
		}
	}
	r, flags := narrow(wide)
	if flags != 0 {
		s.raise(lane, flags)
	}
	return r
}

func fma(a, b, c Bits, s *FPSCR) Bits {
	s.noteInputs(unusual(a).or(unusual(b)).or(unusual(c)))
	return join(s.fuse(0, a.w0(), b.w0(), c.w0()), s.fuse(1, a.w1(), b.w1(), c.w1()),
		s.fuse(2, a.w2(), b.w2(), c.w2()), s.fuse(3, a.w3(), b.w3(), c.w3()))
}

func fa(a, b, _ Bits, s *FPSCR) Bits   { return fma(a, words.splat(singleOne), b, s) }
func fs(a, b, _ Bits, s *FPSCR) Bits   { return fma(a, words.splat(singleOne), words.flip(b), s) }
func fm(a, b, _ Bits, s *FPSCR) Bits   { return fma(a, b, Bits{}, s) }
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

// truncate returns v as the float of one lane.
func (s *FPSCR) truncate(lane int, v float64) uint32 {
	r, flags := narrow(math.Float64bits(v))
	if flags != 0 {
		s.raise(lane, flags)
	}
	return r
}

func csflt(a, b, _ Bits, s *FPSCR) Bits {
	scale := powerOfTwo(-int32(b.Word()))
	f := func(lane int, x uint32) uint32 { return s.truncate(lane, float64(int32(x))*scale) }
	return join(f(0, a.w0()), f(1, a.w1()), f(2, a.w2()), f(3, a.w3()))
}

func cuflt(a, b, _ Bits, s *FPSCR) Bits {
	scale := powerOfTwo(-int32(b.Word()))
	f := func(lane int, x uint32) uint32 { return s.truncate(lane, float64(x)*scale) }
	return join(f(0, a.w0()), f(1, a.w1()), f(2, a.w2()), f(3, a.w3()))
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
