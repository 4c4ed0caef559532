// Package emit turns a compiled module into files: a relocatable ELF object, a
// complete executable, an assembly listing and a C header.
//
// [Render] makes any set of them, and [Write] saves them all or none. The same
// module and options always give the same bytes. Errors read like the compiler's
// own, "file:line:col: error: message", and can be printed as they are.
package emit

import (
	"slices"

	"github.com/spagen/spu/emit/internal/cheader"
	"github.com/spagen/spu/emit/internal/debuginfo"
	"github.com/spagen/spu/emit/internal/elffile"
	"github.com/spagen/spu/emit/internal/listing"
	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/pipeline/mach"
)

// Options are the choices of form. The zero value gives the smallest object, with
// debug information, and a listing in two columns.
type Options struct {
	// Align is the alignment in bytes of each section of code, whose size is
	// rounded up to it too. It is a power of two, and anything less counts as 8.
	Align int
	// FunctionSections puts a function f in .text.f, unless it names its own section.
	FunctionSections bool
	// NoDebug leaves DWARF out of objects and executables.
	NoDebug bool

	// Header is text to put at the top of the listing, as a comment.
	Header string
	// SingleColumn lists one instruction a line, whatever its pipe.
	SingleColumn bool
	// IndentStages indents each instruction of a pipelined loop by its stage.
	IndentStages bool

	// Source returns the text of a file that the module's positions name, or nil.
	// The HTML report shows it beside the code.
	Source func(file string) []byte
}

// Object returns the module as a relocatable ELF object.
func Object(m *mach.Module, o Options) ([]byte, error) {
	f, err := annotated(m, o)
	if err != nil {
		return nil, err
	}
	return elffile.Bytes(f), nil
}

// Executable returns the module as a complete program, which starts at its function
// _start. Of symbols that the module does not define it may use only _end, the
// address after its data, and __stack, the top of the stack. If it has the overlay
// manager of package dma, its overlays share addresses, and lie outside the segments.
func Executable(m *mach.Module, o Options) ([]byte, error) {
	f, err := annotated(withCommonsPlaced(m), o)
	if err != nil {
		return nil, err
	}
	if err := f.Link(); err != nil {
		return nil, err
	}
	return elffile.Bytes(f), nil
}

// Assembly returns the module as text. GNU as turns it into the code, data and
// relocations of [Object], without the debug information.
func Assembly(m *mach.Module, o Options) ([]byte, error) {
	f, err := layOut(m, o)
	if err != nil {
		return nil, err
	}
	return listing.Bytes(f, listing.Options{Header: o.Header, SingleColumn: o.SingleColumn, IndentStages: o.IndentStages}), nil
}

// CHeader returns prototypes for C and C++, and the structs that they mention with
// static assertions of their layout. No option bears on it.
func CHeader(m *mach.Module, _ Options) ([]byte, error) { return cheader.Bytes(m) }

// withCommonsPlaced gives the common symbols room, as a linker would.
func withCommonsPlaced(m *mach.Module) *mach.Module {
	m = new(*m)
	m.Data = slices.Clip(m.Data)
	m.Linkage = slices.DeleteFunc(slices.Clone(m.Linkage), func(k mach.Linkage) bool {
		if k.Kind == mach.Common {
			symbols := []mach.DataSymbol{{Name: k.Name, Size: k.Size, Global: true}}
			m.Data = append(m.Data, &mach.Data{Kind: mach.Zeroed, Align: k.Align, Size: k.Size, Symbols: symbols, Pos: k.Pos})
		}
		return k.Kind == mach.Common
	})
	return m
}

func layOut(m *mach.Module, o Options) (*object.File, error) {
	return object.Layout(m, object.Options{Align: o.Align, FunctionSections: o.FunctionSections})
}

// annotated lays the module out with the sections that only tools read.
func annotated(m *mach.Module, o Options) (*object.File, error) {
	f, err := layOut(m, o)
	if err != nil {
		return nil, err
	}
	f.Sections = append(f.Sections, debuginfo.Promises(f)...)
	if !o.NoDebug {
		f.Sections = append(f.Sections, debuginfo.Sections(f)...)
	}
	return f, nil
}
