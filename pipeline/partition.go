package pipeline

import (
	"github.com/spagen/spu/pipeline/internal/partition"
	"github.com/spagen/spu/pipeline/internal/probe"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Partition puts functions of code, which [Compile] made of source, in overlays, so that
// they never take more than limit bytes of the local store. It weighs their calls by the
// trips of loops and the chances of branches. Functions that have a section already, or
// a custom ABI, stay where they are.
func Partition(source *ir.Module, code *mach.Module, limit int) error {
	return partition.Run(probe.Expand(source), code, limit)
}
