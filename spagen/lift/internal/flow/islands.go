package flow

import (
	"slices"

	"github.com/spagen/spu/isa"
)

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
		isInTable := func(ref Ref) bool { return !o.IsCode(ref.From.Section) && o.mayBeEntry(ref.To) && f.mayBeLabel(ref.To) }
		if f.has(Dispatch) && slices.ContainsFunc(refs, isInTable) {
			f.Refuse("one of its jumps may also lead to +%#x", island.Offset-f.Offset)
			f.lost = true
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

// checkTail refuses a function that ends in data if something points just past that, and the
// function that starts there: the pointer may be meant for either.
func (f *Func) checkTail() {
	o, end := f.object, Place{f.Section, f.End}
	if f.Refusal != "" || !o.hasRef(end, Address) {
		return
	}
	for _, at := range slices.Backward(f.words()) {
		word, _ := o.Word(at)
		in, _ := isa.Decode(word)
		_, isAddress := o.addressAt(at)
		switch {
		case f.InstAt(at) != nil:
			return
		case word != 0 && !isAddress && !in.Op.OnlyTimes():
			f.Refuse("something may point to the end of the data after it")
			if next := f.Next(); next != nil {
				next.Refuse("its address is also the end of some data")
			}
			return
		}
	}
}
