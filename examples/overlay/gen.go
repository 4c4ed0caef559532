//go:build ignore

// This program generates the hash's executable.
package main

import (
	"github.com/spagen/spu/examples/overlay"
	"github.com/spagen/spu/spagen"
)

func main() {
	m := spagen.NewModule()
	overlay.Hash(m)
	m.Main()
}
