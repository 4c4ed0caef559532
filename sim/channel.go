package sim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
)

const (
	numChannels   = 128
	inboxCapacity = 4
)

// A mailbox is a queue of one word.
type mailbox struct {
	value uint32
	full  bool
}

func (b *mailbox) take() (uint32, bool) {
	old := *b
	*b = mailbox{}
	return old.value, old.full
}

type channels struct {
	inbox               []uint32
	outbox, intrOutbox  mailbox
	signals             [2]mailbox
	events, eventMask   uint32
	interruptible       bool
	returnFromInterrupt uint32
	decrementer         decrementer
	retryBefore         [numChannels]uint64 // by group
	patience            uint64              // the cycle up to which a channel may wait without looking up
}

func channelName(ch int32) string { return cmp.Or(isa.ChannelName(ch), fmt.Sprint("channel ", ch)) }

func oneIf(condition bool) uint32 {
	if condition {
		return 1
	}
	return 0
}

// count returns how many reads or writes a channel can take without waiting.
func (m *Machine) count(ch int32) uint32 {
	m.catchUp()
	switch ch {
	case isa.ChRdEventStat:
		return oneIf(m.events&m.eventMask != 0)
	case isa.ChRdSigNotify1, isa.ChRdSigNotify2:
		return oneIf(m.signals[ch-isa.ChRdSigNotify1].full)
	case isa.ChCmd:
		return m.mfc.room()
	case isa.ChRdTagStat:
		return oneIf(m.mfc.tagStatus.full)
	case isa.ChRdListStallStat:
		return oneIf(m.mfc.stalledTags != 0)
	case isa.ChRdAtomicStat:
		return oneIf(m.mfc.atomicStatus.full && m.mfc.atomicDone <= m.now)
	case isa.ChWrOutMbox:
		return oneIf(!m.outbox.full)
	case isa.ChWrOutIntrMbox:
		return oneIf(!m.intrOutbox.full)
	case isa.ChRdInMbox:
		return uint32(len(m.inbox))
	}
	return 1
}

// blocks reports whether in is a read or a write that has to wait.
func (m *Machine) blocks(in *instruction) bool {
	isWrite := in.imm == isa.ChCmd || in.imm == isa.ChWrOutMbox || in.imm == isa.ChWrOutIntrMbox
	return in.op != isa.RCHCNT && isWrite == (in.op == isa.WRCH) && m.count(in.imm) == 0
}

// awaitChannel holds a channel instruction until it can go ahead, or else leaves it to be tried again.
func (m *Machine) awaitChannel(in *instruction) {
	retryBefore := &m.retryBefore[isa.ChannelGroup(in.imm)]
	if cycle := m.issueCycle(in); cycle < *retryBefore {
		m.refetch(cycle, m.pc, StallRetry)
	}
	for m.blocks(in) {
		wake := m.nextChange()
		if wake == never || wake > m.patience || m.nextInterrupt() <= m.now {
			m.halt(blocked)
			return
		}
		m.await(wake, StallChannel)
	}
	*retryBefore = m.issueCycle(in) + isa.ChannelRetryCycles
}

// readChannel runs rdch. A channel that cannot be read gives zero.
func (m *Machine) readChannel(ch int32) (value uint32) {
	switch ch {
	case isa.ChRdEventStat:
		value = m.events & m.eventMask
	case isa.ChRdSigNotify1, isa.ChRdSigNotify2:
		value, _ = m.signals[ch-isa.ChRdSigNotify1].take()
	case isa.ChRdDec:
		value = m.decrementer.read(m.now)
	case isa.ChRdEventMask:
		value = m.eventMask
	case isa.ChRdTagMask:
		value = m.mfc.tagMask
	case isa.ChRdMachStat:
		value = oneIf(m.interruptible)
	case isa.ChRdSRR0:
		value = m.returnFromInterrupt
	case isa.ChRdTagStat:
		value = m.readTagStatus()
	case isa.ChRdListStallStat:
		value = m.readStalledTags()
	case isa.ChRdAtomicStat:
		value, _ = m.mfc.atomicStatus.take()
	case isa.ChRdInMbox:
		value = m.inbox[0]
		m.inbox = slices.Delete(m.inbox, 0, 1)
	}
	return value
}

// writeChannel runs wrch. A channel that cannot be written ignores it.
func (m *Machine) writeChannel(ch int32, value uint32) {
	m.catchUp()
	switch ch {
	case isa.ChWrEventMask:
		m.eventMask = value
	case isa.ChWrEventAck:
		m.events &^= value
	case isa.ChWrDec:
		m.decrementer.write(value, m.now)
	case isa.ChWrSRR0:
		m.returnFromInterrupt = value & isa.InstAddressMask
	case isa.ChWrOutMbox:
		m.outbox = mailbox{value, true}
	case isa.ChWrOutIntrMbox:
		if m.isKernelCall(value) {
			m.interruptKernel(value)
		} else {
			m.intrOutbox = mailbox{value, true}
		}
	default:
		m.writeMFC(ch, value)
	}
	if m.interruptible {
		m.horizon = 0 // the next interrupt may have come nearer
	}
}
