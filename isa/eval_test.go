package isa_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
)

func TestEveryPureInstructionHasSemantics(t *testing.T) {
	for op := isa.Invalid; op < isa.NumOps; op++ {
		assert.Equal(t, op.Pure() || op.IsHalt(), op.Func() != nil, op)
	}
}

func TestControl(t *testing.T) {
	high := isa.Quad{1 << 16, 1, 1, 1}
	for op, want := range map[isa.Op]bool{isa.BRZ: false, isa.BRNZ: true, isa.BRHZ: true, isa.BIHNZ: false, isa.BR: true} {
		assert.Equal(t, want, isa.Taken(op, high), op)
	}
	minusOne := []isa.Quad{{math.MaxUint32}}
	assert.True(t, isa.Halts(isa.HEQI, -1, minusOne))
	assert.False(t, isa.Halts(isa.HGTI, 0, minusOne))
	assert.True(t, isa.Halts(isa.HLGTI, 0, minusOne))
	assert.False(t, isa.Halts(isa.HEQ, 0, []isa.Quad{{1}, {2}}), "only the preferred words count")

	assert.Equal(t, uint32(0x1010), isa.Address(isa.STQD, 31, []isa.Quad{{7}, {0x100f}}, 0))
	assert.Equal(t, uint32(0x20), isa.Address(isa.LQX, 0, []isa.Quad{{0x3fff8}, {0x28}}, 0))
	assert.Equal(t, uint32(0x3fff0), isa.Address(isa.LQR, -16, nil, 4))
	assert.Equal(t, uint32(0xfc), isa.Address(isa.BRNZ, -4, []isa.Quad{{7}}, 0x100))
	assert.Equal(t, uint32(0x204), isa.Address(isa.BIZ, 0, []isa.Quad{{7}, {0x207}}, 0x100))
}

// element returns one of a register's elements, counted from the left.
func element(q isa.Quad, bits, i int) uint32 {
	return q[i*bits/32] << (i * bits % 32) >> (32 - bits)
}

// Several instructions work on all elements at once, by tricks that could leak between neighbours.
func TestElementsAreIndependent(t *testing.T) {
	mask := func(holds bool) int64 { return map[bool]int64{true: -1}[holds] }
	type operands struct{ x, y, signedX, signedY int64 }
	random := rand.New(rand.NewPCG(5, 6))
	for _, family := range []struct {
		ops  [3]isa.Op // for 8, 16 and 32 bits
		want func(operands) int64
	}{
		{[3]isa.Op{1: isa.AH, isa.A}, func(o operands) int64 { return o.x + o.y }},
		{[3]isa.Op{1: isa.SFH, isa.SF}, func(o operands) int64 { return o.y - o.x }},
		{[3]isa.Op{isa.CEQB, isa.CEQH, isa.CEQ}, func(o operands) int64 { return mask(o.x == o.y) }},
		{[3]isa.Op{isa.CLGTB, isa.CLGTH, isa.CLGT}, func(o operands) int64 { return mask(o.x > o.y) }},
		{[3]isa.Op{isa.CGTB, isa.CGTH, isa.CGT}, func(o operands) int64 { return mask(o.signedX > o.signedY) }},
		{[3]isa.Op{isa.AVGB}, func(o operands) int64 { return (o.x + o.y + 1) / 2 }},
		{[3]isa.Op{isa.ABSDB}, func(o operands) int64 { return max(o.x-o.y, o.y-o.x) }},
		{[3]isa.Op{2: isa.BG}, func(o operands) int64 { return -mask(o.y >= o.x) }},
		{[3]isa.Op{2: isa.MPYH}, func(o operands) int64 { return o.x >> 16 * o.y << 16 }},
		{[3]isa.Op{2: isa.MPYS}, func(o operands) int64 { return int64(int16(o.x)) * int64(int16(o.y)) >> 16 }},
	} {
		for size, op := range family.ops {
			for trial := 0; op != isa.Invalid && trial < 500; trial++ {
				a, b, bits := edgyBytes(random), edgyBytes(random), 8<<size
				got := eval(op, a, b)
				for i := range 128 / bits {
					x, y := int64(element(a, bits, i)), int64(element(b, bits, i))
					want := family.want(operands{x, y, x << (64 - bits) >> (64 - bits), y << (64 - bits) >> (64 - bits)})
					if uint32(want)&(1<<bits-1) != element(got, bits, i) {
						t.Fatalf("%v of %v and %v is %v, which is wrong in element %d", op, a, b, got, i)
					}
				}
			}
		}
	}
}

func edgyBytes(random *rand.Rand) isa.Quad {
	var b [16]byte
	for i := range b {
		b[i] = [...]byte{0, 0, 0, 0xff, 0xff, 0x7f, 0x80, byte(random.Uint32())}[random.IntN(8)]
	}
	return isa.QuadFromBytes(b)
}

// edgyFloat returns the bits of a float whose sums and products often cancel, tie, or leave the range.
func edgyFloat(random *rand.Rand, exponentBits, fractionBits int) uint64 {
	top := 1<<exponentBits - 1
	exponent := [...]int{top/2 + random.IntN(5) - 2, top/2 + random.IntN(3*fractionBits) - 2*fractionBits, random.IntN(top + 1),
		random.IntN(3), top - random.IntN(3)}[random.IntN(5)]
	fraction := [...]uint64{0, 1, math.MaxUint64, random.Uint64(), random.Uint64() << random.IntN(fractionBits)}[random.IntN(5)]
	return (random.Uint64N(2)<<exponentBits|uint64(exponent))<<fractionBits | fraction%(1<<fractionBits)
}

func exactFMA(x, y, z *big.Float) *big.Float {
	product := new(big.Float).SetPrec(4400).Mul(x, y)
	return product.Add(product, z)
}

func exactSingle(x uint32) *big.Float {
	if x>>23&255 == 0 {
		return new(big.Float)
	}
	v := big.NewFloat(float64(x%(1<<23)|1<<23) * (1 - 2*float64(x>>31)))
	return v.SetMantExp(v, int(x>>23&255)-150)
}

func truncatedSingle(v *big.Float) uint32 {
	fraction := new(big.Float)
	exponent := v.MantExp(fraction) + 126
	if v.Sign() == 0 || exponent < 1 {
		return 0
	}
	digits, _ := fraction.SetMantExp(fraction.Abs(fraction), 24).Uint64()
	return uint32(1-v.Sign())<<30 | uint32(min(uint64(exponent-1)<<23+digits, math.MaxInt32))
}

func TestSinglesAreExactThenTruncated(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 10000 {
		x, y, z := uint32(edgyFloat(random, 8, 23)), uint32(edgyFloat(random, 8, 23)), uint32(edgyFloat(random, 8, 23))
		a, b, c := isa.Splat(x), isa.Splat(y), isa.Splat(z)
		want := []uint32{
			truncatedSingle(exactFMA(exactSingle(x), exactSingle(y), exactSingle(z))),
			truncatedSingle(exactFMA(exactSingle(x), big.NewFloat(1), exactSingle(y))),
			truncatedSingle(exactFMA(exactSingle(x), exactSingle(y), new(big.Float))),
		}
		require.Equal(t, want, []uint32{eval(isa.FMA, a, b, c)[0], eval(isa.FA, a, b)[1], eval(isa.FM, a, b)[3]}, "%08x %08x %08x", x, y, z)
	}
}

func TestDoublesRoundInEachMode(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 10000 {
		var operands [3]float64
		var args []isa.Quad
		for i := range operands {
			bits := edgyFloat(random, 11, 52)
			args = append(args, isa.Bits{Hi: bits}.Quad())
			if bits>>52&0x7ff == 0 {
				bits &= 1 << 63
			}
			operands[i] = math.Float64frombits(bits)
		}
		z, x, y := operands[0], operands[1], operands[2]
		for mode := range uint32(4) {
			status := isa.FPSCR{mode << 10}
			got := math.Float64frombits(isa.Eval(isa.DFMA, 0, args, &status).Bits().Hi)
			if want := directedFMA(x, y, z, mode); got != want && (!math.IsNaN(got) || !math.IsNaN(want)) {
				t.Fatalf("%x * %x + %x in mode %d is %x, not %x", x, y, z, mode, got, want)
			}
		}
	}
}

// directedFMA steps the nearest result once if it lies on the wrong side for the mode.
func directedFMA(x, y, z float64, mode uint32) float64 {
	nearest := math.FMA(x, y, z)
	if special := x*0 + y*0 + z*0; mode == 0 || math.IsNaN(special) {
		return nearest
	}
	exact := exactFMA(big.NewFloat(x), big.NewFloat(y), big.NewFloat(z))
	direction := [...]int{1: -exact.Sign(), 2: 1, 3: -1}[mode]
	if direction != 0 && exact.Cmp(big.NewFloat(nearest)) == direction {
		return math.Nextafter(nearest, math.Inf(direction))
	}
	return nearest
}

func TestDoubleCompares(t *testing.T) {
	pair := func(x, y float64) isa.Quad { return isa.Bits{Hi: math.Float64bits(x), Lo: math.Float64bits(y)}.Quad() }
	left := isa.Bits{Hi: math.MaxUint64}.Quad()
	assert.Equal(t, left, eval(isa.DFCEQ, pair(0, math.NaN()), pair(math.Copysign(0, -1), math.NaN())))
	assert.Equal(t, left, eval(isa.DFCGT, pair(1, -2), pair(-2, 1)))
	assert.Equal(t, left, eval(isa.DFCMEQ, pair(2, 2), pair(-2, 3)))
	assert.Equal(t, left, eval(isa.DFCMGT, pair(-2, 1), pair(1, -2)))
	assert.Equal(t, left, isa.Eval(isa.DFTSV, 0x10, []isa.Quad{pair(math.Inf(-1), math.Inf(1))}, nil))
}
