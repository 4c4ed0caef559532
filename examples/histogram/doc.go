// Package histogram counts bytes, with scalar and indexed accesses. Each count may
// be the one that the trip before stored, so a trip waits for memory. A memory group
// for each of several tables tells the compiler which updates cannot meet.
package histogram

//go:generate go run gen.go -o spu/histogram.o -s spu/histogram.s -cheader spu/histogram.h -go histogram_sim.go
