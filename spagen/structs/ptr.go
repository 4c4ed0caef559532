package structs

import (
	"math/bits"

	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen"
)

// Ptr points into an array of structs. It is aligned as the C struct is: to 16
// bytes, if that has a vector.
type Ptr struct {
	t     Type
	bytes spagen.Ptr[spagen.U8]
}

// Param declares the function's next parameter, a pointer to structs whose
// accesses are in the given memory groups.
func Param(f *spagen.Func, name string, t Type, groups ...spagen.Group) Ptr {
	register := f.ParamOfType(name, mach.Type{Struct: t.layout, Pointer: true})
	return At(t, spagen.As[spagen.Ptr[spagen.U8]](register).In(groups...))
}

// At takes p to point to structs of type t.
func At[T spagen.Value](t Type, p spagen.Ptr[T]) Ptr {
	bytes := spagen.Cast[spagen.U8](p)
	if t.layout != nil && t.layout.Align == quadBytes {
		bytes = bytes.Aligned()
	}
	return Ptr{t, bytes}
}

// Bytes is the same address as a plain pointer: for a call, or a [spagen.Var].
func (p Ptr) Bytes() spagen.Ptr[spagen.U8] { return p.bytes }

// Add is p moved on by n structs.
func (p Ptr) Add(n int) Ptr { return Ptr{p.t, p.bytes.Add(n * p.t.Size())} }

// Index is the address of struct i.
func (p Ptr) Index(i spagen.I32) Ptr {
	size := uint(max(p.t.Size(), 1))
	if bits.OnesCount(size) == 1 {
		return At(p.t, p.bytes.AddBytes(i.ShiftLeft(bits.TrailingZeros(size))))
	}
	return At(p.t, p.bytes.AddBytes(i.Mul(i.Func().I32(int32(size)))))
}

// Walk is p in the loop's first trip, and n structs further in each one after.
func (p Ptr) Walk(l *spagen.Loop, n int) Ptr { return Ptr{p.t, p.bytes.Walk(l, n*p.t.Size())} }

// After is where the walk that began at p stands once its loop has ended.
func (p Ptr) After(l *spagen.Loop) Ptr { return At(p.t, p.bytes.After(l)) }

// Struct points to a field that is a struct, or to the first of an array of them.
func (p Ptr) Struct(path string) Ptr {
	f, found := p.find(path)
	if found && f.Type.Struct == nil {
		p.errorf("%s.%s is no struct", p.t.layout.Name, path)
	}
	return Ptr{Type{f.Type.Struct}, p.bytes.Add(f.Offset)}
}

// Field points to a field, or to the first element of one that is an array. The
// path is the field's name, or names with dots between them.
//
// T must have the field's lanes: an F32x4 or an F32 for a [4]float32, say. A vector
// also fits a longer array that is aligned for it. A Quad fits any field that
// starts a quadword, and a pointer fits a uint32.
func Field[T spagen.Value](p Ptr, path string) spagen.Ptr[T] {
	f, found := p.find(path)
	if want := spagen.CType[T](); found {
		name := p.t.layout.Name + "." + path
		if want.Pointer {
			want = mach.Type{Elem: mach.Uint32}
		}
		switch bytes := f.Type.Size() * max(f.Count, 1); {
		case want.Elem != mach.Opaque && (want.Elem != f.Type.Elem || bytes%want.Size() != 0):
			var t T
			p.errorf("%s holds %s, and cannot be read as %T", name, describe(f), t)
		case want.Vector && (f.Offset%quadBytes != 0 || p.t.Size()%quadBytes != 0):
			p.errorf("%s is at byte %d of %d, and a vector needs both to be multiples of 16", name, f.Offset, p.t.Size())
		case want.Vector && p.t.layout.Align < quadBytes:
			p.errorf("%s is in a struct without vectors, which C does not align to 16: declare it with arrays of 16 bytes", name)
		}
	}
	return spagen.Cast[T](p.bytes.Add(f.Offset))
}

func describe(f mach.Field) string {
	if f.Type.Struct != nil {
		return f.Type.Struct.Name
	}
	return [...]string{
		mach.Int8: "int8", mach.Int16: "int16", mach.Int32: "int32", mach.Int64: "int64", mach.Float32: "float32",
		mach.Uint8: "uint8", mach.Uint16: "uint16", mach.Uint32: "uint32", mach.Uint64: "uint64", mach.Float64: "float64",
	}[f.Type.Elem]
}

func (p Ptr) find(path string) (mach.Field, bool) {
	if p.t.layout == nil {
		return mach.Field{}, false
	}
	f, err := p.t.find(path)
	if err != nil {
		p.errorf("%v", err)
	}
	return f, err == nil
}

func (p Ptr) errorf(format string, args ...any) { p.bytes.Func().Module().Errorf(format, args...) }
