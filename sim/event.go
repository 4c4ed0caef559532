package sim

import "github.com/spagen/spu/isa"

// The bits of the event channels.
const (
	eventTag         = 0x001
	eventListStall   = 0x002
	eventQueueRoom   = 0x008
	eventInbox       = 0x010
	eventDecrementer = 0x020
	eventIntrOutbox  = 0x040
	eventOutbox      = 0x080
	eventSignal2     = 0x100
	eventSignal1     = 0x200
	eventReservation = 0x400
)

// TickCycles is the time of one tick of a PlayStation 3's decrementer.
const TickCycles = 40

type decrementer struct {
	value   uint32
	written uint64 // the tick in which it had that value
	expires uint64 // the cycle in which it turns negative, if that is still to come
}

func (d *decrementer) read(cycle uint64) uint32 { return d.value - uint32(cycle/TickCycles-d.written) }

func (d *decrementer) write(value uint32, cycle uint64) {
	tick := cycle / TickCycles
	*d = decrementer{value, tick, (tick + uint64(value) + 1) * TickCycles}
}

// catchUp raises the events that have come due. Nothing but the core runs on a
// clock: the rest is brought up to date whenever the program looks at it.
func (m *Machine) catchUp() {
	if d := &m.decrementer; d.expires != 0 && d.expires <= m.now {
		m.events |= eventDecrementer
		d.expires = 0
	}
	if m.mfc.reservation.held {
		m.checkReservation()
	}
	if len(m.mfc.queue) > 0 || m.mfc.update != noUpdate {
		m.catchUpMFC()
	}
}

// nextChange returns the next cycle in which something may happen by itself
// that ends the current instruction's wait, or interrupts.
func (m *Machine) nextChange() uint64 {
	next := m.mfc.nextChange(m.now)
	watching := m.interruptible || m.current().imm == isa.ChRdEventStat
	if watching && m.decrementer.expires != 0 && m.eventMask&^m.events&eventDecrementer != 0 {
		next = min(next, m.decrementer.expires)
	}
	return next
}

// nextInterrupt returns the first cycle in which an interrupt may be due.
func (m *Machine) nextInterrupt() uint64 {
	switch {
	case !m.interruptible:
		return never
	case m.count(isa.ChRdEventStat) != 0:
		return m.now
	}
	return m.nextChange()
}

// interrupt jumps to the handler, which is at address 0.
func (m *Machine) interrupt() {
	m.refetch(m.now, 0, StallBranch)
	m.returnFromInterrupt, m.pc, m.interruptible = m.pc, 0, false
}
