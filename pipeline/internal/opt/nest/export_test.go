package nest

import (
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/ir"
)

// Strategies names the strategies, in their order.
var Strategies = [len(strategies)]string{"flatten", "interleave 2", "interleave 3", "interleave 4", "fuse", "outline"}

// Force applies a strategy wherever it can, whatever that costs, and reports whether it could.
func Force(f *ir.Func, i int) bool {
	all := choice{}
	for _, l := range cfg.Choose(cfg.ShapeLoops(f), isCandidate) {
		all[l.Header.ID] = &strategies[i]
	}
	defer cfg.Tidy(f)
	return len(all.rebuild(f)) > 0
}
