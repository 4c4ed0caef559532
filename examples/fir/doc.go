// Package fir holds finite impulse response filters, written as scalar loops for
// package vec. The inner loop is a sum of floats, whose order must stay, so the outer
// one is vectorised.
package fir

//go:generate go run gen.go -o spu/fir.o -s spu/fir.s -cheader spu/fir.h -go fir_sim.go
