// Package matmul multiplies two 64x64 matrices of singles, in two plain ways that both
// keep a tile of the product in registers.
package matmul

//go:generate go run gen.go -O 3 -o spu/matmul.o -cheader spu/matmul.h -go matmul_sim.go
