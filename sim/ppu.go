package sim

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
)

// WriteMailbox sends a word to the inbound mailbox. It reports false, and sends
// nothing, if four are waiting already. The PPU cannot ask that of a PS3 thread,
// and would overwrite the last: there it is a fault.
func (m *Machine) WriteMailbox(value uint32) bool {
	if len(m.inbox) == inboxCapacity {
		m.refusedByThread("the PPU writes a fifth word of mail, which overwrites the fourth: it cannot see that a thread's mailbox is full")
		return false
	}
	m.deliverMail(value)
	return true
}

func (m *Machine) deliverMail(value uint32) {
	m.events |= eventInbox * oneIf(len(m.inbox) == 0)
	m.inbox = append(m.inbox, value)
}

const unreadable = "the PPU cannot read a thread's outbound mailboxes: send events, or run on a raw SPU"

// ReadMailbox takes the word in the outbound mailbox, if there is one. It faults a PS3 thread.
func (m *Machine) ReadMailbox() (value uint32, ok bool) {
	if m.refusedByThread(unreadable) {
		return 0, false
	}
	return m.takeOutbox()
}

func (m *Machine) takeOutbox() (value uint32, ok bool) {
	m.events |= eventOutbox * oneIf(m.outbox.full)
	return m.outbox.take()
}

// ReadInterruptMailbox is [Machine.ReadMailbox] for the outbound interrupt mailbox.
func (m *Machine) ReadInterruptMailbox() (value uint32, ok bool) {
	if m.refusedByThread(unreadable) {
		return 0, false
	}
	m.events |= eventIntrOutbox * oneIf(m.intrOutbox.full)
	return m.intrOutbox.take()
}

// refusedByThread reports whether the machine is a PS3 thread, and if so ends its run.
func (m *Machine) refusedByThread(why string) bool {
	if m.host == isa.PS3Thread && (m.state == running || m.state == blocked) {
		m.state = running
		m.raise(&Fault{Kind: BrokenRule, Location: m.Locate(m.pc), Message: why})
	}
	return m.host == isa.PS3Thread
}

// Signal1 writes the first signal notification register. See [Config.OrSignals].
func (m *Machine) Signal1(value uint32) { m.signal(0, value) }

// Signal2 writes the second signal notification register.
func (m *Machine) Signal2(value uint32) { m.signal(1, value) }

func (m *Machine) signal(index, value uint32) {
	register := &m.signals[index]
	m.events |= [...]uint32{eventSignal1, eventSignal2}[index] * oneIf(!register.full)
	if m.config.OrSignals[index] {
		value |= register.value
	}
	*register = mailbox{value, true}
}

// Unread is how many words wait to be read from a channel, such as [isa.ChRdInMbox].
// Like [Machine.Reg] it is a debugger's view, which a thread's PPU does not have.
func (m *Machine) Unread(channel int32) int { return int(m.count(channel)) }

const (
	// turnCycles is how far one machine may run ahead of the others and of the PPU.
	turnCycles = 256
	// idleTurns is how often in a row the PPU may leave every machine blocked.
	idleTurns = 1000
)

// RunAll runs machines side by side until all are done. Each must be prepared
// by [Machine.Start] or [Machine.Enter]. They take turns of a few hundred
// cycles, and their DMA shares the bandwidth of main memory.
//
// Before each round and after the last, RunAll calls ppu, unless it is nil, to
// work the mailboxes and signals. It ends at the first error, from ppu or from a
// machine; machines that stay blocked whatever ppu does are a [Blocked] fault.
func RunAll(ppu func() error, machines ...*Machine) error {
	var bus, clock uint64
	for _, m := range machines {
		clock = max(clock, m.now)
	}
	for _, m := range machines {
		m.began, m.now = m.began+clock-m.now, clock
		m.mfc.engine.bus = &bus
		defer func() { m.mfc.engine.bus = nil }()
	}
	for idle := 0; ; {
		if ppu != nil {
			if err := ppu(); err != nil {
				return err
			}
		}
		first := slices.IndexFunc(machines, func(m *Machine) bool { return !m.Done() })
		if first < 0 {
			return nil
		}
		clock += turnCycles
		idle++
		for i, m := range machines {
			before := m.instructions
			if m.takeTurn(clock); m.state == faulted || i == first && m.state == blocked && idle > idleTurns {
				return fmt.Errorf("SPU %d: %w", i, m.err())
			}
			if m.instructions != before || m.state == running || m.state == blocked && m.nextChange() != never {
				idle = 0
			}
		}
	}
}

func (m *Machine) takeTurn(until uint64) {
	if m.now < until {
		m.advance(until)
	}
	if m.state == blocked {
		m.await(until, StallChannel)
	}
}
