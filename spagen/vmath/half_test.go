package vmath_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/spagen/spu/spagen/vmath"
)

const halfSign, halfInfinity = 0x8000, 0x7c00

// half is the value of a half float, from its definition. The last exponent is read as any other.
func half(h uint16) float32 {
	exponent, fraction := int(h>>10&31), float64(h&1023)
	size := math.Ldexp(1024+fraction, exponent-25)
	if exponent == 0 {
		size = math.Ldexp(fraction, -24)
	}
	return float32(math.Copysign(size, float64(int16(h)|1)))
}

func TestEveryHalf(t *testing.T) {
	var halves []uint16
	var words []uint32
	for h := range 1 << 16 {
		halves, words = append(halves, uint16(h)), append(words, uint32(h)*0x10001)
	}
	exact, fast := run[uint32](compile(t, 2, pairOfOne(FromHalves)), halves, nil), run[float32](compile(t, 2, pairOfOne(FastFromHalves)), halves, nil)
	require.Equal(t, exact, run[uint32](compile(t, 2, one(FromHalf)), words, nil))
	for _, h := range halves {
		want, quick := math.Float32bits(half(h)), half(h)
		switch h & halfInfinity {
		case halfInfinity:
			want |= 0xff << 23
		case 0:
			quick = 0
		}
		if exact[h] != want || fast[h] != quick {
			t.Fatalf("%#x is %#x, and quickly %v; want %#x and %v", h, exact[h], fast[h], want, quick)
		}
	}
}

// Rounding is tried at each half, and at and beside the midpoint between it and the next.
func TestEveryRoundingToAHalf(t *testing.T) {
	var singles []float32
	var nearest, quick []uint16
	try := func(x float32, even, away uint16) {
		if away = min(away, halfInfinity-1); x < 0x1p-14 {
			away = 0
		}
		singles, nearest = append(singles, x, -x), append(nearest, even, even|halfSign)
		quick = append(quick, away, away|min(away, 1)<<15)
	}
	for h := range uint16(halfInfinity) {
		middle := (half(h) + half(h+1)) / 2
		try(half(h), h, h)
		try(math.Nextafter32(middle, 0), h, h)
		try(middle, h+h&1, h+1)
		try(math.Nextafter32(middle, 1e9), h+1, h+1)
	}
	for _, x := range []float32{65536, 1e10, math.MaxFloat32, math.Float32frombits(math.MaxInt32)} {
		try(x, halfInfinity, halfInfinity)
		try(1/float32(min(value(x), 1e30))/1e4, 0, 0)
	}
	var first, second []float32
	for eight := range slices.Chunk(singles, 8) {
		first, second = append(first, eight[:4]...), append(second, eight[4:]...)
	}
	exact, fast := run[uint16](compile(t, 2, two(ToHalves)), first, second), run[uint16](compile(t, 2, two(FastToHalves)), first, second)
	for i, x := range singles {
		if exact[i] != nearest[i] || fast[i] != quick[i] {
			t.Fatalf("%v is %#x, and quickly %#x; want %#x and %#x", x, exact[i], fast[i], nearest[i], quick[i])
		}
	}
}
