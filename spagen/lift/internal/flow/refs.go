package flow

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/spagen/spu/isa"
)

// A Ref is a mention of a place in the object.
type Ref struct {
	From, To Place
	Kind     RefKind
}

// A RefKind is what is done with the place.
type RefKind uint8

// The kinds of reference.
const (
	Address RefKind = iota // it is put in a register, or in data
	Branch                 // or a call, or a hint
	Access                 // a load or a store
	Stride                 // a jump or a call goes some way past it
)

func kindOf(op isa.Op) RefKind {
	switch {
	case op.IsLoad() || op.IsStore():
		return Access
	case op.IsBranch() || op.OnlyTimes():
		return Branch
	}
	return Address
}

// isForTheLinker reports whether a section that is not loaded still matters to the program.
func isForTheLinker(name string) bool {
	return strings.HasPrefix(name, "._ea") || strings.HasPrefix(name, ".note.")
}

func (o *Object) collectRelocs() {
	for at, relocs := range o.relocs {
		for _, r := range relocs {
			ref := Ref{From: at, To: o.TargetOf(r).Place}
			if in, _ := o.decode(at); o.IsCode(at.Section) && r.Type != isa.RelocADDR32 {
				ref.Kind = kindOf(in.Op)
			}
			if ref.To.Section != 0 {
				o.Refs = append(o.Refs, ref)
			}
		}
	}
	o.sortRefs()
}

func (o *Object) sortRefs() {
	o.Refs, o.found = append(o.Refs, o.found...), nil
	slices.SortFunc(o.Refs, func(a, b Ref) int {
		return cmp.Or(a.To.Compare(b.To), a.From.Compare(b.From), cmp.Compare(a.Kind, b.Kind))
	})
}

// refsWithin lists the references to places from one up to another.
func (o *Object) refsWithin(from, to Place) []Ref {
	index := func(p Place) int {
		return sort.Search(len(o.Refs), func(i int) bool { return o.Refs[i].To.Compare(p) >= 0 })
	}
	return o.Refs[index(from):index(to)]
}

func (f *Func) refs() []Ref { return f.object.refsWithin(f.Place, Place{f.Section, f.End}) }

// Displacement is where the word at a place points, if it is an instruction with a
// relative operand that the assembler has filled in.
func (o *Object) Displacement(p Place) (to Place, kind RefKind, ok bool) {
	in, valid := o.decode(p)
	return p.Plus(in.Imm), kindOf(in.Op), valid && in.Op.ImmKind() == isa.ImmRel && o.relocs[p] == nil
}

// checkRefs refuses each function that something needs to stay where it is, or as it is.
func (o *Object) checkRefs() {
	for _, f := range o.Funcs {
		for in := range f.Insts {
			if to, kind, ok := o.Displacement(in.Place); ok && in.Offset < f.End && in.Role != Here {
				o.found = append(o.found, Ref{in.Place, to, kind})
			}
		}
	}
	o.sortRefs()
	for _, f := range o.Funcs {
		if f.looksLikeData() {
			*f = Func{Place: f.Place, End: f.End, IsData: true, Refusal: isData, object: o}
		} else if !f.isSurelyCode() {
			f.Refuse("it may be data, since it has no .type, and nothing returns from it or branches to it")
		}
	}
	for _, ref := range o.Refs {
		if f := o.FuncAt(ref.To); f != nil {
			f.checkRef(ref)
		}
	}
	o.pinBiased()
	for _, f := range o.Funcs {
		f.checkIslands()
		f.checkTail()
		if slices.ContainsFunc(f.words(), func(p Place) bool { return p != f.Place && f.InstAt(p) != nil && o.isNamedForOthers(p) }) {
			f.Refuse("a symbol names the middle of one of its instructions")
		}
	}
}

func (f *Func) words() (places []Place) {
	for at := f.Place; at.Offset < f.End; at = at.Plus(4) {
		places = append(places, at)
	}
	return places
}

func (o *Object) isNamedForOthers(word Place) bool {
	return o.symbols[word.Plus(1)] != nil || o.symbols[word.Plus(2)] != nil || o.symbols[word.Plus(3)] != nil
}

func (f *Func) checkRef(ref Ref) {
	o, from := f.object, f.InstAt(ref.From)
	isOwn := from != nil || !o.IsCode(ref.From.Section) || f.Holds(ref.From)
	switch offset := ref.To.Offset - f.Offset; {
	case strings.HasPrefix(o.Sections[ref.From.Section].Name, ".eh_frame"):
		f.Refuse("it has tables for exceptions")
	case from != nil && (from.Role == Timing || from.Role == Jump || from.Role == Here || from.Role == Linked):
	case !f.Holds(ref.To):
		f.Refuse("something points past it, at %+#x", offset)
	case ref.Kind == Stride:
		for g := f; offset == 0 && g != nil; g = g.Next() {
			g.Refuse("a jump may find it by its distance from another function")
		}
	case f.InstAt(ref.To) == nil:
	case ref.Kind == Access:
		f.Refuse("its code at +%#x is read or changed as data", offset)
	case offset == 0:
	case ref.Kind == Branch:
		f.Refuse("it is also entered at +%#x", offset)
	case !isOwn || !f.IsCase(ref.To):
		f.Refuse("the address of its code at +%#x is taken", offset)
	}
}

// IsCase reports whether one of the function's jumps through a register may go to a place.
func (f *Func) IsCase(p Place) bool {
	if f.cases == nil {
		f.cases = map[Place]bool{}
		for in := range f.Insts {
			for _, to := range in.Cases {
				f.cases[to] = true
			}
		}
	}
	return f.cases[p]
}
