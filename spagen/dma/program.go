package dma

import (
	"math"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

const (
	stackPointer = 1
	firstArg     = 3
	leastFrame   = 32
	stopExit     = 0x102 // asks the PS3's kernel to end the thread
)

// Program makes the module a complete program, which a generator's -exe flag writes
// and GNU ld links with nothing else. It runs as a PS3 SPU thread: main takes the
// thread's four arguments, and gives its exit status. The thread ends once all its
// transfers have finished.
//
// It defines the functions main and _start. The stack is all that the module
// leaves of the local store.
func Program(m *spagen.Module, main func(f *spagen.Func, args [4]spagen.U64) spagen.I32) {
	start := m.CustomFunc("_start", spagen.ABI{In: spagen.Regs(firstArg, firstArg+3)})
	f := m.Func("main")
	f.Local = true
	var params [4]spagen.U64
	var args []spagen.Value
	for i, name := range [...]string{"arg1", "arg2", "arg3", "arg4"} {
		params[i] = spagen.Param[spagen.U64](f, name)
		args = append(args, spagen.Input[spagen.U64](start, firstArg+isa.Reg(i)))
	}
	f.Return(main(f, params))

	setUpStack(start)
	exit(spagen.Result[spagen.I32](start.Call(f, args...)))
}

// setUpStack makes the first frame. Word 1 of the stack pointer is the room left,
// and the chain of frames ends in a zero.
func setUpStack(f *spagen.Func) {
	top := spagen.Addr[spagen.U32x4](f, f.Module().Extern("__stack"))
	end := spagen.Addr[spagen.U32x4](f, f.Module().Extern("_end"))
	outermost := top.Addr().Sub(end.Addr()).Splat().WithLane(0, top.Addr())
	top.Store(0, f.U32x4(0))
	top.Store(-leastFrame/quadBytes, outermost)
	f.Reg(stackPointer).Set(outermost.Ai(-leastFrame).Quad())
}

func exit(status spagen.I32) {
	f := status.Func()
	// Cancel any request for a tag status that the program left open, and drop its answer.
	f.Wrch(isa.ChWrTagUpdate, f.U32(updateNow))
	f.DoWhile(func(*spagen.Loop) spagen.Cond { return f.Rchcnt(isa.ChWrTagUpdate).IsZero().Unlikely() })
	f.Rdch(isa.ChRdTagStat)

	tagStatus(f.U32(math.MaxUint32), updateAll)
	WriteMailbox(status)
	f.Forever(func(*spagen.Loop) { f.Stop(stopExit) })
}
