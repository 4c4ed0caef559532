package mach

import (
	"cmp"

	"github.com/spagen/spu/isa"
)

// Data is a run of bytes that stays together in a section.
type Data struct {
	Kind    DataKind
	Section string // empty for the usual one of its kind
	Align   int    // in bytes, a power of two
	Bytes   []byte // nil for Zeroed
	Size    int    // len(Bytes), or the size of a Zeroed run
	Symbols []DataSymbol
	Relocs  []DataReloc
	Pos     Pos
	Follows int // for Verbatim: how many of the module's functions come before it
}

// DataKind is what a Data's section is for.
type DataKind uint8

// The kinds of data.
const (
	Writable DataKind = iota
	ReadOnly
	Zeroed
	Verbatim // code that is already assembled, and the tables that lie among it
	Unloaded // for the linker or other tools
)

// Section is the name of the usual section of the kind. Unloaded has none.
func (k DataKind) Section() string {
	return [...]string{Writable: ".data", ReadOnly: ".rodata", Zeroed: ".bss", Verbatim: ".text", Unloaded: ""}[k]
}

// SectionName is the section that the data goes in.
func (d *Data) SectionName() string { return cmp.Or(d.Section, d.Kind.Section()) }

// DataSymbol names an offset in a Data.
type DataSymbol struct {
	Name         string
	Offset, Size int
	Global       bool
	Func         bool // it labels instructions
	Pos          Pos  // if it is not that of its Data
}

// DataReloc asks the linker for an address in the word at Offset.
type DataReloc struct {
	Offset int
	Ref    Ref
	Type   isa.Reloc // the zero value asks for the whole word
}

// Linkage tells the linker more of a symbol than that the module defines or uses it.
type Linkage struct {
	Name string
	Kind LinkageKind
	Pos  Pos

	Target      Ref  // for Alias; with no Symbol, the name stands for the number Addend
	Global      bool // for Alias
	Size, Align int  // for Common
}

// LinkageKind is what a Linkage says.
type LinkageKind uint8

// The kinds of linkage.
const (
	Weak   LinkageKind = iota // another object's definition wins, and with none it is 0
	Common                    // zeroed space that all objects which declare it share
	Alias                     // a second name for a place that the module defines
)
