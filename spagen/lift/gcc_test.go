package lift_test

import (
	"flag"
	"math"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/lift"
)

var thorough = flag.Bool("thorough", false, "run all of GCC's code, at every trip count, and at many more overlaps; take every case on to Go")

// eachGCC visits GCC's code for the kernels of a folder, at "O3" or "tuned".
func eachGCC(t *testing.T, folder, flags string, visit func(*testing.T, corpus.Kernel, []byte)) {
	kernels, err := corpus.Read(os.DirFS(testenv.Shared(t, folder)))
	require.NoError(t, err)
	require.NotEmpty(t, kernels)
	for i, k := range kernels {
		if flags == "tuned" && i%4 > 0 && !*thorough {
			continue
		}
		t.Run(k.Name+"."+flags, func(t *testing.T) {
			assembly, err := os.ReadFile(testenv.Shared(t, folder+"/gcc-9.2/"+k.Name+"."+flags+".s"))
			require.NoError(t, err)
			visit(t, k, testenv.Assemble(t, string(assembly)))
		})
	}
}

func TestGCCsCodeGivesTheSameResults(t *testing.T) {
	for _, folder := range []string{"kernels", "flow"} {
		for _, flags := range []string{"O3", "tuned"} {
			eachGCC(t, folder, flags, func(t *testing.T, k corpus.Kernel, object []byte) {
				replacement, result := relift(t, object, lift.Options{Always: true})
				require.Empty(t, result.Funcs[0].Reason)
				compareCalls(t, k, load(t, object), load(t, replacement), flags == "O3")
			})
		}
	}
}

// compareCalls tries the buffers apart, and then the output at some distances from each input.
func compareCalls(t *testing.T, k corpus.Kernel, old, lifted *sim.Program, overlapping bool) {
	counts, overlapCounts, distances := []int{1, 2, 3, 18}, []int{7}, []int{0, 32}
	if *thorough {
		counts, overlapCounts, overlapping = nil, []int{1, 2, 3, 4, 9, 33}, true
		distances = []int{0, 4, -4, 16, -16, 32, -32, 48, -48, 64, -64, 80, 128, -128, 256, -256, 512, -528, 2048, 16384, -16384, isa.LocalStoreSize + 16}
		for n := range 240 {
			counts = append(counts, n+1)
		}
	}
	data := k.Data()
	compare := func(args []isa.Quad) (ran bool) {
		want, err := call(old, k.Name, data, args)
		if err != nil {
			return false
		}
		got, err := call(lifted, k.Name, data, args)
		require.NoError(t, err, "%v", args)
		require.NoError(t, got.diff(&want, allButLink), "%v", args)
		return true
	}
	for _, n := range counts {
		require.True(t, compare(corpus.Args(max(n, k.MinTrips()))))
	}
	for _, n := range overlapCounts {
		for i := 0; overlapping && i < 2*len(distances); i++ {
			args := corpus.Args(max(n, k.MinTrips()))
			args[2][0] = corpus.In + 0x8000 // so that the output stays clear of the stack
			args[0][0] = args[1+i%2][0] + uint32(distances[i/2])
			compare(args)
		}
	}
}

func TestGCCsKernelsGetTwiceAsFast(t *testing.T) {
	assert.GreaterOrEqual(t, speedUp(t, "kernels", "O3"), 2.0)
}

func TestNothingOfGCCsGetsSlower(t *testing.T) {
	speedUp(t, "flow", "O3")
	if *thorough {
		speedUp(t, "kernels", "tuned")
		speedUp(t, "flow", "tuned")
	}
}

// Our code in source order stands in for a compiler's, on kernels that GCC was not run on.
func TestOtherKernelsGiveTheSameResults(t *testing.T) {
	for _, set := range corpus.Sets {
		for i, k := range corpus.Set(set) {
			if i > 0 && !*thorough {
				break
			}
			t.Run(k.Name, func(t *testing.T) {
				build, err := k.Compile(ir.Settings{Level: 0}, pipeline.Options{})
				require.NoError(t, err)
				replacement, result := relift(t, build.Object, lift.Options{Always: true})
				require.Empty(t, result.Funcs[0].Reason)
				compareCalls(t, k, load(t, build.Object), load(t, replacement), true)
			})
		}
	}
}

// speedUp is the geometric mean of the gains in cycles a trip. None may be a loss, nor a short call clearly one.
func speedUp(t *testing.T, folder, flags string) float64 {
	var logs [3]float64
	var n float64
	eachGCC(t, folder, flags, func(t *testing.T, k corpus.Kernel, object []byte) {
		replacement, _ := relift(t, object, lift.Options{})
		before, err := k.Measure(object, nil)
		require.NoError(t, err)
		after, err := k.Measure(replacement, nil)
		require.NoError(t, err)
		t.Logf("%-10s cycles %6.2f -> %6.2f, call of 16 %5d -> %5d, bytes %4d -> %4d", k.Name, before.Cycles, after.Cycles, before.Call16, after.Call16, before.Bytes, after.Bytes)
		assert.LessOrEqual(t, after.Cycles, before.Cycles)
		assert.LessOrEqual(t, float64(after.Call16), 1.05*float64(before.Call16))
		for i, ratio := range []float64{before.Cycles / after.Cycles, float64(before.Call16) / float64(after.Call16), float64(after.Bytes) / float64(before.Bytes)} {
			logs[i] += math.Log(ratio)
		}
		n++
	})
	t.Logf("%s at %s: a trip is %.2f times as fast, and a call of 16 trips %.2f times, at %.2f times the bytes",
		folder, flags, math.Exp(logs[0]/n), math.Exp(logs[1]/n), math.Exp(logs[2]/n))
	return math.Exp(logs[0] / n)
}
