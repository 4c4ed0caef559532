package isa

import "math"

// An estimate's fraction is a line segment for fi to interpolate: a 13-bit base
// above a 10-bit step. The two tables are the contents of the chip's ROM, as
// the RPCS3 project worked them out.

var reciprocalSegments = [32]uint32{
	0x7ffbe0, 0x7f87a6, 0x70ef72, 0x708b40, 0x638b12, 0x633aea, 0x5792c4, 0x574aa0,
	0x4cca7e, 0x4c9262, 0x430a44, 0x42d62a, 0x3a2e12, 0x39fdfa, 0x3215e4, 0x31f1d2,
	0x2aa9be, 0x2a85ac, 0x23d59a, 0x23bd8e, 0x1d8576, 0x1d8576, 0x17ad5a, 0x17ad5a,
	0x124543, 0x124543, 0x0d392d, 0x0d392d, 0x08851a, 0x08851a, 0x041d07, 0x041d07,
}

var rootSegments = [64]uint32{
	0x350160, 0x34e954, 0x2f993d, 0x2f993d, 0x2aa523, 0x2aa523, 0x26190d, 0x26190d,
	0x21e4f9, 0x21e4f9, 0x1e00e9, 0x1e00e9, 0x1a5cd9, 0x1a5cd9, 0x16f8cb, 0x16f8cb,
	0x13ccc0, 0x13ccc0, 0x10ccb3, 0x10ccb3, 0x0e00aa, 0x0e00aa, 0x0b58a1, 0x0b58a1,
	0x08d498, 0x08d498, 0x067491, 0x067491, 0x043089, 0x043089, 0x020c83, 0x020c83,
	0x7ffdf4, 0x7fd1de, 0x7859c8, 0x783dba, 0x71559c, 0x71559c, 0x6ae57c, 0x6ae57c,
	0x64f561, 0x64f561, 0x5f7149, 0x5f7149, 0x5a4d33, 0x5a4d33, 0x55811f, 0x55811f,
	0x51050f, 0x51050f, 0x4cc8fe, 0x4cc8fe, 0x48d0f0, 0x48d0f0, 0x4510e4, 0x4510e4,
	0x4180d7, 0x4180d7, 0x3e24cc, 0x3e24cc, 0x3af4c3, 0x3af4c3, 0x37e8ba, 0x37e8ba,
}

// estimate applies f to each float and its exponent. A zero gets exponent 255.
func (s *FPSCR) estimate(v Bits, f func(x, exponent uint32) uint32) Bits {
	q := v.Quad()
	for lane, x := range q {
		exponent := x >> 23 & 255
		q[lane] = f(x, exponent)
		if exponent == 0 {
			q[lane] |= singleExtended
			s.raise(3, divideByZero>>lane)
		}
	}
	return q.Bits()
}

func frest(a, _, _ Bits, s *FPSCR) Bits {
	return s.estimate(a, func(x, exponent uint32) uint32 {
		return x&singleSign | (253-min(exponent, 253))<<23 | reciprocalSegments[x>>18&31]
	})
}

func frsqest(a, _, _ Bits, s *FPSCR) Bits {
	return s.estimate(a, func(x, exponent uint32) uint32 {
		return (190-(exponent+1)/2)<<23 | rootSegments[x>>18&63]
	})
}

func fi(a, b, _ Bits, s *FPSCR) Bits {
	s.noteInputs(unusual(b.Hi), unusual(b.Lo))
	f := func(x, segment uint32) uint64 {
		base, step, offset := int64(segment&singleFraction>>10), int64(segment&1023), int64(x%(1<<19))
		fraction := float64((1<<13+base)<<19-step*offset) / (1 << 32)
		return math.Float64bits(fraction * widen(segment&^singleFraction))
	}
	return s.truncate(f(a.w0(), b.w0()), f(a.w1(), b.w1()), f(a.w2(), b.w2()), f(a.w3(), b.w3()))
}
