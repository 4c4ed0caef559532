package mach

// Data is a run of bytes that stays together in a data section.
type Data struct {
	Kind    DataKind
	Align   int    // in bytes, a power of two
	Bytes   []byte // nil for Zeroed
	Size    int    // len(Bytes), or the size of a Zeroed run
	Symbols []DataSymbol
	Relocs  []DataReloc
	Pos     Pos
}

// DataKind selects the section of a Data.
type DataKind uint8

// The sections .data, .rodata and .bss.
const (
	Writable DataKind = iota
	ReadOnly
	Zeroed
)

// DataSymbol names an offset in a Data.
type DataSymbol struct {
	Name         string
	Offset, Size int
	Global       bool
}

// DataReloc asks the linker for an address in the word at Offset.
type DataReloc struct {
	Offset int
	Ref    Ref
}
