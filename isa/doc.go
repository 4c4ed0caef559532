// Package isa describes the instruction set of the Cell's Synergistic
// Processor Unit: one table of instructions, and all that derives from it.
//
// An [Op] names an instruction and answers questions about it. An [Inst] adds
// operands, and encodes, decodes and prints as GNU binutils does. [Eval] gives
// the bits that the hardware computes, and a [Model] gives the time it takes.
//
// Bit 0 is the least significant. Byte, halfword and word 0 are the leftmost.
package isa

// LocalStoreSize is the size in bytes of an SPU's memory. Addresses wrap at it.
const LocalStoreSize = 256 << 10
