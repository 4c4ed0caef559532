package jobs

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim"
)

func place[T any](t *testing.T, main *sim.Memory, values []T) sim.Slice[T] {
	slice, err := sim.Place(main, values)
	require.NoError(t, err)
	return slice
}

// randomJobs gives jobs of very different lengths, and the same with their answers.
func randomJobs(t *testing.T, main *sim.Memory, n int) (jobs, answered []Job) {
	random, words := rand.New(rand.NewPCG(1, 2)), make([]uint32, 1<<16)
	for i := range words {
		words[i] = random.Uint32()
	}
	data := place(t, main, words)
	for range n {
		start, length := random.IntN(len(words)/8), random.IntN(1<<random.IntN(14))
		job := Job{Address: data.Addr + 16*uint64(start), Vectors: uint32(length)}
		jobs = append(jobs, job)
		for _, word := range words[4*start:][:4*length] {
			job.Sum += word
		}
		answered = append(answered, job)
	}
	return jobs, answered
}

// work runs so many threads. The PPU posts half the jobs at first, and the rest in the given round.
func work(t *testing.T, threads, round int) (cycles uint64) {
	const n = 200
	file, err := os.ReadFile("spu/jobs.elf")
	require.NoError(t, err)
	program, err := sim.Load(file)
	require.NoError(t, err)
	main := new(sim.Memory)
	list, want := randomJobs(t, main, n)
	jobs, queue := place(t, main, list), place(t, main, []Queue{{Posted: n / 2}})

	workers := make([]*sim.Machine, threads)
	for i := range workers {
		workers[i] = sim.New(program, sim.Config{Main: main})
		require.NoError(t, workers[i].Start(queue.Addr, jobs.Addr))
	}
	require.NoError(t, sim.RunAll(func() error {
		if round--; round == 0 {
			head := queue.At(0)
			head.Posted, head.Closed = n, 1
			queue.Set(0, head)
		}
		return nil
	}, workers...))

	var total uint64
	for _, job := range want {
		total += uint64(job.Sum)
	}
	assert.Equal(t, want, jobs.Values())
	assert.Equal(t, total, queue.At(0).Total, "each job is done once")
	var done uint32
	for _, worker := range workers {
		assert.NotZero(t, worker.Result().ExitStatus)
		done, cycles = done+worker.Result().ExitStatus, max(cycles, worker.Result().Cycles)
	}
	assert.EqualValues(t, n, done)
	return cycles
}

func TestSixSPUsTakeJobsFromOneQueue(t *testing.T) {
	one, six := work(t, 1, 1), work(t, 6, 1)
	t.Logf("%d cycles on one SPU, %d on six", one, six)
	assert.Less(t, six, one/2)
}

func TestWorkersSleepUntilThePPUPostsMore(t *testing.T) {
	const late = 1000 // rounds of 256 cycles, after the first half is done
	assert.Greater(t, work(t, 6, late), uint64(256*late))
}
