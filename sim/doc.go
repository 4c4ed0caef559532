// Package sim simulates an SPU: the bits that a PlayStation 3 computes, and the
// cycles that it takes.
//
// [Load] or a [Linker] makes a [Program] of ELF objects or an executable. [New]
// puts it in a [Machine], which can [Machine.Call] one function, or
// [Machine.Start] the whole program under the rules of its host: a PS3 thread, a raw
// SPU or Linux. The Go caller plays the PPU, and has what a PPU has there: main
// [Memory], signals, mail and event queues. A [Group] runs several machines side by side.
//
// A mistake that the hardware would hide, such as using a buffer while its DMA
// is in flight, ends the run with a [Fault] that names the instruction.
//
// To call a kernel from a test with Go slices, use package simtest.
package sim
