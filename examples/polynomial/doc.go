// Package polynomial builds kernels from slices of coefficients, which Go works out
// while generating: the Taylor series of exp, in floats and in doubles.
package polynomial

//go:generate go run gen.go -o spu/polynomial.o -s spu/polynomial.s -cheader spu/polynomial.h -go polynomial_sim.go
