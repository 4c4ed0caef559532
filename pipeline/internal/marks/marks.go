// Package marks holds what the passes note on the IR for each other. Package ir embeds it,
// and so keeps it out of the documentation that users read.
package marks

import "github.com/spagen/spu/pipeline/mach"

// Value is noted on each value.
type Value struct {
	// Origin is the ID that the value had in the form that the checker compares
	// with. Copies of a value share it, and values made since have 0.
	Origin int32
	// Place is set on the instructions of a pipelined loop.
	Place Place
}

// Block is noted on each block.
type Block struct {
	Kernel *Kernel // that it is part of, if any
}

// Loop is noted on each loop.
type Loop struct {
	// Guard is the ID of the test for no trips, if a promise has made it needless. Level 0
	// keeps the instruction, which shows the count to a simulator.
	Guard int32
}

// Place is where the pipeliner put an instruction.
type Place struct {
	Loop  *mach.Loop
	Part  mach.LoopPart
	Stage int32
	Cycle int32 // from the top of the kernel; two instructions that share one must pair
	Trip  int32 // in the kernel: the number of the kernel's copy, less Stage
}
