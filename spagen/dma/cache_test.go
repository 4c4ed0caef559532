package dma_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

// xorInto does p[to] ^= p[from] on elements of one size, in two look-ups or in three.
func xorInto[T interface {
	spagen.Value
	Xor(T) T
}](c *dma.Cache, to, from spagen.U64, update bool) {
	target, source := dma.Cached(c, dma.PtrTo[T](to)), dma.Cached(c, dma.PtrTo[T](from)).Load(0)
	if update {
		target.Update(0, source.Xor)
	} else {
		target.Store(0, target.Load(0).Xor(source))
	}
}

func TestEveryShapeOfCache(t *testing.T) {
	const span, steps = 16 << 10, 60
	sizes := [...]uint64{1, 2, 4, 8, 16}
	for _, config := range []dma.CacheConfig{
		{}, {Size: 16, Line: 16, Ways: 1}, {Size: 512, Line: 32, Ways: 2}, {Size: 1024, Line: 64, Ways: 16},
		{Size: 4096, Line: 256, Ways: 8}, {Size: 8192, Line: 4096, Ways: 1},
	} {
		object := compile(t, func(f *spagen.Func) {
			c, pairs := dma.NewCache(f.Module(), "c", config), spagen.PtrParam[spagen.U64](f, "pairs")
			f.Loop(f.I32(steps), func(l *spagen.Loop) {
				p := pairs.Walk(l, 2*len(sizes))
				xorInto[spagen.U8](c, p.Load(0), p.Load(1), true)
				xorInto[spagen.U16](c, p.Load(2), p.Load(3), false)
				xorInto[spagen.U32](c, p.Load(4), p.Load(5), true)
				xorInto[spagen.U64](c, p.Load(6), p.Load(7), false)
				xorInto[spagen.U8x16](c, p.Load(8), p.Load(9), true)
			})
			c.Flush(f)
		})
		// The two regions differ only in their high words, and one is at address 0.
		got := map[uint64][]byte{0: noise(span, 1), border: noise(span, 2)}
		want := map[uint64][]byte{0: noise(span, 1), border: noise(span, 2)}
		random := rand.New(rand.NewPCG(3, 4))
		var pairs []uint64
		for i := range steps * len(sizes) {
			size := sizes[i%len(sizes)]
			pick := func() []byte {
				base, offset := border*random.Uint64N(2), random.Uint64N(span>>random.IntN(9))&^(size-1)
				pairs = append(pairs, base+offset)
				return want[base][offset:][:size]
			}
			to := pick()
			for j, b := range pick() {
				to[j] ^= b
			}
		}
		simtest.Call(t, object, "f", pairs, mapped(t, got))
		assert.True(t, assert.ObjectsAreEqual(want, got), "%+v", config)
	}
}

func TestOnlyStoredBytesGoBack(t *testing.T) {
	object := compile(t, func(f *spagen.Func) {
		c := dma.NewCache(f.Module(), "c", dma.CacheConfig{Line: 256})
		p := dma.Cached(c, dma.PtrTo[spagen.U8](f.U64(0)))
		p.Store(3, f.U8(1))
		f.Loop(f.I32(200), func(l *spagen.Loop) { p.Index(l.Index()).Store(56, f.U8(2)) })
		dma.ReadMailbox(f)
		c.Flush(f)
		f.Return(p.Load(4).Widen().Add(c.Misses(f).ShiftLeft(8)))
	})
	program, err := sim.Load(object.Code)
	require.NoError(t, err)
	spu, line := sim.New(program, sim.Config{}), make([]byte, 256)
	require.NoError(t, spu.Main().Map(0, line))
	_, err = spu.Call("f")
	requireFault(t, sim.Blocked, err)

	want := append(bytes.Repeat([]byte{9}, 56), bytes.Repeat([]byte{2}, 200)...)
	copy(line, want[:56]) // the PPU writes while the SPU holds the line
	spu.WriteMailbox(0)
	r, err := spu.Run()
	require.NoError(t, err)
	want[3] = 1
	assert.Equal(t, want, line)
	assert.Equal(t, uint32(2<<8|9), r.Value[0], "a flush empties the cache")
}

func TestASetHoldsAsManyLinesAsItHasWays(t *testing.T) {
	for _, ways := range []int{1, 2, 4, 8, 16} {
		object := compile(t, func(f *spagen.Func) {
			c := dma.NewCache(f.Module(), "c", dma.CacheConfig{Size: 256 * ways, Line: 64, Ways: ways})
			p, lines := dma.Cached(c, dma.PtrTo[spagen.U8](f.U64(0))), spagen.Param[spagen.I32](f, "lines")
			f.Loop(f.I32(3), func(*spagen.Loop) {
				f.Loop(lines, func(l *spagen.Loop) { p.Index(l.Index().Mpyi(256)).Load(0) })
			})
			f.Return(c.Misses(f))
		})
		misses := func(lines int) int {
			return simtest.Value[int](simtest.Call(t, object, "f", lines, mapped(t, map[uint64][]byte{0: make([]byte, 256*lines)})))
		}
		assert.Equal(t, ways, misses(ways))
		assert.Equal(t, 3*(ways+1), misses(ways+1))
	}
}

func TestFlushWaits(t *testing.T) {
	object := compile(t, func(f *spagen.Func) {
		c, p := dma.NewCache(f.Module(), "c", dma.CacheConfig{}), dma.PtrTo[spagen.U32x4](f.U64(0))
		dma.Cached(c, p).Store(0, f.U32x4(7))
		c.Flush(f)
		buffer, tag := spagen.StackArray[spagen.U32x4](f, 1), dma.NewTag(f.I32(1))
		dma.Get(buffer, p, f.I32(1), tag)
		dma.Wait(tag)
		f.Return(buffer.Load(0))
	})
	memory := mapped(t, map[uint64][]byte{0: make([]byte, 128)})
	assert.Equal(t, isa.Splat(7), simtest.Call(t, object, "f", memory).Value)
	_, err := simtest.Try(simtest.Object{Code: testenv.WithoutWaits(t, object.Code, "c.flush")[0]}, "f", memory)
	requireFault(t, sim.DMAInFlight, err)
}
