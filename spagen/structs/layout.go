// Package structs lets a kernel work on arrays of a Go struct type. The kernel
// takes its field offsets from the Go declaration, the C header gets a matching
// struct with static assertions, and the Go bindings take a slice of the type.
//
// Fields are sized numbers, bools, structs and arrays of those, each at a multiple
// of its own size as in Go and C. An array of 16 bytes of numbers is a vector, and
// must lie at a multiple of 16: pad with blank fields.
//
// This package needs golang.org/x/tools. Since go mod tidy does not see a generator
// that the build ignores, give it a blank import in a file that the build has.
package structs

import (
	"fmt"
	"go/types"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/internal/progress"
)

const quadBytes = 16

// Type is the layout of a Go struct type.
type Type struct {
	layout *mach.Struct // nil after a mistake, which has been reported
}

// Package is the declarations of a Go package.
type Package struct {
	m      *spagen.Module
	loaded *packages.Package // nil after a mistake
}

// Load reads the source of a package, which is named as the go command names one:
// "." is the one that go generate runs in. It need not compile, apart from the
// types that are asked for. Mistakes go to the module.
func Load(m *spagen.Module, pkg string) Package {
	defer progress.Start(os.Stderr, "reading Go types").Stop()
	found, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes | packages.NeedSyntax}, pkg)
	switch {
	case err != nil:
		m.Errorf("cannot load package %s: %v", pkg, err)
	case len(found) != 1:
		m.Errorf("%s names %d packages, not one", pkg, len(found))
	case len(found[0].Syntax) == 0 && len(found[0].Errors) > 0:
		m.Errorf("cannot load package %s: %s", pkg, found[0].Errors[0].Msg)
	default:
		return Package{m, found[0]}
	}
	return Package{}
}

// Type lays out the package's struct type of that name.
func (p Package) Type(name string) Type {
	if p.loaded == nil {
		return Type{}
	}
	r := reader{m: p.m}
	object, isType := p.loaded.Types.Scope().Lookup(name).(*types.TypeName)
	if !isType {
		r.errorf("package %s has no type %s", p.loaded.Name, name)
	} else if declared := namedStruct(object.Type()); declared == nil {
		r.errorf("%s is no struct type, or has type parameters", name)
	} else if layout := r.layout(declared, name); !r.failed {
		return Type{layout}
	}
	return Type{}
}

// Size is the bytes from one struct to the next in an array.
func (t Type) Size() int {
	if t.layout == nil {
		return 0
	}
	return t.layout.Size
}

func namedStruct(t types.Type) *types.Named {
	if named, ok := types.Unalias(t).(*types.Named); ok && named.TypeParams() == nil {
		if _, ok := named.Underlying().(*types.Struct); ok {
			return named
		}
	}
	return nil
}

// reader lays out structs, and reports every field that is at fault.
type reader struct {
	m      *spagen.Module
	failed bool
}

func (r *reader) errorf(format string, args ...any) {
	r.m.Errorf(format, args...)
	r.failed = true
}

func (r *reader) layout(declared *types.Named, path string) *mach.Struct {
	sizes, fields := types.SizesFor("gc", "amd64"), slices.Collect(declared.Underlying().(*types.Struct).Fields())
	s := &mach.Struct{Name: declared.Obj().Name(), GoPackage: declared.Obj().Pkg().Path(), Align: 1}
	for _, v := range fields {
		s.Fields = append(s.Fields, r.field(v, path+"."+v.Name()))
	}
	if r.failed {
		return s
	}
	s.Size = int(sizes.Sizeof(declared))
	for i, offset := range sizes.Offsetsof(fields) {
		if f := &s.Fields[i]; f.Name != "_" {
			f.Offset, s.Align = int(offset), max(s.Align, alignOf(f.Type))
			if f.Offset%alignOf(f.Type) != 0 {
				r.errorf("%s.%s holds a vector, at byte %d: move it to a multiple of 16, or put _ [%d]byte before it",
					path, f.Name, f.Offset, -f.Offset&15)
			}
		}
	}
	s.Fields = slices.DeleteFunc(s.Fields, func(f mach.Field) bool { return f.Name == "_" })
	if len(s.Fields) == 0 {
		r.errorf("%s has no fields", path)
	} else if s.Size%s.Align != 0 && !r.failed {
		r.errorf("%s has %d bytes, which misaligns the vectors of the next one: end it with _ [%d]byte", path, s.Size, -s.Size&15)
	}
	return s
}

func alignOf(t mach.Type) int {
	if t.Struct != nil {
		return t.Struct.Align
	}
	return t.Size()
}

// field flattens arrays of arrays, as memory does.
func (r *reader) field(v *types.Var, path string) mach.Field {
	f, t := mach.Field{Name: v.Name()}, v.Type()
	for {
		array, ok := t.Underlying().(*types.Array)
		if !ok {
			break
		}
		t = array.Elem()
		if array.Len() < 1 && f.Name != "_" {
			r.errorf("%s is an empty array", path)
		}
		if e := elemOf(t); e != mach.Opaque && int(array.Len())*e.Size() == quadBytes && !isBool(t) {
			f.Type.Vector = true
		} else {
			f.Count = max(f.Count, 1) * int(array.Len())
		}
	}
	if named := namedStruct(t); named != nil {
		f.Type.Struct = r.layout(named, path)
	} else if f.Type.Elem = elemOf(t); f.Type.Elem == mach.Opaque {
		r.errorf("%s has type %s, which means nothing on the SPU: use a number of a fixed size, such as int32, or an array or named struct of them",
			path, types.TypeString(v.Type(), (*types.Package).Name))
	}
	return f
}

func isBool(t types.Type) bool { return types.Identical(t.Underlying(), types.Typ[types.Bool]) }

func elemOf(t types.Type) mach.Elem {
	basic, ok := t.Underlying().(*types.Basic)
	if !ok {
		return mach.Opaque
	}
	return map[types.BasicKind]mach.Elem{
		types.Bool: mach.Uint8, types.Float32: mach.Float32, types.Float64: mach.Float64,
		types.Int8: mach.Int8, types.Int16: mach.Int16, types.Int32: mach.Int32, types.Int64: mach.Int64,
		types.Uint8: mach.Uint8, types.Uint16: mach.Uint16, types.Uint32: mach.Uint32, types.Uint64: mach.Uint64,
	}[basic.Kind()]
}

// find follows a path such as "Bounds.Min" to a field, whose offset counts from
// the outermost struct. An array on the way stands for its first element.
func (t Type) find(path string) (mach.Field, error) {
	found := mach.Field{Name: t.layout.Name, Type: mach.Type{Struct: t.layout}}
	for name := range strings.SplitSeq(path, ".") {
		s, base := found.Type.Struct, found.Offset
		if s == nil {
			return found, fmt.Errorf("%s is no struct, and has no field %s", found.Name, name)
		}
		var names []string
		for _, f := range s.Fields {
			names = append(names, f.Name)
		}
		i := slices.Index(names, name)
		if i < 0 {
			return found, fmt.Errorf("%s has no field %s: it has %s", s.Name, name, strings.Join(names, ", "))
		}
		found = s.Fields[i]
		found.Offset += base
	}
	return found, nil
}
