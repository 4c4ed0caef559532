package sim_test

import (
	"math"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
)

// gccKernels returns the kernels that GCC has compiled.
func gccKernels() []corpus.Kernel {
	return slices.DeleteFunc(corpus.All(), func(k corpus.Kernel) bool { return k.Peers == nil })
}

func gccObject(t testing.TB, kernel, flags string) []byte {
	source, err := os.ReadFile(testenv.Shared(t, "kernels/gcc-9.2/"+kernel+"."+flags+".s"))
	require.NoError(t, err)
	return testenv.Assemble(t, string(source))
}

func TestGCCsCodeGivesTheSourcesResultsInItsPublishedCycles(t *testing.T) {
	kernels := gccKernels()
	require.Len(t, kernels, 24)
	for _, k := range kernels {
		plain, tuned := gccObject(t, k.Name, "O3"), gccObject(t, k.Name, "tuned")
		assert.NoError(t, k.Check([]int{k.MinTrips(), 19, 40}, plain, tuned), k.Name)
		for column, object := range map[string][]byte{"gcc": plain, "tuned": tuned} {
			figures, err := k.Measure(object, nil)
			require.NoError(t, err)
			assert.InDelta(t, k.Peers[column+"_bytes"], figures.Bytes, 0, "%s %s", k.Name, column)
			if k.Name != "clampif" { // its branches depend on the data
				assert.InDelta(t, k.Peers[column+"_cycles"], figures.Cycles, 0.01, "%s %s", k.Name, column)
			}
		}
	}
}

// Pipelined code loads past its buffers, and aims early stores at the stack.
func TestTheChecksAcceptPipelinedCode(t *testing.T) {
	for _, k := range corpus.All() {
		var footprint []sim.Buffer
		for _, level := range []int{0, 2} {
			build, err := k.Compile(ir.Settings{Level: level}, pipeline.Options{})
			require.NoError(t, err)
			p, err := sim.Load(build.Object)
			require.NoError(t, err)
			m := sim.New(p, sim.Config{Trace: func(e sim.Event) {
				if level == 0 && e.Address >= corpus.Out && e.Address < corpus.End {
					footprint = append(footprint, sim.Buffer{Addr: e.Address, Size: 16})
				}
			}})
			if m.Write(corpus.Out, k.Data()); level > 0 {
				m.Confine(footprint...)
			}
			_, err = m.Call(k.Name, corpus.Args(k.MinTrips()+4)...)
			assert.NoError(t, err, k.Name)
		}
	}
}

// BenchmarkKernels reports the geometric mean of the simulator's speed on GCC's
// tuned kernels. It takes each one's median call, which other load disturbs little.
func BenchmarkKernels(b *testing.B) {
	var rates []float64
	for _, k := range gccKernels() {
		b.Run(k.Name, func(b *testing.B) {
			rates = append(rates, medianRate(b, k))
			b.ReportMetric(rates[len(rates)-1], "Minst/s")
		})
	}
	b.Run("geomean", func(b *testing.B) {
		mean := 1.0
		for _, rate := range rates {
			mean *= math.Pow(rate, 1/float64(len(rates)))
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(mean, "Minst/s")
	})
}

func medianRate(b *testing.B, k corpus.Kernel) float64 {
	p, err := sim.Load(gccObject(b, k.Name, "tuned"))
	require.NoError(b, err)
	m, data, args := sim.New(p, sim.Config{}), k.Data(), corpus.Args(240)
	var rates []float64
	b.ReportAllocs()
	for b.Loop() {
		m.Write(corpus.Out, data)
		began := time.Now()
		result, err := m.Call(k.Name, args...)
		rates = append(rates, float64(result.Instructions)/time.Since(began).Seconds()/1e6)
		require.NoError(b, err)
	}
	slices.Sort(rates)
	return rates[len(rates)/2]
}

func BenchmarkLoadAndCall(b *testing.B) {
	object, args := gccObject(b, "saxpy", "O3"), corpus.Args(1)
	b.ReportAllocs()
	for b.Loop() {
		p, err := sim.Load(object)
		require.NoError(b, err)
		_, err = sim.New(p, sim.Config{}).Call("saxpy", args...)
		require.NoError(b, err)
	}
}
