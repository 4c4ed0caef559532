package dma

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

// ReadMailbox waits for a word from the PPU, and takes it.
func ReadMailbox(f *spagen.Func) spagen.U32 { return f.Rdch(isa.ChRdInMbox) }

// HasMail holds if [ReadMailbox] would not wait.
func HasMail(f *spagen.Func) spagen.Cond { return f.Rchcnt(isa.ChRdInMbox).NonZero() }

// WriteMailbox leaves a word for the PPU, once that has taken the one before. It
// does not wait for transfers: before announcing results, [Wait] for their puts.
//
// It is for a raw SPU or Linux. In a PS3 thread it is a mistake: use [SendEvent].
func WriteMailbox(word spagen.Word) { postMail(isa.ChWrOutMbox, word) }

// WriteInterruptMailbox is like [WriteMailbox], for the mailbox that interrupts the PPU.
func WriteInterruptMailbox(word spagen.Word) { postMail(isa.ChWrOutIntrMbox, word) }

func postMail(channel int, word spagen.Word) {
	word.Func().Module().Needs("the PPU cannot read the outbound mailboxes: use dma.SendEvent, or dma.ProgramOn for another host", isa.RawSPU, isa.Linux)
	post(channel, word)
}

// post completes earlier stores first, since the PPU may answer by reading the local store.
func post(channel int, word spagen.Word) {
	word.Func().Dsync()
	word.Func().Wrch(channel, word)
}

// ReadSignal waits until signal register 1 or 2 has been written, and takes its bits.
func ReadSignal(f *spagen.Func, register int) spagen.U32 { return f.Rdch(signalChannel(f, register)) }

// HasSignal holds if [ReadSignal] would not wait.
func HasSignal(f *spagen.Func, register int) spagen.Cond {
	return f.Rchcnt(signalChannel(f, register)).NonZero()
}

func signalChannel(f *spagen.Func, register int) int {
	if register == 2 {
		return isa.ChRdSigNotify2
	}
	if register != 1 {
		f.Module().Errorf("there is no signal register %d: use 1 or 2", register)
	}
	return isa.ChRdSigNotify1
}

// SendSignal writes a word to the signal register of another SPU, at the address
// where that is mapped, such as [SignalOf] gives, and waits for the tag.
func SendSignal(to Ptr[spagen.U32], word spagen.U32, tag Tag) {
	f := word.Func()
	buffer := spagen.StackArray[spagen.U32x4](f, 1)
	buffer.Store(0, word.Splat())
	command(f.U32(opSignal|tag.order), buffer.Addr().Add(to.low.Andi(quadBytes-1)), to.address, f.U32(4), tag.id)
	Wait(tag)
}
