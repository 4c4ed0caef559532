package random

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline/ir"
)

func TestProgramsReadNothingUndefined(t *testing.T) {
	for seed := range 100 {
		source, err := NewTrial(seed).Source()
		require.NoError(t, err, "seed %d", seed)
		f := source.Funcs[0]
		require.NoError(t, f.Verify())
		needed := f.Reached(func(v *ir.Value) bool { return v.IsStore() || v.Kind == ir.Branch || v.Kind == ir.Return })
		for v := range f.Values {
			require.False(t, needed[v.ID] && v.Kind == ir.Undef && len(source.Funcs) == 1, "seed %d: %s", seed, v.LongString())
		}
	}
}

func TestShrinkKeepsOnlyWhatFails(t *testing.T) {
	storesInALoop := func(p Program) bool {
		return len(p.body) > 0 && p.body[0].kind == loop && contains(p.body[0].body, store)
	}
	seed := 0
	for !storesInALoop(Generate(seed)) {
		seed++
	}
	small := Generate(seed).Shrink(storesInALoop)
	require.Len(t, small.body, 1)
	assert.Len(t, small.body[0].body, 1)
	assert.Less(t, strings.Count(small.Text(), "\n"), 60)
}
