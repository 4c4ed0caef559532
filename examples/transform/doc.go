// Package transform moves vertices by a matrix. The kernels take their field offsets
// from the Go type Vertex, and the C header has the same struct.
package transform

//go:generate go run gen.go -o spu/transform.o -s spu/transform.s -cheader spu/transform.h -go transform_sim.go
