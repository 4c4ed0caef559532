package sim

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
)

const quadwords = isa.LocalStoreSize / 16

// A mark is what is known of a quadword. Loads and stores look at nothing else
// unless it says that they must.
type mark uint8

const (
	markStored   mark = 1 << iota // by this call
	markCode                      // some of it is decoded
	markTainted                   // see guards.spilled
	markOutside                   // it is in neither a buffer nor the program
	markShielded                  // some or all of its bytes must not change
	markFilling                   // a get may be in flight
	markDraining                  // a put may be in flight

	marksForLoads = markTainted | markOutside | markFilling
)

type guards struct {
	confined   bool
	buffers    []Buffer
	stackLimit uint32 // the end of the program and the buffers
	stored     []uint32
	taints     *[256]taint      // of the registers whose ready has the bit tainted
	spilled    map[uint32]taint // of the quadwords with markTainted
}

// A Buffer is a part of the local store that belongs to the caller.
type Buffer struct {
	Name       string
	Addr, Size uint32
}

func (b Buffer) span() span {
	start := min(b.Addr, isa.LocalStoreSize)
	return span{start, start + min(b.Size, isa.LocalStoreSize-start)}
}

// Confine makes it a fault to change a byte outside the buffers, the program's
// writable data and the stack, or to use a value loaded from a quadword outside
// those and the program. DMA must stay inside them too, and the stack above them all.
func (m *Machine) Confine(buffers ...Buffer) {
	m.confined, m.buffers, m.stackLimit = true, slices.Clone(buffers), (m.program.end+15)&^15
	m.setMarks(span{0, isa.LocalStoreSize}, markOutside|markShielded, 0)
	m.setMarks(m.program.span, 0, markOutside)
	for _, s := range m.program.writable {
		m.setMarks(s, 0, markShielded)
	}
	for _, b := range buffers {
		s := b.span()
		m.setMarks(s, 0, markOutside)
		m.setMarks(span{(s.start + 15) &^ 15, s.end &^ 15}, 0, markShielded)
		m.stackLimit = max(m.stackLimit, (s.end+15)&^15)
	}
}

// setMarks changes the marks of every quadword that s touches.
func (m *Machine) setMarks(s span, set, unset mark) {
	if s.start < s.end {
		marks := m.marks[s.start/16 : (s.end+15)/16]
		for i := range marks {
			marks[i] = marks[i]&^unset | set
		}
	}
}

// Stored returns the addresses of the quadwords that the last call or thread
// stored to, in order. Those of the stack count, and those of DMA do not.
func (m *Machine) Stored() []uint32 {
	slices.Sort(m.stored)
	return slices.Clone(m.stored)
}

func (m *Machine) clearStored() {
	for _, addr := range m.stored {
		m.marks[addr/16] &^= markStored | markTainted
	}
	m.stored = m.stored[:0]
}

func (m *Machine) onStack(addr uint32) bool {
	return addr >= m.stackLimit && addr+redZone >= m.regs[regStack].value.Word()
}

// checkStack faults an instruction that takes $1, or a store relative to it, below the stack's limit.
func (m *Machine) checkStack(in *instruction) {
	a, b, c := m.operands(in)
	reach := int32(a.Word() + b.Word())
	if in.kind == compute {
		reach = int32(in.fn(a, b, c, nil).Word())
	}
	if limit := int32(m.stackLimit); reach < limit && int32(m.regs[regStack].value.Word()) >= limit && !m.config.CustomABI {
		m.fail(StackOverflow, "the stack grows %d bytes past its limit, %#x", int64(limit)-int64(reach), limit)
	}
}

// checkLoad returns the bit tainted if a load from a marked quadword brings bytes that must not be used.
func (m *Machine) checkLoad(in *instruction, addr uint32) uint64 {
	switch mark := m.marks[addr/16]; {
	case mark&markFilling != 0:
		get, bytes := m.mfc.inFlight(quadAt(addr), true)
		return m.setTaint(in.t, taint{bits: bytes, pc: m.pc, addr: addr, dma: get})
	case mark&markTainted != 0:
		return m.setTaint(in.t, m.spilled[addr])
	case !m.onStack(addr):
		return m.setTaint(in.t, taint{bits: everyBit(), pc: m.pc, addr: addr})
	}
	return 0
}

// checkStore reports whether a store may go ahead, and does its bookkeeping.
func (m *Machine) checkStore(in *instruction, addr uint32, taint uint64) bool {
	mark := m.marks[addr/16]
	if mark&(markShielded|markFilling|markDraining) != 0 || taint != 0 {
		if m.vetStore(in, addr, taint != 0); m.state != running {
			return false
		}
	}
	if m.forget(addr); mark&markStored == 0 {
		m.marks[addr/16] |= markStored
		m.stored = append(m.stored, addr)
	}
	if taint != 0 {
		m.spilled[addr] = m.taints[in.c]
		m.marks[addr/16] |= markTainted
	}
	return true
}

func (m *Machine) vetStore(in *instruction, addr uint32, tainted bool) {
	mark, quad := m.marks[addr/16], quadAt(addr)
	dma, moving := m.mfc.inFlight(quad, mark&markFilling != 0)
	changed := xor(m.quadword(addr), m.regs[in.c].value)
	switch {
	case dma != nil && (dma.get || and(changed, moving) != isa.Bits{}):
		m.fail(DMAInFlight, "stores to %#x, in %s", addr, m.describeCommand(dma))
	case m.onStack(addr): // pipelined code spills what it may never use, and aims early stores there
	case mark&markShielded != 0 && !m.inBuffers(quad, changed):
		m.fail(StrayStore, "stores to %s", m.describeStray(quad))
	case tainted:
		m.useTaint(in.c, everyBit(), "a store")
	}
}

// checkTransfer reports whether DMA stays within what Confine allows, and else faults.
// It may reach any part of the program, as overlays do.
func (m *Machine) checkTransfer(c *command, local span) bool {
	for quad := quadAt(local.start); m.confined && quad.start < local.end; quad = quadAt(quad.end) {
		if m.marks[quad.start/16]&markShielded != 0 && !m.onStack(quad.start) &&
			!quad.overlaps(m.program.span) && !m.inBuffers(quad, byteMask(quad, local)) {
			m.failDMA(c, "the transfer reaches %s", m.describeStray(quad))
			return false
		}
	}
	return true
}

// inBuffers reports whether buffers hold some of a quadword, and all of its changed bits.
func (m *Machine) inBuffers(quad span, changed isa.Bits) bool {
	var inside isa.Bits
	for _, b := range m.buffers {
		inside = or(inside, byteMask(quad, b.span()))
	}
	return inside != isa.Bits{} && and(changed, inside) == changed
}

// describeStray places a quadword that is not wholly in a buffer by the nearest one.
func (m *Machine) describeStray(quad span) string {
	if quad.overlaps(m.program.span) {
		return fmt.Sprintf("%#x, in the program's code or read-only data", quad.start)
	}
	text, nearest := "outside every buffer", uint32(isa.LocalStoreSize)
	for _, b := range m.buffers {
		s := b.span()
		if quad.end > s.end && quad.end-s.end < nearest {
			nearest = quad.end - s.end
			text = fmt.Sprintf("which ends %d bytes past the %d bytes of %s", nearest, b.Size, b.Name)
		}
		if quad.start < s.start && s.start-quad.start < nearest {
			nearest = s.start - quad.start
			text = fmt.Sprintf("which starts %d bytes before %s", nearest, b.Name)
		}
	}
	return fmt.Sprintf("the quadword at %#x, %s", quad.start, text)
}

// byteMask returns ones in the bytes of a quadword that s covers.
func byteMask(quad, s span) isa.Bits {
	var mask [16]byte
	for addr := max(quad.start, s.start); addr < min(quad.end, s.end); addr++ {
		mask[addr-quad.start] = 0xff
	}
	return isa.QuadFromBytes(mask).Bits()
}
