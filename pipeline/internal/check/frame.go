package check

import (
	"fmt"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/codemap"
	"github.com/spagen/spu/pipeline/ir"
)

// frame is what is known of the stack, by offsets from the caller's $1.
type frame struct {
	slots   map[int32]int // the cell of each quadword that the compiler stores to
	claimed []int32       // quadwords that the source reaches through $1
	arrays  area
	junk    area // the reference's scratch
}

type area struct{ start, end int32 }

func (a area) holds(offset int32) bool { return a.start <= offset && offset < a.end }
func (a area) isEmpty() bool           { return a.start >= a.end }

const (
	linkSave  = 16 // where a function may save $0
	linkBytes = 32 // at the bottom of a frame, which a callee may overwrite but for the back chain
)

func newFrame(s *source, m *codemap.Map) frame {
	return frame{
		slots:  map[int32]int{},
		arrays: area{m.Arrays, m.Arrays + s.StackArrays},
		junk:   area{m.Scratch, m.Scratch + s.scratch},
	}
}

// checkAreas shows that no part of the stack has two uses.
func (f *frame) checkAreas() error {
	for _, a := range [...]area{f.arrays, f.junk} {
		if !a.isEmpty() && (a.end > 0 || a.start%16 != 0) {
			return fmt.Errorf("the stack area at %d is out of place", a.start)
		}
	}
	if !f.junk.isEmpty() && f.arrays.holds(f.junk.start) || !f.arrays.isEmpty() && f.junk.holds(f.arrays.start) {
		return fmt.Errorf("the scratch at %d overlaps the arrays", f.junk.start)
	}
	for _, offset := range f.claimed {
		if _, taken := f.slots[offset]; taken || f.arrays.holds(offset) || f.junk.holds(offset) {
			return fmt.Errorf("both the source and the compiler use the stack at %d", offset)
		}
	}
	return nil
}

// frameOffset is the quadword of an address, if it is a constant away from $1.
func (c *checker) frameOffset(address word) (int32, bool) {
	// Addresses wrap. Half of them count as below $1, or as many as the frame needs.
	below := min(max(isa.LocalStoreSize/2, int32(c.stackBytes)+2*ir.RedZone)&^15, isa.LocalStoreSize-linkBytes)
	return (int32(address.k)+below)&isa.QuadAddressMask - below, c.HasStack && address.sum == c.entry[ir.StackReg][0].sum
}

func (c *checker) slotAt(address word) int {
	offset, ok := c.frameOffset(address)
	if slot, found := c.slots[offset]; ok && found {
		return slot
	}
	return none
}

// claim notes an access that the source makes at a fixed place in the stack.
func (c *checker) claim(e *event) {
	if offset, ok := c.frameOffset(e.target); ok {
		if p := pointers(e.value); p[0].Kind == ir.Input && (p[1] == nil || p[1].Kind == ir.Const) {
			c.claimed = append(c.claimed, offset)
		}
	}
}

// spill stores to the compiler's own stack, and gives the cell unless it is scratch.
func (m *machine) spill(offset int32, q *quad) (int, error) {
	top, known := m.frameOffset(m.cells[ir.StackReg][0])
	switch {
	case !known, offset >= 0 && offset != linkSave, offset < top-ir.RedZone, m.arrays.holds(offset):
		return none, m.fail(m.pc, "it stores to stack that is not the compiler's, at %d", offset)
	case m.junk.holds(offset):
		return none, nil
	}
	slot, found := m.slots[offset]
	if !found {
		slot = m.registers + len(m.hintCells) + len(m.slots)
		m.slots[offset] = slot
	}
	for len(m.cells) <= slot {
		m.cells = append(m.cells, quad{})
	}
	m.cells[slot] = *q
	return slot, nil
}

// yieldStack checks that $1 lies below all that the source keeps on the stack at a
// call, and forgets the slots that the callee may overwrite.
func (m *machine) yieldStack(sourceTop word) error {
	pointer := m.cells[ir.StackReg][0]
	top, known := m.frameOffset(pointer)
	below := pointer.sum == sourceTop.sum && int32(sourceTop.k-pointer.k) >= 0 && pointer.k%16 == 0
	if !below && pointer != sourceTop || !m.arrays.isEmpty() && (!known || m.arrays.start < top+linkBytes) {
		return m.fail(m.pc, "the callee would overwrite the stack")
	}
	for offset, slot := range m.slots {
		if slot < len(m.cells) && (!known || offset < top+linkBytes && offset != top) {
			m.cells[slot] = quad{}
		}
	}
	return nil
}

// isStackCheck reports whether o halts only if the stack space left, which is word 1
// of the caller's $1, is less than the function uses.
func (c *checker) isStackCheck(o *operation) bool {
	fits, ok := c.nodeOf(o.a[0], lanewise)
	left := fits.args[0]
	return ok && o.op == isa.HEQI && o.b[0] == zero && fits.op == isa.CGT && fits.args[1] == constant(minusOne) &&
		left.sum == c.entry[ir.StackReg][1].sum && int(-left.k) <= c.stackBytes
}
