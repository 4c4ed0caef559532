// Package describe adds to finished code what only people need: the types and scopes
// of its variables, and the cycles of its paths and loops. It changes no instruction,
// and reads nothing of the passes, so what it says is true of the code as it stands.
package describe

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/advice"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Func completes the description of code, which was compiled from source.
func Func(source *ir.Func, code *mach.Func, cpu *isa.Model) {
	variables(source, code)
	advice.Finish(code)
	code.Nest = nestOf(source, code, cpu)
}
