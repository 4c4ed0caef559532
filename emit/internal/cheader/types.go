package cheader

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/mach"
)

// elems spells each element, and the vector of it as spu_intrinsics.h does.
var elems = [...]struct{ scalar, vector string }{
	mach.Opaque:  {"void", "qword"},
	mach.Int8:    {"int8_t", "vec_char16"},
	mach.Uint8:   {"uint8_t", "vec_uchar16"},
	mach.Int16:   {"int16_t", "vec_short8"},
	mach.Uint16:  {"uint16_t", "vec_ushort8"},
	mach.Int32:   {"int32_t", "vec_int4"},
	mach.Uint32:  {"uint32_t", "vec_uint4"},
	mach.Int64:   {"int64_t", "vec_llong2"},
	mach.Uint64:  {"uint64_t", "vec_ullong2"},
	mach.Float32: {"float", "vec_float4"},
	mach.Float64: {"double", "vec_double2"},
}

func vectorTypes() string {
	var s strings.Builder
	s.WriteString("\n#ifdef __SPU__\n#include <spu_intrinsics.h>\n#elif !defined(qword) && !defined(SPAGEN_VECTORS)\n#define SPAGEN_VECTORS\n")
	for e, names := range elems {
		if mach.Elem(e) == mach.Opaque {
			names.scalar = elems[mach.Int8].scalar
		}
		fmt.Fprintf(&s, "typedef %s %s __attribute__((vector_size(16)));\n", names.scalar, names.vector)
	}
	return s.String() + "#endif\n"
}

// spell keeps the words of a .cfunc line where both languages know them. A pointer
// to a type of the user's own becomes one to void, so that the header stands alone.
// Such a type passed by value has to be declared before the header is included.
func (w *writer) spell(t mach.Type) string {
	words := strings.FieldsFunc(t.C, isForeign)
	foreign := slices.ContainsFunc(words, func(word string) bool { return !isStandard(word) })
	switch {
	case t.C == "":
	case !foreign && !strings.Contains(t.C, "&"):
		w.usesVectors = w.usesVectors || t.Vector || slices.Contains(words, "qword")
		return t.C
	case t.Elem == mach.Opaque && !t.Pointer:
		return t.C
	case t.Elem == mach.Opaque:
		t.Vector = slices.Contains(words, "qword") && t.Vector
	}
	name := elems[t.Elem].scalar
	switch {
	case t.Struct != nil:
		name = identifier(t.Struct.Name)
	case t.Vector || t.Elem == mach.Opaque && !t.Pointer:
		name, w.usesVectors = elems[t.Elem].vector, true
	}
	if t.Const {
		name = "const " + name
	}
	if t.Pointer {
		name += "*"
	}
	return name
}

// isStandard reports whether a word of a type means the same to anyone who includes the header.
func isStandard(word string) bool {
	const words = " const volatile __restrict __restrict__ signed unsigned char short int long bool size_t ptrdiff_t intptr_t uintptr_t "
	return strings.Contains(words, " "+word+" ") ||
		slices.ContainsFunc(elems[:], func(e struct{ scalar, vector string }) bool { return word == e.scalar || word == e.vector })
}

// reserved holds the keywords of both languages, and the macros that compilers and the includes define.
const reserved = ` alignas alignof and and_eq asm auto bitand bitor break case catch char16_t char32_t char8_t
 class co_await co_return co_yield compl concept const_cast consteval constexpr constinit continue decltype default
 delete do dynamic_cast else enum explicit export extern false for friend goto if inline linux mutable namespace
 new noexcept not not_eq NULL nullptr offsetof operator or or_eq private protected public register reinterpret_cast
 requires restrict return sizeof static static_assert static_cast struct switch template this thread_local throw
 true try typedef typeid typename typeof union unix using vector virtual wchar_t while xor xor_eq `

// identifier makes a name fit for C and C++.
func identifier(name string) string {
	name = strings.Map(func(c rune) rune {
		if isForeign(c) {
			return '_'
		}
		return c
	}, name)
	switch {
	case name == "":
	case name[0] <= '9':
		return "_" + name
	case isStandard(name) || slices.Contains(strings.Fields(reserved), name):
		return name + "_"
	}
	return name
}

func isForeign(c rune) bool {
	return c != '_' && (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z')
}

// names are the identifiers in one scope.
type names map[string]bool

func (n names) add(name string) string {
	for name = identifier(name); name != "" && n[name]; {
		name += "_"
	}
	n[name] = true
	return name
}
