package opt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

// foldAddress moves the arithmetic of an access's address into the access. The
// address keeps its affine form, on which the order of accesses depends.
func (s *simplifier) foldAddress(v *ir.Value) {
	if v.Ref != nil {
		return
	}
	switch address := affine.AddressArgs(v); len(address) {
	case 1:
		s.foldBase(v, termOf(address[0]), v.Imm&^15)
	case 2:
		x, y := termOf(address[0]), termOf(address[1])
		if x.isConst() {
			x, y = y, x
		}
		if offset := int32(y.quad[0]); y.isConst() && isDisplacement(offset) {
			s.foldBase(v, x, offset)
		}
	}
}

func isDisplacement(n int32) bool { return n%16 == 0 && isa.ImmD14.Range().Contains(int64(n)) }

// foldBase gives v the simplest address that is base + offset.
func (s *simplifier) foldBase(v *ir.Value, base term, offset int32) {
	for s.isOpen(base.value) {
		sum := formOf(base.value)
		if sum.op != isa.A {
			break
		}
		x, y := sum.args[0], sum.args[1]
		if total := offset + int32(y.quad[0]); y.isConst() && isDisplacement(total) {
			base, offset = x, total
			continue
		}
		if offset == 0 && len(base.value.Args) == 2 && (s.diesWithUser(base.value, 1) || s.delaysRecurrence(base.value)) {
			s.setAddress(v, isa.LQX, isa.STQX, 0, base.value.Args...)
			return
		}
		break
	}
	if at := int32(base.quad[0]) + offset; base.isConst() && at%4 == 0 && isa.ImmAbs.Range().Contains(int64(at)) {
		s.setAddress(v, isa.LQA, isa.STQA, at)
	} else {
		s.setAddress(v, isa.LQD, isa.STQD, offset, s.materialise(base))
	}
}

// delaysRecurrence reports whether an access should make a sum for itself, though
// others need it too.
func (s *simplifier) delaysRecurrence(sum *ir.Value) bool {
	return s.lateness(termOf(sum)) > 0 && isSum(sum, &s.forms)
}

// isSum reports whether v's affine form is more than v itself.
func isSum(v *ir.Value, forms *affine.Analysis) bool { return !forms.Of(v).SameBase(affine.Just(v)) }

func (s *simplifier) setAddress(v *ir.Value, load, store isa.Op, imm int32, address ...*ir.Value) {
	old := affine.AddressArgs(v)
	if v.Imm = imm; slices.Equal(old, address) {
		return
	}
	for _, a := range address {
		s.count(a, 1)
	}
	for _, a := range old {
		s.count(a, -1)
	}
	if v.IsLoad() {
		v.Op, v.Args = load, slices.Clone(address)
	} else {
		v.Op, v.Args = store, append(v.Args[:1:1], address...)
	}
}

// addressSums finds the arithmetic that addresses are made of. It must stay in
// sight: behind a phi it would no longer show which accesses go through one pointer,
// and those keep their order whatever was promised.
func addressSums(f *ir.Func, forms *affine.Analysis) map[*ir.Value]bool {
	sums := map[*ir.Value]bool{}
	var follow func(values []*ir.Value)
	follow = func(values []*ir.Value) {
		for _, v := range values {
			if _, seen := sums[v]; seen {
				continue
			}
			if sums[v] = isSum(v, forms); sums[v] || v.Kind == ir.Phi {
				follow(v.Args)
			} else if v.Is(isa.SELB) {
				follow(v.Args[:2])
			}
		}
	}
	for v := range f.Values {
		if v.IsLoad() || v.IsStore() {
			follow(affine.AddressArgs(v))
		}
	}
	return sums
}
