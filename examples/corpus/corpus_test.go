package corpus_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
)

var update = flag.Bool("update", false, "write the present figures to "+pinnedPath)

const pinnedPath = "testdata/pinned.tsv"

// builds compiles each kernel once at each level, for all the tests.
var builds = map[string][][]byte{}

func objects(t *testing.T, k corpus.Kernel) [][]byte {
	t.Helper()
	for level := len(builds[k.Name]); level <= 3; level++ {
		build, err := k.Compile(ir.Settings{Level: level}, pipeline.Options{})
		require.NoError(t, err, "%s at -O%d", k.Name, level)
		builds[k.Name] = append(builds[k.Name], build.Object)
	}
	return builds[k.Name]
}

func figures(t *testing.T, k corpus.Kernel, level int) corpus.Figures {
	t.Helper()
	f, err := k.Measure(objects(t, k)[level], nil)
	require.NoError(t, err, k.Name)
	return f
}

func TestEveryKernelIsRightAtEveryLevelAndSmallCount(t *testing.T) {
	var counts []int
	for n := range 40 {
		counts = append(counts, n+1)
	}
	for _, k := range corpus.All() {
		t.Run(k.Name, func(t *testing.T) { require.NoError(t, k.Check(counts, objects(t, k)...)) })
	}
}

func TestKernelsWithNestsAndBranchesAreRight(t *testing.T) {
	for _, set := range corpus.Sets[1:] {
		for _, k := range corpus.Set(set) {
			t.Run(k.Name, func(t *testing.T) { require.NoError(t, k.Check([]int{1, 2, 3, 4, 5, 9, 40}, objects(t, k)...)) })
		}
	}
}

func TestCheckNoticesWrongCode(t *testing.T) {
	for _, k := range corpus.All() {
		if k.Name == "saxpy" {
			wrong := k
			wrong.Source = strings.Replace(k.Source, "fma ", "fms ", 1)
			build, err := wrong.Compile(ir.Settings{Level: 2}, pipeline.Options{})
			require.NoError(t, err)
			require.ErrorContains(t, k.Check([]int{2}, build.Object), "saxpy, 2 trips: the quadword at 0x10000 is")
			return
		}
	}
	t.Fatal("there is no saxpy")
}

// A change that makes a kernel faster or smaller is pinned with -update, and one
// that makes it worse is thought about first.
func TestFiguresArePinned(t *testing.T) {
	got := "set\tkernel\tO2_cycles\tO2_call16\tO2_bytes\tO3_cycles\tO3_call16\tO3_bytes\n"
	for _, set := range corpus.Sets {
		for _, k := range corpus.Set(set) {
			got += set + "\t" + k.Name
			for level := 2; level <= 3; level++ {
				f := figures(t, k, level)
				got += fmt.Sprintf("\t%.2f\t%d\t%d", f.Cycles, f.Call16, f.Bytes)
			}
			got += "\n"
		}
	}
	if *update {
		require.NoError(t, os.WriteFile(pinnedPath, []byte(got), 0o644))
	}
	want, err := os.ReadFile(pinnedPath)
	require.NoError(t, err)
	assert.Equal(t, string(want), got)
}

func TestReportedCyclesAreTheSimulators(t *testing.T) {
	for _, k := range corpus.All() {
		if k.Peers == nil {
			continue
		}
		build, err := k.Compile(ir.Settings{Level: 2}, pipeline.Options{})
		require.NoError(t, err, k.Name)
		figures, err := k.Measure(build.Object, nil)
		require.NoError(t, err, k.Name)
		loops := build.Module.Funcs[0].Loops
		require.Len(t, loops, 1, k.Name)
		// The calls that are timed are 120 and 128 trips apart. If they leave by different copies
		// of the kernel, one may mispredict where the other does not.
		slack := 0.0
		if copies := max(loops[0].Copies, 1); 120%copies != 0 || 128%copies != 0 {
			slack = isa.MispredictCycles / 120.0
		}
		assert.InDelta(t, figures.Cycles, loops[0].Cycles, slack, k.Name)
	}
}

func TestBoundsAgreeWithThePublishedOnes(t *testing.T) {
	for _, k := range corpus.All() {
		if k.Peers != nil {
			bounds, err := k.Bounds()
			require.NoError(t, err, k.Name)
			assert.InEpsilon(t, k.Peers["even"], bounds.Even, 0.03, k.Name)
			assert.InEpsilon(t, k.Peers["odd"], bounds.Odd, 0.03, k.Name)
			assert.InEpsilon(t, k.Peers["bound"], bounds.Least(), 0.03, k.Name)
		}
	}
}

func TestSourcesAgreeWithGCCsCode(t *testing.T) {
	for _, set := range []string{"kernels", "flow"} {
		for _, k := range withPeers(set) {
			assert.NoError(t, k.Check([]int{5, 8}, gccObject(t, set, k, "O3")))
		}
	}
}
