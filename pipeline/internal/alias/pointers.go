package alias

import (
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

// MarkPointers sets Access.Pointer, while the addresses are as the source wrote them.
// It is the one statement of which accesses no promise can set apart: the compiler
// keeps their order, and the twin checks the promise for all others.
//
// Accesses go through one pointer if their addresses are that pointer plus anything:
// constant steps, strides, cursors and rings, whether the pointer moves or an index
// beside it does. Two kinds of address are loose, and left to what was promised: one
// that comes from data, and one that goes round a ring by whole quadwords. No promise
// is about a store and itself, so even the copies of a loose store keep their order.
func MarkPointers(f *ir.Func) {
	o, loops := New(f), f.Loops()
	roots, movements := newRoots(o, loops), map[*ir.Loop]*movement{}
	through := map[*ir.Value]pointer{}
	for v := range f.Values {
		if v.Access == nil {
			continue
		}
		l, target := loops.Of(v.Block), o.Target(v)
		if l != nil && movements[l] == nil {
			movements[l] = newMovement(roots, l)
		}
		switch {
		case l == nil || !movements[l].isLoose(target):
			through[v] = roots.of(v, target)
		case v.IsStore():
			p := pointer{symbol: target.Symbol, loose: true, offset: target.Const}
			copy(p.terms[:], target.Terms)
			through[v] = p
		}
	}
	numbers := map[pointer]int32{}
	for v := range f.Values {
		if p, ok := through[v]; ok {
			if p = roots.leader(p); numbers[p] == 0 {
				numbers[p] = int32(len(numbers) + 1)
			}
			v.Access = v.Access.In(v.Access.Region)
			v.Access.Pointer = numbers[p]
		}
	}
}

// pointer is a value, a symbol, or neither for an absolute address. For a loose store,
// it is the whole address.
type pointer struct {
	value  *ir.Value
	symbol string

	loose  bool
	terms  [affine.MaxAddressTerms]affine.Term
	offset int32
}
