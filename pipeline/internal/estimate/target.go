// Package estimate predicts, before anything is scheduled, the cycles and registers that
// code will need. The optimiser weighs its choices by it.
package estimate

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/timing"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Target is what the passes that weigh costs need to know of the machine.
type Target struct {
	CPU       *isa.Model
	Registers int // that can hold the function's values
	// MayUnroll, unless nil, is asked before a loop is unrolled without the source's asking.
	MayUnroll func(loop mach.Pos) bool
}

// Slots counts the cycles that instructions take of each pipe.
type Slots [2]int

// add counts v. A terminator counts only if it is a branch.
func (s *Slots) add(v *ir.Value, cpu *isa.Model) {
	if v.Kind != ir.Inst && v.Kind != ir.Branch {
		return
	}
	for _, hold := range timing.Holds(cpu, v.Op) {
		if hold.Unit <= timing.OddPipe {
			s[hold.Unit] += hold.To - hold.From
		}
	}
}

// Cycles is the load of the fuller pipe.
func (s Slots) Cycles() int { return max(s[isa.Even], s[isa.Odd]) }

// Slots counts the instructions of some blocks by pipe.
func (t Target) Slots(blocks ...*ir.Block) (s Slots) {
	for _, b := range blocks {
		for v := range b.All {
			s.add(v, t.CPU)
		}
	}
	return s
}

// Size counts the instructions of some blocks, less their terminators.
func Size(blocks ...*ir.Block) (n int) {
	for _, b := range blocks {
		for _, v := range b.Values {
			if !v.IsLeaf() {
				n++
			}
		}
	}
	return n
}
