// Package stream is complete SPU programs that work through arrays in main memory,
// far larger than the local store.
package stream

//go:generate go run gen.go -exe spu/saxpy.elf -s spu/saxpy.s
