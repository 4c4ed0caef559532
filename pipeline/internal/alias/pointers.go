package alias

import (
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

// MarkPointers sets Access.Pointer, while the addresses are as the source wrote them.
// A later pass may put p and p+16 in phis of their own, and no promise must then let
// accesses through the two change places.
//
// A pointer that a loop moves by no constant step stays unmarked: what was promised
// about different trips is all that is known of it.
func MarkPointers(f *ir.Func) {
	o, loops := New(f), f.Loops()
	type key struct {
		terms  [affine.MaxAddressTerms]affine.Term
		symbol string
	}
	numbers := map[key]int32{}
	for v := range f.Values {
		if v.Access == nil {
			continue
		}
		target := o.Target(v)
		if l := loops.Of(v.Block); l != nil {
			if step, ok := o.Step(target, l); !ok || !step.IsConst() {
				continue
			}
		}
		k := key{symbol: target.Symbol}
		copy(k.terms[:], target.Terms)
		if numbers[k] == 0 {
			numbers[k] = int32(len(numbers) + 1)
		}
		v.Access = v.Access.In(v.Access.Region)
		v.Access.Pointer = numbers[k]
	}
}
