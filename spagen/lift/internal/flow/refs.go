package flow

import (
	"cmp"
	"debug/elf"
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
		}
	}
	for _, ref := range o.Refs {
		if f := o.FuncAt(ref.To); f != nil {
			f.checkRef(ref)
		}
	}
	for _, f := range o.Funcs {
		f.checkIslands()
		if slices.ContainsFunc(f.words(), func(p Place) bool { return p != f.Place && f.InstAt(p) != nil && o.isNamedForOthers(p) }) {
			f.Refuse("a symbol names the middle of one of its instructions")
		}
	}
}

// looksLikeData tells a table from a function where the symbol does not. Small numbers decode as stop.
func (f *Func) looksLikeData() bool {
	refs := f.object.refsWithin(f.Place, f.Plus(1))
	has := func(kind RefKind) bool { return slices.ContainsFunc(refs, func(r Ref) bool { return r.Kind == kind }) }
	if has(Branch) || f.hasSymbol(func(s *elf.Symbol) bool { return elf.ST_TYPE(s.Info) == elf.STT_FUNC }) {
		return false
	}
	first, valid := f.object.decode(f.Place)
	isGlobal := f.hasSymbol(func(s *elf.Symbol) bool { return elf.ST_BIND(s.Info) != elf.STB_LOCAL })
	return !valid || has(Access) && (!isGlobal || first.Op == isa.STOP) || has(Address) && !isGlobal && first.Op == isa.STOP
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

// A Span is the bytes of a section from a place up to an offset.
type Span struct {
	Place
	End int32
}

// Islands lists the stretches of the function that are not its code, and that something
// refers to or names. GCC puts its jump tables there.
func (f *Func) Islands() (islands []Span) {
	for at := f.Place; at.Offset < f.End; at = at.Plus(4) {
		start, named := at, false
		for ; at.Offset < f.End && f.InstAt(at) == nil; at = at.Plus(4) {
			named = named || f.object.isNamedForOthers(at)
		}
		end := Place{f.Section, min(at.Offset, f.End)}
		isUsed := func(ref Ref) bool { return f.InstAt(ref.From) == nil || f.InstAt(ref.From).Role != Timing }
		if named || slices.ContainsFunc(f.object.refsWithin(start, end), isUsed) {
			islands = append(islands, Span{start, end.Offset})
		}
	}
	return islands
}

// checkIslands refuses a function with an island that may be code, which could lead back into it.
func (f *Func) checkIslands() {
	o := f.object
	for _, island := range f.Islands() {
		refs := o.refsWithin(island.Place, Place{f.Section, island.End})
		if f.IsData || !slices.ContainsFunc(refs, func(ref Ref) bool { return ref.Kind != Access }) {
			continue
		}
		for at := island.Place; at.Offset < island.End; at = at.Plus(4) {
			word, _ := o.Word(at)
			in, _ := isa.Decode(word)
			_, isAddress := o.addressAt(at)
			to, _, isRelative := o.Displacement(at)
			reachesCode := isRelative && 0 <= to.Offset && to.Offset < o.size(f.Section)
			if !isAddress && word != 0 && !in.Op.OnlyTimes() && (reachesCode || island.End < f.End) ||
				slices.ContainsFunc(refs, func(ref Ref) bool { return ref.Kind == Branch && ref.To == at }) {
				f.Refuse("what lies at +%#x may be code with an entry of its own", island.Offset-f.Offset)
				f.lost = true
			}
		}
	}
}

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
