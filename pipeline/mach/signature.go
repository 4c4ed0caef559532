package mach

// Signature describes a function of the standard ABI, for C headers and Go
// bindings.
type Signature struct {
	Doc    string
	Params []Param
	Result *Type // nil for void
}

// Param is a named parameter.
type Param struct {
	Name string
	Type Type
}

// Type is a scalar, a vector or a struct, or a pointer to one.
type Type struct {
	Elem    Elem
	Vector  bool    // a whole quadword of Elem
	Struct  *Struct // set in place of Elem
	Pointer bool
	Const   bool   // the function only reads through the pointer
	C       string // the spelling in a .cfunc line, if it came from one
}

// Elem is the type of a scalar or of a vector's lanes.
type Elem uint8

// The element types. Opaque is any other: a qword, or void behind a pointer.
const (
	Opaque Elem = iota
	Int8
	Uint8
	Int16
	Uint16
	Int32
	Uint32
	Int64
	Uint64
	Float32
	Float64
)

// Struct is a Go struct type as a kernel and C see it.
type Struct struct {
	Name        string
	GoPackage   string // the import path of its declaration
	Size, Align int
	Fields      []Field
}

// Field is a member of a Struct.
type Field struct {
	Name   string
	Type   Type
	Count  int // the length of an array of Type; 0 for a single one
	Offset int
}

// Types visits the type of each parameter, and that of any result.
func (s *Signature) Types(yield func(Type) bool) {
	for _, p := range s.Params {
		if !yield(p.Type) {
			return
		}
	}
	if s.Result != nil {
		yield(*s.Result)
	}
}

// Size is the bytes that a value of the type takes in the local store.
func (t Type) Size() int {
	switch {
	case t.Pointer:
		return Uint32.Size()
	case t.Struct != nil:
		return t.Struct.Size
	case t.Vector:
		return Opaque.Size()
	}
	return t.Elem.Size()
}

// Size is the bytes in an element. An Opaque one fills a quadword.
func (e Elem) Size() int {
	return [...]int{Opaque: 16, Int8: 1, Uint8: 1, Int16: 2, Uint16: 2, Int32: 4, Uint32: 4, Int64: 8, Uint64: 8, Float32: 4, Float64: 8}[e]
}
