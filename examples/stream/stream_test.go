package stream

import (
	"encoding/binary"
	"errors"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

const (
	floats16MiB = 4 << 20
	a           = 0.5 // with whole numbers in x and y, the SPU's truncation changes nothing
)

func executable(t *testing.T, define func(*spagen.Module)) []byte {
	m := spagen.NewModule()
	define(m)
	code, err := m.Compile()
	require.NoError(t, err)
	file, err := emit.Executable(code, emit.Options{})
	require.NoError(t, err)
	return file
}

func start(t *testing.T, file []byte, config sim.Config, args ...uint64) *sim.Machine {
	program, err := sim.Load(file)
	require.NoError(t, err)
	spu := sim.New(program, config)
	require.NoError(t, spu.Start(args...))
	return spu
}

func run(t *testing.T, file []byte, config sim.Config, args ...uint64) sim.Result {
	result, err := start(t, file, config, args...).Run()
	require.NoError(t, err)
	return result
}

func floats(n int, value func(i int) float32) []byte {
	data := make([]byte, 4*n)
	for i := range n {
		binary.BigEndian.PutUint32(data[4*i:], math.Float32bits(value(i)))
	}
	return data
}

// A problem has arrays of just their length, so a transfer past an end is a fault.
type problem struct {
	config  sim.Config
	args    []uint64
	y, want []byte
}

func newProblem(n int) problem {
	x := func(i int) float32 { return float32(i % 65521) }
	y := func(i int) float32 { return float32(i%1021 + 1) }
	p := problem{config: sim.Config{Main: new(sim.Memory)}, y: floats(n, y)}
	p.want = floats(n, func(i int) float32 { return a*x(i) + y(i) })
	p.args = []uint64{uint64(math.Float32bits(a)), p.config.Main.Add(floats(n, x)), p.config.Main.Add(p.y), uint64(n)}
	return p
}

func (p problem) check(t *testing.T) {
	assert.True(t, assert.ObjectsAreEqual(p.want, p.y), "wrong result for %d floats", len(p.y)/4)
}

// busy is the cycles in which the SPU did not wait for DMA.
func busy(r sim.Result) uint64 { return r.Cycles - r.Stalls[sim.StallChannel] }

// transferTime is that of queueing the transfers of so many chunks with no work, no
// order and no wait but the last: gets of the first reads arrays, and a put of y.
func transferTime(t *testing.T, p problem, reads int) uint64 {
	file := executable(t, func(m *spagen.Module) {
		dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
			buffer := spagen.Addr[spagen.F32](f, m.Zeroed("buffer", 4*Chunk).Align(128))
			f.Loop(f.I32(int32(len(p.y)/4/Chunk)), func(l *spagen.Loop) {
				n, tag := f.I32(Chunk), dma.NewTag(f.I32(1))
				for _, array := range args[1:][:reads] {
					dma.Get(buffer, dma.PtrTo[spagen.F32](array).Index(l.Index().Mul(n)), n, tag)
				}
				dma.Put(dma.PtrTo[spagen.F32](args[2]).Index(l.Index().Mul(n)), buffer, n, tag)
			})
			return f.I32(0)
		})
	})
	p.config.RacyDMA = true
	return run(t, file, p.config, p.args...).Cycles
}

func TestSaxpyAtTheEdges(t *testing.T) {
	file := executable(t, Saxpy)
	for _, n := range []int{0, 1, Chunk - 1, Chunk, Chunk + 1, 2*Chunk - 1, 2 * Chunk, 2*Chunk + 1, 5*Chunk + 3} {
		p := newProblem(n)
		assert.Zero(t, run(t, file, p.config, p.args...).ExitStatus)
		p.check(t)
	}
}

func TestSaxpyOver16MiB(t *testing.T) {
	p := newProblem(floats16MiB)
	r := run(t, executable(t, Saxpy), p.config, p.args...)
	p.check(t)
	compute, transfer := busy(r), transferTime(t, p, 2)
	ratio := float64(r.Cycles) / float64(max(compute, transfer))
	t.Logf("%d cycles: %.3f times the larger of compute, %d, and transfer, %d", r.Cycles, ratio, compute, transfer)
	assert.LessOrEqual(t, ratio, 1.1)
}

func TestDoubleBufferingHidesTheTransfers(t *testing.T) {
	const n = floats16MiB / 4
	x := func(i int) float32 { return float32(i%9-4) / 2 } // every power and sum is exact
	p := newProblem(n)
	copy(p.config.Main.Bytes(p.args[1], 4*n), floats(n, x))
	p.want = floats(n, func(i int) (sum float32) {
		for range Degree + 1 {
			sum = sum*x(i) + 1
		}
		return sum
	})
	measure := func(single bool) sim.Result {
		clear(p.y)
		defer p.check(t)
		return run(t, executable(t, func(m *spagen.Module) { Polynomial(m, single) }), p.config, p.args[1:]...)
	}
	single, double, transfer := measure(true), measure(false), transferTime(t, p, 1)
	t.Logf("single %d cycles, double %d; compute %d, transfer %d", single.Cycles, double.Cycles, busy(double), transfer)
	assert.Greater(t, busy(double), transfer)
	assert.Less(t, float64(double.Cycles), 1.02*float64(busy(double)))
	assert.Greater(t, single.Cycles, double.Cycles+transfer*9/10)
}

// dealOut plays the PPU: each idle worker gets the next part, until there are none.
func dealOut(t *testing.T, n, part int, group *sim.Group, done *sim.PPUQueue) {
	next, working := 0, 0
	give := func(spu *sim.Machine) {
		length := min(part, n-next)
		spu.WriteMailbox(uint32(length))
		spu.WriteMailbox(uint32(next))
		next, working = next+length, working+min(length, 1)
	}
	for _, spu := range group.Machines {
		give(spu)
	}
	for ; working > 0; working-- {
		event, err := group.Receive(done)
		require.NoError(t, err)
		give(group.Machines[event.Thread])
	}
	_, err := group.Join()
	require.NoError(t, err)
}

func TestSixSPUsShareTheArray(t *testing.T) {
	const part = 100_001 // so most parts start inside a quadword that another SPU writes too
	p, file := newProblem(floats16MiB), executable(t, Worker)
	workers, done := make([]*sim.Machine, 6), new(sim.PPUQueue)
	for i := range workers {
		workers[i] = start(t, file, p.config, p.args...)
		require.NoError(t, workers[i].Connect(DonePort, done))
	}
	group, err := sim.NewGroup(workers...)
	require.NoError(t, err)
	dealOut(t, floats16MiB, part, group, done)
	p.check(t)
	var jobs uint32
	var cycles uint64
	for _, spu := range workers {
		assert.NotZero(t, spu.Result().ExitStatus)
		jobs, cycles = jobs+spu.Result().ExitStatus, max(cycles, spu.Result().Cycles)
	}
	assert.EqualValues(t, floats16MiB/part+1, jobs)
	t.Logf("%d jobs in %d cycles", jobs, cycles)
}

// Of a stream's two waits, only that for each chunk can be missed here: the program's
// exit repeats the last.
func TestARemovedWaitIsCaught(t *testing.T) {
	var faults []sim.FaultKind
	for _, file := range testenv.WithoutWaits(t, executable(t, Saxpy), "main") {
		p := newProblem(3 * Chunk)
		var fault *sim.Fault
		if _, err := start(t, file, p.config, p.args...).Run(); errors.As(err, &fault) {
			faults = append(faults, fault.Kind)
		}
	}
	assert.Equal(t, []sim.FaultKind{sim.DMAInFlight}, faults)
}
