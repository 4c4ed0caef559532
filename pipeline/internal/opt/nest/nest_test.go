package nest_test

import (
	"errors"
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/opt"
	"github.com/spagen/spu/pipeline/internal/opt/nest"
	"github.com/spagen/spu/pipeline/internal/opt/opttest"
	"github.com/spagen/spu/pipeline/ir"
)

var (
	nests     = flag.Uint64("nests", 120, "how many random nests to rebuild")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first of them")
)

var counts = []int{1, 2, 3, 6, 17}

// Each strategy is applied whether or not it pays, and the passes after it then run.
func TestStrategiesKeepWhatRandomNestsDo(t *testing.T) {
	data, applied := corpus.Kernel{}.Data(), map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+*nests; seed++ {
		k := generate(seed)
		module, err := k.Parse(ir.Settings{Level: 2})
		require.NoError(t, err, k.Source)
		var want []corpus.Outcome
		for _, n := range counts {
			o, err := corpus.Interpret(module.Funcs[0], data, n)
			require.NoError(t, err, k.Source)
			want = append(want, o)
		}
		for i, name := range nest.Strategies {
			f := force(t, module.Funcs[0].Clone(), i)
			for j := 0; f != nil && j < len(counts); j++ {
				watch := opttest.WatchTrips(f)
				got, err := corpus.Watch(f, data, counts[j], watch.Entered)
				require.NoError(t, errors.Join(err, watch.Err, got.Diff(want[j])), "seed %d, %s, %d trips\n%s\n%v", seed, name, counts[j], k.Source, f)
				applied[name]++
			}
		}
	}
	assert.Len(t, applied, len(nest.Strategies))
	t.Log(applied)
}

var errNotApplied = errors.New("the strategy does not apply")

// force optimises f with a strategy in place of the choice among them. It returns nil if
// that does not apply.
func force(t *testing.T, f *ir.Func, strategy int) *ir.Func {
	t.Helper()
	err := opt.Run(f, estimate.Target{CPU: isa.Cell, Registers: 126}, true, func(name string, run func() error) error {
		switch {
		case name != "nests":
			return run()
		case !nest.Force(f, strategy):
			return errNotApplied
		}
		return f.Verify()
	})
	if errors.Is(err, errNotApplied) {
		return nil
	}
	require.NoError(t, err, "%s\n%v", nest.Strategies[strategy], f)
	return f
}

func TestRandomNestsCompile(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*nests/3; seed++ {
		k := generate(seed)
		build, err := k.Compile(ir.Settings{Level: 2 + int(seed%2)}, pipeline.Options{Verify: true})
		require.NoError(t, err, "seed %d\n%s", seed, k.Source)
		require.NoError(t, k.Check(counts, build.Object), "seed %d\n%s", seed, k.Source)
	}
}
