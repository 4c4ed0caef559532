package dma

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

// This file has what the PS3's kernel does for a thread. A call has its operand in the
// outbound mailbox, and its answer comes as mail. So a call that has an answer refuses
// to go ahead, with [isa.StatusBusy], while other mail is waiting.

func needThread(f *spagen.Func, what string) {
	f.Module().Needs("there is no "+what+": only a PS3 thread has that", isa.PS3Thread)
}

// SendEvent posts two words, of which the first has 24 bits, to the queue that the
// PPU has connected to a port from 0 to 63. Port 1 serves spu_printf. It does not wait
// for transfers: before announcing results, [Wait] for their puts.
//
// The result is 0, or [isa.StatusBusy] if the queue is full or mail is waiting, or
// [isa.StatusNotConnected].
func SendEvent(port int, data0, data1 spagen.Word) (status spagen.U32) {
	f := data1.Func()
	answer := spagen.NewVar(f.U32(isa.StatusBusy))
	f.If(HasMail(f).Not().Likely(), func() {
		postEvent(0, port, data0, data1)
		answer.Set(ReadMailbox(f))
	})
	return answer.Get()
}

// ThrowEvent is [SendEvent] with no answer. Waiting mail does not hinder it, and an
// event that finds no room is lost.
func ThrowEvent(port int, data0, data1 spagen.Word) { postEvent(isa.EventThrown, port, data0, data1) }

func postEvent(kind uint32, port int, data0, data1 spagen.Word) {
	const data0Mask = 1<<isa.EventPortShift - 1
	f := data1.Func()
	if needThread(f, "event queue"); port < 0 || port >= isa.EventPorts {
		errorf(data1, "port %d is out of range: use 0 to %d", port, isa.EventPorts-1)
	}
	post(isa.ChWrOutMbox, data1)
	f.Wrch(isa.ChWrOutIntrMbox, spagen.As[spagen.U32](data0.Quad()).And(f.U32(data0Mask)).Or(f.U32(kind|uint32(port)<<isa.EventPortShift)))
}

// Event is the outcome of a receive.
type Event struct {
	// Status is 0 if there is an event. It is [isa.StatusInvalid] if no queue is bound
	// to the number, and [isa.StatusBusy] if mail is waiting or a try finds nothing.
	Status spagen.U32
	// Data is the low words of what the PPU gave sysEventPortSend, or else zeros.
	Data [3]spagen.U32
}

// ReceiveEvent takes an event from the queue that the PPU has bound to a number. While
// it waits for one, the kernel suspends the thread's whole group.
func ReceiveEvent(queue spagen.U32) Event { return receive(isa.StopReceiveEvent, queue) }

// TryReceiveEvent is [ReceiveEvent] that does not wait.
func TryReceiveEvent(queue spagen.U32) Event { return receive(isa.StopPollEvent, queue) }

func receive(code int, queue spagen.U32) (e Event) {
	f := queue.Func()
	needThread(f, "event queue")
	status := spagen.NewVar(f.U32(isa.StatusBusy))
	var data [len(e.Data)]*spagen.Var[spagen.U32]
	for i := range data {
		data[i] = spagen.NewVar(f.U32(0))
	}
	f.If(HasMail(f).Not().Likely(), func() {
		post(isa.ChWrOutMbox, queue)
		f.Stop(code)
		status.Set(ReadMailbox(f))
		f.If(status.Get().IsZero().Likely(), func() {
			for _, word := range data {
				word.Set(ReadMailbox(f))
			}
		})
	})
	for i, word := range data {
		e.Data[i] = word.Get()
	}
	e.Status = status.Get()
	return e
}

// Yield lets the kernel run another group on this group's SPUs.
func Yield(f *spagen.Func) {
	needThread(f, "thread group")
	f.Dsync()
	f.Stop(isa.StopYield)
}

// ExitGroup waits for this thread's transfers, and ends every thread of its group.
// The PPU's sysSpuThreadGroupJoin gives the status.
func ExitGroup(status spagen.I32) {
	needThread(status.Func(), "thread group")
	finishTransfers(status.Func())
	endThread(isa.StopGroupExit, status)
}

// LocalStoreOf is the main address of p in the local store of a thread of the same
// group, by the number that sysSpuThreadInitialize gave it. Threads of one program
// have their data at the same local addresses.
func LocalStoreOf[T spagen.Value](thread spagen.I32, p spagen.Ptr[T]) Ptr[T] {
	a := window(thread, p.Addr())
	a.skew, a.known = p.Misalignment()
	return typed[T](a)
}

// SignalOf is the main address of signal register 1 or 2 of a thread of the same
// group, for [SendSignal].
func SignalOf(thread spagen.I32, register int) Ptr[spagen.U32] {
	f, offset := thread.Func(), uint32(isa.Signal1Offset)
	if signalChannel(f, register) == isa.ChRdSigNotify2 {
		offset = isa.Signal2Offset
	}
	a := window(thread, f.U32(offset))
	a.skew, a.known = int(offset%quadBytes), true
	return typed[spagen.U32](a)
}

func window(thread spagen.I32, offset spagen.U32) address {
	const groupSize = 6
	f := thread.Func()
	needThread(f, "thread group")
	if n, ok := thread.Constant(); ok && (n < 0 || n >= groupSize) {
		errorf(thread, "thread %d is out of range: use 0 to %d", n, groupSize-1)
	}
	base := thread.Unsigned().ShiftLeft(log2(isa.WindowBytes)).Add(f.U32(isa.ThreadWindows))
	return address{high: f.U32(0), low: base.Add(offset)}
}
