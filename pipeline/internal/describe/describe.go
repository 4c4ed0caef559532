// Package describe adds to finished code what only people need: the types and scopes
// of its variables, and the cycles of its paths and loops. It changes no instruction,
// and times the instructions themselves, so what it says is true of the code as it stands.
package describe

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/advice"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Func completes the description of code, which was compiled from source by way of
// optimised. That has the loops as the code has them.
func Func(source, optimised *ir.Func, code *mach.Func, cpu *isa.Model) {
	variables(source, code)
	advice.Finish(code)
	code.Nest = nestOf(optimised, code, cpu)
}
