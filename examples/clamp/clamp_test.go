package clamp

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/sim/simtest"
)

func check[N uint8 | int16 | uint32 | int64 | float32](t *testing.T, low, high N,
	clamp func(testing.TB, []N, int32, N, N, ...simtest.Option) simtest.Result,
) {
	lanes, random := 16/binary.Size(low), rand.New(rand.NewPCG(1, 2))
	for vectors := range 12 {
		x := make([]N, 12*lanes)
		for i := range x {
			x[i] = N(int64(random.Uint64()) >> random.IntN(64))
		}
		want := slices.Clone(x)
		for i := range vectors * lanes {
			want[i] = min(max(x[i], low), high)
		}
		clamp(t, x, int32(vectors), low, high)
		assert.Equal(t, want, x, "%d vectors of %T", vectors, low)
	}
}

func TestEveryType(t *testing.T) {
	check[uint8](t, 16, 235, ClampU8)
	check[int16](t, -1000, 20000, ClampI16)
	check[uint32](t, 1000, 3<<30, ClampU32)
	check[int64](t, -1<<20, 1<<40, ClampI64)
	check[float32](t, -2.5, 1e6, ClampF32)
}
