package sim

import (
	"fmt"
	"strings"

	"github.com/spagen/spu/isa"
)

// A Stall is a reason why nothing issues in a cycle.
type Stall uint8

// The causes of stalls.
const (
	StallOperand Stall = iota // an operand is not ready
	StallUnit                 // single-precision arithmetic follows a multiply or a conversion
	StallDouble               // a double-precision instruction blocks the Cell
	StallBranch               // a branch was mispredicted, or an interrupt was taken
	StallHint                 // a branch waits for its hint to load
	StallFetch                // loads and stores have starved instruction fetch
	StallSync                 // sync fetches afresh
	StallRetry                // a channel was used twice in quick succession
	StallChannel              // a channel blocks, as in a wait for DMA
	numStalls
)

// String returns the cause in a word, such as "operand".
func (s Stall) String() string {
	return [...]string{"operand", "unit", "double", "branch", "hint", "fetch", "sync", "retry", "channel"}[s]
}

// Stalls counts idle cycles. Index it with a [Stall].
type Stalls [numStalls]uint64

// Total returns the idle cycles of all causes.
func (s Stalls) Total() (total uint64) {
	for _, n := range s {
		total += n
	}
	return total
}

// String lists the causes that occurred: "operand 12, branch 17".
func (s Stalls) String() string {
	var parts []string
	for cause, n := range s {
		if n != 0 {
			parts = append(parts, fmt.Sprint(Stall(cause), " ", n))
		}
	}
	return strings.Join(parts, ", ")
}

// stall lets the cycles before until pass idle, and charges them to the current instruction.
func (m *Machine) stall(until uint64, cause Stall) {
	p, idle := m.page(), until-m.now
	if p.stalls == nil {
		p.stalls = new([pageBytes / 4]Stalls)
	}
	p.stalls[slot(m.pc)][cause] += idle
	m.stalls[cause] += idle
	if m.config.Trace != nil {
		inst, _ := isa.Decode(m.word(m.pc))
		m.config.Trace(Event{Cycle: m.now - m.began, PC: m.pc, Inst: inst, Idle: idle, Cause: cause})
	}
	m.now = until
}

// An Event is the issue of an instruction, or a stall that is charged to it.
type Event struct {
	Cycle   uint64 // from the start of the call or thread
	PC      uint32
	Inst    isa.Inst
	Address uint32 // the quadword that a load or store reaches
	Idle    uint64 // the length of a stall; zero for an issue
	Cause   Stall
}

func (m *Machine) traceIssue(in *instruction, cycle uint64) {
	e := Event{Cycle: cycle - m.began, PC: m.pc}
	e.Inst, _ = isa.Decode(m.word(m.pc))
	if in.kind == load || in.kind == store {
		a, b, _ := m.operands(in)
		e.Address = (a.Word() + b.Word()) & isa.QuadAddressMask
	}
	m.config.Trace(e)
}

// A Cost is what one instruction, or one source line, took of a run.
type Cost struct {
	Location
	Count  uint64 // instructions run
	Cycles uint64 // stalls included; a pair's cycle goes to its first instruction
	Stalls Stalls
}

// Profile returns the cost of each instruction of the last call or thread, by
// address. The cycles add up to those of its [Result].
func (m *Machine) Profile() (costs []Cost) {
	for number, p := range m.code {
		for i := 0; p != nil && i < len(p.instructions); i++ {
			cost := Cost{Count: p.instructions[i].count}
			if p.stalls != nil {
				cost.Stalls = p.stalls[i]
			}
			if cost.Cycles = p.instructions[i].issueCycles + cost.Stalls.Total(); cost.Count+cost.Cycles != 0 {
				cost.Location = m.program.Locate(uint32(number*pageBytes + 4*i))
				costs = append(costs, cost)
			}
		}
	}
	return costs
}

// LineProfile is like [Machine.Profile], but adds up the instructions of each
// source line, under the location of the first.
func (m *Machine) LineProfile() (costs []Cost) {
	index := map[string]int{}
	for _, cost := range m.Profile() {
		i, seen := index[cost.String()]
		if !seen {
			index[cost.String()], costs = len(costs), append(costs, cost)
			continue
		}
		costs[i].Count += cost.Count
		costs[i].Cycles += cost.Cycles
		for cause, n := range cost.Stalls {
			costs[i].Stalls[cause] += n
		}
	}
	return costs
}

func (m *Machine) clearProfile() {
	for _, p := range &m.code {
		for i := 0; p != nil && i < len(p.instructions); i++ {
			p.instructions[i].count, p.instructions[i].issueCycles = 0, 0
		}
		if p != nil && p.stalls != nil {
			clear(p.stalls[:])
		}
	}
}
