package corpus_test

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa/testenv"
)

func withPeers(set string) []corpus.Kernel {
	return slices.DeleteFunc(corpus.Set(set), func(k corpus.Kernel) bool { return k.Peers == nil })
}

func gccObject(t *testing.T, set string, k corpus.Kernel, flags string) []byte {
	t.Helper()
	assembly, err := os.ReadFile(testenv.Shared(t, set+"/gcc-9.2/"+k.Name+"."+flags+".s"))
	require.NoError(t, err)
	return testenv.Assemble(t, string(assembly))
}

func TestSingleLoopsBeatTheirBounds(t *testing.T) {
	overBound := func(k corpus.Kernel) float64 { return figures(t, k, 2).Cycles / k.Peers["bound"] }
	assert.LessOrEqual(t, corpus.Mean(withPeers("kernels"), overBound), 0.9)
}

// The cycles of these kernels depend on their data, so GCC's code runs on ours.
func TestWholeFunctionsAreTwiceAsFastAsGCCs(t *testing.T) {
	kernels, tuned := withPeers("flow"), map[string]float64{}
	for _, k := range kernels {
		f, err := k.Measure(gccObject(t, "flow", k, "tuned"), nil)
		require.NoError(t, err)
		tuned[k.Name] = f.Cycles
	}
	for level, goal := range map[int]struct{ speed, size float64 }{2: {2.1, 2}, 3: {2.4, 4}} {
		speed := corpus.Mean(kernels, func(k corpus.Kernel) float64 {
			cycles := figures(t, k, level).Cycles
			assert.LessOrEqual(t, cycles, tuned[k.Name], "%s at -O%d", k.Name, level)
			return tuned[k.Name] / cycles
		})
		size := corpus.Mean(kernels, func(k corpus.Kernel) float64 { return float64(figures(t, k, level).Bytes) / k.Peers["gcc_bytes"] })
		assert.GreaterOrEqual(t, speed, goal.speed, "-O%d", level)
		assert.LessOrEqual(t, size, goal.size, "-O%d", level)
	}
}

func TestLevel3IsNeverMuchSlower(t *testing.T) {
	for _, set := range corpus.Sets {
		for _, k := range corpus.Set(set) {
			assert.LessOrEqual(t, figures(t, k, 3).Cycles, 1.02*figures(t, k, 2).Cycles, k.Name)
		}
	}
}
