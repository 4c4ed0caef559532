package jobs

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

// Queue is the head of the queue: one line, which is changed atomically.
type Queue struct {
	Taken  uint32 // how many jobs the workers have taken
	Posted uint32 // how many the PPU has written
	Closed uint32 // not 0 if it will write no more
	_      uint32
	Total  uint64 // of the sums of all finished jobs
	_      [104]byte
}

// Job asks for the sum of some vectors of words, modulo 2^32.
type Job struct {
	Address uint64
	Vectors uint32
	Sum     uint32 // the answer
}

// The first quadword of a Queue, and a Job, as lanes.
const (
	taken, posted, closed = 0, 1, 2
	vectors, sum          = 2, 3
)

// Worker makes m the threads' program. Its arguments are the addresses of the [Queue]
// and of its array of [Job]. Its exit status is the number of jobs that it did.
func Worker(m *spagen.Module) {
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		queue, jobs := dma.PtrTo[spagen.U32x4](args[0]), dma.PtrTo[spagen.U32x4](args[1])
		done := f.Forever(func(l *spagen.Loop) {
			// A worker draws a ticket, and sleeps until that job is there, or never will be.
			ticket := dma.AtomicAdd(dma.Cast[spagen.U32](queue).Add(taken), f.U32(1))
			head := dma.WaitUntil(queue, func(head spagen.U32x4) spagen.Cond {
				return ticket.Lt(head.Lane(posted)).Or(head.Lane(closed).NonZero())
			})
			l.BreakIf(ticket.Ge(head.Lane(posted)))
			answer := do(f, jobs.Index(ticket))
			dma.AtomicAdd(dma.Cast[spagen.U64](queue.Add(1)), answer.Widen())
		})
		return done.Index()
	})
}

func do(f *spagen.Func, at dma.Ptr[spagen.U32x4]) spagen.U32 {
	local, tag := spagen.StackArray[spagen.U32x4](f, 1), dma.NewTag(f.I32(1))
	dma.Get(local, at, f.I32(1), tag)
	dma.Wait(tag)
	job, sums := local.Load(0), spagen.NewVar(f.U32x4(0))

	s := dma.NewStream(f, "words", 1024)
	words := dma.In(s, dma.PtrTo[spagen.U32x4](spagen.As[spagen.U64x2](job).Lane(0)))
	s.Run(job.Lane(vectors).Signed(), func(c dma.Chunk) {
		f.Loop(c.Len, func(l *spagen.Loop) { sums.Set(sums.Get().Add(words.Local().Walk(l, 1).Load(0))) })
	})
	v := sums.Get()
	answer := v.Lane(0).Add(v.Lane(1)).Add(v.Lane(2).Add(v.Lane(3)))

	// Atomic commands pass the queue, so the answer must have arrived before it is counted.
	local.Store(0, job.WithLane(sum, answer))
	dma.Put(at, local, f.I32(1), tag)
	dma.Wait(tag)
	return answer
}
