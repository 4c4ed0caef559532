package dis

import "github.com/spagen/spu/sim/internal/elfread"

// An Object is an ELF file for the SPU, in which every index and offset is valid.
type Object = elfread.File

// A Section is a part of an Object, with its relocations.
type Section = elfread.Section

// A Reloc asks the linker to patch a word of a Section.
type Reloc = elfread.Reloc

// Read parses an object or an executable, for tools that go further than a listing.
// The result shares memory with file.
func Read(file []byte) (*Object, error) {
	f, err := elfread.Parse(file)
	if err != nil {
		return nil, err
	}
	if len(f.Sections) == 0 {
		f.Sections = segmentsAsSections(f.Segments)
	}
	return f, checkSizes(f, len(file))
}
