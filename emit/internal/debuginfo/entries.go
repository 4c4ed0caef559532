package debuginfo

import (
	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// A unit is the entries for one section of code. They refer to each other by offsets
// from its start.
type unit struct {
	*writer
	start    int
	files    *files
	types    map[mach.Type]int
	abstract map[string]int // what the inlined calls of one name have in common
}

// entries describes a unit, whose line table is the next to be written.
func (w *writer) entries(code *object.Section, files *files) {
	s := w.info
	u := &unit{w, s.len(), files, map[mach.Type]int{}, map[string]int{}}
	s.sized(func() {
		s.half(infoVersion)
		s.address(w.abbrev.Section, 0)
		s.bytes(addressBytes, unitEntry)
		s.string(w.source)
		s.string("spagen")
		s.half(languageAssembly)
		s.address(code, 0)
		s.address(code, code.Size)
		s.address(w.lines.Section, w.lines.len())
		for _, f := range code.Funcs {
			u.function(f)
		}
		s.bytes(0)
	})
}

// entry starts an entry, and returns its offset.
func (u *unit) entry(shape byte) int {
	u.info.bytes(shape)
	return u.info.len() - 1 - u.start
}

func (u *unit) function(f *object.Func) {
	s, root := u.info, scopesOf(f.Func)
	root.all(u.prepare)
	u.declaration(functionEntry, f.Name, f.Pos)
	if f.Local {
		s.bytes(0)
	} else {
		s.bytes(1)
	}
	s.address(f.Symbol.Section, f.Offset(0))
	s.address(f.Symbol.Section, f.Offset(len(f.Insts)))
	u.contents(f, root)
}

// prepare writes the entries that those of a scope refer to.
func (u *unit) prepare(s *scope) {
	for _, v := range s.vars {
		u.typeOf(v.Type)
	}
	if c := s.call; c != nil && c.Kind != mach.BodyCall && u.abstract[c.Name] == 0 {
		u.abstract[c.Name] = u.entry(abstractEntry)
		u.info.string(c.Name)
		u.info.bytes(inlined)
	}
}

func (u *unit) contents(f *object.Func, of *scope) {
	s := u.info
	for _, v := range of.vars {
		if v.Param {
			u.declaration(parameterEntry, v.Name, v.Pos)
		} else {
			u.declaration(variableEntry, v.Name, v.Pos)
		}
		s.word(u.typeOf(v.Type))
		u.locationList(f, v.Ranges)
	}
	for _, inner := range of.inner {
		if c := inner.call; c.Kind == mach.BodyCall {
			u.entry(blockEntry)
		} else {
			u.entry(inlinedEntry)
			s.word(u.abstract[c.Name])
			s.unsigned(u.files.number[c.At.File])
			s.unsigned(int(c.At.Line))
			s.unsigned(int(c.At.Col))
		}
		u.rangeList(f, inner.runs)
		u.contents(f, inner)
	}
	s.bytes(0)
}

func (u *unit) declaration(shape byte, name string, at mach.Pos) {
	u.entry(shape)
	u.info.string(name)
	u.info.unsigned(u.files.number[at.File])
	u.info.unsigned(int(at.Line))
}

// rangeList counts addresses from the start of the unit, so it needs no relocations.
func (w *writer) rangeList(f *object.Func, runs []mach.Span) {
	s := w.scopes
	w.info.address(s.Section, s.len())
	for _, r := range runs {
		s.word(f.Offset(r.From))
		s.word(f.Offset(r.To))
	}
	s.word(0)
	s.word(0)
}

// locationList counts addresses as rangeList does.
func (w *writer) locationList(f *object.Func, ranges []mach.VarRange) {
	s := w.locations
	w.info.address(s.Section, s.len())
	for _, r := range ranges {
		if r.From < r.To { // an empty range could read as the list's end
			s.word(f.Offset(r.From))
			s.word(f.Offset(r.To))
			w.register(r.Reg)
		}
	}
	s.word(0)
	s.word(0)
}

func (w *writer) register(r isa.Reg) {
	if r < shortRegs {
		w.locations.half(1)
		w.locations.bytes(opReg0 + byte(r))
	} else {
		w.locations.half(2)
		w.locations.bytes(opRegx, byte(r))
	}
}
