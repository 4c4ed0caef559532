package sim

import "github.com/spagen/spu/isa"

// The core runs instructions one at a time, in order, and works out for each
// the cycle in which it issues: the first in which its operands are ready and
// the issue slot is free. The slot of the previous cycle is still free if the
// two instructions can pair. Since issue is in order and every latency is
// fixed, this gives the same cycles as stepping a clock would.
//
// All that is rare (decoding, stalls, fetch, hints, channels, taint, tracing)
// hides behind one test, in prepare.

// floatGap is the time for which an instruction can delay a unit. See [isa.Model.Gap].
const floatGap = 2

// run runs at least one instruction, and on to the horizon.
func (m *Machine) run() {
	for m.runStraight(m.page().instructions[slot(m.pc):]) {
	}
}

// runStraight runs code, which starts at the program counter, up to a
// branch. It reports false if it has reached the horizon.
func (m *Machine) runStraight(code []instruction) bool {
	for i := range code {
		in := &code[i]
		ra, rb, rc := &m.regs[in.a], &m.regs[in.b], &m.regs[in.c]
		cycle := max(ra.ready, rb.ready, rc.ready, m.regs[in.waits].ready, m.issueCycle(in))
		var taint uint64
		if cycle > m.now || !in.plain {
			if cycle, taint = m.prepare(in); m.state != running {
				return false
			}
			ra, rb, rc = &m.regs[in.a], &m.regs[in.b], &m.regs[in.c]
		}
		in.count++
		in.issueCycles += cycle + 1 - m.now
		m.instructions++
		m.now, m.leads = cycle+1, in.leads
		rt := &m.regs[in.t]
		rt.ready, rt.writer = cycle+uint64(in.latency)|taint, m.pc
		m.regs[in.delays].ready = cycle + floatGap

		switch in.kind {
		case compute:
			rt.value = in.fn(ra.value, or(rb.value, in.constant), rc.value, &m.status)
		case idle:
		case load:
			addr := in.address(ra, rb) & isa.QuadAddressMask
			m.fetch.usePort(cycle)
			if rt.value = m.quadword(addr); m.marks[addr/16]&marksForLoads != 0 && taint == 0 {
				rt.ready |= m.checkLoad(in, addr)
			}
		case store:
			addr := in.address(ra, rb) & isa.QuadAddressMask
			m.fetch.usePort(cycle)
			if m.marks[addr/16] == markStored && taint == 0 || m.checkStore(in, addr, taint) {
				m.setQuadword(addr, rc.value)
			}
		case branch:
			link := (m.pc + 4) & isa.InstAddressMask
			m.pc = m.branch(in, in.address(ra, rb), rc.value) & isa.InstAddressMask
			rt.value = preferred(link)
			return m.now < m.horizon
		default:
			rt.value = m.control(in)
		}
		if m.pc = (m.pc + 4) & isa.InstAddressMask; m.now >= m.horizon {
			return false
		}
	}
	return true
}

func (in *instruction) address(ra, rb *register) uint32 {
	return uint32(ra.value.Hi>>32) + uint32((rb.value.Hi|in.constant.Hi)>>32)
}

func (m *Machine) operands(in *instruction) (a, b, c isa.Bits) {
	return m.regs[in.a].value, or(m.regs[in.b].value, in.constant), m.regs[in.c].value
}

// prepare waits until in can issue. It returns that cycle, and the bit tainted
// if in passes on a tainted value. It may block or fault the machine instead.
func (m *Machine) prepare(in *instruction) (cycle, taint uint64) {
	if in.kind == undecoded {
		if m.decode(in); m.state != running {
			return 0, 0
		}
	}
	entering := m.pc%isa.FetchLineBytes == 0 && m.pc != m.fetch.line
	if entering && m.fetch.enter(m.pc) {
		m.stall(m.now+isa.FetchStallCycles, StallFetch)
	}
	a, b, c := m.regs[in.a].ready, m.regs[in.b].ready, m.regs[in.c].ready
	m.await(max(a&^tainted, b&^tainted, c&^tainted), StallOperand)
	m.await(m.regs[in.waits].ready, StallUnit)
	switch {
	case in.kind == branch:
		m.awaitHint(in)
	case in.kind == other && in.op.IsChannel():
		m.awaitChannel(in)
	case in.usesStack():
		m.checkStack(in)
	}
	if (a|b|c)&tainted != 0 && m.state == running {
		taint = m.spreadTaint(in)
	}
	if cycle = m.issueCycle(in); entering {
		m.fetch.request(cycle)
	}
	if m.config.Trace != nil && m.state == running {
		m.traceIssue(in, cycle)
	}
	return cycle, taint
}

func (m *Machine) issueCycle(in *instruction) uint64 { return m.now - uint64(in.follows&m.leads) }

// await keeps the current instruction from issuing before a cycle.
func (m *Machine) await(cycle uint64, cause Stall) {
	if cycle >= m.now {
		m.leads = 0
		if cycle > m.now {
			m.stall(cycle, cause)
		}
	}
}

// control runs the instructions that block the pipeline, or are neither arithmetic, memory nor branches.
func (m *Machine) control(in *instruction) (value isa.Bits) {
	a, b, c := m.operands(in)
	if in.blocks != 0 {
		m.stall(m.now+uint64(in.blocks), StallDouble)
	}
	if in.kind == blocking {
		return in.fn(a, b, c, &m.status)
	}
	switch in.op {
	case isa.HBR, isa.HBRA, isa.HBRR:
		m.fetch.usePort(m.now - 1)
		m.hints.add(hint{uint32(in.imm), (a.Word() + b.Word()) & isa.InstAddressMask, m.now - 1 + isa.HintCycles, m.instructions})
	case isa.SYNC, isa.SYNCC:
		m.hints = hintQueue{}
		m.refetch(m.now-1, m.pc+4, StallSync)
	case isa.RDCH:
		return preferred(m.usedChannel(in, m.readChannel(in.imm)))
	case isa.RCHCNT:
		return preferred(m.usedChannel(in, m.count(in.imm)))
	case isa.WRCH:
		m.writeChannel(in.imm, m.usedChannel(in, c.Word()))
	case isa.FSCRRD:
		return isa.Quad(m.status).Bits()
	case isa.FSCRWR:
		m.status.Write(a.Quad())
	case isa.STOP:
		m.stop(uint32(in.imm))
	case isa.STOPD:
		m.stop(stopDebugger)
	default:
		if in.op.IsHalt() && in.fn(a, b, c, nil).Word() != 0 {
			m.fail(Halted, "halts, comparing %#x with %#x", a.Word(), b.Word())
		}
	}
	return isa.Bits{}
}
