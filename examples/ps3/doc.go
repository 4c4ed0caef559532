// Package ps3 is a whole PSL1GHT project, to copy. Six SPU threads each add up a part
// of an array, print a line, and send their sum to the PPU.
//
//	gen.go         the threads' program, in Go
//	sum.spa        its kernel
//	data/spu.bin   their executable, which "go generate" or "make" writes
//	source/main.c  the PPU's program, which embeds that
//	Makefile       makes sums.self, for a console or RPCS3
//	ps3_test.go    the steps of main.c, on the same executable in the simulator
package ps3

// go mod tidy does not see gen.go, which the build ignores. These keep what it needs.
import (
	_ "github.com/spagen/spu/spagen/dma"
	_ "github.com/spagen/spu/spagen/spa"
)

//go:generate go run gen.go -exe data/spu.bin
