//go:build ignore

// This program generates the workers' executable.
package main

import (
	"github.com/spagen/spu/examples/jobs"
	"github.com/spagen/spu/spagen"
)

func main() {
	m := spagen.NewModule()
	jobs.Worker(m)
	m.Main()
}
