package sim

import "github.com/spagen/spu/isa"

// A kind is the core's way of running an instruction.
type kind uint8

const (
	undecoded kind = iota
	compute
	blocking // compute, and then nothing issues for a while
	idle
	load
	store
	branch
	other
)

// An instruction is a word of the local store, decoded for the core's loop.
type instruction struct {
	fn       isa.Func
	constant isa.Bits // ORed with register b; relative addresses are made absolute
	imm      int32    // as written, but for a hint, where it is the branch's address
	op       isa.Op
	kind     kind
	plain    bool  // it issues as soon as its operands allow, and nothing watches it
	a, b, c  uint8 // the registers that it reads, in the order of an isa.Func
	t        uint8
	waits    uint8 // the pseudo-registers of the units that it needs and that it delays
	delays   uint8
	latency  uint8
	blocks   uint8
	leads    uint8 // 1 if it can be the first of a pair
	follows  uint8 // 1 if it can be the second

	count, issueCycles uint64 // the profile
}

const (
	pageBytes = 512
	pages     = isa.LocalStoreSize / pageBytes
)

// A page is allocated when it first runs, which keeps a new machine cheap.
type page struct {
	instructions [pageBytes / 4]instruction
	stalls       *[pageBytes / 4]Stalls
}

func slot(pc uint32) uint32 { return pc % pageBytes / 4 }

// page returns the page of the program counter.
func (m *Machine) page() *page {
	p := &m.code[m.pc/pageBytes%pages]
	if *p == nil {
		*p = new(page)
	}
	return *p
}

func (m *Machine) current() *instruction { return &m.page().instructions[slot(m.pc)] }

// forget drops what is known of a quadword that is being overwritten.
func (m *Machine) forget(addr uint32) {
	if m.marks[addr/16]&markCode != 0 {
		for i := range uint32(4) {
			in := &m.code[addr/pageBytes].instructions[slot(addr)+i]
			in.kind, in.plain = undecoded, false
		}
	}
	m.marks[addr/16] &^= markCode | markTainted
}

// decode fills in, the instruction at the program counter, or else faults.
func (m *Machine) decode(in *instruction) {
	inst, ok := isa.Decode(m.word(m.pc))
	op, cpu := inst.Op, m.config.CPU
	switch {
	case m.marks[m.pc/16]&markFilling != 0:
		get, _ := m.mfc.inFlight(quadAt(m.pc), true)
		m.fail(DMAInFlight, "runs code in %s", m.describeCommand(get))
		return
	case !ok:
		m.fail(InvalidInstruction, "0x%08x is no instruction", m.word(m.pc))
		return
	case !cpu.Supports(op):
		m.fail(InvalidInstruction, "the %s processor has no %v", cpu.Name, op)
		return
	}
	m.marks[m.pc/16] |= markCode
	*in = instruction{
		fn: op.Func(), imm: inst.Imm, op: op, kind: kindOf(op, cpu),
		latency: uint8(cpu.Latency(op)), blocks: uint8(cpu.Blocks(op)),
		count: in.count, issueCycles: in.issueCycles,
	}
	in.setOperands(inst, m.pc)
	in.setIssue(cpu, m.pc)
	in.plain = in.kind < branch && m.pc%isa.FetchLineBytes != 0 && !in.usesStack() && m.config.Trace == nil
}

func kindOf(op isa.Op, cpu *isa.Model) kind {
	switch {
	case op.Pure() && cpu.Blocks(op) > 0:
		return blocking
	case op.Pure():
		return compute
	case op == isa.NOP || op == isa.LNOP || op == isa.HBRP || op == isa.DSYNC || op == isa.MTSPR:
		return idle
	case op.IsLoad():
		return load
	case op.IsStore():
		return store
	case op.IsBranch():
		return branch
	}
	return other
}

func (in *instruction) setOperands(inst isa.Inst, pc uint32) {
	in.a, in.b, in.c, in.t = regZero, regZero, regZero, regDiscard
	for _, field := range in.op.Reads() {
		*[...]*uint8{isa.RT: &in.c, isa.RA: &in.a, isa.RB: &in.b, isa.RC: &in.c}[field] = uint8(inst.Reg(field))
	}
	if in.op.Writes() {
		in.t = uint8(inst.RT)
	}
	if in.op.ImmKind() == isa.ImmRel {
		inst.Imm += int32(pc)
	}
	in.constant = in.op.Immediate(inst.Imm)
	if in.op.Class() == isa.ClassHINT {
		in.imm = (int32(pc) + inst.Hint) & isa.InstAddressMask
	}
}

func (in *instruction) setIssue(cpu *isa.Model, pc uint32) {
	switch {
	case in.op.Pipe() == isa.Odd:
		in.follows = 1
	case pc%8 == 0 && in.blocks == 0:
		in.leads = 1
	}
	in.waits, in.delays = regZero, regDiscard
	if cpu.Gap(isa.MPY, in.op) > 1 {
		in.waits = regFloat
	}
	if cpu.Gap(in.op, isa.FA) > 1 {
		in.delays = regFloat
	}
}

// usesStack reports whether in moves $1, or stores relative to it.
func (in *instruction) usesStack() bool {
	return (in.a == regStack || in.b == regStack) && (in.kind == store || in.kind == compute && in.t == regStack)
}
