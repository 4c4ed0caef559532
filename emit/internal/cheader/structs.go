package cheader

import (
	"fmt"

	"github.com/spagen/spu/pipeline/mach"
)

const assertMacro = `
#ifndef SPAGEN_ASSERT
#if defined(__cplusplus) && __cplusplus >= 201103L
#define SPAGEN_ASSERT(fact) static_assert(fact, #fact)
#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L
#define SPAGEN_ASSERT(fact) _Static_assert(fact, #fact)
#else
#define SPAGEN_ASSERT(fact) extern char spagen_assertion[(fact) ? 1 : -1]
#endif
#endif
`

// define writes a struct after those that it holds. Another header may have defined
// it already; the assertions then show that the two agree.
func (w *writer) define(s *mach.Struct, use mach.Pos) {
	if s == nil {
		return
	}
	name := identifier(s.Name)
	if known := w.structs[name]; known != nil {
		if known.GoPackage != s.GoPackage {
			w.err = mach.Errorf(use, "%s.%s and %s.%s would have one name in C", known.GoPackage, known.Name, s.GoPackage, s.Name)
		}
		return
	}
	w.structs[name] = s
	for _, f := range s.Fields {
		w.define(f.Type.Struct, use)
	}
	w.printf("\n#ifndef SPAGEN_STRUCT_%[1]s\n#define SPAGEN_STRUCT_%[1]s\ntypedef struct %[1]s {\n", name)
	members := w.members(s)
	w.printf("} __attribute__((aligned(%d))) %s;\n#endif\n", max(s.Align, 1), name)
	w.printf("SPAGEN_ASSERT(sizeof(%s) == %d);\n", name, s.Size)
	for i, f := range s.Fields {
		w.printf("SPAGEN_ASSERT(offsetof(%s, %s) == %d);\n", name, members[i], f.Offset)
	}
}

// members writes the fields with every gap spelled out, and returns their names.
func (w *writer) members(s *mach.Struct) []string {
	members, taken, end := make([]string, len(s.Fields)), names{}, 0
	padTo := func(offset int) {
		if offset > end {
			w.printf("\tuint8_t %s[%d];\n", taken.add(fmt.Sprint("_pad", end)), offset-end)
		}
	}
	for i, f := range s.Fields {
		padTo(f.Offset)
		members[i] = taken.add(f.Name)
		length := ""
		if f.Count > 0 {
			length = fmt.Sprintf("[%d]", f.Count)
		}
		w.printf("\t%s %s%s;\n", w.spell(f.Type), members[i], length)
		end = f.Offset + f.Type.Size()*max(f.Count, 1)
	}
	padTo(s.Size)
	return members
}
