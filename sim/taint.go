package sim

import (
	"fmt"
	"math"
	"slices"

	"github.com/spagen/spu/isa"
)

// A pipelined loop loads past its buffer's end, perhaps from a buffer that DMA
// is filling, and throws the value away. So such a load only taints the bits
// that it brings, and the fault comes when a tainted bit is stored, decides a
// branch, is written to a channel or is read as the result.
//
// Instructions that move, mask or test bits pass on only what can affect their
// result. Most arithmetic taints each element that has a tainted bit.

// tainted is set in the ready cycle of a register that has a taint, which sends
// every reader down the core's slow path at no cost to other instructions.
const tainted = 1 << 63

type taint struct {
	bits     isa.Bits
	pc, addr uint32      // of the load
	dma      *command    // nil for a load out of bounds
	mixed    *[2]operand // of the xor that made the value
}

type operand struct {
	value isa.Bits
	taint taint
}

func everyBit() isa.Bits         { return isa.Bits{Hi: math.MaxUint64, Lo: math.MaxUint64} }
func and(a, b isa.Bits) isa.Bits { return isa.Bits{Hi: a.Hi & b.Hi, Lo: a.Lo & b.Lo} }
func or(a, b isa.Bits) isa.Bits  { return isa.Bits{Hi: a.Hi | b.Hi, Lo: a.Lo | b.Lo} }
func xor(a, b isa.Bits) isa.Bits { return isa.Bits{Hi: a.Hi ^ b.Hi, Lo: a.Lo ^ b.Lo} }

func (m *Machine) taintOf(r uint8) taint {
	if m.regs[r].ready&tainted == 0 {
		return taint{}
	}
	return m.taints[r]
}

// setTaint records the taint of a register that is about to be written, and returns its bit.
func (m *Machine) setTaint(r uint8, t taint) uint64 {
	if t.bits == (isa.Bits{}) {
		return 0
	}
	if m.taints == nil {
		m.taints, m.spilled = new([256]taint), map[uint32]taint{}
	}
	m.taints[r] = t
	return tainted
}

// Defined returns a [*Fault] if any of the bits of r that mask selects came
// from a load out of bounds, or from a buffer whose DMA was in flight.
func (m *Machine) Defined(r isa.Reg, mask isa.Quad) error {
	if t := m.taintOf(uint8(r % isa.NumRegs)); and(t.bits, mask.Bits()) != (isa.Bits{}) {
		return m.taintFault(t, "the result")
	}
	return nil
}

// useTaint faults if the current instruction uses tainted bits of r.
func (m *Machine) useTaint(r uint8, used isa.Bits, user string) {
	if t := m.taintOf(r); and(t.bits, used) != (isa.Bits{}) {
		m.raise(m.taintFault(t, fmt.Sprintf("%s at %v", user, m.Locate(m.pc))))
	}
}

func (m *Machine) taintFault(t taint, user string) *Fault {
	if t.dma != nil {
		return m.newFault(t.pc, DMAInFlight, "loads from %#x, in %s, and the value reaches %s", t.addr, m.describeCommand(t.dma), user)
	}
	return m.newFault(t.pc, StrayLoad, "loads %s, and the value reaches %s", m.describeStray(quadAt(t.addr)), user)
}

// spreadTaint deals with an instruction that has a tainted operand. It returns
// the bit tainted if the result, or the value stored, is tainted too.
func (m *Machine) spreadTaint(in *instruction) uint64 {
	// Addresses wrap, and the compiler leaves what it likes in the bits above them.
	word, address := preferred(math.MaxUint32), preferred(isa.LocalStoreSize-1)
	switch {
	case in.op == isa.XOR:
		return m.setTaint(in.t, m.xorTaint(in))
	case in.op.Pure():
		return m.setTaint(in.t, m.computeTaint(in))
	case in.kind == load:
		for _, r := range [...]uint8{in.a, in.b} {
			if t := m.taintOf(r); and(t.bits, address) != (isa.Bits{}) {
				t.bits, t.mixed = everyBit(), nil
				return m.setTaint(in.t, t)
			}
		}
	case in.kind == store:
		m.useTaint(in.a, address, "the address of a store")
		m.useTaint(in.b, address, "the address of a store")
		return m.regs[in.c].ready & tainted
	case in.kind == branch:
		tested, unknown := m.regs[in.c].value.Word(), m.taintOf(in.c).bits.Word()
		if isa.Taken(in.op, isa.Quad{tested | unknown}) != isa.Taken(in.op, isa.Quad{tested &^ unknown}) {
			m.useTaint(in.c, word, "a branch")
		}
		m.useTaint(in.a, word, "a branch")
	case in.op.IsHalt():
		m.useTaint(in.a, word, "a halt")
		m.useTaint(in.b, word, "a halt")
	case in.op == isa.WRCH:
		m.useTaint(in.c, word, "a channel")
	}
	return 0
}

// computeTaint returns the taint of a pure instruction's result.
func (m *Machine) computeTaint(in *instruction) (result taint) {
	taints := [...]taint{m.taintOf(in.a), m.taintOf(in.b), m.taintOf(in.c)}
	a, b, c := taints[0].bits, taints[1].bits, taints[2].bits
	var bits isa.Bits
	switch op := in.op; op {
	case isa.AND, isa.ANDI, isa.ANDHI, isa.ANDBI, isa.ANDC, isa.NAND, isa.OR, isa.ORI, isa.ORHI, isa.ORBI, isa.ORC, isa.NOR,
		isa.XOR, isa.XORI, isa.XORHI, isa.XORBI, isa.EQV, isa.SELB, isa.IOHL, isa.XSBH, isa.XSHW, isa.XSWD:
		bits = m.influence(in, a, b, c)
	case isa.CLZ, isa.CLGT, isa.CLGTI, isa.CLGTH, isa.CLGTHI, isa.CLGTB, isa.CLGTBI:
		bits = smear(m.influence(in, a, b, c), elementBits(op)) // they are monotonic, so the extremes tell
	case isa.CEQ, isa.CEQI, isa.CEQH, isa.CEQHI, isa.CEQB, isa.CEQBI:
		x, y, _ := m.operands(in)
		unknown := or(a, b)
		bits = and(smear(unknown, elementBits(op)), in.fn(or(x, unknown), or(y, unknown), c, nil))
	case isa.SHUFB:
		bits = or(m.influence(in, a, b, isa.Bits{}), smear(c, 8))
	case isa.CBD, isa.CHD, isa.CWD, isa.CDD, isa.CBX, isa.CHX, isa.CWX, isa.CDX:
		bits = smear(and(or(a, b), preferred(15)), 128)
	case isa.AH, isa.AHI, isa.SFH, isa.SFHI: // with the next case, what bytes are computed by
		bits = or(or(a, b), m.influence(in, a, b, c))
	case isa.A, isa.AI, isa.SF, isa.SFI: // carries only go up
		bits = smearUp(or(a, b))
	case isa.MPYU, isa.MPYUI, isa.MPYHHU:
		bits = smearUp(m.influence(in, a, b, c))
	case isa.MPY, isa.MPYI, isa.MPYA, isa.MPYS, isa.MPYH, isa.MPYHH, isa.MPYHHA, isa.MPYHHAU, isa.FESD:
		bits = smear(m.influence(in, a, b, c), elementBits(op)) // they ignore half of each operand
	default:
		switch {
		case op.Class() == isa.ClassFX3:
			bits = or(m.influence(in, a, isa.Bits{}, c), smear(b, elementBits(op)))
		case op.Class() == isa.ClassSHUF && !op.Float():
			bits = or(m.influence(in, a, isa.Bits{}, c), smear(and(b, preferred(255)), 128))
		default:
			bits = smear(or(a, or(b, c)), elementBits(op))
		}
	}
	for _, t := range taints {
		if t.bits != (isa.Bits{}) {
			result = t
		}
	}
	result.bits, result.mixed = bits, nil
	return result
}

// xorTaint sees a second xor undo the first, as when three swap two registers.
func (m *Machine) xorTaint(in *instruction) taint {
	both := [2]operand{{m.regs[in.a].value, m.taintOf(in.a)}, {m.regs[in.b].value, m.taintOf(in.b)}}
	parts := both
	parts[0].taint.mixed, parts[1].taint.mixed = nil, nil
	for i, o := range both {
		if mixed := o.taint.mixed; mixed != nil {
			if at := slices.Index(mixed[:], parts[1-i]); at >= 0 {
				return mixed[1-at].taint
			}
		}
	}
	result := m.computeTaint(in)
	result.mixed = &parts
	return result
}

// influence returns the bits of in's result that change as each operand's
// tainted bits go from all zeros to all ones.
func (m *Machine) influence(in *instruction, ta, tb, tc isa.Bits) (bits isa.Bits) {
	a, b, c := m.operands(in)
	force := func(v, mask isa.Bits, set int) isa.Bits {
		if v = or(v, mask); set != 0 {
			return v
		}
		return xor(v, mask)
	}
	actual := in.fn(a, b, c, nil)
	for corner := range 8 {
		bits = or(bits, xor(actual, in.fn(force(a, ta, corner&1), force(b, tb, corner&2), force(c, tc, corner&4), nil)))
	}
	return bits
}

func elementBits(op isa.Op) int {
	switch op {
	case isa.CEQB, isa.CEQBI, isa.CGTB, isa.CGTBI, isa.CLGTB, isa.CLGTBI, isa.ABSDB, isa.AVGB, isa.CNTB:
		return 8
	case isa.CEQH, isa.CEQHI, isa.CGTH, isa.CGTHI, isa.CLGTH, isa.CLGTHI,
		isa.SHLH, isa.ROTH, isa.ROTHM, isa.ROTMAH:
		return 16
	}
	if op.Class() == isa.ClassFPD || op.Class() == isa.ClassEDP {
		return 64
	}
	return 32
}

// smearUp fills each word from its lowest set bit to its top.
func smearUp(v isa.Bits) isa.Bits {
	up := func(x uint64) uint64 {
		high, low := uint32(x>>32), uint32(x)
		return uint64(high|-high)<<32 | uint64(low|-low)
	}
	return isa.Bits{Hi: up(v.Hi), Lo: up(v.Lo)}
}

// smear fills each element of the given width that is not zero.
func smear(v isa.Bits, width int) (r isa.Bits) {
	if width == 128 && v != r {
		return everyBit()
	}
	for shift := 0; shift < 64; shift += width {
		element := uint64(1<<width-1) << shift
		if v.Hi&element != 0 {
			r.Hi |= element
		}
		if v.Lo&element != 0 {
			r.Lo |= element
		}
	}
	return r
}
