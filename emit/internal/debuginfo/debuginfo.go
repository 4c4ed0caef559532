// Package debuginfo writes DWARF 3: source lines, variables with their types, scopes
// and registers, macros and Go helpers as inlined calls, and call frames. It also writes
// the places of loops, and the source's promises.
//
// Each section of code is a compilation unit, which lets the linker drop or overlay
// one without harm to the rest.
package debuginfo

import "github.com/spagen/spu/emit/internal/object"

const (
	infoVersion  = 3
	version      = 2 // of the other sections, which need nothing newer
	addressBytes = 4
)

type writer struct {
	source                                                       string
	info, abbrev, lines, locations, scopes, ranges, frame, loops section
}

// Sections returns the debug information of f.
func Sections(f *object.File) []*object.Section {
	w := &writer{
		source:    f.Source,
		info:      newSection(".debug_info"),
		abbrev:    newSection(".debug_abbrev"),
		lines:     newSection(".debug_line"),
		locations: newSection(".debug_loc"),
		scopes:    newSection(".debug_ranges"),
		ranges:    newSection(".debug_aranges"),
		loops:     newSection(".spagen.loops"),
		frame:     newSection(".debug_frame"),
	}
	w.abbreviations()
	w.commonFrame()
	for _, code := range f.Sections {
		if len(code.Funcs) > 0 {
			w.unit(code)
		}
	}
	if w.info.len() == 0 {
		return nil
	}
	return filled(w.info, w.abbrev, w.lines, w.locations, w.scopes, w.ranges, w.frame, w.loops)
}

// filled finishes those of the sections that hold anything.
func filled(all ...section) (sections []*object.Section) {
	for _, s := range all {
		if s.Size = s.len(); s.Size > 0 {
			sections = append(sections, s.Section)
		}
	}
	return sections
}

func (w *writer) unit(code *object.Section) {
	files := filesOf(code, w.source)
	w.addressRange(code)
	w.entries(code, files)
	w.lineTable(code, files)
	for _, f := range code.Funcs {
		w.functionFrame(f)
		w.loopRecords(f)
	}
}

// addressRange indexes the unit that is about to be written.
func (w *writer) addressRange(code *object.Section) {
	s := w.ranges
	s.sized(func() {
		s.half(version)
		s.address(w.info.Section, w.info.len())
		s.bytes(addressBytes, 0)
		s.word(0) // pairs start on a multiple of their size
		s.address(code, 0)
		s.word(code.Size)
		s.word(0)
		s.word(0)
	})
}
