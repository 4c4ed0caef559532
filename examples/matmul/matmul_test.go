package matmul

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/sim/simtest"
)

const size = 64

func TestProductsAreRightAndNearTheLimit(t *testing.T) {
	// Small whole numbers keep every sum exact, so that the SPU's truncation changes nothing.
	r := rand.New(rand.NewPCG(1, 1))
	a, b, want := make([]float32, size*size), make([]float32, size*size), make([]float32, size*size)
	for i := range a {
		a[i], b[i] = float32(r.IntN(201)-100), float32(r.IntN(201)-100)
	}
	for i := range size {
		for j := range size {
			for k := range size {
				want[i*size+j] += a[i*size+k] * b[k*size+j]
			}
		}
	}
	for name, multiply := range map[string]func(testing.TB, []float32, []float32, []float32, ...simtest.Option) simtest.Result{
		"nest": MatmulNest[float32, float32, float32], "strips": MatmulStrips[float32, float32, float32],
	} {
		got := make([]float32, size*size)
		result := multiply(t, got, a, b)
		assert.Equal(t, want, got, name)
		t.Logf("%s: %d cycles", name, result.Cycles)
		assert.LessOrEqual(t, int(result.Cycles), 66500, "%s: one fma a cycle would take 65536", name)
	}
}
