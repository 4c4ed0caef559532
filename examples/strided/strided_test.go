package strided

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/internal/scalar"
	"github.com/spagen/spu/sim/simtest"
)

func records(n int) []int32 {
	random, a := rand.New(rand.NewPCG(uint64(n), 0)), make([]int32, 4*n)
	for i := range a {
		a[i] = []int32{math.MinInt32, math.MaxInt32, -1, int32(random.Uint32()), int32(random.Uint32()) >> 20}[i%5]
	}
	return a
}

func transform(a []int32) []int32 {
	b := []int32{}
	for r := range slices.Chunk(a, 4) {
		b = append(b, r[0]+5, r[1]*4, r[2]>>2, r[3]/3)
	}
	return b
}

func TestEveryLengthAndAlignment(t *testing.T) {
	for c := range scalar.Cases {
		a, b := records(c.N), make([]int32, 4*c.N)
		Strided(t, b, a, int32(c.N), simtest.Misalign(a, c.In), simtest.Misalign(b, c.Out))
		require.Equal(t, transform(a), b, "%+v", c)
	}
}

func TestSpeed(t *testing.T) {
	a, b := records(scalar.Long), make([]int32, 4*scalar.Long)
	plain := scalar.Cycles(func(n int32) simtest.Result { return StridedScalar(t, b, a, n) })
	require.Equal(t, transform(a), b)

	scalar.Compare(t, "strided", plain, func(n int32, skew int) simtest.Result {
		return Strided(t, b, a, n, simtest.Misalign(a, skew), simtest.Misalign(b, skew))
	})
}
