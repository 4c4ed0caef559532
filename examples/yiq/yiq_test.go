package yiq

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/internal/scalar"
	"github.com/spagen/spu/sim/simtest"
)

func convert(rgb []float32) []float32 {
	yiq := []float32{}
	for p := range slices.Chunk(rgb, 3) {
		for _, w := range [][3]float32{{0.299, 0.587, 0.114}, {0.596, -0.275, -0.321}, {0.212, -0.523, 0.311}} {
			yiq = append(yiq, scalar.MulAdd(p[2], w[2], scalar.MulAdd(p[1], w[1], scalar.MulAdd(p[0], w[0], 0))))
		}
	}
	return yiq
}

func planes(n int) (y, i, q []float32) {
	return make([]float32, n), make([]float32, n), make([]float32, n)
}

func TestEveryLengthAndAlignment(t *testing.T) {
	for c := range scalar.Cases {
		in, out := scalar.Floats(3*c.N), make([]float32, 3*c.N)
		Yiq(t, out, in, int32(c.N), simtest.Misalign(in, c.In), simtest.Misalign(out, c.Out))
		require.Equal(t, convert(in), out, "%+v", c)

		y, i, q := planes(c.N)
		YiqPlanar(t, y, i, q, in, int32(c.N),
			simtest.Misalign(in, c.In), simtest.Misalign(y, c.Out), simtest.Misalign(i, (c.In+c.Out)%16), simtest.Misalign(q, 3*c.Out%16))
		woven := []float32{}
		for k := range c.N {
			woven = append(woven, y[k], i[k], q[k])
		}
		require.Equal(t, out, woven, "%+v, in planes", c)
	}
}

func TestPlanesEndToEnd(t *testing.T) {
	for n := 1; n < 14; n++ {
		in, out := scalar.Floats(3*n), make([]float32, 3*n)
		YiqPlanar(t, out[:n], out[n:2*n], out[2*n:], in, int32(n))
		for k, want := range convert(in) {
			assert.Equal(t, want, out[k%3*n+k/3], "%d pixels", n)
		}
	}
}

func TestSpeed(t *testing.T) {
	in, out := scalar.Floats(3*scalar.Long), make([]float32, 3*scalar.Long)
	plain := scalar.Cycles(func(n int32) simtest.Result { return YiqScalar(t, out, in, n) })
	require.Equal(t, convert(in), out)

	scalar.Compare(t, "yiq", plain, func(n int32, skew int) simtest.Result {
		return Yiq(t, out, in, n, simtest.Misalign(in, skew), simtest.Misalign(out, skew))
	})
	// This is the form to hold against rgb2yiq, which does not interleave its output either.
	y, i, q := planes(scalar.Long)
	aligned := scalar.Compare(t, "yiq_planar", plain, func(n int32, skew int) simtest.Result {
		return YiqPlanar(t, y, i, q, in, n, simtest.Misalign(in, skew), simtest.Misalign(y, skew))
	})
	assert.LessOrEqual(t, aligned, 1.1*scalar.Corpus(t, "rgb2yiq"))
}
