package layout

import (
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/timing"
)

// Two instructions pair only from an address that is 0 mod 8, so a lone one upsets
// all the pairs after it. Padding is a shortest path through the function: before
// each instruction there may be one nop or lnop, and the state is the parity of the
// next word and how late the last instruction was. Being late is free within the
// instruction's window, and beyond that costs cycles, at its chunk's weight.

// maxShift bounds how far an instruction strays from its cycle, and so the states. A pad
// and a broken pair delay it by a cycle each.
const maxShift = 2

// kernelWeight makes a kernel keep to its schedule at any price: it is more runs than a
// nest four deep is taken to make.
const kernelWeight = 1 << 20

// state is parity + 2*lateness.
type state = uint8

const numStates = 2 * (2*maxShift + 1)

// choice is the best way into a state.
type choice struct {
	from state
	pad  bool
}

type padder struct {
	*layout
	price float64 // of a pad in the current chunk
	cost  [numStates]float64
	trail [][numStates]choice
}

func (l *layout) pad() {
	p := padder{layout: l, cost: unreached()}
	p.cost[0] = 0
	steps := 0
	for _, c := range l.chunks {
		steps += len(c.items) + 1
	}
	p.trail = make([][numStates]choice, 0, steps)
	for _, c := range l.chunks {
		p.chunk(c)
	}
	at, pads := state(slices.Index(p.cost[:], slices.Min(p.cost[:]))), make([]bool, steps)
	for i, step := range slices.Backward(p.trail) {
		pads[i], at = step[at].pad, step[at].from
	}
	for _, c := range l.chunks {
		c.pads, pads = pads[:len(c.items)+1], pads[len(c.items)+1:]
	}
}

func unreached() (cost [numStates]float64) {
	for s := range cost {
		cost[s] = math.Inf(1)
	}
	return cost
}

// step goes from each state, with and without a pad, to where next says.
func (p *padder) step(next func(parity, late int, pad bool) (to state, cost float64)) {
	cost, choices := unreached(), [numStates]choice{}
	for from, before := range p.cost {
		if math.IsInf(before, 1) {
			continue
		}
		for _, pad := range [...]bool{false, true} {
			to, more := next(from%2, from/2, pad)
			if pad {
				more += p.price
			}
			if before+more < cost[to] {
				cost[to], choices[to] = before+more, choice{state(from), pad}
			}
		}
	}
	p.cost, p.trail = cost, append(p.trail, choices)
}

func (p *padder) chunk(c *chunk) {
	weight, windows := c.weight, p.windows(c)
	p.price = p.priceIn(c)
	if c.block.Fixed() {
		weight += kernelWeight
	} else if c.relaxed {
		weight = 0
	}
	prev := item{Inst: &lir.Inst{Op: isa.LNOP}, cycle: -1}
	for i, it := range c.items {
		it.cycle = windows[i].first
		p.step(func(parity, late int, pad bool) (state, float64) {
			op, time := prev.Op, prev.cycle+late
			if pad {
				op, time, parity = padOp(parity), p.after(op, time, padOp(parity), parity), 1-parity
			}
			late = max(p.after(op, time, it.Op, parity)-it.cycle, 0)
			lost := max(it.cycle+late-windows[i].last, 0)
			return state(1 - parity + 2*(late-lost)), float64(weight * float64(lost))
		})
		prev = it
	}
	if !c.block.Fixed() || c.advantage() > 0 {
		weight = c.fallWeight()
	}
	p.step(func(parity, _ int, pad bool) (state, float64) {
		if !pad {
			return state(parity), 0
		}
		return state(1 - parity), float64(weight * float64(min(p.after(prev.Op, 0, padOp(parity), parity), 1)))
	})
}

// after is the first cycle for an instruction at a parity, if prev issued at time.
func (p *padder) after(prev isa.Op, time int, op isa.Op, parity int) int {
	if parity == 1 && timing.Pairs(p.CPU, prev, op) {
		return time
	}
	return time + timing.After(p.CPU, prev)
}

func padOp(parity int) isa.Op { return [...]isa.Op{isa.NOP, isa.LNOP}[parity] }

// window is the cycles in which an item can issue at no cost, whichever cycles of
// their own windows the others take.
type window struct{ first, last int }

func (p *padder) windows(c *chunk) []window {
	windows := make([]window, len(c.items))
	end := c.last().cycle + 1
	var needed [isa.NumRegs]int // the next cycle that reads each register, less end
	if c.target == c {
		for r := range needed {
			needed[r] = end
		}
		for _, it := range slices.Backward(c.items) {
			for _, r := range it.Args {
				needed[r] = it.cycle
			}
		}
	}
	for i, it := range slices.Backward(c.items) {
		last := min(it.cycle+maxShift, end-1)
		if it.Dst != lir.None {
			last = max(min(last, end+needed[it.Dst]-p.CPU.Latency(it.Op)), it.cycle)
		}
		if p.isPunctual(it) {
			last = it.cycle
		}
		for _, r := range it.Args {
			needed[r] = it.cycle - end
		}
		windows[i] = window{it.cycle, last}
	}
	if c.block.Fixed() {
		p.openEarly(c, windows)
	}
	return windows
}

// isPunctual reports whether more than its operands and result tie an item to its cycle.
func (p *padder) isPunctual(it item) bool {
	return it.Op.Class() == isa.ClassFP7 || it.Op.IsChannel() || it.Op.IsHint()
}

// openEarly widens the windows of a kernel, whose items can have idle cycles before them.
func (p *padder) openEarly(c *chunk, windows []window) {
	var ready [isa.NumRegs]int
	end := c.last().cycle + 1
	for r := range ready {
		if c.target != c {
			ready[r] = p.CPU.Latency(isa.DFA)
		}
	}
	for i, it := range c.items {
		if it.Dst != lir.None {
			ready[it.Dst] = max(ready[it.Dst], windows[i].last+p.CPU.Latency(it.Op)-end)
		}
	}
	afterMultiply := 0 // the first cycle in which a float instruction would not wait for one
	for i, it := range c.items {
		first := max(it.cycle-maxShift, 0)
		for _, r := range it.Args {
			first = max(first, ready[r])
		}
		if it.Op.Class() == isa.ClassFP6 {
			first = max(first, afterMultiply)
		}
		if it.Op.Class() == isa.ClassFP7 {
			afterMultiply = it.cycle + p.CPU.Gap(it.Op, isa.FA)
		}
		if !p.isPunctual(it) {
			windows[i].first = min(first, it.cycle)
		}
		if it.Dst != lir.None {
			ready[it.Dst] = windows[i].last + p.CPU.Latency(it.Op)
		}
	}
}
