package affine

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// IsSum reports whether v's affine form is more than v itself.
func (a *Analysis) IsSum(v *ir.Value) bool { return !a.Of(v).SameBase(Just(v)) }

// AddressSums finds the arithmetic that addresses are made of. It must stay in
// sight: behind a phi it would no longer show which accesses go through one pointer,
// and those keep their order whatever was promised.
func (a *Analysis) AddressSums(f *ir.Func) map[*ir.Value]bool {
	sums := map[*ir.Value]bool{}
	var follow func(values []*ir.Value)
	follow = func(values []*ir.Value) {
		for _, v := range values {
			if _, seen := sums[v]; seen {
				continue
			}
			if sums[v] = a.IsSum(v); sums[v] || v.Kind == ir.Phi {
				follow(v.Args)
			} else if v.Is(isa.SELB) {
				follow(v.Args[:2])
			}
		}
	}
	for v := range f.Values {
		if v.IsAccess() {
			follow(AddressArgs(v))
		}
	}
	return sums
}
