package layout

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/timing"
)

// clock times instructions whose registers are physical.
type clock struct {
	timing.Clock
	cpu   *isa.Model
	ready [isa.NumRegs]int
}

func newClock(cpu *isa.Model) clock { return clock{Clock: timing.NewClock(cpu), cpu: cpu} }

// issue gives the cycle of an instruction that cannot come before notBefore.
// Second says that it stands at 4 mod 8, right after the last one.
func (c *clock) issue(in *lir.Inst, second bool, notBefore int) int {
	for _, r := range in.Args {
		notBefore = max(notBefore, c.ready[r])
	}
	t := c.Issue(in.Op, second, notBefore)
	if in.Dst != lir.None {
		c.ready[in.Dst] = t + c.cpu.Latency(in.Op)
	}
	return t
}

// schedule gives each item its cycle: in a kernel the pipeliner's, and elsewhere
// the earliest, were parity no object. A kernel that uses channels gets the earliest
// too, since the idle cycles that keep them apart would not come about by themselves.
func (l *layout) schedule() {
	withChannels := map[*lir.Loop]bool{}
	for _, c := range l.chunks {
		if c.block.Fixed() && slices.ContainsFunc(c.items, isChannel) {
			withChannels[c.block.Loop] = true
		}
	}
	elapsed := 0 // in the current kernel
	for _, c := range l.chunks {
		if !c.block.Fixed() || withChannels[c.block.Loop] {
			clock := newClock(l.CPU)
			for i := range c.items {
				c.items[i].cycle = clock.issue(c.items[i].Inst, true, 0)
			}
			continue
		}
		if c.block.IsHeader() && c.index > 0 && l.chunks[c.index-1].block != c.block {
			elapsed = 0
		}
		cycle := 0
		for i := range c.items {
			cycle = max(cycle, int(c.items[i].Place().Cycle)-elapsed)
			c.items[i].cycle = cycle
		}
		elapsed += c.last().cycle + 1
	}
}

// gap is a place for one more odd instruction: before item at, in the given cycle.
type gap struct {
	at, cycle int
	idle      bool // or else what follows must wait a cycle
}

// gapBefore finds the gap before item i, unless that would split a pair. With i
// past the end, it is the gap after the last item.
func (l *layout) gapBefore(c *chunk, i int) (g gap, ok bool) {
	prev, next := item{Inst: &lir.Inst{Op: isa.LNOP}, cycle: -1}, c.last().cycle+1
	if i > 0 {
		prev = c.items[i-1]
	}
	if i < len(c.items) {
		next = c.items[i].cycle
	} else if c.branch() != nil || dropsHint(prev.Inst) {
		return g, false
	}
	if timing.Pairs(l.CPU, prev.Op, isa.LNOP) {
		return gap{i, prev.cycle, true}, next > prev.cycle
	}
	cycle := prev.cycle + timing.After(l.CPU, prev.Op)
	return gap{i, cycle, cycle < next}, true
}

func (c *chunk) insert(g gap, in *lir.Inst) {
	added := item{Inst: in, cycle: g.cycle}
	if g.at == 0 && len(c.items) > 0 {
		added.opens, c.items[0].opens = c.items[0].opens, nil
	}
	if c.items = slices.Insert(c.items, g.at, added); !g.idle {
		for i := g.at + 1; i < len(c.items); i++ {
			c.items[i].cycle++
		}
	}
}

// delay puts op in a cycle of its own before item i, or before the pair that it
// is in, and returns i's new index.
func (l *layout) delay(c *chunk, i int, op isa.Op) int {
	at := i
	if at > 0 && c.items[at-1].cycle == c.items[at].cycle {
		at--
	}
	if at > 0 && timing.Pairs(l.CPU, c.items[at-1].Op, op) && c.items[at-1].cycle+1 == c.items[at].cycle {
		// It must not slip into the cycle before.
		c.insert(gap{at, c.items[at-1].cycle, true}, l.filler(isa.LNOP, c.items[i].Pos))
		at, i = at+1, i+1
	}
	c.insert(gap{at, c.items[at].cycle, false}, l.filler(op, c.items[i].Pos))
	return i + 1
}
