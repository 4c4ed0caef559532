//go:build ignore

// This program generates the skinning program.
package main

import (
	"github.com/spagen/spu/examples/skinning"
	"github.com/spagen/spu/spagen"
)

func main() {
	m := spagen.NewModule()
	skinning.Program(m)
	m.Main()
}
