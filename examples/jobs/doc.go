// Package jobs is a program for six SPU threads that take jobs from one queue in main
// memory, with no help from the PPU. The PPU may add jobs while they run.
package jobs

//go:generate go run gen.go -exe spu/jobs.elf
