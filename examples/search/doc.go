// Package search has loops that end when the data say so. They are pipelined like
// counted ones: an SPU load cannot fault, so later trips may start early.
package search

//go:generate go run gen.go -o spu/search.o -s spu/search.s -cheader spu/search.h -go search_sim.go
