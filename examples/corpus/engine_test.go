package corpus_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
)

func TestEngineKernelsAreRightAndNearTheirBounds(t *testing.T) {
	// Those that branch on their data, or nest, cannot come near.
	mostOverBound := map[string]float64{
		"idct":     0.9, // a halfword counter
		"lights":   1,   // more invariants than registers
		"md5":      0.8, // a long trip with long lives
		"orbit":    1,   // double precision
		"tiles":    1.3, // one mispredict for each row
		"vertices": 0.9, // one run-time stride for two pointers
	}
	kernels, err := corpus.Read(os.DirFS("engine"))
	require.NoError(t, err)
	for _, k := range kernels {
		build, err := k.Compile(ir.Settings{Level: 2}, pipeline.Options{})
		require.NoError(t, err, k.Name)
		require.NoError(t, k.Check([]int{1, 2, 3, 4, 9}, build.Object))
		if most, ok := mostOverBound[k.Name]; ok {
			figures, err := k.Measure(build.Object, nil)
			require.NoError(t, err)
			bounds, err := k.Bounds()
			require.NoError(t, err)
			assert.LessOrEqual(t, figures.Cycles, most*bounds.Least(), k.Name)
			delete(mostOverBound, k.Name)
		}
	}
	assert.Empty(t, mostOverBound)
}
