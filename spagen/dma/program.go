package dma

import (
	"math"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

const (
	linkRegister = 0
	stackPointer = 1
	stackSize    = 2 // at the start, on Linux
	firstArg     = 3
	lastArg      = 74
	leastFrame   = 32
)

// Program makes the module a complete program, which a generator's -exe flag writes
// and GNU ld links with nothing else. It runs as a PS3 SPU thread: main takes the
// thread's four arguments, and gives its exit status. The thread ends once all its
// transfers have finished.
//
// It defines the functions main and _start. The stack is all that the module
// leaves of the local store.
//
// If the module has overlays, the fourth argument must be the address of the
// executable in main memory. See [Overlay].
func Program(m *spagen.Module, main func(f *spagen.Func, args [4]spagen.U64) spagen.I32) {
	ProgramOn(m, isa.PS3Thread, main)
}

// ProgramOn is [Program] for any host.
//
// On Linux the arguments are the context's handle, argp, envp and the address of the
// local store, and with overlays envp is the address of the executable. A raw SPU has
// no arguments, so main gets zeros, and with overlays that address is its first word
// of mail. Both exit by a stop with the code 0x2000 plus the status's low 8 bits.
func ProgramOn(m *spagen.Module, host isa.Host, main func(f *spagen.Func, args [4]spagen.U64) spagen.I32) {
	m.SetHost(host)
	start := m.CustomFunc(isa.EntrySymbol, spagen.ABI{In: spagen.Regs(stackSize, firstArg+3)})
	f := m.Func("main")
	f.Local = true
	var params [4]spagen.U64
	for i, name := range [...]string{"arg1", "arg2", "arg3", "arg4"} {
		params[i] = spagen.Param[spagen.U64](f, name)
	}
	if main == nil {
		m.Errorf("main is nil")
		return
	}
	f.Return(main(f, params))

	// The module may yet be given overlays.
	site := m.Here()
	m.Defer(func() { m.At(site, func() { defineStart(start, f, host) }) })
}

func defineStart(f, main *spagen.Func, host isa.Host) {
	args := make([]spagen.Value, 4)
	for i := range args {
		if args[i] = f.U64(0); host != isa.RawSPU {
			args[i] = spagen.Input[spagen.U64](f, firstArg+isa.Reg(i))
		}
	}
	setUpStack(f, host)
	if f.Module().HasOverlays() {
		setUpOverlays(f, func() spagen.U64 {
			if n := host.Arguments(); n > 0 {
				return spagen.Input[spagen.U64](f, firstArg+isa.Reg(n-1))
			}
			return join(f.U32(0), ReadMailbox(f)) // a PS3's addresses have 32 bits
		})
	}
	status := spagen.Result[spagen.I32](f.Call(main, args...))
	if finishTransfers(f); host == isa.PS3Thread {
		endThread(isa.StopThreadExit, status)
	} else {
		stopWith(status)
	}
}

// setUpStack makes the first frame. Word 1 of the stack pointer is the room left,
// and the chain of frames ends in a zero.
func setUpStack(f *spagen.Func, host isa.Host) {
	top := spagen.Addr[spagen.U32x4](f, f.Module().Extern("__stack"))
	end := spagen.Addr[spagen.U32x4](f, f.Module().Extern("_end"))
	room := top.Addr().Sub(end.Addr())
	if host == isa.Linux {
		given := spagen.Input[spagen.U32](f, stackSize)
		room = spagen.Select(given.IsZero(), room, given.Ai(leastFrame))
	}
	outermost := room.Splat().WithLane(0, top.Addr())
	top.Store(0, f.U32x4(0))
	top.Store(-leastFrame/quadBytes, outermost)
	f.Reg(stackPointer).Set(outermost.Ai(-leastFrame).Quad())
}

func finishTransfers(f *spagen.Func) {
	// Cancel any request for a tag status that the program left open, and drop its answer.
	f.Wrch(isa.ChWrTagUpdate, f.U32(updateNow))
	f.DoWhile(func(*spagen.Loop) spagen.Cond { return f.Rchcnt(isa.ChWrTagUpdate).IsZero().Unlikely() })
	f.Rdch(isa.ChRdTagStat)

	askTags(f.U32(math.MaxUint32), updateAll)
}

func endThread(code int, status spagen.I32) {
	f := status.Func()
	post(isa.ChWrOutMbox, status)
	f.Forever(func(*spagen.Loop) { f.Stop(code) })
}

// stopWith writes its last instruction, since the code of a stop is an immediate.
// The other bits of a stop are zeros.
func stopWith(status spagen.I32) {
	f := status.Func()
	code := spagen.Addr[spagen.U32x4](f, f.Module().Zeroed("dma.exit", quadBytes))
	code.Store(0, status.Unsigned().Andi(0xff).Or(f.U32(isa.StopExit)).Splat())
	f.Sync()
	f.Forever(func(*spagen.Loop) { f.Call(code.Addr()) })
}
