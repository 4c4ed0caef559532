package alias

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

// pointer is what the accesses with one Access.Pointer have in common.
type pointer struct {
	terms  [affine.MaxAddressTerms]affine.Term
	symbol string
	cursor *ir.Value
	// A store through any other pointer has a number to itself.
	alone  bool
	offset int32
}

// MarkPointers sets Access.Pointer, while the addresses are as the source wrote them.
// A later pass may put p and p+16 in phis of their own, and no promise must then let
// accesses through the two change places.
//
// That goes for a pointer that its loop moves by a constant, and for a cursor, which
// it moves by more in one trip than in another, and perhaps not at all. Of a stride
// or a computed address, all that is known is what was promised about different trips.
// But no promise is about a store and itself, so its copies keep their order.
func MarkPointers(f *ir.Func) {
	o, loops := New(f), f.Loops()
	numbers := map[pointer]int32{}
	for v := range f.Values {
		if v.Access == nil {
			continue
		}
		p := o.pointerOf(v, loops.Of(v.Block))
		if p.alone && v.IsLoad() {
			continue
		}
		if numbers[p] == 0 {
			numbers[p] = int32(len(numbers) + 1)
		}
		v.Access = v.Access.In(v.Access.Region)
		v.Access.Pointer = numbers[p]
	}
}

func (o *Oracle) pointerOf(access *ir.Value, l *ir.Loop) pointer {
	target := o.Target(access)
	p := pointer{symbol: target.Symbol}
	if access.Ref != nil {
		p.symbol = access.Ref.Symbol
	}
	if copy(p.terms[:], target.Terms); l == nil {
		return p
	}
	if step, ok := o.Step(target, l); ok && step.IsConst() {
		return p
	}
	for _, phi := range o.carriers(target, l) {
		if o.isCursor(phi, l) {
			return pointer{cursor: phi, symbol: p.symbol, terms: outside(target, l)}
		}
	}
	p.alone, p.offset = true, target.Const
	return p
}

// outside is the terms of an address that its loop does not change.
func outside(address affine.Form, l *ir.Loop) (terms [affine.MaxAddressTerms]affine.Term) {
	copy(terms[:], slices.DeleteFunc(slices.Clone(address.Terms), func(t affine.Term) bool { return l.Contains(t.Value.Block) }))
	return terms
}

// isCursor reports whether each trip adds to a phi of the header, but not the same. A
// pointer that may be set afresh, as at the end of a ring, is no cursor.
func (o *Oracle) isCursor(phi *ir.Value, l *ir.Loop) bool {
	if _, steps := o.Step(affine.Just(phi), l); steps || l.Latch() == nil {
		return false
	}
	follows := map[*ir.Value]bool{phi: true}
	var isAfresh func(*ir.Value) bool
	isAfresh = func(sum *ir.Value) bool {
		return !slices.ContainsFunc(o.Of(sum).Terms, func(t affine.Term) bool {
			if _, seen := follows[t.Value]; !seen {
				ways := choices(t.Value, l)
				follows[t.Value] = true // round an inner loop
				follows[t.Value] = ways != nil && !slices.ContainsFunc(ways, isAfresh)
			}
			return follows[t.Value]
		})
	}
	return !isAfresh(phi.Args[l.Header.PredIndex(l.Latch())])
}

// choices lists what v chooses between in a trip of the loop, if it does.
func choices(v *ir.Value, l *ir.Loop) []*ir.Value {
	switch {
	case !l.Contains(v.Block):
	case v.Is(isa.SELB):
		return v.Args[:2]
	case v.Kind == ir.Phi && v.Block != l.Header:
		return v.Args
	}
	return nil
}

// carriers lists the phis of the header that reach a sum through sums and choices.
func (o *Oracle) carriers(sum affine.Form, l *ir.Loop) (phis []*ir.Value) {
	seen := map[*ir.Value]bool{}
	for work := slices.Clone(sum.Terms); len(work) > 0; work = work[1:] {
		v := work[0].Value
		if seen[v] {
			continue
		}
		if seen[v] = true; v.Kind == ir.Phi && v.Block == l.Header {
			phis = append(phis, v)
		}
		for _, a := range choices(v, l) {
			work = append(work, o.Of(a).Terms...)
		}
	}
	return phis
}
