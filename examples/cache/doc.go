// Package cache reads and updates random entries of a table in main memory, through
// a software cache.
package cache

//go:generate go run gen.go -o spu/cache.o -s spu/cache.s -cheader spu/cache.h -go cache_sim.go
