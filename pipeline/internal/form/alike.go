package form

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// AreAlike reports whether two values are one, or are computed in one way from such values, in
// no more than so many steps. Status is the function's ReadsStatus.
func AreAlike(a, b *ir.Value, status bool, depth int) bool {
	if a == b {
		return true
	}
	isPlain := a.Kind == ir.Const || a.Kind == ir.Copy || a.IsPure(status)
	return depth > 0 && isPlain && a.Kind == b.Kind && a.Op == b.Op && a.Imm == b.Imm && a.Quad == b.Quad && a.Ref == nil && b.Ref == nil &&
		slices.EqualFunc(a.Args, b.Args, func(x, y *ir.Value) bool { return AreAlike(x.Resolved(), y.Resolved(), status, depth-1) })
}
