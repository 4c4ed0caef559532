package flow

import (
	"debug/elf"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// resolveJumps decides where each jump through a register goes. It returns the
// targets that are new, after which the values must be found again.
func (f *Func) resolveJumps() (fresh []Place) {
	f.eachState(func(in *Inst, s state) {
		if !in.endsBlock() || !isPlainIndirect(in.Op) {
			return
		}
		var cases []Place
		switch to := s[in.RA]; {
		case to.isInitial(ir.LinkReg):
			in.Role = Return
			return
		case to.kind == entry:
			cases = f.table(to.place())
		case to.kind == label:
			cases = f.labels()
		case f.isLabel(to):
			cases = []Place{to.place()}
		default:
			in.Role = Unknown
			return
		}
		in.Role = Dispatch
		for _, to := range cases {
			if at, known := slices.BinarySearchFunc(in.Cases, to, Place.Compare); !known {
				in.Cases, fresh = slices.Insert(in.Cases, at, to), append(fresh, to)
			}
		}
	})
	return fresh
}

// checkJumps comes after the stack is checked, since a $1 that is lost takes the return address with it.
func (f *Func) checkJumps() {
	for in := range f.Insts {
		if in.Role == Unknown {
			f.refuseAt(in, "jumps to an address that is not known")
			f.lost = true
		}
	}
}

func isPlainIndirect(op isa.Op) bool {
	return op == isa.BI || op == isa.BIZ || op == isa.BINZ || op == isa.BIHZ || op == isa.BIHNZ
}

func (f *Func) isLabel(v value) bool {
	return v.kind == label || v.kind == entry || v.kind == address && f.mayBeLabel(v.place())
}

// mayBeLabel reports whether a place could be an instruction of the function, other than its first.
func (f *Func) mayBeLabel(p Place) bool {
	_, valid := f.object.decode(p)
	_, isAddress := f.object.addressAt(p)
	return valid && !isAddress && f.Holds(p) && p != f.Place && p.Offset%4 == 0
}

// labels lists the places in the function whose address something takes.
func (f *Func) labels() (places []Place) {
	for _, ref := range f.refs() {
		if ref.Kind == Address && f.mayBeLabel(ref.To) {
			places = append(places, ref.To)
		}
	}
	return slices.Compact(places)
}

// addressAt is where the word at a place points, if it is an address.
func (o *Object) addressAt(p Place) (Target, bool) {
	relocs := o.relocs[p]
	if len(relocs) == 0 || relocs[0].Type != isa.RelocADDR32 {
		return Target{}, false
	}
	return o.TargetOf(relocs[0]), true
}

// startsVariable reports whether a symbol at a place is more than a label, which could lie within a table.
func (o *Object) startsVariable(p Place) bool {
	return slices.ContainsFunc(o.symbols[p], func(i int) bool { return elf.ST_TYPE(o.Symbols[i].Info) == elf.STT_OBJECT })
}

// isTable reports whether the word at a place is the address of a label, and cannot change.
func (f *Func) isTable(p Place) bool {
	to, isAddress := f.object.addressAt(p)
	return isAddress && !to.Linked && f.mayBeLabel(to.Place) && !f.object.Sections[p.Section].Writable()
}

// table lists the labels in the jump table around a place. Nothing says where a table
// ends, so it takes in all the labels and zeros on both sides.
func (f *Func) table(p Place) []Place {
	if labels, known := f.tables[p]; known {
		return labels
	}
	o := f.object
	var labels []Place
	for _, step := range []int32{-4, 4} {
		for at := p; ; at = at.Plus(step) {
			to, isAddress := o.addressAt(at)
			if f.isTable(at) {
				labels = append(labels, to.Place)
				continue
			}
			if isAddress && step > 0 && len(o.refsWithin(at, at.Plus(1))) == 0 && !o.startsVariable(at) {
				f.Refuse("one of its jump tables also leads out of it")
			}
			if word, whole := o.Word(at); !whole || word != 0 || isAddress {
				break
			}
		}
	}
	slices.SortFunc(labels, Place.Compare)
	f.tables[p] = slices.Compact(labels)
	return f.tables[p]
}
