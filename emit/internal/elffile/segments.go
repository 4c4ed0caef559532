package elffile

import (
	"debug/elf"

	"github.com/spagen/spu/emit/internal/object"
)

// segment is sections that are loaded together.
type segment struct {
	flags    elf.ProgFlag
	sections []*object.Section
}

// segmentsOf gives a program one segment for code and constants, and one for any data.
func segmentsOf(f *object.File) []segment {
	text, data := segment{flags: elf.PF_R | elf.PF_X}, segment{flags: elf.PF_R | elf.PF_W}
	for _, s := range f.Sections {
		switch {
		case s.Overlay:
		case s.Kind < object.Writable:
			text.sections = append(text.sections, s)
		case s.Kind < object.Metadata:
			data.sections = append(data.sections, s)
		}
	}
	if data.sections == nil {
		return []segment{text}
	}
	return []segment{text, data}
}

// programHeaders rounds sizes up to whole quadwords, since loaders use DMA.
func (w *writer) programHeaders(segments []segment) []byte {
	var b []byte
	for _, seg := range segments {
		first := seg.sections[0]
		stored, size := 0, 0
		for _, s := range seg.sections {
			size = object.AlignUp(s.Address+s.Size-first.Address, object.QuadBytes)
			if s.Kind != object.Zeroed {
				stored = size
			}
		}
		offset := int(w.headers[w.index[first]].Off)
		w.padTo(offset + stored)
		b = words(b, int(elf.PT_LOAD), offset, first.Address, first.Address, stored, size, int(seg.flags), object.SegmentAlign)
	}
	return b
}
