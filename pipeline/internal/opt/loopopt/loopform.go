// Package loopopt holds the passes that reshape one loop at a time.
package loopopt

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// Form gives the loops the shape that the pipeliner expects. Every header,
// and no other block, has a LoopInfo. Every loop has a preheader and one latch.
// In an innermost loop, each exit leads to a block with no other predecessor, a
// value leaves only through the phis of those blocks, and no constant, or other
// invariant that is not an instruction, is left.
//
// Removing trivial phis would undo this, so it is the optimiser's last pass.
func Form(f *ir.Func, _ estimate.Target) (changed bool) {
	loops := cfg.ShapeLoops(f)
	cfg.CloseLoops(f, loops, slices.DeleteFunc(slices.Clone(loops.All), func(l *ir.Loop) bool { return len(l.Children) > 0 }))
	return true
}
