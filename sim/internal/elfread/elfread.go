// Package elfread reads an SPU ELF file, and checks every index and offset in it
// so that its users need not.
package elfread

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/spagen/spu/isa"
)

// A File is a relocatable object or an executable.
type File struct {
	Executable bool
	Entry      uint32
	Segments   []Segment
	Sections   []Section    // by ELF index
	Symbols    []elf.Symbol // by ELF index
}

// A Segment is a part of an executable's image. Bytes past Data are zero.
type Segment struct {
	Addr, Size uint32
	Data       []byte
	Overlay    bool // the program loads it itself
}

// A Section is an ELF section with its relocations. Data is nil for zeroed space.
type Section struct {
	elf.SectionHeader
	Data   []byte
	Relocs []Reloc
}

// A Reloc patches the word at Offset, which lies inside its section's Data.
type Reloc struct {
	Type   isa.Reloc
	Offset uint32
	Symbol int
	Addend int32
}

// Allocated reports whether the section takes room in the local store.
func (s *Section) Allocated() bool { return s.Flags&elf.SHF_ALLOC != 0 }

// Code reports whether the section holds instructions.
func (s *Section) Code() bool { return s.Flags&elf.SHF_EXECINSTR != 0 }

// Writable reports whether the program may store to the section.
func (s *Section) Writable() bool { return s.Flags&elf.SHF_WRITE != 0 }

// Home returns the section that defines sym, or nil.
func (f *File) Home(sym *elf.Symbol) *Section {
	if sym.Section == elf.SHN_UNDEF || sym.Section >= elf.SHN_LORESERVE {
		return nil
	}
	return &f.Sections[sym.Section]
}

// Section returns the contents of the first section of that name, or nil.
func (f *File) Section(name string) []byte {
	for i := range f.Sections {
		if f.Sections[i].Name == name {
			return f.Sections[i].Data
		}
	}
	return nil
}

const segmentOverlay elf.ProgFlag = 1 << 27

// Parse reads a file. The result shares memory with data.
func Parse(data []byte) (*File, error) {
	if !bytes.HasPrefix(data, []byte(elf.ELFMAG)) {
		return nil, errors.New("not an ELF file")
	}
	raw, err := elf.NewFile(bytes.NewReader(data))
	switch {
	case err != nil:
		return nil, fmt.Errorf("damaged ELF file: %w", err)
	case raw.Machine != isa.ELFMachine:
		return nil, fmt.Errorf("an ELF file for %v, not for the SPU", raw.Machine)
	case raw.Class != elf.ELFCLASS32 || raw.Data != elf.ELFDATA2MSB:
		return nil, errors.New("not a 32-bit big-endian ELF file")
	case raw.Type != elf.ET_REL && raw.Type != elf.ET_EXEC:
		return nil, fmt.Errorf("an ELF file of type %v, not an object or an executable", raw.Type)
	}
	f := &File{Executable: raw.Type == elf.ET_EXEC, Entry: uint32(raw.Entry)}
	for _, read := range []func(*elf.File, []byte) error{f.readSegments, f.readSections, f.readSymbols, f.readRelocs} {
		if err := read(raw, data); err != nil {
			return nil, fmt.Errorf("damaged ELF file: %w", err)
		}
	}
	return f, nil
}

func (f *File) readSegments(raw *elf.File, data []byte) error {
	for i, p := range raw.Progs {
		switch {
		case p.Type != elf.PT_LOAD || p.Memsz == 0:
			continue
		case p.Off+p.Filesz > uint64(len(data)) || p.Filesz > p.Memsz:
			return fmt.Errorf("segment %d runs past the end of the file", i)
		case p.Vaddr+p.Memsz > isa.LocalStoreSize:
			return fmt.Errorf("segment %d runs past the end of the local store", i)
		}
		f.Segments = append(f.Segments, Segment{uint32(p.Vaddr), uint32(p.Memsz), data[p.Off : p.Off+p.Filesz], p.Flags&segmentOverlay != 0})
	}
	return nil
}

func (f *File) readSections(raw *elf.File, data []byte) error {
	f.Sections = make([]Section, len(raw.Sections))
	for i, s := range raw.Sections {
		section := &f.Sections[i]
		section.SectionHeader = s.SectionHeader
		switch {
		case s.Addralign&(s.Addralign-1) != 0:
			return fmt.Errorf("section %q has an alignment of %d", s.Name, s.Addralign)
		case s.Flags&elf.SHF_COMPRESSED != 0 && (s.Type != elf.SHT_PROGBITS || section.Allocated()):
			return fmt.Errorf("section %q is compressed", s.Name)
		case s.Type == elf.SHT_NOBITS || s.Type == elf.SHT_NULL || s.Flags&elf.SHF_COMPRESSED != 0:
		case s.Offset+s.FileSize > uint64(len(data)):
			return fmt.Errorf("section %q runs past the end of the file", s.Name)
		default:
			section.Data = data[s.Offset : s.Offset+s.FileSize]
		}
	}
	return nil
}

func (f *File) readSymbols(raw *elf.File, _ []byte) error {
	symbols, err := raw.Symbols()
	if err != nil && !errors.Is(err, elf.ErrNoSymbols) {
		return err
	}
	f.Symbols = append([]elf.Symbol{{Section: elf.SHN_ABS}}, symbols...)
	for _, sym := range symbols {
		if int(sym.Section) >= len(f.Sections) && sym.Section != elf.SHN_ABS && sym.Section != elf.SHN_COMMON {
			return fmt.Errorf("symbol %q is in no section", sym.Name)
		}
	}
	if len(f.Sections) >= int(elf.SHN_LORESERVE) {
		return errors.New("too many sections")
	}
	return nil
}

func (f *File) readRelocs(*elf.File, []byte) error {
	for i := range f.Sections {
		switch table := &f.Sections[i]; {
		case f.Executable || table.Type != elf.SHT_RELA && table.Type != elf.SHT_REL:
		case table.Type == elf.SHT_REL || int64(table.Info) >= int64(len(f.Sections)) || len(table.Data)%relocBytes != 0:
			return fmt.Errorf("section %q is not a table of SPU relocations", table.Name)
		default:
			if err := f.Sections[table.Info].readRelocs(table.Data, len(f.Symbols)); err != nil {
				return err
			}
		}
	}
	return nil
}

const relocBytes = 12

func (s *Section) readRelocs(table []byte, symbols int) error {
	if s.Flags&elf.SHF_COMPRESSED != 0 {
		return nil
	}
	if s.Relocs != nil {
		return fmt.Errorf("section %q has two tables of relocations", s.Name)
	}
	s.Relocs = make([]Reloc, 0, len(table)/relocBytes)
	for be := binary.BigEndian; len(table) > 0; table = table[relocBytes:] {
		info := be.Uint32(table[4:])
		r := Reloc{isa.Reloc(elf.R_TYPE32(info)), be.Uint32(table), int(elf.R_SYM32(info)), int32(be.Uint32(table[8:]))}
		switch {
		case r.Type == isa.RelocNONE:
			continue
		case !r.Type.Valid():
			return fmt.Errorf("section %q has the unknown %v", s.Name, r.Type)
		case r.Symbol >= symbols:
			return fmt.Errorf("a relocation of section %q names no symbol", s.Name)
		case uint64(r.Offset)+uint64(r.Type.Bytes()) > uint64(len(s.Data)):
			return fmt.Errorf("a relocation lies outside section %q", s.Name)
		}
		s.Relocs = append(s.Relocs, r)
	}
	return nil
}
