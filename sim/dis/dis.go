// Package dis disassembles SPU objects and executables.
//
// The text is for GNU as, which assembles it back to the same bytes and
// relocations. A comment gives each instruction's address and word. Sections
// that take no room in the local store, such as DWARF's, are left out.
package dis

import (
	"bytes"
	"debug/elf"
	"fmt"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim/internal/elfread"
)

// Disassemble returns the assembly text of an ELF file.
func Disassemble(file []byte) ([]byte, error) {
	f, err := Read(file)
	if err != nil {
		return nil, err
	}
	l := newListing(f)
	l.declareHomeless()
	for i := range f.Sections {
		if s := &f.Sections[i]; s.Allocated() && (s.Size > 0 || len(l.labels[i]) > 0) {
			l.section(i)
		}
	}
	return l.text.Bytes(), nil
}

// checkSizes refuses more than the file and the zeroed space of a local store could hold.
func checkSizes(f *elfread.File, fileBytes int) error {
	var total uint64
	for i := range f.Sections {
		if s := &f.Sections[i]; s.Allocated() || s.Code() {
			if total += s.Size; total > uint64(fileBytes)+isa.LocalStoreSize {
				return fmt.Errorf("section %q does not fit the local store", s.Name)
			}
		}
	}
	return nil
}

func segmentsAsSections(segments []elfread.Segment) []elfread.Section {
	sections := make([]elfread.Section, len(segments))
	for i, s := range segments {
		sections[i] = elfread.Section{Data: s.Data, SectionHeader: elf.SectionHeader{
			Name: fmt.Sprint(".segment", i), Flags: elf.SHF_ALLOC | elf.SHF_EXECINSTR, Addr: uint64(s.Addr), Size: uint64(len(s.Data)),
		}}
	}
	return sections
}

type listing struct {
	*elfread.File
	text    bytes.Buffer
	names   []string           // of each symbol, made unique and quoted
	labels  []map[uint32][]int // the symbols at each offset of each section
	jumps   []map[uint32]bool  // the offsets in each section that need a label of our own
	entries []map[uint32]bool  // the same, of the words in jump tables
}

func (l *listing) printf(format string, args ...any) { fmt.Fprintf(&l.text, format, args...) }

func (l *listing) section(index int) {
	s := &l.Sections[index]
	l.header(s)
	relocs := map[uint32][]elfread.Reloc{}
	for _, r := range s.Relocs {
		relocs[r.Offset] = append(relocs[r.Offset], r)
	}
	size := uint32(s.Size)
	for at := uint32(0); at < size; {
		l.define(index, at)
		run := uint32(1) // up to the next label or relocation
		for limit := size - at; run < limit && (s.Data == nil || run < bytesPerLine) && !l.labelled(index, at+run) && relocs[at+run] == nil; {
			run++
		}
		switch {
		case s.Data == nil:
			l.printf("\t.space %d\n", run)
		case s.Code() && at%4 == 0 && run >= 4:
			run = 4
			l.instruction(index, at, relocs[at])
		default:
			run = l.data(s.Data[at:at+run], relocs[at])
		}
		at += run
	}
	l.define(index, size)
}

func (l *listing) header(s *elfread.Section) {
	flags, kind := "a", "@progbits"
	if s.Writable() {
		flags += "w"
	}
	if s.Code() {
		flags += "x"
	}
	if s.Data == nil {
		kind = "@nobits"
	}
	if s.Flags&elf.SHF_MERGE != 0 && s.Flags&elf.SHF_STRINGS == 0 && s.Entsize > 0 {
		flags, kind = flags+"M", fmt.Sprint(kind, ",", s.Entsize)
	}
	l.printf("\n\t.section %s,%q,%s\n", quote(s.Name), flags, kind)
	// GNU as pads a section to its alignment, and ld does not.
	if align := s.Addralign; align > 1 && (!l.Executable || s.Size%align == 0) {
		l.printf("\t.balign %d\n", align)
	}
}

const bytesPerLine = 16

// data lists some of the bytes, and returns how many.
func (l *listing) data(data []byte, relocs []elfread.Reloc) uint32 {
	if len(relocs) == 1 && relocs[0].Type == isa.RelocADDR32 && bytes.HasPrefix(data, make([]byte, 4)) {
		l.printf("\t.long %s\n", l.target(relocs[0]))
		return 4
	}
	for _, r := range relocs {
		l.rawReloc(r)
	}
	directive, width := ".long", 4
	if len(data)%width != 0 {
		directive, width = ".byte", 1
	}
	var items []string
	for i := 0; i < len(data); i += width {
		items = append(items, fmt.Sprintf("%#x", data[i:i+width]))
	}
	l.printf("\t%s %s\n", directive, strings.Join(items, ","))
	return uint32(len(data))
}

func (l *listing) rawReloc(r elfread.Reloc) {
	l.printf("\t.reloc .,%s,%s\n", strings.TrimPrefix(r.Type.String(), "R_"), l.target(r))
}
