// Package libm is package vmath as a library for C: an object and its header.
//
// Each function comes in two forms. vmath_sin takes and returns a vector, and
// vmath_sin_array is a pipelined loop over arrays, which is several times faster a vector.
// Each is in a section of its own, so ld --gc-sections drops those that are not called.
package libm

//go:generate go run gen.go -quiet -o spu/vmath.o -cheader spu/vmath.h
