package flow

import (
	"debug/elf"
	"slices"

	"github.com/spagen/spu/isa"
)

// Hand-written code has tables among its functions, and seldom says which is which.
// Most words decode as something, and small numbers as stop.

func (o *Object) hasRef(to Place, kind RefKind) bool {
	return slices.ContainsFunc(o.refsWithin(to, to.Plus(1)), func(r Ref) bool { return r.Kind == kind })
}

// isCalledCode reports whether a symbol or a branch says that the function is one.
func (f *Func) isCalledCode() bool {
	return f.object.hasRef(f.Place, Branch) || f.hasSymbol(func(s *elf.Symbol) bool { return elf.ST_TYPE(s.Info) == elf.STT_FUNC })
}

func (f *Func) looksLikeData() bool {
	if f.isCalledCode() {
		return false
	}
	o := f.object
	first, valid := o.decode(f.Place)
	isGlobal := f.hasSymbol(func(s *elf.Symbol) bool { return elf.ST_BIND(s.Info) != elf.STB_LOCAL })
	isNumbers := !slices.ContainsFunc(f.words(), func(p Place) bool {
		in, _ := o.decode(p)
		return in.Op != isa.STOP && !in.Op.OnlyTimes()
	})
	return !valid || o.hasRef(f.Place, Access) && !isGlobal ||
		first.Op == isa.STOP && (isNumbers || o.hasRef(f.Place, Access) || o.hasRef(f.Place, Address) && !isGlobal)
}

// isSurelyCode reports whether the function does something that a table would not seem to.
func (f *Func) isSurelyCode() bool {
	return f.isCalledCode() || slices.ContainsFunc(f.insts, func(in *Inst) bool {
		if in == nil || !f.Holds(in.Place) {
			return false
		}
		to := f.callee(in)
		return in.Role == Return || in.Target != nil && f.object.relocs[in.Place] != nil || to != nil && to.Place == in.Target.Place
	})
}

// mayBeEntry reports whether a place that nothing was seen to run could be called through a pointer.
func (o *Object) mayBeEntry(p Place) bool {
	in, valid := o.decode(p)
	_, isAddress := o.addressAt(p)
	return valid && in.Op != isa.STOP && !isAddress && !o.hasRef(p, Access)
}
