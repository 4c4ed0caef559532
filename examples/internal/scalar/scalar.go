// Package scalar helps the tests of vectorised examples to compare them with scalar
// loops, for their results and their speed.
package scalar

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim/simtest"
)

// MulAdd is a*b + c as the SPU computes it.
func MulAdd(a, b, c float32) float32 {
	args := []isa.Quad{{math.Float32bits(a)}, {math.Float32bits(b)}, {math.Float32bits(c)}}
	return math.Float32frombits(isa.Eval(isa.FMA, 0, args, nil)[0])
}

// Floats gives n random floats, the same each time.
func Floats(n int) []float32 {
	random, x := rand.New(rand.NewPCG(uint64(n), 0)), make([]float32, n)
	for i := range x {
		x[i] = float32(random.NormFloat64())
	}
	return x
}

// Case is a length, and the bytes by which two arrays of words are misaligned.
type Case struct {
	N, In, Out int
	Count      int // of the cases before
}

// Cases gives every length from 0 to 70 with every pair of alignments.
func Cases(yield func(Case) bool) {
	for i := range 71 * 16 {
		if !yield(Case{N: i / 16, In: i % 4 * 4, Out: i / 4 % 4 * 4, Count: i}) {
			return
		}
	}
}

// Long is the greatest length that is timed.
const Long = 960

// Cycles is what one more element adds to a call.
func Cycles(call func(n int32) simtest.Result) float64 {
	short := call(Long / 2).Cycles
	return float64(call(Long).Cycles-short) / (Long / 2)
}

// Compare logs a kernel's cycles per element beside those of the scalar loop, which it
// must beat, on aligned and on unaligned arrays.
func Compare(t *testing.T, name string, scalar float64, call func(n int32, skew int) simtest.Result) (aligned float64) {
	t.Helper()
	aligned = Cycles(func(n int32) simtest.Result { return call(n, 0) })
	unaligned := Cycles(func(n int32) simtest.Result { return call(n, 4) })
	t.Logf("%s: scalar %.2f, aligned %.2f (%.1fx), unaligned %.2f (%.1fx)", name, scalar, aligned, scalar/aligned, unaligned, scalar/unaligned)
	assert.Less(t, max(aligned, unaligned), scalar)
	return aligned
}

// Corpus is the cycles per element of a kernel of the corpus that takes four a trip.
func Corpus(t *testing.T, name string) float64 {
	t.Helper()
	all := corpus.All()
	k := all[slices.IndexFunc(all, func(k corpus.Kernel) bool { return k.Name == name })]
	build, err := k.Compile(ir.Settings{Level: 2}, pipeline.Options{CPU: isa.Cell})
	require.NoError(t, err)
	figures, err := k.Measure(build.Object, isa.Cell)
	require.NoError(t, err)
	t.Logf("%s of the corpus: %.2f", name, figures.Cycles/4)
	return figures.Cycles / 4
}
