package nest_test

import (
	"errors"
	"flag"
	"fmt"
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

func TestStrategiesKeepWhatRandomNestsDo(t *testing.T) {
	applied := map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+*nests; seed++ {
		for _, name := range checkStrategies(t, generate(seed), fmt.Sprint("seed ", seed)) {
			applied[name]++
		}
	}
	assert.Len(t, applied, len(nest.Strategies))
	t.Log(applied)
}

// A row of no trips leaves the pointer behind where it was, so the rows on either side of it meet.
func TestInterleavedWalksMayMeetAcrossAnEmptyOne(t *testing.T) {
	k := corpus.Kernel{Name: "nest", Source: `.cfunc void nest(qword* out, qword* in, qword* aux, int count)
		.reg n
	row:	andi n, count, 1; shli n, n, 1; brz n, done
	cell:	stqd count, 256(out); ai out, out, 32; ai n, n, -1; brnz n, cell
	done:	ai out, out, -16; ai count, count, -1; brnz count, row
	.endfunc`}
	assert.Contains(t, checkStrategies(t, k, "ragged rows"), "interleave 3")
}

var data = corpus.Kernel{}.Data()

// checkStrategies applies each strategy whether or not it pays, runs the passes after it, and
// compares the result with the source. It lists those that applied.
func checkStrategies(t *testing.T, k corpus.Kernel, label string) (applied []string) {
	t.Helper()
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
		if f == nil {
			continue
		}
		for j, n := range counts {
			watch := opttest.WatchTrips(f)
			got, err := corpus.Watch(f, data, n, watch.Entered)
			require.NoError(t, errors.Join(err, watch.Err, got.Diff(want[j])), "%s, %s, %d trips\n%s\n%v", label, name, n, k.Source, f)
		}
		applied = append(applied, name)
	}
	return applied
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
