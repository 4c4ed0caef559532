package sim

import (
	"fmt"
	"slices"
)

// WriteMailbox sends a word to the inbound mailbox. It reports false, and sends
// nothing, if four are waiting already.
func (m *Machine) WriteMailbox(value uint32) bool {
	if len(m.inbox) == inboxCapacity {
		return false
	}
	if len(m.inbox) == 0 {
		m.events |= eventInbox
	}
	m.inbox = append(m.inbox, value)
	return true
}

// ReadMailbox takes the word in the outbound mailbox, if there is one.
func (m *Machine) ReadMailbox() (value uint32, ok bool) {
	m.events |= eventOutbox * oneIf(m.outbox.full)
	return m.outbox.take()
}

// ReadInterruptMailbox takes the word in the outbound interrupt mailbox, if there is one.
func (m *Machine) ReadInterruptMailbox() (value uint32, ok bool) {
	m.events |= eventIntrOutbox * oneIf(m.intrOutbox.full)
	return m.intrOutbox.take()
}

// Signal1 ORs value into the first signal notification register.
func (m *Machine) Signal1(value uint32) { m.signal(&m.signals[0], eventSignal1, value) }

// Signal2 ORs value into the second signal notification register.
func (m *Machine) Signal2(value uint32) { m.signal(&m.signals[1], eventSignal2, value) }

func (m *Machine) signal(register *mailbox, event, value uint32) {
	m.events |= event * oneIf(!register.full)
	*register = mailbox{register.value | value, true}
}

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
