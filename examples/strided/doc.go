// Package strided does something different to each field of an array of records,
// written as a scalar loop for package vec. Shuffles take the fields apart, and put
// them together again.
package strided

//go:generate go run gen.go -o spu/strided.o -s spu/strided.s -cheader spu/strided.h -go strided_sim.go
