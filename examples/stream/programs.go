package stream

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

// Chunk is the floats in a buffer: 16 KiB, the most that one command moves.
const Chunk = 4096

// Saxpy makes m a program for y += a*x. The thread's arguments are the bits of the
// float a, the addresses of x and y, and their length.
func Saxpy(m *spagen.Module) {
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		a := spagen.As[spagen.F32x4](args[0].Low32().Splat())
		saxpy(f, a, dma.PtrTo[spagen.F32](args[1]), dma.PtrTo[spagen.F32](args[2]), args[3].Low32().Signed())
		return f.I32(0)
	})
}

// DonePort is where a [Worker] reports.
const DonePort = 10

// Worker makes m a program like [Saxpy], which does the parts that the PPU hands it.
// A job is two words of mail: a length, and the index to start at. The answer is an
// event on [DonePort] with that index, once the part is in main memory. A length of 0
// ends the thread, with the number of jobs done as its status.
func Worker(m *spagen.Module) {
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		a := spagen.As[spagen.F32x4](args[0].Low32().Splat())
		x, y := dma.PtrTo[spagen.F32](args[1]), dma.PtrTo[spagen.F32](args[2])
		jobs := f.Forever(func(l *spagen.Loop) {
			n := dma.ReadMailbox(f).Signed()
			l.BreakIf(n.IsZero())
			start := dma.ReadMailbox(f)
			saxpy(f, a, x.Index(start), y.Index(start), n)
			dma.ThrowEvent(DonePort, n, start)
		})
		return jobs.Index()
	})
}

func saxpy(f *spagen.Func, a spagen.F32x4, x, y dma.Ptr[spagen.F32], n spagen.I32) {
	s := dma.NewStream(f, "saxpy", Chunk)
	xs, ys := dma.In(s, x), dma.InOut(s, y)
	s.Run(n, func(c dma.Chunk) {
		x, y := spagen.Cast[spagen.F32x4](xs.Local()), spagen.Cast[spagen.F32x4](ys.Local())
		f.Loop(c.Trips(4), func(l *spagen.Loop) {
			x, y := x.Walk(l, 1), y.Walk(l, 1)
			y.Store(0, a.Fma(x.Load(0), y.Load(0)))
		})
	})
}

// Degree is that of [Polynomial].
const Degree = 10

// Polynomial makes m a program for y = 1 + x + x*x + ..., whose arithmetic takes longer
// than its transfers. The thread's arguments are the addresses of x and y, and their
// length. With single, it has one buffer for each, and waits for every transfer.
func Polynomial(m *spagen.Module, single bool) {
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		s := dma.NewStream(f, "polynomial", Chunk)
		s.Single = single
		xs, ys := dma.In(s, dma.PtrTo[spagen.F32](args[0])), dma.Out(s, dma.PtrTo[spagen.F32](args[1]))
		s.Run(args[2].Low32().Signed(), func(c dma.Chunk) {
			x, y := spagen.Cast[spagen.F32x4](xs.Local()), spagen.Cast[spagen.F32x4](ys.Local())
			f.Loop(c.Trips(4), func(l *spagen.Loop) {
				x, sum := x.Walk(l, 1).Load(0), f.F32x4(1)
				for range Degree {
					sum = sum.Fma(x, f.F32x4(1))
				}
				y.Walk(l, 1).Store(0, sum)
			})
		})
		return f.I32(0)
	})
}
