package sim

import (
	"slices"

	"github.com/spagen/spu/isa"
)

// The MFC moves a command's bytes as soon as its ordering allows, and works out
// then the cycle in which it will finish. A program cannot tell, because it is
// a fault to touch the buffer before a tag status has shown the command done.

const (
	queueCapacity = 16
	numTags       = 32
)

// The opcodes of the MFC, and the bits that modify get and put.
const (
	cmdBarrierBit = 0x01
	cmdFenceBit   = 0x02
	cmdListBit    = 0x04
	cmdResultBit  = 0x10 // of put: a hint for the PPU's cache

	cmdPut      = 0x20
	cmdGet      = 0x40
	cmdSndsig   = 0xa0
	cmdPutlluc  = 0xb0
	cmdPutllc   = 0xb4
	cmdPutqlluc = 0xb8
	cmdBarrier  = 0xc0
	cmdEieio    = 0xc8
	cmdSync     = 0xcc
	cmdGetllar  = 0xd0
)

// What a write to MFC_WrTagUpdate asks for, plus one.
const (
	noUpdate = iota
	updateNow
	updateAny
	updateAll
)

// parameters are what the program writes before an opcode.
type parameters struct{ lsa, eah, eal, size, tag uint32 }

func (p parameters) ea() uint64 { return uint64(p.eah)<<32 | uint64(p.eal) }

// A command is a get, a put, or a barrier, which moves nothing. As a list goes
// along, its parameters describe the elements that are left.
type command struct {
	parameters
	pc             uint32
	serial         uint64
	after          uint64 // it follows the commands of its tag with a lower serial
	afterAll       uint64 // and those of any tag
	get, put, list bool
	waitsForLists  bool     // of any tag, that are stalled
	atomicWriter   *Machine // of putqlluc
	local          span     // the bytes moved so far
	phase          phase
	done           uint64 // the cycle in which those have arrived
}

type phase uint8

const (
	held     phase = iota // by its ordering
	stalling              // at a list element, from the cycle done on
	stalled               // and the program can know
	moved                 // all its bytes, and it ends in the cycle done
	complete              // and has left the queue
)

// follows reports whether c cannot start until the older command has finished.
func (c *command) follows(older *command) bool {
	return older.serial < c.afterAll || older.tag == c.tag && older.serial < c.after
}

type mfc struct {
	parameters
	queue       []*command // oldest first
	unconfirmed []*command // that the program has not seen finish
	serial      uint64
	barriers    [numTags]uint64 // the serial of each tag's last barrier
	barrier     uint64
	engine      engine
	watchers    []func(Transfer)

	tagMask, update uint32
	tagStatus       mailbox
	statusSerial    uint64 // the last command that tagStatus speaks of
	stalledTags     uint32

	reservation  reservation
	atomicStatus mailbox
	atomicDone   uint64
}

func (f *mfc) room() uint32 { return uint32(queueCapacity - len(f.queue)) }

func (m *Machine) writeMFC(ch int32, value uint32) {
	switch f := &m.mfc; ch {
	case isa.ChLSA:
		f.lsa = value % isa.LocalStoreSize
	case isa.ChEAH:
		f.eah = value
	case isa.ChEAL:
		f.eal = value
	case isa.ChSize:
		f.size = value
	case isa.ChTagID:
		f.tag = value
	case isa.ChCmd:
		m.command(value & 0xffff) // the high half holds class IDs
	case isa.ChWrTagMask:
		f.tagMask = value
	case isa.ChWrTagUpdate:
		if value > updateAll-1 {
			m.fail(BadDMA, "the tag update request is %d, not 0, 1 or 2", value)
			return
		}
		f.update = value + 1 // a status that has not been read stays, until the new one replaces it
		m.catchUpMFC()
	case isa.ChWrListStallAck:
		for _, c := range f.queue {
			if c.phase == stalled && c.tag == value%numTags {
				c.phase = held
			}
		}
		m.startCommands()
	}
}

func (m *Machine) command(opcode uint32) {
	f := &m.mfc
	f.serial++
	c := &command{parameters: f.parameters, pc: m.pc, serial: f.serial}
	fence, barrier := opcode&cmdFenceBit != 0, opcode&cmdBarrierBit != 0
	switch family := opcode &^ (cmdBarrierBit | cmdFenceBit | cmdListBit); {
	case opcode == cmdGetllar || opcode == cmdPutllc || opcode == cmdPutlluc:
		m.atomic(opcode)
		return
	case opcode == cmdPutqlluc:
		c.put, c.size, c.atomicWriter, fence = true, lineBytes, m, true
		c.lsa, c.eal = c.lsa&^(lineBytes-1), c.eal&^(lineBytes-1)
	case opcode == cmdBarrier:
		f.barrier = c.serial
	case opcode == cmdEieio || opcode == cmdSync:
		barrier, c.waitsForLists = true, true
	case fence && barrier || family != cmdGet && family&^cmdResultBit != cmdPut && opcode&^(cmdBarrierBit|cmdFenceBit) != cmdSndsig:
		m.fail(BadDMA, "%#x is no MFC command", opcode)
		return
	case family == cmdSndsig && c.size != 4:
		m.fail(BadDMA, "sndsig moves 4 bytes, not %d", c.size)
		return
	default:
		c.get, c.put, c.list = family == cmdGet, family != cmdGet, opcode&cmdListBit != 0
	}
	m.enqueue(c, fence, barrier)
}

func (m *Machine) enqueue(c *command, fence, barrier bool) {
	f := &m.mfc
	if c.tag >= numTags {
		m.fail(BadDMA, "the tag is %d, not 0 to %d", c.tag, numTags-1)
		return
	}
	if barrier {
		f.barriers[c.tag] = c.serial
	}
	if c.after, c.afterAll = f.barriers[c.tag], f.barrier; fence {
		c.after = c.serial
	}
	f.queue = append(f.queue, c)
	m.startCommands()
}

// startCommands moves the bytes of every command that no stalled list holds back.
func (m *Machine) startCommands() {
	for i, c := range m.mfc.queue {
		start := m.now
		for _, older := range m.mfc.queue[:i] {
			switch {
			case c.waitsForLists && older.list && older.phase != moved:
				start = never
			case c.phase != held || !c.follows(older):
			case older.phase == moved:
				start = max(start, older.done)
			default:
				start = never
			}
		}
		if c.phase == held && start != never {
			m.perform(c, start)
		}
	}
}

func (m *Machine) catchUpMFC() {
	f := &m.mfc
	var busy uint32
	wasFull := f.room() == 0
	for _, c := range f.queue {
		switch {
		case c.phase == moved && c.done <= m.now:
			c.phase = complete
			continue
		case c.phase == stalling && c.done <= m.now:
			m.events |= eventListStall * oneIf(f.stalledTags == 0)
			c.phase, f.stalledTags = stalled, f.stalledTags|1<<c.tag
		}
		busy |= 1 << c.tag
	}
	f.queue = slices.DeleteFunc(f.queue, func(c *command) bool { return c.phase == complete })
	m.events |= eventQueueRoom * oneIf(wasFull && f.room() > 0)
	if idle := f.tagMask &^ busy; f.update == updateNow || f.update == updateAny && idle != 0 || f.update != noUpdate && idle == f.tagMask {
		f.update, f.tagStatus, f.statusSerial = noUpdate, mailbox{idle, true}, f.serial
		m.events |= eventTag
	}
}

func (f *mfc) nextChange(now uint64) uint64 {
	next := uint64(never)
	if f.atomicStatus.full && f.atomicDone > now {
		next = f.atomicDone
	}
	for _, c := range f.queue {
		if c.phase == moved || c.phase == stalling {
			next = min(next, c.done)
		}
	}
	return next
}

func (m *Machine) readTagStatus() uint32 {
	idle, _ := m.mfc.tagStatus.take()
	m.confirm(func(c *command) bool { return idle>>c.tag&1 != 0 && c.serial <= m.mfc.statusSerial })
	return idle
}

// readStalledTags also tells the program that a stalled list's earlier elements have arrived.
func (m *Machine) readStalledTags() (tags uint32) {
	tags, m.mfc.stalledTags = m.mfc.stalledTags, 0
	m.confirm(func(c *command) bool { return c.phase == stalled })
	return tags
}
