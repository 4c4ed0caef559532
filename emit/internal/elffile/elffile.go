// Package elffile writes an object as ELF: relocatable or, once linked, executable.
package elffile

import (
	"debug/elf"
	"encoding/binary"
	"slices"

	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/isa"
)

// The sizes of ELF32's records.
const (
	fileHeaderBytes    = 52
	programHeaderBytes = 32
	sectionHeaderBytes = 40
	symbolBytes        = 16
	relocBytes         = 12
)

type writer struct {
	file    *object.File
	out     []byte
	headers []elf.Section32
	names   stringTable
	index   map[*object.Section]int
}

// Bytes returns the ELF file of f.
func Bytes(f *object.File) []byte {
	w := &writer{file: f, headers: []elf.Section32{{}}, names: stringTable{0}, index: map[*object.Section]int{}}
	var segments []segment
	if f.Entry != nil {
		segments = segmentsOf(f)
	}
	w.out = make([]byte, fileHeaderBytes+programHeaderBytes*len(segments))
	for _, s := range f.Sections {
		w.content(s)
	}
	programHeaders := w.programHeaders(segments)
	w.tables()
	w.align(4)
	copy(w.out, append(w.fileHeader(len(segments)), programHeaders...))
	for _, h := range w.headers {
		w.out = words(w.out, h.Name, h.Type, h.Flags, h.Addr, h.Off, h.Size, h.Link, h.Info, h.Addralign, h.Entsize)
	}
	return w.out
}

// content writes a section of the object itself.
func (w *writer) content(s *object.Section) {
	h := elf.Section32{Type: uint32(elf.SHT_PROGBITS), Flags: uint32(flagsOf(s)), Addr: uint32(s.Address), Addralign: uint32(s.Align)}
	switch s.Kind {
	case object.Zeroed:
		h.Type = uint32(elf.SHT_NOBITS)
	case object.Constants:
		h.Entsize = object.QuadBytes
	}
	if s.FileOffset != 0 {
		w.padTo(s.FileOffset)
	} else {
		w.align(object.QuadBytes)
	}
	w.index[s] = w.add(s.Name, h, s.Bytes)
	w.headers[w.index[s]].Size = uint32(s.Size)
}

func flagsOf(s *object.Section) elf.SectionFlag {
	return [...]elf.SectionFlag{
		object.Code:      elf.SHF_ALLOC | elf.SHF_EXECINSTR,
		object.Constants: elf.SHF_ALLOC | elf.SHF_MERGE,
		object.ReadOnly:  elf.SHF_ALLOC,
		object.Writable:  elf.SHF_ALLOC | elf.SHF_WRITE,
		object.Zeroed:    elf.SHF_ALLOC | elf.SHF_WRITE,
		object.Metadata:  0,
	}[s.Kind]
}

// tables writes the symbols, the relocations and the names.
func (w *writer) tables() {
	symbols := w.symbolTable()
	w.align(4)
	symtab := w.add(".symtab", elf.Section32{
		Type: uint32(elf.SHT_SYMTAB), Link: uint32(len(w.headers) + 1), Info: symbols.firstGlobal, Addralign: 4, Entsize: symbolBytes,
	}, symbols.records)
	w.add(".strtab", elf.Section32{Type: uint32(elf.SHT_STRTAB), Addralign: 1}, symbols.names)
	w.align(4)
	for _, s := range w.file.Sections {
		if len(s.Relocs) > 0 {
			w.add(".rela"+s.Name, elf.Section32{
				Type: uint32(elf.SHT_RELA), Flags: uint32(elf.SHF_INFO_LINK),
				Link: uint32(symtab), Info: uint32(w.index[s]), Addralign: 4, Entsize: relocBytes,
			}, symbols.relocations(s.Relocs))
		}
	}
	const own = ".shstrtab"
	w.add(own, elf.Section32{Type: uint32(elf.SHT_STRTAB), Addralign: 1}, slices.Concat(w.names, []byte(own+"\x00")))
}

// add appends a section to the file, and returns its index.
func (w *writer) add(name string, h elf.Section32, content []byte) int {
	h.Name, h.Off, h.Size = w.names.add(name), uint32(len(w.out)), uint32(len(content))
	w.out = append(w.out, content...)
	w.headers = append(w.headers, h)
	return len(w.headers) - 1
}

func (w *writer) align(n int) { w.padTo(object.AlignUp(len(w.out), n)) }

func (w *writer) padTo(offset int) { w.out = append(w.out, make([]byte, max(offset-len(w.out), 0))...) }

// fileHeader describes a file whose section headers come next.
func (w *writer) fileHeader(segments int) []byte {
	kind, entry, programOffset, programBytes := elf.ET_REL, 0, 0, 0
	if w.file.Entry != nil {
		kind, entry, programOffset, programBytes = elf.ET_EXEC, w.file.Entry.Address(), fileHeaderBytes, programHeaderBytes
	}
	b := make([]byte, elf.EI_NIDENT, fileHeaderBytes)
	copy(b, elf.ELFMAG)
	b[elf.EI_CLASS], b[elf.EI_DATA], b[elf.EI_VERSION] = byte(elf.ELFCLASS32), byte(elf.ELFDATA2MSB), byte(elf.EV_CURRENT)
	b = halves(b, int(kind), isa.ELFMachine)
	b = words(b, int(elf.EV_CURRENT), entry, programOffset, len(w.out), 0)
	return halves(b, fileHeaderBytes, programBytes, segments, sectionHeaderBytes, len(w.headers), len(w.headers)-1)
}

type stringTable []byte

func (t *stringTable) add(s string) uint32 {
	if s == "" {
		return 0
	}
	offset := len(*t)
	*t = append(append(*t, s...), 0)
	return uint32(offset)
}

func words[T int | uint32](b []byte, values ...T) []byte {
	for _, v := range values {
		b = binary.BigEndian.AppendUint32(b, uint32(v))
	}
	return b
}

func halves(b []byte, values ...int) []byte {
	for _, v := range values {
		b = binary.BigEndian.AppendUint16(b, uint16(v))
	}
	return b
}
