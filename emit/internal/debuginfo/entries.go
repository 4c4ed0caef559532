package debuginfo

import (
	"debug/dwarf"

	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// The shapes of entry, numbered as abbreviations does.
const (
	unitEntry = iota + 1
	wordEntry
	vectorEntry
	lanesEntry
	functionEntry
	variableEntry
)

// Numbers of the standard that package dwarf does not export.
const (
	formAddr   = 0x01
	formData2  = 0x05
	formData4  = 0x06
	formString = 0x08
	formData1  = 0x0b
	formFlag   = 0x0c
	formUdata  = 0x0f
	formRef4   = 0x13

	attrGNUVector    = 0x2107
	languageAssembly = 0x8001
	encodingUnsigned = 0x07
	opReg0           = 0x50
	opRegx           = 0x90
	shortRegs        = 32
)

func (w *writer) abbreviations() {
	type field struct {
		attr dwarf.Attr
		form byte
	}
	name, typ := field{dwarf.AttrName, formString}, field{dwarf.AttrType, formRef4}
	low, high := field{dwarf.AttrLowpc, formAddr}, field{dwarf.AttrHighpc, formAddr}
	file, line := field{dwarf.AttrDeclFile, formUdata}, field{dwarf.AttrDeclLine, formUdata}
	s := w.abbrev
	shape := func(code int, tag dwarf.Tag, children byte, fields ...field) {
		s.bytes(byte(code), byte(tag), children)
		for _, f := range fields {
			s.unsigned(int(f.attr))
			s.bytes(f.form)
		}
		s.bytes(0, 0)
	}
	shape(unitEntry, dwarf.TagCompileUnit, 1,
		name, field{dwarf.AttrProducer, formString}, field{dwarf.AttrLanguage, formData2}, low, high, field{dwarf.AttrStmtList, formData4})
	shape(wordEntry, dwarf.TagBaseType, 0, name, field{dwarf.AttrByteSize, formData1}, field{dwarf.AttrEncoding, formData1})
	shape(vectorEntry, dwarf.TagArrayType, 1, typ, field{attrGNUVector, formFlag})
	shape(lanesEntry, dwarf.TagSubrangeType, 0, field{dwarf.AttrUpperBound, formData1})
	shape(functionEntry, dwarf.TagSubprogram, 1, name, file, line, field{dwarf.AttrExternal, formFlag}, low, high)
	shape(variableEntry, dwarf.TagVariable, 0, name, file, line, typ, field{dwarf.AttrLocation, formData4})
	s.bytes(0)
}

// entries describes a unit, whose line table is the next to be written.
func (w *writer) entries(code *object.Section, files *files) {
	s := w.info
	start := s.len()
	s.sized(func() {
		s.half(version)
		s.address(w.abbrev.Section, 0)
		s.bytes(addressBytes, unitEntry)
		s.string(w.source)
		s.string("spagen")
		s.half(languageAssembly)
		s.address(code, 0)
		s.address(code, code.Size)
		s.address(w.lines.Section, w.lines.len())
		vector := w.vectorType(start)
		for _, f := range code.Funcs {
			w.function(f, files, vector)
		}
		s.bytes(0)
	})
}

// vectorType describes a register as four words, and returns the type's offset in the unit.
func (w *writer) vectorType(unit int) int {
	s := w.info
	word := s.len() - unit
	s.bytes(wordEntry)
	s.string("unsigned int")
	s.bytes(4, encodingUnsigned)
	vector := s.len() - unit
	s.bytes(vectorEntry)
	s.word(word)
	s.bytes(1, lanesEntry, 3, 0)
	return vector
}

func (w *writer) function(f *object.Func, files *files, vector int) {
	s := w.info
	w.declaration(functionEntry, f.Name, f.Pos, files)
	if f.Local {
		s.bytes(0)
	} else {
		s.bytes(1)
	}
	s.address(f.Symbol.Section, f.Offset(0))
	s.address(f.Symbol.Section, f.Offset(len(f.Insts)))
	for _, v := range f.Vars {
		w.declaration(variableEntry, v.Name, v.Pos, files)
		s.word(vector)
		s.address(w.locations.Section, w.locations.len())
		w.locationList(f, v.Ranges)
	}
	s.bytes(0)
}

func (w *writer) declaration(entry byte, name string, at mach.Pos, files *files) {
	w.info.bytes(entry)
	w.info.string(name)
	w.info.unsigned(files.number[at.File])
	w.info.unsigned(int(at.Line))
}

// locationList counts addresses from the start of the unit, so it needs no relocations.
func (w *writer) locationList(f *object.Func, ranges []mach.VarRange) {
	s := w.locations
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
