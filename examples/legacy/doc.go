// Package legacy builds a file written for SPA under go generate, and tests it
// from Go like any other kernel.
package legacy

//go:generate go run github.com/spagen/spu/spagen/cmd/spa -o spu/mix.o -s spu/mix.s --cheader spu/mix.h mix.spa
