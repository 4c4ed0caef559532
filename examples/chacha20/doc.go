// Package chacha20 is the ChaCha20 stream cipher of RFC 8439, four blocks at a time,
// and its variants with fewer rounds.
package chacha20

//go:generate go run gen.go -o spu/chacha20.o -s spu/chacha20.s -cheader spu/chacha20.h -go chacha20_sim.go
