package simplify

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// Clean removes copies, dead code, and the jumps in straight-line code. What is
// left stays in its order.
func Clean(f *ir.Func, _ estimate.Target) (changed bool) {
	cfg.DescribeLoops(f, f.Loops())
	for v := range f.Values {
		if isFreeCopy(f, v) {
			cfg.Replace(v, v.Args[0])
		}
	}
	cfg.Tidy(f)
	return true
}

// isFreeCopy reports whether v is a copy that the source did not tie to a pipe.
func isFreeCopy(f *ir.Func, v *ir.Value) bool {
	return v.Is(isa.LR) || v.Kind == ir.Copy && (v.Op == isa.Invalid || cost.PolicyOf(f).Rewrite)
}
