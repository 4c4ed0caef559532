// Package reduce brings the argument of each function of vmath down to a polynomial on a
// short interval. It holds no coefficients: the program in ../fit runs these very
// instructions to see what the polynomial must make up for, truncation and all.
//
// All float arithmetic is in the even pipe, so the aim is the fewest even instructions.
// Moving bytes is left to the odd pipe, and so is choosing among eight polynomials, which
// can then be short. No lane's result depends on another lane.
package reduce

import "github.com/spagen/spu/spagen"

type (
	floats = spagen.F32x4
	words  = spagen.U32x4
	mask   = spagen.Mask32x4
)

// Segments is how many polynomials a shuffle can choose among.
const Segments = 8

// SignBit is the sign of a float.
const SignBit = 1 << 31

// Form is a result that lacks only a polynomial p. It is Scale*p(U) + Offset, with its
// sign flipped by the bit in Flip. Each field but U may be left out.
type Form struct {
	U, Scale, Offset floats
	Flip             words
	Segment          words // its low three bits choose p
}

// Polynomial has a row of coefficients for each segment, or else one row. The constant
// term comes first.
type Polynomial [][]float32

// With gives the result.
func (r Form) With(p Polynomial) floats {
	coefficient := func(power int) floats {
		if len(p) == 1 {
			return r.U.Func().F32x4(p[0][power])
		}
		return bySegment(r.Segment, func(segment int) float32 { return p[segment][power] })
	}
	degree := len(p[0]) - 1
	sum := coefficient(degree)
	for power := degree - 1; power >= 0; power-- {
		sum = sum.Fma(r.U, coefficient(power))
	}
	switch {
	case r.Offset != floats{}:
		sum = sum.Fma(r.Scale, r.Offset)
	case r.Scale != floats{}:
		sum = sum.Fm(r.Scale)
	}
	if r.Flip != (words{}) {
		return sum.Xor(r.Flip.AsFloat())
	}
	return sum
}

func bySegment(segment words, value func(int) float32) floats {
	var table [Segments]float32
	for i := range table {
		table[i] = value(i)
	}
	f := segment.Func()
	return spagen.Lookup(segment, f.F32x4(table[:4]...), f.F32x4(table[4:]...))
}

// segmentOf has floor(x*scale + offset) in its low bits. A sum is truncated, so adding
// 1.5 * 2^15 leaves that number in the third byte, and room below it for the offset.
func segmentOf(x floats, scale, offset float32) words {
	f := x.Func()
	return field(x.Fma(f.F32x4(scale), f.F32x4(0x1.8p15+offset)).Bits(), 8)
}

// field has in its low byte the eight bits of v from the given one up, and noise above.
// It shifts the whole quadword, which the odd pipe can do.
func field(v words, lowest int) words {
	return v.Rotqmbii(-(lowest % 8)).ShiftRight(lowest &^ 7)
}

// Merge has the given bits from b, and the others from a.
func Merge(a, b floats, bits uint32) floats {
	return a.Selb(b, spagen.As[mask](a.Func().U32x4(bits)))
}
