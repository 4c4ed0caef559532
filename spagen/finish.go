package spagen

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// finish completes the function, and finds the mistakes that only the whole shows.
func (f *Func) finish() {
	if f.finished {
		return
	}
	f.finished, f.b.Pos = true, f.ir.Pos
	last := f.b.Block()
	f.leave()
	f.closeLabels()
	f.restoreKept()
	if f.loopsByGoto || !f.ir.GlobalGroups {
		f.b.FinishText()
		f.markGotoLoops()
	} else {
		f.b.Finish()
	}
	if f.returns != nil && f.returns.name != "" && slices.Contains(f.ir.Blocks, last) {
		f.errorf("%s can reach its end without a result, though it returns %s at %s", f.ir.Name, f.returns.name, f.returns.pos)
	}
	f.checkOutputs()
	f.checkFarUses()
	f.markReadOnly()
}

// markReadOnly makes const the pointer parameters that serve only to load.
func (f *Func) markReadOnly() {
	if len(f.params) == 0 {
		return
	}
	escapes := make([]bool, f.ir.NumValues())
	var work []*ir.Value
	for v := range f.ir.Values {
		if v.Kind.Leaves() || v.HasEffect(false) {
			work = append(work, v)
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		for _, a := range v.Contents() {
			if !escapes[a.ID] {
				escapes[a.ID] = true
				work = append(work, a)
			}
		}
	}
	for i, p := range f.params {
		if t := &f.ir.Signature.Params[i].Type; t.Pointer && t.C == "" {
			t.Const = !escapes[p.value.ID]
		}
	}
}
