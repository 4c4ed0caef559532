package saxpy

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/sim/simtest"
)

type kernel = func(testing.TB, [4]float32, []float32, []float32, int32, ...simtest.Option) simtest.Result

func TestEveryVariantAtEveryCount(t *testing.T) {
	const a = 0.5 // with whole numbers below, the SPU's truncation changes nothing
	var variants [4]kernel
	variants[0], variants[1], variants[2], variants[3] = SaxpyX1, SaxpyX2, SaxpyX4, SaxpyX8
	for i, saxpy := range variants {
		floatsATrip := 4 << i
		for trips := -1; trips <= 12; trips++ {
			x, y := ramp(13*floatsATrip, 3), ramp(13*floatsATrip, -7)
			want := slices.Clone(y)
			for j := range trips * floatsATrip {
				want[j] += a * x[j]
			}
			saxpy(t, [4]float32{a, a, a, a}, x, y, int32(trips))
			assert.Equal(t, want, y, "%d trips of %d floats", trips, floatsATrip)
		}
	}
}

func ramp(n int, step float32) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = step * float32(i+1)
	}
	return x
}
