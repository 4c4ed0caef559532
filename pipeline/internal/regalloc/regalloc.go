// Package regalloc gives a function's values physical registers.
//
// It plans, and then it walks. The plan joins values that a phi, copy or tied
// operand relates into webs, wherever their live ranges are disjoint, and gives
// each web a register that is free over its whole range, hottest first. A web that
// finds none stays unplanned.
//
// The walk then rewrites the instructions in order, tracking what each register
// holds. The plan is only its first choice. Where no register is free it evicts
// the value whose next use is furthest, and keeps evictions out of loops, after
// Braun and Hack, "Register spilling and live-range splitting for SSA-form
// programs". Blocks need not agree on where a value is: a parallel move on each
// edge makes up the difference.
//
// So a good plan leaves no copy, and a bad one still leaves right code that spills
// only where more values are live than there are registers. A pipelined kernel is
// the exception, since nothing may be added to it. It is coloured as a whole when
// the walk reaches it, and that can fail.
package regalloc

import (
	"errors"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// ErrKernel says that a pipelined kernel cannot be allocated as it stands.
var ErrKernel = errors.New("a pipelined loop does not fit the registers")

// nowhere stands for no physical register.
const nowhere isa.Reg = isa.NumRegs

type allocator struct {
	*lir.Func
	file   abi.File
	live   lir.Liveness
	values []value     // by register
	blocks []blockInfo // by Index
	busy   *occupancy  // by the plan
	cheap  abi.Set     // the registers that cost no further save

	walker
	slots    []*occupancy // by bank
	unshared place        // slots beyond the banks
	stores   []store

	replanned bool // plans have changed since busy was made, and may clash
	broken    bool // a kernel needed a change
	starved   bool // an instruction has more operands than there are registers
}

// value is the state of one virtual register.
type value struct {
	spans spans
	uses  []point // ascending
	own   web     // the one that it starts in

	at     isa.Reg // now, in the walk
	stored bool    // now: its web's slot holds it
	loaded bool    // something reads it from the slot
}

type blockInfo struct {
	span
	peak        int // of live values
	calls       bool
	entry, exit []location
}

// Run replaces every virtual register, and removes the phis. It fails with
// ErrKernel, or with a Shortage if the function needs a stack and has none.
func Run(f *lir.Func, file abi.File) error {
	a := &allocator{Func: f, file: file, cheap: file.Free, live: f.Liveness()}
	a.findRanges()
	a.coalesce()
	a.plan()
	for _, b := range f.Blocks {
		a.walk(b)
		switch {
		case a.broken:
			return ErrKernel
		case a.starved:
			return a.shortage()
		}
	}
	if a.joinEdges(); a.broken {
		return ErrKernel
	}
	f.Allocated = true
	if a.tidy(); f.Slots > 0 && !f.Source.HasStack {
		return a.shortage()
	}
	return nil
}
