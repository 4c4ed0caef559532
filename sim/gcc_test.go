package sim_test

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
)

// The buffers of every benchmark kernel lie side by side.
const outAddr, inAddr, auxAddr, buffersEnd = 0x10000, 0x20000, 0x30000, 0x3c000

func readShared(t testing.TB, name string) string {
	text, err := os.ReadFile(testenv.Shared(t, name))
	require.NoError(t, err)
	return string(text)
}

// kernelData returns random contents for the buffers, of the kind that a kernel's source asks for.
func kernelData(source string) []byte {
	random, data := rand.New(rand.NewPCG(1, 2)), make([]byte, 0, buffersEnd-outAddr)
	singles, doubles := strings.Contains(source, "// data: f32"), strings.Contains(source, "// data: f64")
	for len(data) < cap(data) {
		switch v := 2*random.Float64() - 1; {
		case singles:
			data = binary.BigEndian.AppendUint32(data, math.Float32bits(float32(v)))
		case doubles:
			data = binary.BigEndian.AppendUint64(data, math.Float64bits(v))
		default:
			data = binary.BigEndian.AppendUint64(data, random.Uint64())
		}
	}
	return data
}

func loadGCC(t testing.TB, kernel, flags string) *sim.Program {
	p, err := sim.Load(testenv.Assemble(t, readShared(t, "kernels/gcc-9.2/"+kernel+"."+flags+".s")))
	require.NoError(t, err)
	return p
}

func callKernel(t testing.TB, m *sim.Machine, kernel string, trips uint32) sim.Result {
	result, err := m.Call(kernel, isa.Quad{outAddr, 1, 2, 3}, isa.Quad{inAddr, 4, 5, 6}, isa.Quad{auxAddr, 7, 8, 9}, isa.Quad{trips, 10, 11, 12})
	require.NoError(t, err)
	return result
}

func TestGCCsCodeTakesItsPublishedCycles(t *testing.T) {
	for _, row := range testenv.Table(t, "kernels/peers.tsv") {
		kernel := row["kernel"]
		if kernel == "clampif" {
			continue // its branches depend on the data
		}
		data := kernelData(readShared(t, "kernels/"+kernel+".spa"))
		for flags, column := range map[string]string{"O3": "gcc", "tuned": "tuned"} {
			p := loadGCC(t, kernel, flags)
			m := sim.New(p, sim.Config{})
			cycles := func(trips uint32) float64 {
				m.Write(outAddr, data)
				return float64(callKernel(t, m, kernel, trips).Cycles)
			}
			slope := max((cycles(240)-cycles(120))/120, (cycles(240)-cycles(112))/128)
			assert.InEpsilon(t, row.Number(t, column+"_cycles"), slope, 0.01, "%s %s", kernel, flags)
			assert.InDelta(t, row.Number(t, column+"_bytes"), p.Size(), 0, "%s %s", kernel, flags)
			assert.GreaterOrEqual(t, cycles(16), row.Number(t, "tuned_call16"), "%s %s", kernel, flags)
		}
	}
}

// BenchmarkKernels reports the geometric mean of the simulator's speed on GCC's
// tuned kernels. It takes each one's median call, which other load disturbs little.
func BenchmarkKernels(b *testing.B) {
	rows, logSum := testenv.Table(b, "kernels/peers.tsv"), 0.0
	for _, row := range rows {
		kernel, rate := row["kernel"], 0.0
		p, data := loadGCC(b, kernel, "tuned"), kernelData(readShared(b, "kernels/"+kernel+".spa"))
		b.Run(kernel, func(b *testing.B) {
			m := sim.New(p, sim.Config{})
			var rates []float64
			for b.Loop() {
				m.Write(outAddr, data)
				began := time.Now()
				result := callKernel(b, m, kernel, 240)
				rates = append(rates, float64(result.Instructions)/time.Since(began).Seconds()/1e6)
			}
			slices.Sort(rates)
			rate = rates[len(rates)/2]
			b.ReportMetric(rate, "Minst/s")
		})
		logSum += math.Log(rate)
	}
	b.Run("geomean", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(math.Exp(logSum/float64(len(rows))), "Minst/s")
	})
}

func BenchmarkLoadAndCall(b *testing.B) {
	object := testenv.Assemble(b, readShared(b, "kernels/gcc-9.2/saxpy.O3.s"))
	b.ReportAllocs()
	for b.Loop() {
		p, err := sim.Load(object)
		require.NoError(b, err)
		callKernel(b, sim.New(p, sim.Config{}), "saxpy", 1)
	}
}
