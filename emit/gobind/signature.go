package gobind

import (
	"go/token"
	"path"
	"strconv"
	"strings"
	"unicode"

	"github.com/dave/jennifer/jen"

	"github.com/spagen/spu/pipeline/mach"
)

// signature is a kernel's parameters as Go has them.
type signature struct {
	typeParams, params, args []jen.Code
	taken                    map[string]bool
}

func newSignature(from *mach.Signature, object string) *signature {
	s := &signature{taken: map[string]bool{
		"_": true, "t": true, "options": true, "run": true, "isa": true, "simtest": true, "testing": true, object: true,
	}}
	for t := range from.Types {
		if t.Struct != nil {
			s.taken[t.Struct.Name], s.taken[path.Base(t.Struct.GoPackage)] = true, true
		}
	}
	for i, p := range from.Params {
		if !token.IsIdentifier(p.Name) && !token.IsKeyword(p.Name) {
			p.Name = "arg" + strconv.Itoa(i)
		}
		name := s.declare(p.Name)
		s.params = append(s.params, jen.Id(name).Add(s.paramType(name, p.Type)))
		s.args = append(s.args, jen.Id(name))
	}
	return s
}

// declare returns a name that hides nothing.
func (s *signature) declare(name string) string {
	for s.taken[name] || jen.IsReservedWord(name) {
		name += "_"
	}
	s.taken[name] = true
	return name
}

func (s *signature) paramType(name string, t mach.Type) jen.Code {
	if !t.Pointer {
		return valueType(t)
	}
	t.Pointer = false
	var choice jen.Code
	switch {
	case t.Struct != nil || t.Elem != mach.Opaque && !t.Vector:
		return jen.Index().Add(valueType(t))
	case t.Elem == mach.Opaque:
		choice = jen.Any()
	default:
		choice = jen.Union(elemType(t.Elem), valueType(t))
	}
	elem := s.declare(exported(name))
	s.typeParams = append(s.typeParams, jen.Id(elem).Add(choice))
	return jen.Index().Id(elem)
}

// valueType is the Go type of what a register holds. An address is a number.
func valueType(t mach.Type) jen.Code {
	switch {
	case t.Pointer:
		return jen.Uint32()
	case t.Struct != nil:
		return jen.Qual(t.Struct.GoPackage, t.Struct.Name)
	case t.Elem == mach.Opaque:
		return valueType(mach.Type{Elem: mach.Uint8, Vector: true})
	case t.Vector:
		return jen.Index(jen.Lit(t.Size() / t.Elem.Size())).Add(elemType(t.Elem))
	}
	return elemType(t.Elem)
}

func elemType(e mach.Elem) jen.Code {
	return jen.Id([...]string{
		mach.Int8: "int8", mach.Uint8: "byte", mach.Int16: "int16", mach.Uint16: "uint16", mach.Int32: "int32",
		mach.Uint32: "uint32", mach.Int64: "int64", mach.Uint64: "uint64", mach.Float32: "float32", mach.Float64: "float64",
	}[e])
}

// exported turns saxpy_x4 into SaxpyX4. It keeps numbers apart: fir_1_16 is Fir1_16.
func exported(name string) string {
	var camel []rune
	for word := range strings.FieldsFuncSeq(name, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
		letters := []rune(word)
		if len(camel) > 0 && unicode.IsDigit(camel[len(camel)-1]) && unicode.IsDigit(letters[0]) {
			camel = append(camel, '_')
		}
		letters[0] = unicode.ToUpper(letters[0])
		camel = append(camel, letters...)
	}
	if !token.IsExported(string(camel)) {
		return "X" + string(camel)
	}
	return string(camel)
}
