package loopopt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// StepProducts replaces the product of a counter and an invariant, as in p[i*pitch], with a
// variable that steps. That saves up to five instructions, and makes the address affine, so
// that it can be tested for overlap. Products wrap as sums do, so every word is exact.
func StepProducts(f *ir.Func, _ estimate.Target) (changed bool) {
	if !hasWordProduct(f) {
		return false
	}
	status := f.ReadsStatus()
	for _, l := range cfg.ShapeLoops(f).All {
		first := counted.NewFirstTrip(f, l, status)
		for _, v := range slices.Collect(l.OwnValues()) {
			if step := stepOfProduct(v, l); step != nil && first.Of(v) != nil {
				phi := l.Header.Add(f.NewValue(ir.Phi, v.Pos, first.Of(v), first.Of(v)))
				phi.Args[l.Header.PredIndex(l.Latch())] = l.Latch().Add(f.NewInst(isa.A, 0, v.Pos, phi, step.emit(f, l.Preheader())))
				l.Record(v, "stepped a product in place of multiplying")
				cfg.Replace(v, phi)
				changed = true
			}
		}
	}
	if changed {
		cfg.Tidy(f)
	}
	return changed
}

func hasWordProduct(f *ir.Func) bool {
	for v := range f.Values {
		if v.Is(isa.MPYH) {
			return true
		}
	}
	return false
}

// A product is that of the words of two operands.
type product [2]form.Term

func (p product) emit(f *ir.Func, b *ir.Block) *ir.Value {
	w := cfg.NewWriter(f, b, b.End.Pos)
	var x [2]*ir.Value
	for i, t := range p {
		if x[i] = t.Value; t.IsConst() {
			x[i] = w.Const(t.Quad)
		}
	}
	return w.Product(x[0], x[1])
}

// stepOfProduct is what each trip adds to v, if that is a counter times an invariant.
func stepOfProduct(v *ir.Value, l *ir.Loop) *product {
	parts := addends(v, 2)
	i := slices.IndexFunc(parts, func(part form.Form) bool { return part.Op == isa.MPYU })
	if i < 0 {
		return nil
	}
	x, y := parts[i].Args[0], parts[i].Args[1]
	if isOutside(x, l) {
		x, y = y, x
	}
	// The multiplier takes halfwords, so the low halves' product needs one for each high half.
	want := []form.Form{parts[i], {Op: isa.MPYH, Args: [3]form.Term{x, y}}}
	if !y.IsConst() || (y.Quad[0]|y.Quad[1]|y.Quad[2]|y.Quad[3])>>16 != 0 {
		want = append(want, form.Form{Op: isa.MPYH, Args: [3]form.Term{y, x}})
	}
	if !isOutside(y, l) || len(parts) != len(want) || slices.ContainsFunc(want, func(w form.Form) bool { return !slices.Contains(parts, w) }) {
		return nil
	}
	if step, ok := stepOf(x, l); ok {
		return &product{step, y}
	}
	return nil
}

// addends opens up to so many levels of additions.
func addends(v *ir.Value, levels int) []form.Form {
	if v = v.Resolved(); levels > 0 && v.Is(isa.A) {
		return append(addends(v.Args[0], levels-1), addends(v.Args[1], levels-1)...)
	}
	return []form.Form{form.Of(v)}
}

func isOutside(t form.Term, l *ir.Loop) bool { return t.IsConst() || !l.Contains(t.Value.Block) }

// stepOf is the invariant that each trip adds to all four words of a phi, or of a phi plus invariants.
func stepOf(x form.Term, l *ir.Loop) (step form.Term, ok bool) {
	for !isOutside(x, l) && !l.Carries(x.Value) {
		if x, _, ok = lessInvariant(x.Value, l); !ok {
			return step, false
		}
	}
	if isOutside(x, l) {
		return step, false
	}
	from, step, ok := lessInvariant(x.Value.From(l.Latch()), l)
	return step, ok && from == x
}

// lessInvariant takes apart a sum of which one operand is invariant.
func lessInvariant(v *ir.Value, l *ir.Loop) (rest, invariant form.Term, ok bool) {
	sum := form.Of(v)
	if rest, invariant = sum.Args[0], sum.Args[1]; sum.Op == isa.A && isOutside(rest, l) {
		rest, invariant = invariant, rest
	}
	return rest, invariant, sum.Op == isa.A && isOutside(invariant, l)
}
