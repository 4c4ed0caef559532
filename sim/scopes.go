package sim

import (
	"bytes"
	"debug/dwarf"
	"encoding/binary"
	"encoding/json"
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
)

// A funcKey tells functions apart where overlays share addresses.
type funcKey struct {
	name  string
	start uint32
}

// funcInfo is what the debug information says of one function.
type funcInfo struct {
	inlined []inlinedCall // each before those within it
	vars    []variableInfo
	loops   []loopRecord
}

type inlinedCall struct {
	Frame // the callee, and the line of the call
	spans []span
}

type variableInfo struct {
	Variable
	span
}

// A loopRecord is a line of .spagen.loops. Places are bytes from the function's start.
type loopRecord struct {
	Loop
	Func  string
	Size  uint32      // of the function, since local ones can share a name
	Spans [][2]uint32 // with those of inner loops, which come later
}

func readScopes(units []*unit) map[funcKey]*funcInfo {
	funcs := map[funcKey]*funcInfo{}
	for _, u := range units {
		u.readScopes(funcs)
	}
	return funcs
}

// A scopeReader walks the DWARF entries of one unit.
type scopeReader struct {
	*dwarf.Data
	entries   *dwarf.Reader
	locations []byte
	loops     map[string][]loopRecord

	base  uint32 // of the compile unit
	dir   string
	depth int
	files []*dwarf.LineFile
}

// readScopes adds what it can: damaged information is no reason not to run.
func (u *unit) readScopes(funcs map[funcKey]*funcInfo) {
	defer func() { _ = recover() }() // neither debug/dwarf nor locate is hardened against it
	data, locations, err := u.dwarf()
	if err != nil {
		return
	}
	r := scopeReader{Data: data, entries: data.Reader(), locations: locations, loops: map[string][]loopRecord{}}
	for line := range bytes.Lines(u.Section(".spagen.loops")) {
		if l := (loopRecord{}); json.Unmarshal(line, &l) == nil {
			r.loops[l.Func] = append(r.loops[l.Func], l)
		}
	}
	for e := r.next(); e != nil; e = r.next() {
		switch spans := r.spans(e); {
		case e.Tag == dwarf.TagCompileUnit:
			r.enterUnit(e)
		case e.Tag == dwarf.TagSubprogram && len(spans) > 0:
			name, whole := r.name(e), spans[0]
			f := &funcInfo{loops: slices.DeleteFunc(slices.Clone(r.loops[name]), func(l loopRecord) bool { return l.Size != whole.end-whole.start })}
			funcs[funcKey{name, whole.start}] = f
			r.children(e, f, "", spans)
		}
	}
}

func (r *scopeReader) next() *dwarf.Entry {
	e, _ := r.entries.Next()
	return e
}

func (r *scopeReader) enterUnit(e *dwarf.Entry) {
	base, _ := e.Val(dwarf.AttrLowpc).(uint64)
	r.base, r.files = uint32(base), nil
	r.dir, _ = e.Val(dwarf.AttrCompDir).(string)
	if table, _ := r.LineReader(e); table != nil {
		r.files = table.Files()
	}
}

func (r *scopeReader) children(parent *dwarf.Entry, f *funcInfo, scope string, within []span) {
	const deepest = 1 << 12 // four times what macros can nest
	if r.depth++; r.depth > deepest {
		panic("the entries nest too deeply")
	}
	defer func() { r.depth-- }()
	for parent.Children {
		switch e := r.next(); {
		case e == nil || e.Tag == 0:
			return
		case e.Tag == dwarf.TagInlinedSubroutine:
			call := inlinedCall{Frame{Function: r.name(e)}, r.spans(e)}
			if file, _ := e.Val(dwarf.AttrCallFile).(int64); file < int64(len(r.files)) && r.files[file] != nil {
				line, _ := e.Val(dwarf.AttrCallLine).(int64)
				call.File, call.Line = relativeTo(r.dir, r.files[file].Name), int(line)
			}
			f.inlined = append(f.inlined, call)
			r.children(e, f, call.Function, call.spans)
		case e.Tag == dwarf.TagLexDwarfBlock:
			r.children(e, f, scope, r.spans(e))
		case e.Tag == dwarf.TagVariable || e.Tag == dwarf.TagFormalParameter:
			r.locate(e, f, Variable{Name: r.name(e), Scope: scope, Type: r.typeOf(e)}, within)
		default:
			r.entries.SkipChildren()
		}
	}
}

// relativeTo names a file as its compiler was given it, without its working directory.
func relativeTo(dir, file string) string {
	if dir == "" {
		return file
	}
	return strings.TrimPrefix(file, dir+"/")
}

func (r *scopeReader) spans(e *dwarf.Entry) (spans []span) {
	ranges, _ := r.Ranges(e)
	for _, pair := range ranges {
		spans = append(spans, span{uint32(pair[0]), uint32(pair[1])})
	}
	return spans
}

// attribute also looks in the entry that e is an instance of.
func (r *scopeReader) attribute(e *dwarf.Entry, attr dwarf.Attr) any {
	if origin, has := e.Val(dwarf.AttrAbstractOrigin).(dwarf.Offset); has && e.Val(attr) == nil {
		entries := r.Reader()
		entries.Seek(origin)
		e, _ = entries.Next()
	}
	return e.Val(attr)
}

func (r *scopeReader) name(e *dwarf.Entry) string {
	name, _ := r.attribute(e, dwarf.AttrName).(string)
	return name
}

// locate notes where a variable is in a register. Other places are passed over.
func (r *scopeReader) locate(e *dwarf.Entry, f *funcInfo, v Variable, within []span) {
	const opReg0, opReg31, opRegx = 0x50, 0x6f, 0x90
	note := func(place []byte, s span) {
		switch {
		case len(place) == 1 && opReg0 <= place[0] && place[0] <= opReg31:
			v.Reg = isa.Reg(place[0] - opReg0)
		case len(place) == 2 && place[0] == opRegx && place[1] < isa.NumRegs:
			v.Reg = isa.Reg(place[1])
		default:
			return
		}
		f.vars = append(f.vars, variableInfo{v, s})
	}
	switch location := e.Val(dwarf.AttrLocation).(type) {
	case []byte:
		for _, s := range within {
			note(location, s)
		}
	case int64:
		be := binary.BigEndian
		for list := r.locations[min(location, int64(len(r.locations))):]; len(list) > 0 && be.Uint64(list) != 0; {
			end := 10 + int(be.Uint16(list[8:]))
			note(list[10:end], span{r.base + be.Uint32(list), r.base + be.Uint32(list[4:])})
			list = list[end:]
		}
	}
}

func (r *scopeReader) typeOf(e *dwarf.Entry) Type {
	offset, _ := r.attribute(e, dwarf.AttrType).(dwarf.Offset)
	of, _ := r.Type(offset)
	t := Type{Scalar: true}
	for range 16 { // a damaged chain could go round
		switch kind := of.(type) {
		case *dwarf.TypedefType:
			of = kind.Type
		case *dwarf.QualType:
			of = kind.Type
		case *dwarf.ArrayType:
			of, t.Scalar = kind.Type, false
		case *dwarf.PtrType:
			t.Lanes = isa.WordLanes
			return t
		case *dwarf.FloatType:
			t.Lanes = map[int64]isa.Lanes{4: isa.SingleLanes, 8: isa.DoubleLanes}[kind.Size()]
			return t
		case *dwarf.IntType, *dwarf.CharType:
			t.Lanes, t.Signed = integerLanes(of.Size()), true
			return t
		case *dwarf.UintType, *dwarf.UcharType:
			t.Lanes = integerLanes(of.Size())
			return t
		}
	}
	return Type{}
}

func integerLanes(bytes int64) isa.Lanes {
	return map[int64]isa.Lanes{1: isa.ByteLanes, 2: isa.HalfwordLanes, 4: isa.WordLanes, 8: isa.DoublewordLanes}[bytes]
}
