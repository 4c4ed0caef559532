package pipeline_test

import (
	"errors"
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/random"
	"github.com/spagen/spu/spagen/lift"
	"github.com/spagen/spu/spagen/spa"
)

var liftedSeeds = flag.Int("lifted.n", 20, "how many random programs to lift and compile again")

// Our own code has all that is hard to lift: pipelined loops, hints, spills, arrays, calls.
func TestRandomProgramsSurviveLifting(t *testing.T) {
	functions, passedThrough := 0, 0
	for seed := *firstSeed; seed < *firstSeed+fewerIfShort(*liftedSeeds); seed++ {
		trial := random.NewTrial(seed)
		source, err := trial.Source()
		require.NoError(t, err)
		code, diagnostics := pipeline.Compile(source, trial.Options)
		require.NoError(t, diagnostics.Err())
		object, err := emit.Object(code, emit.Options{})
		require.NoError(t, err)

		options := lift.Options{Always: true, CPU: trial.CPU}
		if seed%4 > 1 {
			options.Results = new(1)
		}
		result, err := lift.Object(object, options)
		require.NoError(t, err, "-random.seed %d", seed)
		for _, f := range result.Funcs {
			if functions++; f.Reason != "" && !trial.HasCustomABI() {
				passedThrough++
				t.Logf("-random.seed %d: %v", seed, f)
			}
		}
		unit, diagnostics := spa.Parse("lifted.spa", result.Text, spa.Options{NoPICWarnings: true})
		require.NoError(t, diagnostics.Err())
		code, diagnostics = pipeline.Compile(unit.Module, pipeline.Options{CPU: trial.CPU, Verify: true})
		assert.Empty(t, diagnostics, "-random.seed %d", seed)
		if err := random.Compare(source, code, trial.Counts()); !errors.Is(err, random.ErrTooLarge) {
			require.NoError(t, err, "-random.seed %d\n%s", seed, result.Text)
		}
	}
	t.Logf("%d of %d functions were passed through", passedThrough, functions)
	assert.Less(t, 10*passedThrough, functions)
}
