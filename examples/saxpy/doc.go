// Package saxpy is a family of kernels for y += a*x, which differ in how many
// vectors they take in a trip.
package saxpy

//go:generate go run gen.go -o spu/saxpy.o -s spu/saxpy.s -cheader spu/saxpy.h -go saxpy_sim.go
