package nest

import (
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/ir"
)

// Strategies names the strategies, in their order.
var Strategies = [len(strategies)]string{"flatten", "interleave 2", "interleave 3", "interleave 4", "fuse", "outline"}

// Force applies a strategy wherever it can, whatever that costs, and reports whether it could.
func Force(f *ir.Func, i int) bool {
	var (
		headers []ir.ID
		chosen  []strategy
	)
	for _, l := range cfg.Choose(cfg.ShapeLoops(f), isCandidate) {
		headers, chosen = append(headers, l.Header.ID), append(chosen, strategies[i])
	}
	return rebuild(f, headers, chosen) != nil
}
