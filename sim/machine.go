package sim

import (
	"cmp"
	"encoding/binary"
	"io"

	"github.com/spagen/spu/isa"
)

// DefaultCycleLimit is about a third of a second of a PlayStation 3.
const DefaultCycleLimit = 1_000_000_000

// A Config describes a machine. The zero value is a Cell with every check on.
type Config struct {
	// CPU is the processor. Nil means [isa.Cell].
	CPU *isa.Model
	// Host is whose rules a program runs under. Empty means the host that its objects
	// name, or else a PS3 thread, or Linux on a PowerXCell.
	Host isa.Host
	// OrSignals makes signal register 1 or 2 collect the bits of its writes.
	// Otherwise a write replaces one that has not been read.
	OrSignals [2]bool
	// Main is what DMA reaches. Nil means a new, empty memory.
	Main *Memory
	// CycleLimit ends a call or a thread that runs longer. Zero means [DefaultCycleLimit].
	CycleLimit uint64
	// CustomABI lets a called function change $1 and $80-$127.
	CustomABI bool
	// RacyDMA lets the program use a buffer before it has waited for its DMA.
	RacyDMA bool
	// Stdout receives the text of spu_printf. Nil discards it.
	Stdout io.Writer
	// Trace is told of each stall, and of each instruction before it takes effect.
	Trace func(Event)
	// Channel is told of each channel instruction. Unlike Trace, it does not slow the others.
	Channel func(ChannelUse)
}

// A Machine is one SPU with its local store and its MFC.
// It must not be used from two goroutines at once.
type Machine struct {
	regs   [256]register // the 128 real ones, then pseudo-registers; a byte indexes it unchecked
	pc     uint32
	status isa.FPSCR
	local  *[isa.LocalStoreSize]byte
	marks  *[quadwords]mark
	code   [pages]*page

	now     uint64 // the cycle after the last issue or stall
	leads   uint8  // 1 if the last instruction can be the first of a pair
	horizon uint64 // the cycle at which the core next looks up from its work
	fetch   fetcher
	hints   hintQueue

	config  Config
	program *Program
	activity
	guards
	channels
	mfc mfc
	thread
	group  *Group
	number int // in the group
}

type register struct {
	value  isa.Bits
	ready  uint64 // the first cycle in which it can be read, and the bit tainted
	writer uint32 // the address of the instruction that wrote it
}

// The pseudo-registers spare the core from testing which operands an instruction has.
const (
	regZero    = isa.NumRegs + iota // read in place of a missing operand
	regDiscard                      // written in place of a missing result
	regFloat                        // ready when single-precision arithmetic may issue
)

// New returns a machine with p in its local store. The registers that a callee
// must keep hold noise, and all else is zero.
func New(p *Program, c Config) *Machine {
	c.CPU, c.CycleLimit = cmp.Or(c.CPU, isa.Cell), cmp.Or(c.CycleLimit, DefaultCycleLimit)
	if c.Main == nil {
		c.Main = new(Memory)
	}
	m := &Machine{config: c, program: p, local: new([isa.LocalStoreSize]byte), marks: new([quadwords]mark)}
	copy(m.local[p.start:], p.image)
	m.group = &Group{Machines: []*Machine{m}}
	m.fillWithNoise(firstSaved)
	m.stackLimit = (p.end + 15) &^ 15
	return m
}

func (m *Machine) fillWithNoise(from uint64) {
	for r := from; r < isa.NumRegs; r++ {
		m.regs[r].value = isa.Bits{Hi: r * 0x9e3779b97f4a7c15, Lo: r * 0xc2b2ae3d27d4eb4f}
	}
}

// Main returns the machine's main memory.
func (m *Machine) Main() *Memory { return m.config.Main }

// PC returns the address of the next instruction.
func (m *Machine) PC() uint32 { return m.pc }

// Reg returns a register.
func (m *Machine) Reg(r isa.Reg) isa.Quad { return m.regs[r%isa.NumRegs].value.Quad() }

// SetReg sets a register.
func (m *Machine) SetReg(r isa.Reg, q isa.Quad) { m.regs[r%isa.NumRegs] = register{value: q.Bits()} }

// FPSCR returns the floating-point status register.
func (m *Machine) FPSCR() isa.FPSCR { return m.status }

// Read returns a copy of n bytes of the local store, where addresses wrap.
func (m *Machine) Read(addr uint32, n int) []byte {
	data := make([]byte, n)
	m.readInto(data, addr)
	return data
}

func (m *Machine) readInto(data []byte, addr uint32) {
	for addr %= isa.LocalStoreSize; len(data) > 0; addr = 0 {
		data = data[copy(data, m.local[addr:]):]
	}
}

// Write copies data into the local store, where addresses wrap.
func (m *Machine) Write(addr uint32, data []byte) {
	for addr %= isa.LocalStoreSize; len(data) > 0; addr = 0 {
		n := copy(m.local[addr:], data)
		for q := addr &^ 15; q < addr+uint32(n); q += 16 {
			if m.marks[q/16]&(markCode|markTainted) != 0 {
				m.forget(q)
			}
		}
		data = data[n:]
	}
}

func (m *Machine) quadword(addr uint32) isa.Bits {
	b := m.local[addr&isa.QuadAddressMask:][:16]
	return isa.Bits{Hi: binary.BigEndian.Uint64(b), Lo: binary.BigEndian.Uint64(b[8:])}
}

func (m *Machine) setQuadword(addr uint32, v isa.Bits) {
	b := m.local[addr&isa.QuadAddressMask:][:16]
	binary.BigEndian.PutUint64(b, v.Hi)
	binary.BigEndian.PutUint64(b[8:], v.Lo)
}

func (m *Machine) word(addr uint32) uint32 {
	return binary.BigEndian.Uint32(m.local[addr&isa.InstAddressMask:])
}

func preferred(w uint32) isa.Bits { return isa.Quad{w}.Bits() }
