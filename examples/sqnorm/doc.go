// Package sqnorm is a family of kernels for the squared Euclidean norm of a vector
// of floats. With one accumulator each trip waits for the one before, so a sweep
// finds how many it takes to keep the pipe full.
package sqnorm

//go:generate go run gen.go -o spu/sqnorm.o -s spu/sqnorm.s -cheader spu/sqnorm.h -go sqnorm_sim.go
