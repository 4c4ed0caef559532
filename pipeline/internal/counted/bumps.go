package counted

import (
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// IsBumped reports whether v is a phi of l that each trip adds a constant to.
func IsBumped(v *ir.Value, l *ir.Loop) bool {
	return l.Carries(v) && form.IsBump(v.From(l.Latch()), v)
}

// Bumps counts the additions of a constant to a phi, which copies of a trip share.
func Bumps(l *ir.Loop) (n int) {
	for _, phi := range l.Header.Phis {
		if IsBumped(phi, l) {
			n++
		}
	}
	return n
}

// ConstantStep is what each trip adds to a form, if that is a constant.
func ConstantStep(a *affine.Analysis, f affine.Form, l *ir.Loop) (int32, bool) {
	step, ok := a.Step(f, l)
	return step.Const, ok && step.IsConst()
}
