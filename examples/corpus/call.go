package corpus

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

// The addresses of the buffers, which lie side by side, and of the byte after them.
const (
	Out = 0x10000
	In  = 0x20000
	Aux = 0x30000
	End = 0x3c000
)

// Data gives the bytes from Out to End: random, or floats from -1 to 1.
func (k Kernel) Data() []byte {
	random, data := rand.New(rand.NewPCG(1, 2)), make([]byte, 0, End-Out)
	singles, doubles := strings.Contains(k.Source, "// data: f32"), strings.Contains(k.Source, "// data: f64")
	for len(data) < cap(data) {
		switch v := float64(int32(random.Uint32())) / -math.MinInt32; {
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

// Args gives the arguments of a call, with noise outside their preferred slots.
func Args(trips int) []isa.Quad {
	return []isa.Quad{
		{Out, 0x9e3779b9, 0x7f4a7c15, 0xf39cc060},
		{In, 0x5cedc834, 0x1082276b, 0xf3a27251},
		{Aux, 0xf86c6a11, 0xd0c18e95, 0x2767f0b1},
		{uint32(trips), 0x53d27b7f, 0x0347045b, 0x5bf1827f},
	}
}

// Figures are the measures of a kernel's code. Cycles are simulated.
type Figures struct {
	// Cycles is what a trip adds: the greater of the slopes from calls of 112 and of
	// 120 trips to one of 240, so that a slow remainder cannot flatter it.
	Cycles float64
	Call16 int // cycles of a whole call of 16 trips
	Bytes  int // of code and constants
}

// Measure runs an object file that defines the kernel. A nil cpu means the Cell.
func (k Kernel) Measure(object []byte, cpu *isa.Model) (Figures, error) {
	program, err := sim.Load(object)
	if err != nil {
		return Figures{}, err
	}
	data, cycles := k.Data(), map[int]float64{}
	for _, trips := range []int{16, 112, 120, 240} {
		m := sim.New(program, sim.Config{CPU: cpu})
		m.Write(Out, data)
		result, err := m.Call(k.Name, Args(trips)...)
		if err != nil {
			return Figures{}, err
		}
		cycles[trips] = float64(result.Cycles)
	}
	slope := max((cycles[240]-cycles[120])/120, (cycles[240]-cycles[112])/128)
	return Figures{slope, int(cycles[16]), program.Size()}, nil
}

// Mean is the geometric mean of a figure over some kernels, which is how the corpus is judged.
func Mean[K any](kernels []K, of func(K) float64) float64 {
	sum := 0.0
	for _, k := range kernels {
		sum += math.Log(of(k))
	}
	return math.Exp(sum / float64(len(kernels)))
}
