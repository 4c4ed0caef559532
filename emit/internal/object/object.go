// Package object lays a module out as sections, symbols and relocations.
//
// The ELF writer and the listing both work from it, and it makes every choice
// that an assembler could make the way that GNU as does. That is why a listing
// assembles to the same bytes and relocations as the object.
package object

import (
	"debug/elf"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// File is the content of an object file.
type File struct {
	Source   string
	Sections []*Section
	Symbols  []*Symbol // all but those of sections, in order of definition or first use
	Entry    *Symbol   // nil until the file is linked
}

// Kind is what a section holds.
type Kind uint8

// The kinds of section, in the order that they have in memory.
const (
	Code Kind = iota
	Constants
	ReadOnly
	Writable
	Zeroed
	Metadata // not loaded
)

// Section is a named run of bytes.
type Section struct {
	Name    string
	Kind    Kind
	Align   int
	Address int    // 0 until the file is linked
	Bytes   []byte // nil if Zeroed
	Size    int
	Relocs  []Reloc   // by offset
	Symbols []*Symbol // by offset
	Funcs   []*Func
	Runs    []Run   // of a section for code: what lies between the functions
	Start   *Symbol // stands for the section itself

	// Once the file is linked:
	FileOffset int  // unless it is Metadata
	Overlay    bool // the program loads it itself
}

// Run is bytes in a section for code that are no compiled function.
type Run struct{ Offset, Size, Align int }

// NewSection makes an empty section.
func NewSection(name string, kind Kind) *Section {
	s := &Section{Name: name, Kind: kind, Align: 1}
	s.Start = &Symbol{Type: elf.STT_SECTION, Section: s}
	return s
}

// Func is a function with its place.
type Func struct {
	*mach.Func
	Symbol *Symbol
	Refs   map[int]Reloc // by instruction: what its immediate names, left to the linker or not
}

// Offset is the place in the function's section of the instruction at index.
func (f *Func) Offset(index int) int { return f.Symbol.Offset + InstBytes*index }

// Symbol is a named place. An external one has no Section.
type Symbol struct {
	Name         string
	Type         elf.SymType
	Global       bool
	Temporary    bool // named only in the listing
	Section      *Section
	Offset, Size int

	Weak   bool
	Linked *mach.Linkage // if it is common, or an alias
}

// Reloc asks the linker to put Symbol + Addend in the word at Offset.
type Reloc struct {
	Offset int
	Type   isa.Reloc
	Symbol *Symbol
	Addend int32
}

// The sizes of an instruction, of a pair that can issue together, and of a register.
const (
	InstBytes = 4
	PairBytes = 8
	QuadBytes = 16
)

// AlignUp rounds n up to a multiple of align, a power of two.
func AlignUp(n, align int) int { return (n + align - 1) &^ (align - 1) }
