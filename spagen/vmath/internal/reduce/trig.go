package reduce

import (
	"math"

	"github.com/spagen/spu/spagen"
)

// Pi is the sum of these floats. Since the SPU does not round a product, taking a
// multiple of the first away is exact, for any multiple.
const (
	pi0 = 0x1.921fb6p1
	pi1 = -0x1.777a5cp-24
	pi2 = math.Pi - pi0 - pi1
)

// Angle is x less the nearest multiple of a period.
type Angle struct {
	rest     floats
	multiple words // in the low bits
}

// nearestMultiple counts periods by adding a number so large that one bit of fraction is
// left, which holds the half that rounds. The odd pipe then shifts that bit out, and puts
// an exponent back.
func nearestMultiple(x floats, inverse float32, period ...float32) Angle {
	const large, exponent, shifted = 0x1.8p22, 0xff << 24, 0x1.cp23
	f := x.Func()
	halves := x.Fma(f.F32x4(inverse), f.F32x4(large+0.5))
	whole := Merge(halves.Bits().Rotqmbii(-1).AsFloat(), f.F32x4(shifted), exponent)
	n := whole.Fs(f.F32x4(shifted))
	for _, part := range period {
		x = n.Fnms(f.F32x4(part), x)
	}
	return Angle{x, whole.Bits()}
}

// HalfTurns reduces x by multiples of pi.
func HalfTurns(x floats) Angle { return nearestMultiple(x, 1/math.Pi, pi0, pi1) }

// RoughHalfTurns is HalfTurns with an error of up to 2^-25 of x.
func RoughHalfTurns(x floats) Angle { return nearestMultiple(x, 1/math.Pi, pi0) }

func (a Angle) flip() words { return a.multiple.ShiftLeft(31) }

// Sin needs (sin r - r) / r^3, in r^2, after HalfTurns.
func (a Angle) Sin() Form {
	square, r := a.rest.Fm(a.rest), a.rest.Xor(a.flip().AsFloat())
	return Form{U: square, Scale: r.Fm(square), Offset: r}
}

// Cos needs (cos r - 1) / r^2, in r^2, after HalfTurns.
func (a Angle) Cos() Form {
	square := a.rest.Fm(a.rest)
	return Form{U: square, Scale: square, Offset: square.Func().F32x4(1), Flip: a.flip()}
}

// Tan is the form of tan x, or where turned is set, of tan(x - pi/2). Near a pole every
// bit of the reduced angle counts, so the period has three floats.
func Tan(x floats) (form Form, turned mask) {
	a := nearestMultiple(x, 2/math.Pi, pi0/2, pi1/2, pi2/2)
	square := a.rest.Fm(a.rest)
	return Form{U: square, Scale: a.rest.Fm(square), Offset: a.rest}, a.multiple.Andi(1).Ceqi(1)
}

// Asin takes asin(x)/x as a function of the cosine, sqrt(1 - x*x), in which it is smooth
// from end to end. So it needs no absolute value, no select and no sign.
func Asin(x floats) Form {
	const scale, margin = 7.9, 0.05 // an x that has strayed just past 1 stays in the first segment
	cosine, factor := roughRoot(x.Fnms(x, x.Func().F32x4(1)))
	segment := segmentOf(cosine, scale, margin)
	centre := bySegment(segment, func(i int) float32 { return float32(2*i+1) / Segments })
	return Form{U: cosine.Fms(factor, centre), Scale: x, Offset: x, Segment: segment}
}

// Acos is sqrt(1 - |x|) times a smooth function of x, plus pi if x is negative.
func Acos(x floats) Form {
	segment := segmentOf(x, halfOfSegments, 0)
	bySign := func(positive, negative float32) floats {
		return bySegment(segment, func(i int) float32 { return [2]float32{positive, negative}[i/(Segments/2)] })
	}
	root, factor := roughRoot(x.Fma(bySign(-1, 1), x.Func().F32x4(1)))
	return Form{U: x, Scale: root.Fm(factor), Offset: bySign(0, pi0), Segment: segment}
}

// halfOfSegments is just short of 4, so that 1 lies in the fourth segment.
const halfOfSegments = 3.99

// Atan is the form of atan |x|.
func Atan(x floats) Form {
	size := x.Abs()
	steep := size.Fcgt(x.Func().F32x4(1))
	return Slope(size.Selb(Recip(size, 1), steep), steep)
}

// Slope is the form of atan t, for t from 0 to 1, or where steep is set, of pi/2 - atan t.
// Each of the two has four segments.
func Slope(t floats, steep mask) Form {
	f := t.Func()
	quarter := t.Fma(f.F32x4(halfOfSegments), f.F32x4(0x1.8p17)) // in bits 6 and 7
	return Form{U: t, Segment: field(Merge(quarter, spagen.As[floats](steep), 0xff00).Bits(), 6)}
}
