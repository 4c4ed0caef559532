package flow

import "slices"

// Pin refuses the functions that those already refused need beside them: the next, if
// control runs on into it, and all up to the target of a word that may not be a branch.
func (o *Object) Pin() {
	for i, f := range o.Funcs {
		if f.Refusal == "" {
			continue
		}
		if next := i + 1; next < len(o.Funcs) && o.Funcs[next].Section == f.Section && f.mayRunOn() {
			o.Funcs[next].Refuse("the code before it, which stays as it is, may run on into it")
		}
		for _, at := range f.words() {
			to, _, isRelative := o.Displacement(at)
			if !f.lost || f.InstAt(at) != nil || !isRelative || to.Offset < 0 || to.Offset > o.size(f.Section) {
				continue
			}
			for _, step := range []int{-1, 1} {
				for j := i + step; 0 <= j && j < len(o.Funcs) && o.Funcs[j].overlaps(at, to); j += step {
					o.Funcs[j].Refuse("code that cannot be followed may reach into it or across it")
				}
			}
		}
	}
}

// overlaps reports whether the function has any of the bytes between two places of a section.
func (f *Func) overlaps(p, q Place) bool {
	return f.Section == p.Section && f.Offset <= max(p.Offset, q.Offset) && min(p.Offset, q.Offset) < f.End
}

func (f *Func) mayRunOn() bool {
	if !f.lost || f.isSized() || f.runsOn {
		return f.runsOn
	}
	for _, at := range slices.Backward(f.words()) {
		if in, valid := f.object.decode(at); !in.Op.OnlyTimes() {
			return valid && (!in.Op.IsBranch() || in.Op.IsConditional() || in.Op.IsCall())
		}
	}
	return true
}
