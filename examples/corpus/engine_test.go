package corpus_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
)

func TestEngineKernelsAreNearTheirBounds(t *testing.T) {
	// Those that branch on their data, or nest, cannot come near.
	mostOverBound := map[string]float64{
		"idct":     0.9, // a halfword counter
		"lights":   1,   // more invariants than registers
		"md5":      0.8, // a long trip with long lives
		"orbit":    1,   // double precision
		"tiles":    1.3, // one mispredict for each row
		"vertices": 0.9, // one run-time stride for two pointers
	}
	for _, k := range corpus.Set("engine") {
		if most, ok := mostOverBound[k.Name]; ok {
			figures, err := k.Measure(objects(t, k)[2], nil)
			require.NoError(t, err)
			bounds, err := k.Bounds()
			require.NoError(t, err)
			assert.LessOrEqual(t, figures.Cycles, most*bounds.Least(), k.Name)
			delete(mostOverBound, k.Name)
		}
	}
	assert.Empty(t, mostOverBound)
}
