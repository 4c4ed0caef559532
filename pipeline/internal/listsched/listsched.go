// Package listsched orders the instructions of each block outside the kernels.
//
// It is a list scheduler: cycle by cycle, each pipe takes the ready instruction
// with the longest path to the end of the block. It runs twice. The run before
// register allocation has the freedom, and watches the pressure in the manner of
// Goodman and Hsu: near the limit it takes only instructions that free a register,
// or else the next in source order. The run after allocation fits in the copies,
// spills and frame code.
//
// A block is not scheduled alone. It starts with the results that its likeliest
// predecessor leaves in flight, and finishes early those that its likely successors read first.
// Either may be a kernel.
package listsched

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// minSpare is the fewest registers with which instructions can overlap at all: one for each
// cycle of a load's latency.
const minSpare = 6

// Virtual schedules a function in SSA form. No block comes to need more registers
// than are free, unless the function needed them in source order, and none comes to
// spill unless it did, or nearly.
func Virtual(f *lir.Func, file abi.File) {
	s := newScheduler(f, len(f.Virtuals))
	s.pressure = newPressure(f)
	limit, peaks := file.Free.Len(), make([]int, len(f.Blocks))
	for i, b := range f.Blocks {
		peaks[i] = s.pressure.peak(b, b.Insts)
		limit = max(limit, min(peaks[i], file.All().Len()))
	}
	for i, b := range f.Blocks {
		if b.Fixed() {
			s.leaveKernel(b)
		}
		if b.Fixed() || len(b.Insts) < 2 {
			continue
		}
		most := limit
		if peaks[i] > file.All().Len()-minSpare && f.Source.HasStack {
			// It spills anyway, and a stall costs more than one more spill, so it may take
			// some more values. The share is a judgement, not a measured optimum.
			most = peaks[i] + limit*3/8
		}
		// The pressure is watched but not bounded, so each try starts to hold back earlier.
		for _, margin := range [...]int{1, limit / 8, limit / 3, most} {
			s.pressure.start(b, most-margin)
			if order := s.block(b); s.pressure.peak(b, order) <= max(most, peaks[i]) {
				b.Insts = order
				break
			}
		}
	}
}

// Physical schedules again the blocks that have changed since Virtual.
func Physical(f *lir.Func) {
	s := newScheduler(f, isa.NumRegs)
	for _, b := range f.Blocks {
		b.InFlight = nil // it names virtual registers
		if b.Stale {
			b.Insts = s.block(b)
		} else if b.Fixed() {
			s.leaveKernel(b)
		}
	}
}

func newScheduler(f *lir.Func, regs int) *scheduler {
	return &scheduler{graph: graph{
		cpu:    f.CPU,
		regs:   make([]regState, regs),
		memory: memory{oracle: alias.New(f.Source), status: f.Source.ReadsStatus()},
	}}
}

// block is a new order for b.Insts. Nothing crosses a call.
func (s *scheduler) block(b *lir.Block) []*lir.Inst {
	s.order = make([]*lir.Inst, 0, len(b.Insts))
	for rest := b.Insts; len(rest) > 0; {
		n := slices.IndexFunc(rest, staysPut)
		if n == 0 {
			s.place(rest[0])
			rest = rest[1:]
			continue
		}
		if n < 0 {
			n = len(rest)
		}
		s.build(rest[:n], b, n == len(rest))
		if len(s.order) == 0 {
			s.enter(b)
		}
		if s.run(); n == len(rest) {
			b.InFlight = s.inFlight(b.InFlight[:0])
		}
		rest = rest[n:]
	}
	return s.order
}

func staysPut(in *lir.Inst) bool { return in.Kind == lir.Call || in.Kind == lir.Arrive }
