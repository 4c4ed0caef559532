package sim

import (
	"slices"

	"github.com/spagen/spu/isa"
)

// This file is the PS3's kernel, as a thread sees it. A call has its operand in the
// outbound mailbox, and is made by a stop or by a write to the interrupt mailbox.
// The answer comes as mail.

// The calls that set a bit of an event flag, in the top byte of the interrupt mailbox.
const (
	setFlag        = 0x80
	setFlagQuietly = 0xc0
)

type thread struct {
	ports     [isa.EventPorts]*PPUQueue
	bound     map[uint32]*SPUQueue
	receiving *SPUQueue // that the thread, and with it its group, sleeps on
}

// callKernel serves a stop, and reports whether its code is one that the kernel knows.
func (m *Machine) callKernel(code uint32) bool {
	switch code {
	case isa.StopYield:
		if m.outbox.full {
			m.fail(BrokenRule, "yields with %#x left in the outbound mailbox", m.outbox.value)
		}
	case isa.StopThreadExit, isa.StopGroupExit:
		if status, ok := m.operand("its status"); ok {
			if m.exit(status); code == isa.StopGroupExit {
				m.group.exit(status)
			}
		}
	case isa.StopReceiveEvent, isa.StopPollEvent:
		if number, ok := m.operand("the number of a queue"); ok && m.mayAnswer() {
			m.receive(m.bound[number], code == isa.StopReceiveEvent)
		}
	default:
		return false
	}
	return true
}

func (m *Machine) operand(what string) (value uint32, ok bool) {
	if value, ok = m.takeOutbox(); !ok {
		m.fail(BrokenRule, "a thread must first put %s in the outbound mailbox", what)
	}
	return value, ok
}

func (m *Machine) mayAnswer() bool {
	if len(m.inbox) > 0 {
		m.fail(BrokenRule, "calls the kernel with %d words of mail unread, which its answer would destroy", len(m.inbox))
	}
	return len(m.inbox) == 0
}

func (m *Machine) answer(words ...uint32) {
	for _, word := range words {
		m.deliverMail(word)
	}
}

// isKernelCall reports whether a word for the interrupt mailbox goes to the kernel.
func (m *Machine) isKernelCall(word uint32) bool {
	if m.host != "" {
		return m.host == isa.PS3Thread
	}
	port := word &^ isa.EventThrown >> isa.EventPortShift
	return m.outbox.full && (word == isa.PrintfPort<<isa.EventPortShift || port < isa.EventPorts && m.ports[port] != nil)
}

// interruptKernel serves a write to the interrupt mailbox.
func (m *Machine) interruptKernel(word uint32) {
	data1, ok := m.operand("the second word of an event")
	call := word >> isa.EventPortShift
	event := UserEvent{m.number, int(call % isa.EventPorts), word & (1<<isa.EventPortShift - 1), data1}
	switch queue := m.ports[event.Port]; {
	case !ok, call == setFlagQuietly:
	case call > setFlag:
		m.fail(BrokenRule, "%#x in the interrupt mailbox is no call of the PS3's kernel", word)
	case word&isa.EventThrown != 0:
		queue.post(event)
	case !m.mayAnswer():
	case call == setFlag:
		m.answer(isa.StatusNotFound) // the Go caller has no event flags to make
	case queue == nil && event.Port == isa.PrintfPort:
		m.printf(data1)
	default:
		m.answer(queue.post(event))
	}
}

func (m *Machine) receive(queue *SPUQueue, waits bool) {
	switch {
	case queue == nil:
		m.answer(isa.StatusInvalid)
	case len(queue.events) > 0:
		m.answerWith(queue.events[0])
		queue.events = queue.events[1:]
	case waits:
		m.receiving, queue.sleepers = queue, append(queue.sleepers, m)
		m.halt(blocked)
	default:
		m.answer(isa.StatusBusy)
	}
}

func (m *Machine) stopReceiving() {
	if q := m.receiving; q != nil {
		m.receiving, q.sleepers = nil, slices.DeleteFunc(q.sleepers, func(s *Machine) bool { return s == m })
	}
}

// answerWith ends a receive. The event takes the place of any mail that came meanwhile.
func (m *Machine) answerWith(event [3]uint32) {
	m.stopReceiving()
	m.inbox = m.inbox[:0]
	m.answer(0, event[0], event[1], event[2])
}
