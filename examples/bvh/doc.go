// Package bvh finds the leaves of a tree of boxes that a ray meets. Each node holds four
// boxes, laid out by lane, so that one visit tests them all.
package bvh

//go:generate go run gen.go -o spu/bvh.o -s spu/bvh.s -cheader spu/bvh.h -go bvh_sim.go
