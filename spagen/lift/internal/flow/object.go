// Package flow finds the functions of a relocatable object, follows their control
// flow and registers, and says which of them can be written in terms of values.
//
// Nothing is assumed of a function that cannot be checked, beyond two things that all
// SPU code relies on: $1 is a stack pointer, below which nothing of the caller's lies,
// and a function that the object does not define keeps to the standard ABI.
//
// Each function goes through these steps, a file to each:
//
//	trace    decode what can be reached from the entry, into blocks
//	values   find what registers hold, as far as jumps and the stack need it
//	jumps    tell returns from jumps through tables, and trace their targets too
//	stack    turn the slots of the frame into variables
//	abi      find how far it strays from the standard ABI
//	refs     check that nothing else needs the code where it is
//	calls    check that callers and callees need no more of each other than the ABI
//	live     drop what then does nothing: the saving and restoring of registers
//	webs     give each set of writes and the reads that they reach one variable
package flow

import (
	"cmp"
	"debug/elf"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim/dis"
)

// A Place is an offset in a section. Section is 0 if the object does not define it.
type Place struct {
	Section int
	Offset  int32
}

// Plus is the place so many bytes further.
func (p Place) Plus(bytes int32) Place { return Place{p.Section, p.Offset + bytes} }

// Compare orders places by section, then by offset.
func (p Place) Compare(q Place) int {
	return cmp.Or(cmp.Compare(p.Section, q.Section), cmp.Compare(p.Offset, q.Offset))
}

// A Target is what an instruction or a word of data refers to.
type Target struct {
	Place
	// Linked says that only the linker knows the address, which is Symbol plus Addend.
	// A weak symbol is like that, and has a Place too.
	Linked bool
	Symbol int
	Addend int32
}

// An Object is a relocatable object, with its sections for code cut into functions.
type Object struct {
	*dis.Object
	Funcs []*Func // by place; they cover those sections
	Refs  []Ref   // by target

	found   []Ref // not yet among Refs
	relocs  map[Place][]dis.Reloc
	symbols map[Place][]int // the named ones, globals first
	named   []Place         // the places of those, in order
}

// Read parses an object and follows each of its functions.
func Read(file []byte) (*Object, error) {
	parsed, err := dis.Read(file)
	switch {
	case err != nil:
		return nil, err
	case parsed.Executable:
		return nil, errors.New("an executable has lost its relocations: lift the objects that it was linked from")
	}
	o := &Object{Object: parsed, relocs: map[Place][]dis.Reloc{}, symbols: map[Place][]int{}}
	if err := o.index(); err != nil {
		return nil, fmt.Errorf("damaged ELF file: %w", err)
	}
	o.named = slices.SortedFunc(maps.Keys(o.symbols), Place.Compare)
	o.split()
	o.collectRelocs()
	for _, f := range o.Funcs {
		f.follow()
	}
	o.checkRefs()
	o.checkCalls()
	o.pin()
	return o, nil
}

func (o *Object) index() error {
	var loaded uint64
	for i := range o.Sections {
		s := &o.Sections[i]
		if !o.IsKept(i) {
			continue
		}
		if loaded += s.Size; loaded > isa.LocalStoreSize || s.Addralign > isa.LocalStoreSize/2 {
			return fmt.Errorf("section %q does not fit the local store", s.Name)
		}
		if s.Code() && s.Data == nil && s.Size > 0 {
			return fmt.Errorf("section %q is for code, and has no content", s.Name)
		}
		for _, r := range s.Relocs {
			at := Place{i, int32(r.Offset)}
			o.relocs[at] = append(o.relocs[at], r)
			if to := o.TargetOf(r); to.Section != 0 && !o.IsKept(to.Section) {
				return fmt.Errorf("section %q refers to %q, which is no part of a program", s.Name, o.Sections[to.Section].Name)
			}
		}
	}
	for i, sym := range slices.Backward(o.Symbols) {
		kind, home := elf.ST_TYPE(sym.Info), o.Home(&sym)
		// The text has no groups, of which the linker would keep one copy. It also keeps one weak symbol.
		if home != nil && home.Flags&elf.SHF_GROUP != 0 && elf.ST_BIND(sym.Info) != elf.STB_LOCAL {
			o.Symbols[i].Info = elf.ST_INFO(elf.STB_WEAK, kind)
		}
		switch {
		case home == nil || !o.IsKept(int(sym.Section)) || sym.Name == "" || kind == elf.STT_SECTION || kind == elf.STT_FILE:
		case sym.Value > home.Size:
			return fmt.Errorf("symbol %q lies outside its section", sym.Name)
		default:
			at := Place{int(sym.Section), int32(sym.Value)}
			o.symbols[at] = append(o.symbols[at], i)
		}
	}
	return nil
}

// IsKept reports whether a section is part of the program, and not a description of it.
func (o *Object) IsKept(section int) bool {
	s := &o.Sections[section]
	return section > 0 && (s.Allocated() || s.Data != nil && isForTheLinker(s.Name))
}

// IsCode reports whether a section is one that is cut into functions.
func (o *Object) IsCode(section int) bool {
	return section > 0 && o.Sections[section].Allocated() && o.Sections[section].Code()
}

// SymbolsAt lists the named symbols at a place, globals first.
func (o *Object) SymbolsAt(p Place) []int { return o.symbols[p] }

// RelocsAt lists the relocations that start at a place.
func (o *Object) RelocsAt(p Place) []dis.Reloc { return o.relocs[p] }

// TargetOf is where a relocation points.
func (o *Object) TargetOf(r dis.Reloc) Target {
	sym := &o.Symbols[r.Symbol]
	t := Target{Linked: o.Home(sym) == nil || elf.ST_BIND(sym.Info) == elf.STB_WEAK, Symbol: r.Symbol, Addend: r.Addend}
	if o.Home(sym) != nil {
		t.Place = Place{int(sym.Section), int32(sym.Value) + r.Addend}
	}
	return t
}

// split cuts the code at its functions: at the symbols that say so or that other
// objects can call, and wherever this one calls.
func (o *Object) split() {
	starts := map[Place]bool{}
	for at, symbols := range o.symbols {
		starts[at] = slices.ContainsFunc(symbols, func(i int) bool {
			return elf.ST_TYPE(o.Symbols[i].Info) != elf.STT_NOTYPE || elf.ST_BIND(o.Symbols[i].Info) != elf.STB_LOCAL
		})
	}
	for at, relocs := range o.relocs {
		if in, _ := o.decode(at); in.Op.IsCall() && o.IsCode(at.Section) && o.TargetOf(relocs[0]).Place != at.Plus(4) {
			starts[o.TargetOf(relocs[0]).Place] = true
		}
	}
	for i := range o.Sections {
		starts[Place{i, 0}] = true
	}
	for _, at := range slices.SortedFunc(maps.Keys(starts), Place.Compare) {
		if !starts[at] || !o.IsCode(at.Section) || at.Offset < 0 || at.Offset%4 != 0 || at.Offset >= o.size(at.Section) {
			continue
		}
		if at.Offset > 0 {
			o.Funcs[len(o.Funcs)-1].End = at.Offset
		}
		o.Funcs = append(o.Funcs, &Func{Place: at, End: o.size(at.Section), object: o})
	}
}

func (o *Object) size(section int) int32 { return int32(o.Sections[section].Size) }

// FuncAt is the function that holds a place, or the nearest of its section. It is nil in data.
func (o *Object) FuncAt(p Place) *Func {
	p.Offset = max(p.Offset, 0)
	i := sort.Search(len(o.Funcs), func(i int) bool { return o.Funcs[i].Compare(p) > 0 })
	if i == 0 || o.Funcs[i-1].Section != p.Section {
		return nil
	}
	return o.Funcs[i-1]
}

// VariableAt is the symbol of the variable in a section for data that holds a place, or 0.
func (o *Object) VariableAt(p Place) int {
	i, _ := slices.BinarySearchFunc(o.named, p.Plus(1), Place.Compare)
	if i == 0 || o.named[i-1].Section != p.Section || o.IsCode(p.Section) {
		return 0
	}
	symbol := o.symbols[o.named[i-1]][0]
	if s := &o.Symbols[symbol]; int64(p.Offset) < int64(s.Value+s.Size) {
		return symbol
	}
	return 0
}
