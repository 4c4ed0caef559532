package sim

import (
	"encoding/binary"

	"github.com/spagen/spu/isa"
)

const (
	lineBytes       = 128
	maxTransfer     = 16 << 10
	elementBytes    = 8 // of a list
	elementStall    = 1 << 31
	elementSizeMask = 0x7fff
)

// perform moves a command's bytes, up to the next stall if it is a list, starting in the given cycle.
func (m *Machine) perform(c *command, start uint64) {
	c.phase, c.done, c.local = moved, start, span{}
	switch {
	case c.list:
		m.performList(c, start)
	case c.get || c.put:
		m.transfer(c, c.lsa, c.ea(), c.size, start)
	}
	m.showTransfer(c, start)
	if m.state == running && !m.config.RacyDMA {
		m.launch(c)
	}
}

func (m *Machine) performList(c *command, start uint64) {
	if c.eal%elementBytes != 0 || c.size%elementBytes != 0 || c.size > maxTransfer {
		m.failDMA(c, "the list has %d bytes at %#x: both must be multiples of %d, and the size at most %d", c.size, c.eal, elementBytes, maxTransfer)
	}
	for c.size > 0 && c.phase == moved && m.state == running {
		element := m.local[c.eal%isa.LocalStoreSize:]
		flags, eal := binary.BigEndian.Uint32(element), binary.BigEndian.Uint32(element[4:])
		lsa, size := c.lsa&^15|eal%16, flags&elementSizeMask
		m.transfer(c, lsa, uint64(c.eah)<<32|uint64(eal), size, start)
		if size > 0 {
			c.lsa = (lsa + size + 15) &^ 15
		}
		if c.eal, c.size = c.eal+elementBytes, c.size-elementBytes; flags&elementStall != 0 {
			c.phase = stalling
		}
	}
}

func (m *Machine) failDMA(c *command, format string, args ...any) {
	m.raise(m.newFault(c.pc, BadDMA, format, args...))
}

// transfer checks and moves one run of bytes.
func (m *Machine) transfer(c *command, lsa uint32, ea uint64, size uint32, start uint64) {
	main := m.config.Main.Bytes(ea, int(size))
	switch align := min(size, 16); {
	case size == 0:
		return
	case size > maxTransfer || size%align != 0 || align&(align-1) != 0:
		m.failDMA(c, "the size is %d, not 1, 2, 4, 8 or a multiple of 16 up to %d", size, maxTransfer)
	case lsa%align != 0 || ea%uint64(align) != 0:
		m.failDMA(c, "a transfer of %d bytes needs addresses aligned to %d, not local %#x and main %#x", size, align, lsa, ea)
	case lsa%16 != uint32(ea%16):
		m.failDMA(c, "local address %#x and main address %#x differ in their low four bits", lsa, ea)
	case lsa+size > isa.LocalStoreSize:
		m.failDMA(c, "%d bytes at %#x run past the end of the local store", size, lsa)
	case !m.checkTransfer(c, span{lsa, lsa + size}):
	case main == nil:
		m.exchange(c, lsa, ea, size)
	case c.get:
		m.Write(lsa, main)
	default:
		copy(main, m.local[lsa:])
		m.config.Main.wrote(c.atomicWriter, ea, size)
	}
	if c.local.end == 0 {
		c.local.start = lsa
	}
	if m.state == running {
		c.local.end = lsa + size
		c.done = max(c.done, m.mfc.engine.schedule(c.get, ea, size, start))
	}
}

// An engine times transfers. It splits each into requests for 128-byte lines,
// sends them in order at a fixed rate, and keeps a limited number outstanding.
// The figures are fitted to single transfers on a PlayStation 3.
type engine struct {
	next  uint64     // the first cycle for another request
	slots [16]uint64 // the cycles in which the outstanding requests end, oldest at turn
	turn  int
	bus   *uint64 // under RunAll, the cycle in which main memory is next free
}

const (
	getGap, getHold, getLatency = 15, 465, 548
	putGap, putHold, putLatency = 18, 270, 338
	// busCycles is the time of a line at main memory's nominal 25.6 GB/s.
	busCycles = 16
)

// schedule returns the cycle in which a transfer ends.
func (e *engine) schedule(get bool, ea uint64, size uint32, start uint64) (done uint64) {
	var gap, hold, latency uint64 = putGap, putHold, putLatency
	if get {
		gap, hold, latency = getGap, getHold, getLatency
	}
	lines := (ea%lineBytes + uint64(size) + lineBytes - 1) / lineBytes
	for range lines {
		sent := max(start, e.next, e.slots[e.turn])
		e.next, e.slots[e.turn], e.turn = sent+gap, sent+hold, (e.turn+1)%len(e.slots)
		done = sent + latency
	}
	if e.bus != nil {
		*e.bus = max(*e.bus, start) + lines*busCycles
		done = max(done, *e.bus)
	}
	return done
}
