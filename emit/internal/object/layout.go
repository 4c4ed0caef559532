package object

import (
	"cmp"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// Options are the choices of layout.
type Options struct {
	Align            int // of code sections, in bytes; never less than a pair
	FunctionSections bool
}

type layout struct {
	Options
	file      File
	sections  map[string]*Section
	symbols   map[string]*Symbol
	constants map[isa.Quad]*Symbol
	err       error // the first
}

// Layout places a module's functions and data, and encodes them.
func Layout(m *mach.Module, o Options) (*File, error) {
	if err := checkAlign(o.Align); err != nil {
		return nil, mach.Errorf(mach.Pos{File: m.Source}, "%v", err)
	}
	l := &layout{
		Options:   o,
		file:      File{Source: m.Source},
		sections:  map[string]*Section{},
		symbols:   map[string]*Symbol{},
		constants: map[isa.Quad]*Symbol{},
	}
	funcs, starts := make([]*Func, len(m.Funcs)), map[*mach.Data]int{}
	var data, verbatim []*mach.Data
	for _, d := range m.Data {
		if d.Kind == mach.Verbatim {
			verbatim = append(verbatim, d)
		} else {
			data = append(data, d)
		}
	}
	for i, f := range m.Funcs {
		for ; len(verbatim) > 0 && verbatim[0].Follows <= i; verbatim = verbatim[1:] {
			starts[verbatim[0]] = l.placeData(verbatim[0])
		}
		funcs[i] = l.placeFunc(f)
	}
	// The most aligned data goes first, where it needs no padding.
	slices.SortStableFunc(data, func(a, b *mach.Data) int { return b.Align - a.Align })
	for _, d := range slices.Concat(verbatim, data) {
		starts[d] = l.placeData(d)
	}
	l.applyLinkage(m.Linkage)
	if l.err != nil {
		return nil, l.err
	}
	for _, f := range funcs {
		l.encode(f)
	}
	for _, d := range m.Data {
		l.relocateData(d, starts[d])
	}
	l.finish()
	return &l.file, l.err
}

func checkAlign(align int) error {
	if align < 0 || align > isa.LocalStoreSize || align&(align-1) != 0 {
		return fmt.Errorf("an alignment of %d is not a power of two up to %d", align, isa.LocalStoreSize)
	}
	return nil
}

func (l *layout) failf(at mach.Pos, format string, args ...any) {
	if l.err == nil {
		l.err = mach.Errorf(at, format, args...)
	}
}

func (l *layout) section(name string, kind Kind) *Section {
	s := l.sections[name]
	if s == nil {
		s = NewSection(name, kind)
		l.sections[name] = s
		l.file.Sections = append(l.file.Sections, s)
	}
	return s
}

func (l *layout) define(at mach.Pos, sym *Symbol) *Symbol {
	if l.symbols[sym.Name] != nil {
		l.failf(at, "%s is defined twice", sym.Name)
	}
	l.symbols[sym.Name] = sym
	l.file.Symbols = append(l.file.Symbols, sym)
	if sym.Section != nil {
		sym.Section.Symbols = append(sym.Section.Symbols, sym)
	}
	return sym
}

// lookup finds a symbol, once all are defined. Any other name is external.
func (l *layout) lookup(name string) *Symbol {
	if sym := l.symbols[name]; sym != nil {
		return sym
	}
	return l.define(mach.Pos{}, &Symbol{Name: name, Global: true})
}

func (l *layout) placeFunc(f *mach.Func) *Func {
	name := cmp.Or(f.Section, ".text")
	if f.Section == "" && l.FunctionSections {
		name += "." + f.Name
	}
	if isReserved(name) {
		l.failf(f.Pos, "%s cannot go in %s, which is not a section for code", f.Name, name)
	}
	s := l.section(name, Code)
	s.Align = max(s.Align, l.Align, PairBytes)
	size := InstBytes * len(f.Insts)
	placed := &Func{Func: f, Symbol: l.define(f.Pos, &Symbol{
		Name: f.Name, Type: elf.STT_FUNC, Global: !f.Local, Section: s, Offset: s.reserve(size, PairBytes), Size: size,
	})}
	for _, label := range f.Symbols {
		l.define(f.Pos, &Symbol{
			Name: label.Name, Temporary: strings.HasPrefix(label.Name, ".L"), Section: s, Offset: placed.Offset(label.Index),
		})
	}
	s.Funcs = append(s.Funcs, placed)
	return placed
}

// isReserved reports whether tools take a section of this name for other than code.
func isReserved(name string) bool {
	return isToolSection(name) || inFamily(name, "data", "rodata", "bss", "note")
}

// isToolSection reports whether a section of this name is one that only the writers make.
func isToolSection(name string) bool {
	return inFamily(name, "symtab", "strtab", "shstrtab", "rela", "spagen") || strings.HasPrefix(name, ".debug")
}

// inFamily reports whether name is ".family", or starts with ".family.".
func inFamily(name string, families ...string) bool {
	family, _, _ := strings.Cut(strings.TrimPrefix(name, "."), ".")
	return strings.HasPrefix(name, ".") && slices.Contains(families, family)
}

// constant returns the place of q in the pool. The pool has a section to itself,
// where it needs no padding and the linker merges it with those of other objects.
func (l *layout) constant(q isa.Quad) *Symbol {
	if l.constants[q] == nil {
		s := l.section(".rodata.cst16", Constants)
		offset, value := s.reserve(QuadBytes, QuadBytes), q.Bytes()
		copy(s.Bytes[offset:], value[:])
		l.constants[q] = l.define(mach.Pos{}, &Symbol{
			Name: fmt.Sprintf(".LC%d", len(l.constants)), Temporary: true, Section: s, Offset: offset,
		})
	}
	return l.constants[q]
}

func (l *layout) finish() {
	slices.SortStableFunc(l.file.Sections, func(a, b *Section) int { return cmp.Compare(a.Kind, b.Kind) })
	resident, overlaid := 0, 0
	for _, s := range l.file.Sections {
		s.reserve(0, s.Align) // GNU as rounds a section's size up too
		slices.SortStableFunc(s.Symbols, func(a, b *Symbol) int { return a.Offset - b.Offset })
		slices.SortStableFunc(s.Relocs, func(a, b Reloc) int { return a.Offset - b.Offset })
		if s.Kind == Code && s.Name != ".text" { // the linker may drop it, or overlay it on another
			overlaid = max(overlaid, s.Size)
		} else if s.Kind != Metadata {
			resident += s.Size
		}
	}
	if l.err == nil {
		l.err = l.file.checkSize(resident + overlaid)
	}
}

func (f *File) checkSize(size int) error {
	if size > isa.LocalStoreSize {
		return mach.Errorf(mach.Pos{File: f.Source}, "code and data take %d bytes, and the local store has %d", size, isa.LocalStoreSize)
	}
	return nil
}

// reserve pads the section to align, adds size bytes, and returns their offset.
func (s *Section) reserve(size, align int) int {
	s.Align = max(s.Align, align)
	start := AlignUp(s.Size, align)
	if s.Kind != Zeroed {
		s.Bytes = append(s.Bytes, make([]byte, start+size-s.Size)...)
	}
	for at := AlignUp(s.Size, InstBytes); s.Kind == Code && at < start; at += InstBytes {
		word, _ := isa.Inst{Op: [...]isa.Op{isa.NOP, isa.LNOP}[at/InstBytes%2]}.Encode()
		binary.BigEndian.PutUint32(s.Bytes[at:], word)
	}
	s.Size = start + size
	return start
}
