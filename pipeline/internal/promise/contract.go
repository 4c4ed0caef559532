package promise

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

// readsUndefined reports whether anything that f does may depend on a register that it
// has not written. Two translations of such a function need not agree.
func readsUndefined(f *ir.Func) bool {
	needed := f.Reached(func(v *ir.Value) bool {
		// A call takes every argument register that the source may have set.
		return v == v.Block.End || v.HasEffect(false) && v.Kind != ir.Call
	})
	for v := range f.Values {
		if v.Kind == ir.Undef && needed[v.ID] {
			return true
		}
	}
	return false
}

// alignedParams lists the parameters that f, as the source wrote it, takes for multiples
// of 16: it makes an aligned access at whole quadwords from one, and never tests it.
func alignedParams(f *ir.Func) (params []int) {
	var (
		forms  affine.Analysis
		loops  *ir.Loops
		tested []bool
	)
	for v := range f.Values {
		if v.Access == nil || !v.Access.Aligned {
			continue
		}
		if loops == nil {
			loops, tested = f.Loops(), testedInputs(f)
		}
		if p := startOf(&forms, loops, forms.Address(v)); p != nil && p.Kind == ir.Input && p.Reg >= ir.FirstArg && !tested[p.ID] {
			params = append(params, int(p.Reg-ir.FirstArg))
		}
	}
	slices.Sort(params)
	return slices.Compact(params)
}

// testedInputs marks, by ID, the values that a branch depends on other than through a load.
func testedInputs(f *ir.Func) []bool {
	tested := make([]bool, f.NumValues())
	var work []*ir.Value
	for _, b := range f.Blocks {
		if len(b.Succs) > 1 {
			work = append(work, b.End.Args...)
		}
	}
	for ; len(work) > 0; work = work[1:] {
		if v := work[0]; !tested[v.ID] && !v.IsLoad() {
			tested[v.ID], work = true, append(work, v.Args...)
		}
	}
	return tested
}

// startOf is the value that an address lies whole quadwords from in its first trip, or nil.
func startOf(forms *affine.Analysis, loops *ir.Loops, address affine.Form) *ir.Value {
	rest := slices.DeleteFunc(slices.Clone(address.Terms), func(t affine.Term) bool { return t.Scale%16 == 0 })
	if address.Symbol != "" || address.Const%16 != 0 || len(rest) != 1 || rest[0].Scale != 1 {
		return nil
	}
	v := rest[0].Value
	if l := loops.Of(v.Block); l != nil && l.Carries(v) && l.Preheader() != nil {
		return startOf(forms, loops, forms.Of(v.From(l.Preheader())))
	}
	return v
}
