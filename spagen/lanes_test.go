package spagen_test

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim/simtest"
	. "github.com/spagen/spu/spagen"
)

// through compiles a function from vectors to vectors, and gives it as one on their lanes.
func through[In, Out number, V, W Value](t *testing.T, inputs int, build func(in []V) []W) func([]In) []Out {
	m := NewModule()
	f := m.Func("f")
	out, in := RestrictParam[W](f, "out"), NewVar(RestrictParam[V](f, "in"))
	var args []V
	for range inputs {
		args = append(args, Advance(in, 1).Load(0))
	}
	results := build(args)
	for i, r := range results {
		out.Store(i, r)
	}
	object := compile(t, m)
	return func(in []In) []Out {
		out := make([]Out, len(results)*lanesIn[Out]())
		simtest.Call(t, object, "f", out, in)
		return out
	}
}

func lanesIn[N number]() int { return 16 / binary.Size(N(0)) }

func both[V any](a, b V) []V { return []V{a, b} }

// edgy gives numbers of every length and either sign, among them the ends of the range.
func edgy[N integer](n int) (numbers []N) {
	random, bits := rand.New(rand.NewPCG(3, uint64(n))), 8*binary.Size(N(0))
	for range n {
		x := N(random.Uint64() >> (64 - bits + random.IntN(bits)))
		if random.IntN(3) == 0 {
			x = N(1)<<(bits>>random.IntN(2)-1) - N(random.IntN(2))
		}
		numbers = append(numbers, pick(random.IntN(2) == 0, x, ^x))
	}
	return numbers
}

func exactly[N integer](n N) *big.Int {
	if n < 0 {
		return big.NewInt(int64(n))
	}
	return new(big.Int).SetUint64(uint64(n))
}

func nearest[N integer](x *big.Int) N {
	least := pick(^N(0) < 0, N(1)<<(8*binary.Size(N(0))-1), 0)
	switch {
	case x.Cmp(exactly(least)) < 0:
		return least
	case x.Cmp(exactly(^least)) > 0:
		return ^least
	}
	return pick(x.Sign() < 0, N(x.Int64()), N(x.Uint64()))
}

type movable[V, M any] interface {
	Vector
	Ordered[V, M]
	AddSat(V) V
	SubSat(V) V
	SplatLane(int) V
	Interleave(V) (V, V)
	Deinterleave(V) (V, V)
	Compress(M) (V, I32)
}

func TestLaneOperationsMatchGo(t *testing.T) {
	checkMoves[I8x16, I8, int8](t)
	checkMoves[U8x16, U8, uint8](t)
	checkMoves[I16x8, I16, int16](t)
	checkMoves[U16x8, U16, uint16](t)
	checkMoves[I32x4, I32, int32](t)
	checkMoves[U32x4, U32, uint32](t)
	checkMoves[I64x2, I64, int64](t)
	checkMoves[U64x2, U64, uint64](t)

	checkWidths[I8x16, I16x8, int8, int16](t)
	checkWidths[U8x16, U16x8, uint8, uint16](t)
	checkWidths[I16x8, I32x4, int16, int32](t)
	checkWidths[U16x8, U32x4, uint16, uint32](t)
	checkWidths[I32x4, I64x2, int32, int64](t)
	checkWidths[U32x4, U64x2, uint32, uint64](t)

	checkPack[int16](t, I16x8.PackSatUnsigned, func(x int16) uint8 { return nearest[uint8](exactly(x)) })
	checkPack[int32](t, I32x4.PackSatUnsigned, func(x int32) uint16 { return nearest[uint16](exactly(x)) })
	checkPack[int64](t, I64x2.PackSatUnsigned, func(x int64) uint32 { return nearest[uint32](exactly(x)) })
}

func checkMoves[V interface {
	IntVector
	movable[V, M]
}, S ScalarOf[V], N integer, M any](t *testing.T) {
	n := lanesIn[N]()
	check(t, "AddSat", edgy[N](24), V.AddSat, func(a, b N) N { return nearest[N](new(big.Int).Add(exactly(a), exactly(b))) })
	check(t, "SubSat", edgy[N](24), V.SubSat, func(a, b N) N { return nearest[N](new(big.Int).Sub(exactly(a), exactly(b))) })

	in := edgy[N](16 * n)
	var interleaved, transposed []N
	for i := range n * n {
		interleaved, transposed = append(interleaved, in[i/2+i%2*n]), append(transposed, in[i%n*n+i/n])
	}
	assert.Equal(t, interleaved[:2*n], through[N, N](t, 2, func(v []V) []V { return both(v[0].Interleave(v[1])) })(in))
	assert.Equal(t, in[:2*n], through[N, N](t, 2, func(v []V) []V { return both(v[0].Deinterleave(v[1])) })(interleaved))
	assert.Equal(t, transposed, through[N, N](t, n, func(v []V) []V { return Transpose(v...) })(in))
	assert.Equal(t, slices.Repeat(in[n-1:n], n), through[N, N](t, 1, func(v []V) []V { return []V{v[0].SplatLane(n - 1)} })(in))

	for vectors := 1; vectors <= 16; vectors *= 2 {
		index, table := edgy[N](n + vectors)[:n], in[:vectors*n]
		got := through[N, N](t, 1+vectors, func(v []V) []V { return []V{Lookup(v[0], v[1:]...)} })(slices.Concat(index, table))
		for i, at := range index {
			require.Equal(t, table[uint64(at)%uint64(len(table))], got[i], "%T: entry %d of %d", at, at, len(table))
		}
	}
	checkCompress[V, N](t)
	checkIndexed[S, V, V, N, N](t)
	checkIndexed[S, V, I32x4, N, int32](t)
	checkIndexed[S, V, U8x16, N, uint8](t)
}

func checkCompress[V movable[V, M], N integer, M any](t *testing.T) {
	n := lanesIn[N]()
	run := interpret(t, nil, func(f *Func) {
		packed, count := Param[V](f, "v").Compress(Param[V](f, "keep").Ne(Const[V](f, 0)))
		f.Return(Select(Param[I32](f, "counts").NonZero(), count.Quad(), packed.Quad()))
	})
	for marks := 1<<n - 1; marks >= 0; marks -= 1 + n/16*30 {
		v, keep, want := make([]N, n), make([]N, n), []N{}
		for i := range v {
			if v[i], keep[i] = ^N(i), N(marks>>i&1); keep[i] != 0 {
				want = append(want, v[i])
			}
		}
		got, bytes := make([]N, n), run(quad(v), quad(keep)).Regs[3].Bytes()
		_, err := binary.Decode(bytes[:], binary.BigEndian, got)
		require.NoError(t, err)
		require.Equal(t, want, got[:len(want)], "%T, marks %#x", v, marks)
		require.EqualValues(t, len(want), run(quad(v), quad(keep), isa.Quad{1}).Regs[3][0])
	}
}

// checkIndexed gathers from one array and scatters to another, at every alignment.
func checkIndexed[S ScalarOf[V], V Vector, I IntVector, N, X integer](t *testing.T) {
	object := compile(t, build(func(f *Func) {
		out, in, index := RestrictParam[S](f, "out"), RestrictParam[S](f, "in"), RestrictParam[I](f, "index")
		gathered := Gather(in, index.Load(0))
		Scatter(out, index.Load(1), gathered)
		f.Return(gathered)
	}))
	random, size, indices := rand.New(rand.NewPCG(5, 6)), binary.Size(N(0)), lanesIn[X]()
	for skew := 0; skew < 16; skew += size {
		in, out, want, index := edgy[N](100), make([]N, 20), make([]N, 20), make([]X, 2*indices)
		gathered := make([]N, lanesIn[N]())
		for i := range min(indices, len(gathered)) {
			index[i], index[indices+i] = X(random.IntN(len(in))), X(random.IntN(len(out)))
			gathered[i] = in[index[i]]
			want[index[indices+i]] = gathered[i]
		}
		got := call[[4]uint32](t, object, out, in, index, simtest.Misalign(in, skew), simtest.Misalign(out, skew))
		require.Equal(t, quad(gathered), isa.Quad(got), "%T by %T", in, index)
		require.Equal(t, want, out, "%T by %T", in, index)
	}
}

func checkWidths[V interface {
	Value
	Widen() (W, W)
	MulHigh(V) V
}, W interface {
	Arith[W]
	Pack(W) V
	PackSat(W) V
	ByteSwap() W
}, N, Wide integer](t *testing.T) {
	n, bits := lanesIn[N](), 8*binary.Size(N(0))
	check(t, "MulHigh", edgy[N](24), V.MulHigh, func(a, b N) N { return N(Wide(a) * Wide(b) >> bits) })
	check(t, "ByteSwap", edgy[Wide](4), func(a, _ W) W { return a.ByteSwap() }, func(a, _ Wide) (swapped Wide) {
		bytes, _ := binary.Append(nil, binary.BigEndian, a)
		_, _ = binary.Decode(bytes, binary.LittleEndian, &swapped)
		return swapped
	})
	checkPack[Wide](t, W.Pack, func(x Wide) N { return N(x) })
	checkPack[Wide](t, W.PackSat, func(x Wide) N { return nearest[N](exactly(x)) })

	product := through[N, Wide](t, 2, func(v []V) []W {
		a, b := both(v[0].Widen()), both(v[1].Widen())
		return both(a[0].Mul(b[0]), a[1].Mul(b[1]))
	})
	for in := range slices.Chunk(edgy[N](32*n), 2*n) {
		for i, got := range product(in) {
			require.Equal(t, Wide(in[i])*Wide(in[n+i]), got, "%T: %d * %d", got, in[i], in[n+i])
		}
	}
}

func checkPack[Wide, N integer, W, V Value](t *testing.T, pack func(W, W) V, want func(Wide) N) {
	run := through[Wide, N](t, 2, func(v []W) []V { return []V{pack(v[0], v[1])} })
	for in := range slices.Chunk(edgy[Wide](128), lanesIn[N]()) {
		for i, got := range run(in) {
			require.Equal(t, want(in[i]), got, "%T(%d)", in[i], in[i])
		}
	}
}

func TestFloatsWidenAndPack(t *testing.T) {
	singles := []float32{1.5, -2, math.Pi, 1e30}
	doubles := through[float32, float64](t, 1, func(v []F32x4) []F64x2 { return both(v[0].Widen()) })(singles)
	assert.Equal(t, convert[float64](singles), doubles)
	assert.Equal(t, singles, through[float64, float32](t, 2, func(v []F64x2) []F32x4 { return []F32x4{v[0].Pack(v[1]).Bits().AsFloat()} })(doubles))
}

func TestLittleEndian(t *testing.T) {
	bytes := []byte{1, 2, 3, 4, 5, 6, 7, 8}
	call[uint32](t, compile(t, build(func(f *Func) {
		p := PtrParam[U32](f, "p")
		Cast[U16](p).StoreLE(3, p.LoadLE(0).Ai(0x100).Low16())
		f.Return(f.U32(0))
	})), bytes)
	assert.Equal(t, []byte{1, 2, 3, 4, 5, 6, 1, 3}, bytes)
}

func TestProductOfWidenedWordsIsQuick(t *testing.T) {
	m := build(func(f *Func) {
		out, x, y := RestrictParam[U64x2](f, "out"), RestrictParam[U32x4](f, "x"), RestrictParam[U32x4](f, "y")
		f.Loop(Param[I32](f, "n"), func(l *Loop) {
			l.MaxCycles(2 * 7)
			a, b := both(x.Walk(l, 1).Load(0).Widen()), both(y.Walk(l, 1).Load(0).Widen())
			for i := range a {
				out.Walk(l, 2).Store(i, a[i].Mul(b[i]))
			}
		})
	})
	_, err := m.Compile()
	assert.NoError(t, err)
}
