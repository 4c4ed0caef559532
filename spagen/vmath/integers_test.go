package vmath_test

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/spagen"
	. "github.com/spagen/spu/spagen/vmath"
)

type integer interface {
	int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64
}

func bitsIn[N integer]() int { return 8 * binary.Size(N(0)) }

// edges gives every byte. For a wider N it gives the numbers beside each power of two, and some
// of each length, with either sign.
func edges[N integer](random *rand.Rand) (numbers []N) {
	for i := range 256 {
		if bitsIn[N]() == 8 || i < 12 {
			numbers = append(numbers, N(i), -N(i))
		}
	}
	for bit := range bitsIn[N]() {
		power := N(1) << bit
		for _, n := range []N{power - 1, power, power + 1, power + N(random.Uint64())&(power-1)} {
			numbers = append(numbers, n, -n)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// atQuotients gives, for each number, the least and the greatest dividend with its quotient
// by d, and the one before those. An estimate fails first at such an edge.
func atQuotients[N integer](numbers []N, d N) (dividends []N) {
	for _, n := range numbers {
		whole := n / d * d
		dividends = append(dividends, whole, whole-1, whole+1, whole+d-1, n)
	}
	return dividends
}

func TestDivisionAtTheEdgesOfQuotients(t *testing.T) {
	checkDivision[spagen.U8x16, spagen.U8, uint8](t)
	checkDivision[spagen.I8x16, spagen.I8, int8](t)
	checkDivision[spagen.U16x8, spagen.U16, uint16](t)
	checkDivision[spagen.I16x8, spagen.I16, int16](t)
	checkDivision[spagen.U32x4, spagen.U32, uint32](t)
	checkDivision[spagen.I32x4, spagen.I32, int32](t)
	checkDivision[spagen.U64x2, spagen.U64, uint64](t)
	checkDivision[spagen.I64x2, spagen.I64, int64](t)
}

func checkDivision[V, S Integer, N integer](t *testing.T) {
	random, lanes := rand.New(rand.NewPCG(13, 14)), 128/bitsIn[N]()
	compare := func(k *kernel, a, b []N, step, lane int) {
		got := run[N](k, a, b)
		for i := lane; i < len(a); i += step {
			at := i + i/lanes*lanes
			if q, r := got[at], got[at+lanes]; b[i] == 0 && r != a[i] || b[i] != 0 && (q != a[i]/b[i] || r != a[i]%b[i]) {
				t.Fatalf("%T: %d / %d is %d, and leaves %d", q, a[i], b[i], q, r)
			}
		}
	}
	vector := compile(t, 2, pairOfTwo(func(a, b V) (V, V) { return Div(a, b), Rem(a, b) }))
	scalar := compile(t, 2, pairOfTwo(func(a, b S) (S, S) { return Div(a, b), Rem(a, b) }))
	for range max(1, *samples>>15) {
		numbers := edges[N](random)
		compare(vector, numbers, make([]N, len(numbers)), 1, 0)
		for i, d := range numbers {
			if d == 0 || bitsIn[N]() == 64 && random.IntN(8) > 0 {
				continue
			}
			a := atQuotients(numbers, d)
			b := slices.Repeat([]N{d}, len(a))
			if compare(vector, a, b, 1, 0); i%16 == 0 {
				compare(scalar, a, b, lanes, max(32/bitsIn[N]()-1, 0))
			}
		}
	}
	numbers, top := edges[N](random), N(1)<<(bitsIn[N]()-1)
	divisors := []N{1, 2, 3, 7, 10, 14, 100, ^N(0), ^N(6), ^N(7), top - 1, top, top + 1}
	for range *samples >> 13 {
		divisors = append(divisors, numbers[random.IntN(len(numbers))]|1)
	}
	for _, d := range divisors {
		a := atQuotients(numbers, d)
		compare(compile(t, 0, pairOfOne(func(a V) (V, V) { return DivBy(a, d), RemBy(a, d) })), a, slices.Repeat([]N{d}, len(a)), 1, 0)
	}
}

// With -every, each 16-bit divisor, or each Nth, is tried at the edges of all its quotients.
func TestEveryQuotientOfHalfwords(t *testing.T) {
	k, step := compile(t, 2, two(Div[spagen.U16x8])), 61
	if *every > 0 {
		step = int(*every)
	}
	var a, b []uint16
	for d := 1; d < 1<<16; d += step {
		for whole := d; whole < 1<<16; whole += d {
			a, b = append(a, uint16(whole), uint16(whole-1)), append(b, uint16(d), uint16(d))
		}
	}
	for i, q := range run[uint16](k, a, b)[:len(a)] {
		if q != a[i]/b[i] {
			t.Fatalf("%d / %d is %d", a[i], b[i], q)
		}
	}
}

// Divisors of 21 bits or more have few enough quotients to try them all. With -every, those
// of 11 bits or more are tried too.
func TestEveryQuotientOfWords(t *testing.T) {
	k, random, shortest := compile(t, 2, two(Div[spagen.U32x4])), rand.New(rand.NewPCG(21, 22)), 21
	if *every > 0 {
		shortest = 11
	}
	for length := shortest; length <= 32; length++ {
		top := uint64(1) << (length - 1)
		for _, d := range []uint64{top, top + 1, 2*top - 1, top + random.Uint64N(top), top + random.Uint64N(top)} {
			var a []uint32
			for whole := d; whole < 1<<32; whole += d {
				a = append(a, uint32(whole), uint32(whole-1))
			}
			for i, q := range run[uint32](k, a, slices.Repeat([]uint32{uint32(d)}, len(a)))[:len(a)] {
				if q != a[i]/uint32(d) {
					t.Fatalf("%d / %d is %d", a[i], d, q)
				}
			}
		}
	}
}

func TestBadDivisorsAreMistakes(t *testing.T) {
	m := spagen.NewModule()
	f := m.Func("f")
	DivBy(f.I32x4(1), 0)
	RemBy(f.U8(1), 256)
	DivBy(f.U64(1), -1)
	_, err := m.Compile()
	for _, want := range []string{"integers_test.go", "cannot divide by zero", "256 does not fit", "-1 does not fit"} {
		assert.ErrorContains(t, err, want)
	}
}

func TestMulWide(t *testing.T) {
	checkProducts[uint8, uint16](t, pairOfTwo(MulWide[spagen.U8x16]))
	checkProducts[int8, int16](t, pairOfTwo(MulWide[spagen.I8x16]))
	checkProducts[uint16, uint32](t, pairOfTwo(MulWide[spagen.U16x8]))
	checkProducts[int16, int32](t, pairOfTwo(MulWide[spagen.I16x8]))
	checkProducts[uint32, uint64](t, pairOfTwo(MulWide[spagen.U32x4]))
	checkProducts[int32, int64](t, pairOfTwo(MulWide[spagen.I32x4]))
}

func checkProducts[N, W integer](t *testing.T, multiply body) {
	random := rand.New(rand.NewPCG(15, 16))
	numbers, a, b := edges[N](random), make([]N, 1024), make([]N, 1024)
	for i := range a {
		a[i], b[i] = numbers[random.IntN(len(numbers))], numbers[random.IntN(len(numbers))]
	}
	for i, got := range run[W](compile(t, 2, multiply), a, b) {
		if got != W(a[i])*W(b[i]) {
			t.Fatalf("%T: %d * %d is %d", got, a[i], b[i], got)
		}
	}
}
