package sim

import "github.com/spagen/spu/isa"

// A hint predicts that the instruction at branch jumps to target.
type hint struct {
	branch, target uint32
	loaded         uint64 // the cycle from which it works; never zero
	position       uint64 // the count of instructions run when it issued
}

// A hintQueue is the active hint, and those that are still loading.
type hintQueue struct {
	active  hint
	loading [isa.HintCycles]hint // oldest first
	n       int
}

func (q *hintQueue) add(h hint) {
	q.settle(h.loaded - isa.HintCycles)
	q.loading[q.n] = h
	q.n++
}

// settle activates the hints that have loaded by a cycle.
func (q *hintQueue) settle(cycle uint64) {
	for q.n > 0 && q.loading[0].loaded <= cycle {
		q.active = q.loading[0]
		q.n = copy(q.loading[:], q.loading[1:q.n])
	}
}

// awaitHint holds a branch until a hint that names it has loaded, if the hint is neither too near nor too far.
func (m *Machine) awaitHint(in *instruction) {
	q := &m.hints
	for i := q.n - 1; i >= 0; i-- {
		h := q.loading[i]
		if h.branch != m.pc {
			continue
		}
		if distance := m.instructions + 1 - h.position; distance >= isa.HintStallInsts {
			q.settle(h.loaded)
		} else if distance >= isa.HintMinInsts {
			m.await(h.loaded, StallHint)
		}
		break
	}
	q.settle(m.issueCycle(in))
}

// wrongHintCycles is the time from a hinted branch that is not taken to the next instruction.
const wrongHintCycles = 16

// branch runs a branch that has just issued, and returns the next address.
func (m *Machine) branch(in *instruction, target uint32, rt isa.Bits) uint32 {
	cycle, hint := m.now-1, &m.hints.active
	hinted := hint.branch == m.pc && hint.loaded != 0
	taken := isa.Taken(in.op, isa.Quad{rt.Word()})
	switch in.op {
	case isa.IRET, isa.IRETD, isa.IRETE:
		target = m.returnFromInterrupt
	case isa.BISLED, isa.BISLEDD, isa.BISLEDE:
		taken = m.count(isa.ChRdEventStat) != 0
	}
	if !taken {
		if hinted {
			m.stall(cycle+wrongHintCycles, StallBranch)
			m.fetch.restart(m.pc + 4)
		}
		return m.pc + 4
	}
	if target &= isa.InstAddressMask; hinted && hint.target == target {
		m.fetch.restart(target)
	} else {
		m.refetch(cycle, target, StallBranch)
	}
	if in.op.EnablesInterrupts() || in.op.DisablesInterrupts() {
		m.interruptible, m.horizon = in.op.EnablesInterrupts(), 0
	}
	if in.a != regZero || in.t == regLink {
		m.followCalls(in, target)
	}
	if target == returnAddress && m.isCall {
		m.returned()
	}
	return target
}

// refetch empties the pipeline in a cycle, and waits for the instruction at target.
func (m *Machine) refetch(cycle uint64, target uint32, cause Stall) {
	secondHalf := target % isa.FetchLineBytes / (isa.FetchLineBytes / 2)
	m.await(cycle+isa.MispredictCycles+uint64(secondHalf), cause)
	m.fetch.restart(target)
}
