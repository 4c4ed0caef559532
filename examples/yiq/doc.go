// Package yiq converts pixels from RGB to YIQ, written as a scalar loop for package
// vec. The three statements of a trip are alike, so they can share vectors.
package yiq

//go:generate go run gen.go -o spu/yiq.o -s spu/yiq.s -cheader spu/yiq.h -go yiq_sim.go
