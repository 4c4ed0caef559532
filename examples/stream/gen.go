//go:build ignore

// This program generates the saxpy program.
package main

import (
	"github.com/spagen/spu/examples/stream"
	"github.com/spagen/spu/spagen"
)

func main() {
	m := spagen.NewModule()
	stream.Saxpy(m)
	m.Main()
}
