package dispatch

import (
	"math/bits"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/opt/ifconvert"
	"github.com/spagen/spu/pipeline/ir"
)

// pipelined is the interval of a loop if all its forks can become selects. Latencies then
// count only from one trip's choices to the next's.
func (d *dispatcher) pipelined(l *ir.Loop) (interval float64, ok bool) {
	if l == nil || len(l.Children) > 0 {
		return 0, false
	}
	if _, known := d.intervals[l]; !known {
		if d.intervals[l] = 0; d.canRunAlways(l.Blocks) {
			d.intervals[l] = float64(d.intervalOf(l))
		}
	}
	return d.intervals[l], d.intervals[l] > 0
}

func (d *dispatcher) intervalOf(l *ir.Loop) int {
	latency := map[*ir.Value]int{} // from the header's phis, for what depends on them
	for _, phi := range l.Header.Phis {
		if phi.From(l.Latch()).Kind == ir.Phi {
			latency[phi] = 0
		}
	}
	for _, b := range l.Blocks {
		for v := range b.All {
			for _, a := range v.Args {
				if before, depends := latency[a]; depends && v.Kind == ir.Inst {
					latency[v] = max(latency[v], before+d.CPU.Latency(v.Op))
				} else if depends && v.Kind == ir.Phi && b != l.Header {
					latency[v] = max(latency[v], before+selectCycles*bits.Len(uint(len(v.Args)-1)))
				}
			}
		}
	}
	cycles := d.selectSlots(l.Blocks)
	for _, v := range l.Header.Incoming(l.Latch()) {
		cycles = max(cycles, latency[v])
	}
	return cycles
}

func (d *dispatcher) canRunAlways(blocks []*ir.Block) bool {
	return d.maySelect && !slices.ContainsFunc(blocks, func(b *ir.Block) bool { return !ifconvert.CanRunAlways(b, d.status, d.scratch()) })
}

func (d *dispatcher) startsLoop(b *ir.Block) bool {
	return slices.ContainsFunc(b.Succs, func(s *ir.Block) bool { return s.Loop != nil && !d.loops.Of(s).Contains(b) })
}

// selectSlots is the cycles of issuing all the blocks, with a select for each of their
// stores and of the values that they hand to a join, and a mask for each.
func (d *dispatcher) selectSlots(blocks []*ir.Block) int {
	slots := d.Slots(blocks...)
	for _, b := range blocks {
		for _, v := range b.Values {
			if v.IsStore() {
				slots[isa.Even]++
			}
		}
		for _, s := range b.Succs {
			for _, a := range s.Incoming(b) {
				if a.Block == b && s.Loop == nil {
					slots[isa.Even]++
				}
			}
		}
	}
	return slots.Cycles() + len(blocks)/2
}
