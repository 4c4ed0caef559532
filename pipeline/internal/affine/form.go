// Package affine sees word 0 of a value, which is all of an address or a counter,
// as a constant plus multiples of other values. Arithmetic wraps at 32 bits.
package affine

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// Form is Const + the address of Symbol + the sum of Terms. It never changes.
type Form struct {
	Terms  []Term // by ascending ID
	Symbol string // empty for none
	Const  int32
}

// Term is a multiple, never zero, of word 0 of a value.
type Term struct {
	Value *ir.Value
	Scale int32
}

// Just is the form that is v and nothing else.
func Just(v *ir.Value) Form { return Form{Terms: []Term{{v, 1}}} }

// IsConst reports whether f is only its Const.
func (f Form) IsConst() bool { return len(f.Terms) == 0 && f.Symbol == "" }

// SameBase reports whether f and g differ only in Const.
func (f Form) SameBase(g Form) bool { return f.Symbol == g.Symbol && slices.Equal(f.Terms, g.Terms) }

// Offset is f + n.
func (f Form) Offset(n int32) Form {
	f.Const += n
	return f
}

// Add is f + scale*g. It fails if that would hold a symbol other than once.
func (f Form) Add(g Form, scale int32) (sum Form, ok bool) {
	sum = Form{Symbol: f.Symbol, Const: f.Const + scale*g.Const}
	switch {
	case g.Symbol == "":
	case f.Symbol == "" && scale == 1:
		sum.Symbol = g.Symbol
	case f.Symbol == g.Symbol && scale == -1:
		sum.Symbol = ""
	default:
		return Form{}, false
	}
	sum.Terms = mergeTerms(f.Terms, g.Terms, scale)
	return sum, true
}

func mergeTerms(a, b []Term, scale int32) []Term {
	if len(b) == 0 {
		return a
	}
	sum := make([]Term, 0, len(a)+len(b))
	for _, t := range b {
		for len(a) > 0 && a[0].Value.ID < t.Value.ID {
			sum, a = append(sum, a[0]), a[1:]
		}
		t.Scale *= scale
		if len(a) > 0 && a[0].Value == t.Value {
			t.Scale, a = t.Scale+a[0].Scale, a[1:]
		}
		if t.Scale != 0 {
			sum = append(sum, t)
		}
	}
	return append(sum, a...)
}
