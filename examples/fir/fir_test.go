package fir

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/internal/scalar"
	"github.com/spagen/spu/sim/simtest"
)

func filter(in, h []float32) []float32 {
	out := make([]float32, len(in)-len(h))
	for i := range out {
		for j := range h {
			out[i] = scalar.MulAdd(h[j], in[i+j], out[i])
		}
	}
	return out
}

func TestEveryLengthAndAlignment(t *testing.T) {
	for c := range scalar.Cases {
		taps := c.Count % 14
		in, h, out := scalar.Floats(c.N+max(taps, 8)), scalar.Floats(14), make([]float32, c.N)
		at := []simtest.Option{simtest.Misalign(in, c.In), simtest.Misalign(out, c.Out), simtest.Misalign(h, c.Count%3*4)}

		Fir(t, out, in, h, int32(c.N), int32(taps), at...)
		require.Equal(t, filter(in[:c.N+taps], h[:taps]), out, "%+v, %d taps", c, taps)
		Fir8(t, out, in, h, int32(c.N), at...)
		require.Equal(t, filter(in[:c.N+8], h[:8]), out, "%+v", c)
	}
}

func TestSpeed(t *testing.T) {
	in, h, out := scalar.Floats(scalar.Long+32), scalar.Floats(32), make([]float32, scalar.Long)
	plain := scalar.Cycles(func(n int32) simtest.Result { return Fir8Scalar(t, out, in, h, n) })
	require.Equal(t, filter(in[:scalar.Long+8], h[:8]), out)
	aligned := scalar.Compare(t, "fir8", plain, func(n int32, skew int) simtest.Result {
		return Fir8(t, out, in, h, n, simtest.Misalign(in, skew), simtest.Misalign(out, skew))
	})
	assert.LessOrEqual(t, aligned, 1.1*scalar.Corpus(t, "fir8"))

	plain = scalar.Cycles(func(n int32) simtest.Result { return FirScalar(t, out, in, h, n, 32) })
	require.Equal(t, filter(in, h), out)
	scalar.Compare(t, "fir, 32 taps", plain, func(n int32, skew int) simtest.Result {
		return Fir(t, out, in, h, n, 32, simtest.Misalign(in, skew), simtest.Misalign(out, skew))
	})
}
