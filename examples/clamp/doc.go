// Package clamp is one generic Go function that gives a kernel for each lane type.
package clamp

//go:generate go run gen.go -o spu/clamp.o -s spu/clamp.s -cheader spu/clamp.h -go clamp_sim.go
