package object

import (
	"debug/elf"
	"encoding/binary"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// SegmentAlign is the alignment of a program's segments: that of the fastest DMA.
const SegmentAlign = 0x80

const (
	firstAddress = 0x80    // as with Sony's SDK, so that nothing lies at a null pointer
	stackTop     = 0x3fff0 // as with GNU ld
)

// Link makes the file a complete program: it gives each section an address, defines
// _end and __stack as GNU ld does, and applies the relocations.
func (f *File) Link() error {
	overlays, err := f.prepareOverlays()
	if err != nil {
		return err
	}
	end := f.assignAddresses(overlays)
	overlays.fillTable()
	if err := f.checkSize(end); err != nil {
		return err
	}
	whole := mach.Pos{File: f.Source}
	for _, sym := range f.Symbols {
		switch {
		case sym.Name == isa.EntrySymbol && sym.Type == elf.STT_FUNC:
			f.Entry = sym
		case sym.Section != nil, sym.Weak, sym.Linked != nil && sym.Linked.Kind == mach.Alias:
		case sym.Name == "_end":
			sym.Offset = end
		case sym.Name == "__stack":
			sym.Offset = stackTop
		default:
			return mach.Errorf(whole, "%s is not defined, and an executable is not linked with anything", sym.Name)
		}
	}
	if f.Entry == nil {
		return mach.Errorf(whole, "an executable needs a function named %s", isa.EntrySymbol)
	}
	for _, s := range f.Sections {
		for _, r := range s.Relocs {
			if err := s.apply(r); err != nil {
				return mach.Errorf(whole, "the address of %s does not fit: %v", r.Symbol.Name, err)
			}
		}
		s.Relocs = nil
	}
	return nil
}

// assignAddresses starts a new segment at the first section that can be written, after
// any regions. The file mirrors the memory of each segment, and then has the overlays.
func (f *File) assignAddresses(o overlays) (end int) {
	end = firstAddress
	writable, shift, fileEnd := false, SegmentAlign, 0
	for _, s := range f.Sections {
		switch {
		case s.Kind == Metadata:
			continue
		case s.Overlay:
			s.FileOffset = AlignUp(fileEnd, SegmentAlign)
			fileEnd = s.FileOffset + s.Size
			continue
		case s.Kind >= Writable && !writable:
			gap := AlignUp(end, SegmentAlign)
			end, writable = AlignUp(o.placeRegions(end), SegmentAlign), true
			shift -= end - gap
		}
		s.Address = AlignUp(end, s.Align)
		s.FileOffset, end = s.Address+shift, s.Address+s.Size
		if fileEnd = s.FileOffset; s.Kind != Zeroed {
			fileEnd += s.Size
		}
	}
	return AlignUp(end, QuadBytes)
}

func (s *Section) apply(r Reloc) error {
	value := int32(r.Symbol.Address()) + r.Addend
	if r.Type.Relative() {
		value -= int32(s.Address + r.Offset)
	}
	word, err := r.Type.Patch(binary.BigEndian.Uint32(s.Bytes[r.Offset:]), value)
	binary.BigEndian.PutUint32(s.Bytes[r.Offset:], word)
	return err
}

// Address is the symbol's offset in its section until the file is linked, and its
// place in the local store afterwards.
func (s *Symbol) Address() int {
	if s.Section == nil {
		return s.Offset
	}
	return s.Section.Address + s.Offset
}
