package debuginfo

import "debug/dwarf"

// The shapes of entry, numbered as abbreviations does.
const (
	unitEntry = iota + 1
	baseEntry
	vectorEntry
	arrayEntry
	boundEntry
	pointerEntry
	voidPointerEntry
	structEntry
	memberEntry
	functionEntry
	abstractEntry
	inlinedEntry
	blockEntry
	variableEntry
	parameterEntry
)

// Numbers of the standard that package dwarf does not export.
const (
	formAddr   = 0x01
	formData2  = 0x05
	formData4  = 0x06
	formString = 0x08
	formBlock1 = 0x0a
	formData1  = 0x0b
	formFlag   = 0x0c
	formUdata  = 0x0f
	formRef4   = 0x13

	attrGNUVector    = 0x2107
	languageAssembly = 0x8001
	encodingFloat    = 0x04
	encodingSigned   = 0x05
	encodingUnsigned = 0x07
	inlined          = 1
	opPlusConstant   = 0x23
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
	size, ranges, location := field{dwarf.AttrByteSize, formUdata}, field{dwarf.AttrRanges, formData4}, field{dwarf.AttrLocation, formData4}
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
	shape(baseEntry, dwarf.TagBaseType, 0, name, size, field{dwarf.AttrEncoding, formData1})
	shape(vectorEntry, dwarf.TagArrayType, 1, typ, field{attrGNUVector, formFlag})
	shape(arrayEntry, dwarf.TagArrayType, 1, typ)
	shape(boundEntry, dwarf.TagSubrangeType, 0, field{dwarf.AttrUpperBound, formUdata})
	shape(pointerEntry, dwarf.TagPointerType, 0, size, typ)
	shape(voidPointerEntry, dwarf.TagPointerType, 0, size)
	shape(structEntry, dwarf.TagStructType, 1, name, size)
	shape(memberEntry, dwarf.TagMember, 0, name, typ, field{dwarf.AttrDataMemberLoc, formBlock1})
	shape(functionEntry, dwarf.TagSubprogram, 1, name, file, line, field{dwarf.AttrExternal, formFlag}, low, high)
	shape(abstractEntry, dwarf.TagSubprogram, 0, name, field{dwarf.AttrInline, formData1})
	shape(inlinedEntry, dwarf.TagInlinedSubroutine, 1,
		field{dwarf.AttrAbstractOrigin, formRef4}, field{dwarf.AttrCallFile, formUdata}, field{dwarf.AttrCallLine, formUdata},
		field{dwarf.AttrCallColumn, formUdata}, ranges)
	shape(blockEntry, dwarf.TagLexDwarfBlock, 1, ranges)
	shape(variableEntry, dwarf.TagVariable, 0, name, file, line, typ, location)
	shape(parameterEntry, dwarf.TagFormalParameter, 0, name, file, line, typ, location)
	s.bytes(0)
}
