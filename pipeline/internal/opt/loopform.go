package opt

import (
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/ir"
)

// LoopForm gives the loops the shape that the pipeliner expects. Every header,
// and no other block, has a LoopInfo. Every loop has a preheader and one latch.
// In an innermost loop, each exit leads to a block with no other predecessor, a
// value leaves only through the phis of those blocks, and no constant, or other
// invariant that is not an instruction, is left.
//
// Removing trivial phis would undo this, so it is the package's last pass.
func LoopForm(f *ir.Func) {
	loops := cfg.ShapeLoops(f)
	cfg.CloseLoops(f, loops, cfg.Choose(loops, func(*ir.Loop) bool { return true }))
}
