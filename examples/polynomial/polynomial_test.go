package polynomial

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

// check compares a kernel with math.Exp between -1 and 1, at every small count.
func check[F float32 | float64](t *testing.T, lanes int, tolerance float64, exp func(out, in []F, vectors int32)) {
	for vectors := range 20 {
		in, out := make([]F, lanes*vectors), make([]F, lanes*vectors)
		for i := range in {
			in[i] = 2*F(i)/F(len(in)) - 1
		}
		exp(out, in, int32(vectors))
		for i, x := range in {
			assert.InEpsilon(t, math.Exp(float64(x)), out[i], tolerance, "exp(%v)", x)
		}
	}
}

func TestAgainstGo(t *testing.T) {
	check(t, 4, 2e-2, func(out, in []float32, n int32) { ExpCoarse(t, out, in, n) })
	check(t, 4, 1e-6, func(out, in []float32, n int32) { ExpFloat(t, out, in, n) })
	check(t, 2, 2e-15, func(out, in []float64, n int32) { ExpDouble(t, out, in, n) })
}
