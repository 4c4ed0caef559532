package spagen

import (
	"io"

	"github.com/spagen/spu/pipeline/ir"
)

// Program is what the builder hands to the compiler.
func (m *Module) Program() (*ir.Module, ir.Diagnostics) { return m.program() }

// Run is Main without the process around it.
func (m *Module) Run(args []string, stdout, stderr io.Writer) int { return m.run(args, stdout, stderr) }
