package simplify

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/form"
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
		s.foldBase(v, form.TermOf(address[0]), v.Imm&^15)
	case 2:
		x, y := form.TermOf(address[0]), form.TermOf(address[1])
		if x.IsConst() {
			x, y = y, x
		}
		if offset := int32(y.Quad[0]); y.IsConst() && isDisplacement(offset) {
			s.foldBase(v, x, offset)
		}
	}
}

func isDisplacement(n int32) bool { return n%16 == 0 && isa.ImmD14.Range().Contains(int64(n)) }

// foldBase gives v the simplest address that is base + offset.
func (s *simplifier) foldBase(v *ir.Value, base form.Term, offset int32) {
	for s.isOpen(base.Value) {
		sum := form.Of(base.Value)
		if sum.Op != isa.A {
			break
		}
		x, y := sum.Args[0], sum.Args[1]
		if total := offset + int32(y.Quad[0]); y.IsConst() && isDisplacement(total) {
			base, offset = x, total
			continue
		}
		if offset == 0 && len(base.Value.Args) == 2 && (s.diesWithUser(base.Value, 1) || s.delaysRecurrence(base.Value)) {
			s.setAddress(v, isa.LQX, isa.STQX, 0, base.Value.Args...)
			return
		}
		break
	}
	if at := int32(base.Quad[0]) + offset; base.IsConst() && at%4 == 0 && isa.ImmAbs.Range().Contains(int64(at)) {
		s.setAddress(v, isa.LQA, isa.STQA, at)
	} else {
		s.setAddress(v, isa.LQD, isa.STQD, offset, s.materialise(base))
	}
}

// delaysRecurrence reports whether an access should make a sum for itself, though
// others need it too.
func (s *simplifier) delaysRecurrence(sum *ir.Value) bool {
	return s.lateness(form.TermOf(sum)) > 0 && s.forms.IsSum(sum)
}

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
