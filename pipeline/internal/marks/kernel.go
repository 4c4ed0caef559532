package marks

import "github.com/spagen/spu/isa"

// Kernel is a region whose schedule is settled: the steady state of a pipelined loop. Its
// blocks share one, in the IR and in package lir. Each of its instructions has a cycle in
// its Place, and nothing may be added to it or moved within it.
type Kernel struct {
	Exit *ExitHint // nil unless the schedule has slots for one
}

// ExitHint is the idle slots in which package steer hints the exit of a counted kernel.
// Slots are named by their cycles. One that comes before the slot that it reads from gets the
// value of the pass before.
type ExitHint struct {
	// Pipe works out the addresses. The even pipe makes two choices. The odd pipe makes both
	// at once, in the slots of Jump, and needs only Hint.Pick more.
	Pipe       isa.Pipe
	Step       int32 // of the counter
	Jump, Hint Choice
	Issue      int32 // of the hbr
}

// Choice tests the counter, and picks the address of the exit if it is so many steps Short of
// zero, or else that of the top.
type Choice struct{ Test, Pick, Short int32 }

// OddCounts is how many counts the odd pipe can tell apart, since a shift by bytes reads
// five bits.
const OddCounts = 32
