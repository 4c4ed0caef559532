package flow

import (
	"debug/elf"
	"slices"
)

// pin refuses the functions that code which cannot be followed needs beside it: all up to
// the target of a word that may not be a branch.
func (o *Object) pin() {
	for i, f := range o.Funcs {
		if !f.lost {
			continue
		}
		for _, at := range f.words() {
			to, _, isRelative := o.Displacement(at)
			if f.InstAt(at) != nil || !isRelative || to.Offset < 0 || to.Offset > o.size(f.Section) {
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

// pinBiased refuses the functions between a symbol and an address that is counted from it, as
// that of a table whose first index is not zero.
func (o *Object) pinBiased() {
	for _, relocs := range o.relocs {
		for _, r := range relocs {
			to := o.TargetOf(r)
			from := to.Plus(-to.Addend)
			if to.Section == 0 || !o.IsCode(to.Section) || elf.ST_TYPE(o.Symbols[to.Symbol].Info) == elf.STT_SECTION || o.FuncAt(from) == o.FuncAt(to.Place) {
				continue
			}
			for _, f := range o.Funcs {
				if f.overlaps(from, to.Place) {
					f.Refuse("an address is counted across it")
				}
			}
		}
	}
}

// overlaps reports whether the function has any of the bytes between two places of a section.
func (f *Func) overlaps(p, q Place) bool {
	return f.Section == p.Section && f.Offset <= max(p.Offset, q.Offset) && min(p.Offset, q.Offset) < f.End
}

// Next is the function after this one in its section, or nil.
func (f *Func) Next() *Func {
	if g := f.object.FuncAt(Place{f.Section, f.End}); g != f {
		return g
	}
	return nil
}

// IsRunInto reports whether code that stays as it is may pass its own end into this function.
func (f *Func) IsRunInto() bool {
	return f.Offset > 0 && f.object.FuncAt(f.Plus(-4)).mayRunOn()
}

func (f *Func) mayRunOn() bool {
	if f.runsOn || f.IsData {
		return f.runsOn && f.Refusal != ""
	}
	o := f.object
	endsInEntry := slices.ContainsFunc(f.Islands(), func(s Span) bool {
		return s.End == f.End && slices.ContainsFunc(o.refsWithin(s.Place, Place{f.Section, s.End}), func(r Ref) bool { return o.mayBeEntry(r.To) })
	})
	if !endsInEntry && (!f.lost || f.isSized()) {
		return false
	}
	for _, at := range slices.Backward(f.words()) {
		if in, valid := o.decode(at); !in.Op.OnlyTimes() {
			return valid && (!in.Op.IsBranch() || in.Op.IsConditional() || in.Op.IsCall())
		}
	}
	return true
}
