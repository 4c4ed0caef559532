package isa

import (
	"fmt"
	"math"
)

// ELFMachine is the SPU's number in an ELF header's e_machine.
const ELFMachine = 23

// A Reloc is an ELF relocation type, with its number in the SPU's ABI.
type Reloc uint8

// The relocation types: RelocADDR10 is R_SPU_ADDR10.
const (
	RelocNONE Reloc = iota
	RelocADDR10
	RelocADDR16
	RelocADDR16HI
	RelocADDR16LO
	RelocADDR18
	RelocADDR32
	RelocREL16
	RelocADDR7
	RelocREL9
	RelocREL9I
	RelocADDR10I
	RelocADDR16I
	RelocREL32
	RelocADDR16X
	RelocPPU32
	RelocPPU64
	RelocADDPIC
)

var relocs = [...]struct {
	name     string
	field    bitField
	legal    Range
	relative bool
}{
	RelocNONE:     {"NONE", bitField{}, Range{math.MinInt32, math.MaxInt32}, false},
	RelocADDR10:   {"ADDR10", bitField{0x00ffc000, 4}, Range{-16384, 16383}, false},
	RelocADDR16:   {"ADDR16", bitField{0x007fff80, 2}, Range{-262144, 262143}, false},
	RelocADDR16HI: {"ADDR16_HI", bitField{0x007fff80, 16}, Range{math.MinInt32, math.MaxInt32}, false},
	RelocADDR16LO: {"ADDR16_LO", bitField{0x007fff80, 0}, Range{math.MinInt32, math.MaxInt32}, false},
	RelocADDR18:   {"ADDR18", bitField{0x01ffff80, 0}, Range{-262144, 262143}, false},
	RelocADDR32:   {"ADDR32", bitField{0xffffffff, 0}, Range{math.MinInt32, math.MaxInt32}, false},
	RelocREL16:    {"REL16", bitField{0x007fff80, 2}, Range{-262144, 262143}, true},
	RelocADDR7:    {"ADDR7", bitField{0x001fc000, 0}, Range{math.MinInt32, math.MaxInt32}, false},
	RelocREL9:     {"REL9", bitField{0x0180007f, 2}, Range{-1024, 1023}, true},
	RelocREL9I:    {"REL9I", bitField{0x0000c07f, 2}, Range{-1024, 1023}, true},
	RelocADDR10I:  {"ADDR10I", bitField{0x00ffc000, 0}, Range{-512, 511}, false},
	RelocADDR16I:  {"ADDR16I", bitField{0x007fff80, 0}, Range{-32768, 32767}, false},
	RelocREL32:    {"REL32", bitField{0xffffffff, 0}, Range{math.MinInt32, math.MaxInt32}, true},
	RelocADDR16X:  {"ADDR16X", bitField{0x007fff80, 0}, Range{-65536, 65535}, false},
	RelocPPU32:    {"PPU32", bitField{0xffffffff, 0}, Range{math.MinInt32, math.MaxInt32}, false},
	RelocPPU64:    {"PPU64", bitField{0xffffffff, 0}, Range{math.MinInt32, math.MaxInt32}, false},
	RelocADDPIC:   {"ADD_PIC", bitField{}, Range{math.MinInt32, math.MaxInt32}, false},
}

// Valid reports whether the ABI defines r.
func (r Reloc) Valid() bool { return int(r) < len(relocs) }

// String returns the ABI's name, such as "R_SPU_REL16".
func (r Reloc) String() string {
	if !r.Valid() {
		return fmt.Sprintf("relocation type %d", uint8(r))
	}
	return "R_SPU_" + relocs[r].name
}

// Relative reports whether r's value counts from the address of the word it patches.
func (r Reloc) Relative() bool { return relocs[r].relative }

// Bytes is the size of what r patches.
func (r Reloc) Bytes() int {
	if r == RelocPPU64 {
		return 8
	}
	return 4
}

// Patch returns word with r's field replaced by value: symbol plus addend, less
// the word's address if r is relative. For RelocPPU64, word is the low half.
func (r Reloc) Patch(word uint32, value int32) (uint32, error) {
	row := &relocs[r]
	if !row.legal.Contains(int64(value)) {
		return word, fmt.Errorf("%v: %d is outside %d..%d", r, value, row.legal.Min, row.legal.Max)
	}
	return word&^row.field.mask | row.field.place(value), nil
}
