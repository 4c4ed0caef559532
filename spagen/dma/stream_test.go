package dma_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
	"github.com/spagen/spu/spagen/vec"
)

const chunk = 48

// everyKind does out = in ^ a, a = ^a and b = in ^ b, on bytes. It returns a digest of its chunks.
func everyKind(f *spagen.Func, single bool, perItem int) {
	s := dma.NewStream(f, "s", chunk)
	s.Single = single
	a := dma.InOut(s, dma.Param[spagen.U8](f, "a")).PerItem(perItem)
	b := dma.InOut(s, dma.Param[spagen.U8](f, "b")).PerItem(perItem)
	in := dma.In(s, dma.Param[spagen.U8](f, "in")).PerItem(perItem)
	out := dma.Out(s, dma.Param[spagen.U8](f, "out")).PerItem(perItem)
	digest := spagen.NewVar(f.I32(0))
	s.Run(spagen.Param[spagen.I32](f, "n"), func(c dma.Chunk) {
		digest.Set(digest.Get().Mul(f.I32(31)).Add(c.Start.ShiftLeft(8)).Add(c.Len))
		f.Loop(c.Trips(16), func(l *spagen.Loop) {
			walk := func(b dma.Buffer[spagen.U8]) spagen.Ptr[spagen.U8x16] {
				return spagen.Cast[spagen.U8x16](b.Local()).Walk(l, perItem)
			}
			a, b, in, out := walk(a), walk(b), walk(in), walk(out)
			for i := range perItem {
				out.Store(i, in.Load(i).Xor(a.Load(i)))
				a.Store(i, a.Load(i).Not())
				b.Store(i, in.Load(i).Xor(b.Load(i)))
			}
		})
	})
	f.Return(digest.Get())
}

// Main memory has just the arrays' bytes, so touching any other is a fault.
func TestAnyLengthAndAlignment(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for single, perItem := range map[bool]int{true: 1, false: 3} {
		object := compile(t, func(f *spagen.Func) { everyKind(f, single, perItem) })
		for n := -1; n <= 4*chunk+1; n++ {
			var arrays, want [4][]byte
			var addrs [4]uint64
			regions := map[uint64][]byte{}
			for i := range arrays {
				arrays[i], addrs[i] = noise(max(n, 0)*perItem, uint64(n+i)), uint64(i+1)<<32-64+random.Uint64N(2)*random.Uint64N(16)
				if i == 3 && n%3 == 0 { // in place
					arrays[i], addrs[i] = arrays[2], addrs[2]
				}
				want[i], regions[addrs[i]] = slices.Clone(arrays[i]), arrays[i]
			}
			for i, in := range arrays[2] {
				want[0][i], want[1][i], want[3][i] = ^arrays[0][i], in^arrays[1][i], in^arrays[0][i]
			}
			if n%3 == 0 {
				want[2] = want[3]
			}
			var digest int32
			for start := 0; start < n; start += chunk {
				digest = digest*31 + int32(start<<8+min(n-start, chunk))
			}
			r := simtest.Call(t, object, "f", addrs[0], addrs[1], addrs[2], addrs[3], n, mapped(t, regions))
			what := fmt.Sprintf("%d items at %x, single: %t", n, addrs, single)
			require.Equal(t, want, arrays, what)
			require.Equal(t, digest, simtest.Value[int32](r), what)
		}
	}
}

// twice adds 1 to each vector on the way from x to y, and again on the way back.
func twice(f *spagen.Func) {
	x, y := dma.Param[spagen.U32x4](f, "x"), dma.Param[spagen.U32x4](f, "y")
	n := spagen.Param[spagen.I32](f, "n")
	for i, pair := range [][2]dma.Ptr[spagen.U32x4]{{x, y}, {y, x}} {
		s := dma.NewStream(f, fmt.Sprint("pass", i), 1500) // more than one command moves
		in, out := dma.In(s, pair[0]), dma.Out(s, pair[1])
		s.Run(n, func(c dma.Chunk) {
			f.Loop(c.Len, func(l *spagen.Loop) { out.Local().Walk(l, 1).Store(0, in.Local().Walk(l, 1).Load(0).Ai(1)) })
		})
	}
}

func TestOneStreamAfterAnother(t *testing.T) {
	const n = 4000
	object, x := compile(t, twice), make([]byte, 16*n)
	memory := mapped(t, map[uint64][]byte{0: x, border: make([]byte, 16*n)})
	simtest.Call(t, object, "f", uint64(0), uint64(border), n, memory)
	assert.True(t, slices.Equal(slices.Repeat([]byte{0, 0, 0, 2}, 4*n), x))

	// Each stream waits for its chunks and at its end. Only the very last wait has nothing after it.
	caught := 0
	for _, code := range testenv.WithoutWaits(t, object.Code, "f") {
		if _, err := simtest.Try(simtest.Object{Code: code}, "f", uint64(0), uint64(border), 100, memory); err != nil {
			requireFault(t, sim.DMAInFlight, err)
			caught++
		}
	}
	assert.Equal(t, 3, caught)
}

func TestAScalarLoopSeesJustTheChunk(t *testing.T) {
	object := compile(t, func(f *spagen.Func) {
		s, total := dma.NewStream(f, "s", chunk), spagen.NewVar(f.I32(0))
		words := dma.In(s, dma.Param[spagen.I32](f, "words"))
		s.Run(spagen.Param[spagen.I32](f, "n"), func(c dma.Chunk) {
			p := words.Local()
			vec.For(c.Len, func(l *vec.Loop, i vec.Index) { vec.Reduce(l, total, vec.Sum, vec.Load(p, i)) })
		})
		f.Return(total.Get())
	})
	const n = 2*chunk + 5
	memory := mapped(t, map[uint64][]byte{4: slices.Repeat([]byte{0, 0, 0, 3}, n)})
	assert.Equal(t, 3*n, simtest.Value[int](simtest.Call(t, object, "f", uint64(4), n, memory)))
}
