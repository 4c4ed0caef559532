package dma

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

// The MFC can reserve one aligned line of 128 bytes as it fetches it, and later store
// the line only if nothing has written to it since. These commands pass the queue, so
// Wait for any puts that an atomic change announces. The whole line must be mapped.
const (
	opReserve        = 0xd0 // getllar
	opCommit         = 0xb4 // putllc
	commitFailed     = 1    // in MFC_RdAtomicStat
	lostLineEvent    = 0x400
	reservedLineName = "dma.line"
)

// Atomically changes the 128-byte line that p lies in, in one step. Body gets p's place
// in a local copy of the line, and may load and store anywhere in that line. It runs
// again if another processor wrote the line meanwhile, so it should do nothing else that
// matters, and must use no other atomic. Its loop's Break leaves main memory as it was.
func Atomically[T spagen.Value](p Ptr[T], body func(l *spagen.Loop, local spagen.Ptr[T])) {
	f := p.low.Func()
	if body == nil {
		f.Module().Errorf("the body is nil")
		return
	}
	f.Forever(func(l *spagen.Loop) {
		l.SetName("attempts")
		local := reserve(p)
		f.Barring(atomicHelper(f), "an atomic inside Atomically would lose its reservation, and retry for ever", func() { body(l, local) })
		l.BreakIf(onLine(opCommit, p.address).Andi(commitFailed).IsZero().Likely())
	})
}

// AtomicUpdate replaces what p points to with what change makes of it, and gives the
// old value. Change may only compute values from values.
func AtomicUpdate[T spagen.Value](p Ptr[T], change func(T) T) (old T) {
	f := p.low.Func()
	seen := spagen.NewVar(spagen.As[T](f.Undefined()))
	Atomically(p, func(_ *spagen.Loop, local spagen.Ptr[T]) {
		v := local.Load(0)
		seen.Set(v)
		f.Pure("the function given to AtomicUpdate may only compute: use Atomically", func() { v = change(v) })
		local.Store(0, v)
	})
	return seen.Get()
}

// AtomicAdd adds n to what p points to, and gives the old value.
func AtomicAdd[T interface {
	spagen.Value
	Add(T) T
}](p Ptr[T], n T) (old T) {
	return AtomicUpdate(p, n.Add)
}

// AtomicSwap stores v, and gives the old value.
func AtomicSwap[T spagen.Value](p Ptr[T], v T) (old T) {
	return AtomicUpdate(p, func(T) T { return v })
}

// CompareAndSwap stores v if p points to the expected value, and holds if it did.
func CompareAndSwap[T interface {
	spagen.Value
	Eq(T) spagen.Cond
}](p Ptr[T], expected, v T) spagen.Cond {
	seen := spagen.NewVar(expected)
	Atomically(p, func(l *spagen.Loop, local spagen.Ptr[T]) {
		seen.Set(local.Load(0))
		l.BreakIf(seen.Get().Eq(expected).Not())
		local.Store(0, v)
	})
	return seen.Get().Eq(expected)
}

// AtomicLoad fetches what p points to now.
func AtomicLoad[T spagen.Value](p Ptr[T]) T { return reserve(p).Load(0) }

// WaitUntil sleeps until what p points to meets a condition, and gives that value. It
// fetches the line again only when someone has written to it.
func WaitUntil[T spagen.Value](p Ptr[T], condition func(T) spagen.Cond) T {
	f := p.low.Func()
	seen, mask := spagen.NewVar(spagen.As[T](f.Undefined())), f.Rdch(isa.ChRdEventMask)
	f.Wrch(isa.ChWrEventMask, f.U32(lostLineEvent))
	f.Forever(func(l *spagen.Loop) {
		l.SetName("wakings")
		f.Wrch(isa.ChWrEventAck, f.U32(lostLineEvent))
		seen.Set(AtomicLoad(p))
		f.Barring(atomicHelper(f), "an atomic in the condition of WaitUntil would lose its reservation, and sleep for ever", func() {
			l.BreakIf(condition(seen.Get()))
		})
		f.Rdch(isa.ChRdEventStat)
	})
	f.Wrch(isa.ChWrEventMask, mask)
	return seen.Get()
}

func reserve[T spagen.Value](p Ptr[T]) spagen.Ptr[T] {
	onLine(opReserve, p.address)
	f := p.low.Func()
	return spagen.Addr[T](f, f.Module().Extern(reservedLineName)).Aligned().AddBytes(p.low.Andi(busBytes - 1))
}

// onLine runs an atomic command to its end, and gives its status.
func onLine(opcode uint32, a address) spagen.U32 {
	f := a.low.Func()
	return spagen.Result[spagen.U32](f.Call(atomicHelper(f), f.U32(opcode), a.high, a.low))
}

func atomicHelper(f *spagen.Func) *spagen.Func { return f.Module().Helper("dma.atomic", defineAtomic) }

func defineAtomic(f *spagen.Func) {
	line := spagen.Addr[spagen.Quad](f, f.Module().Zeroed(reservedLineName, busBytes).Align(busBytes))
	opcode, a := spagen.Param[spagen.U32](f, "opcode"), addressParam(f)
	command(opcode, line.Addr(), address{high: a.high, low: a.low.Andi(-busBytes)}, f.U32(busBytes), f.I32(0))
	f.Return(f.Rdch(isa.ChRdAtomicStat))
}
