// Package lz4 decodes LZ4 blocks. Its generator is written as one would write C, and says
// which paths are rare. The compiler moves those out of the loop, and pipelines the rest.
package lz4

//go:generate go run gen.go -o spu/lz4.o -s spu/lz4.s -cheader spu/lz4.h -go lz4_sim.go
