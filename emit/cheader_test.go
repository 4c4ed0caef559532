package emit_test

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa"
)

func header(t *testing.T, m *mach.Module) string {
	t.Helper()
	text, err := emit.CHeader(m, emit.Options{})
	require.NoError(t, err)
	return string(text)
}

func compilesAsCAndCPlusPlus(t *testing.T, text string) {
	t.Helper()
	path := testenv.TempFile(t, "k.h", []byte(text))
	for standard, language := range map[string]string{"gnu89": "c", "c11": "c", "c++98": "c++", "gnu++20": "c++"} {
		testenv.Run(t, testenv.Program(t, "g++"), "-x", language, "-std="+standard, "-Wall", "-Wextra", "-Werror", "-fsyntax-only", path)
	}
}

func withStruct(name string, vertex *mach.Struct) *mach.Func {
	return &mach.Func{Name: name, Signature: &mach.Signature{
		Doc: "ends */ here /* and\nhere *\\\r/ ??/",
		Params: []mach.Param{
			{Name: "in", Type: mach.Type{Struct: vertex, Pointer: true, Const: true}},
			{Name: "class", Type: mach.Type{Elem: mach.Float32, Vector: true}},
			{Name: "class_", Type: mach.Type{Elem: mach.Uint16}},
			{Name: "any"},
		},
		Result: &mach.Type{Elem: mach.Int64},
	}}
}

func vertex() *mach.Struct {
	colour := &mach.Struct{Name: "Colour", Size: 3, Align: 1, Fields: []mach.Field{{Name: "RGB", Type: mach.Type{Elem: mach.Uint8}, Count: 3}}}
	return &mach.Struct{Name: "Vertex", GoPackage: "mesh", Size: 64, Align: 16, Fields: []mach.Field{
		{Name: "new", Type: mach.Type{Struct: colour}, Count: 2},
		{Name: "Pos", Type: mach.Type{Elem: mach.Float32, Vector: true}, Offset: 16},
		{Name: "ID", Type: mach.Type{Elem: mach.Uint64}, Offset: 40},
	}}
}

func TestTwoHeadersShareAStruct(t *testing.T) {
	hidden := &mach.Func{Name: "hidden", Local: true, Signature: &mach.Signature{}}
	first := header(t, module(withStruct("f", vertex()), hidden, function("custom"), &mach.Func{Name: "delete", Signature: &mach.Signature{}}))
	assert.Contains(t, first, "int64_t f(const Vertex* in, vec_float4 class_, uint16_t class__, qword any);")
	assert.Contains(t, first, `void delete_(void) __asm__("delete");`)
	assert.NotContains(t, first, "hidden")
	compilesAsCAndCPlusPlus(t, first+first+header(t, module(withStruct("g", vertex())))+
		"int64_t use(Vertex* v, qword q) { return f(v, v->Pos, 1, q) + g(v, v->Pos, v->new_[1].RGB[2], q); }\n")
}

func TestAssertionsCatchAStaleStruct(t *testing.T) {
	moved := vertex()
	moved.Fields[2].Offset = 48
	path := testenv.TempFile(t, "k.c", []byte(header(t, module(withStruct("f", vertex())))+header(t, module(withStruct("g", moved)))))
	for _, standard := range []string{"gnu89", "c11"} {
		complaint, err := exec.Command(testenv.Program(t, "gcc"), "-std="+standard, "-fsyntax-only", path).CombinedOutput()
		require.Error(t, err)
		assert.Contains(t, string(complaint), "offsetof(Vertex, ID) == 48")
	}
}

func TestStructsOfOneNameAreRefused(t *testing.T) {
	other := vertex()
	other.GoPackage = "graph"
	_, err := emit.CHeader(module(withStruct("f", vertex()), withStruct("g", other)), emit.Options{})
	assert.ErrorContains(t, err, "mesh.Vertex and graph.Vertex would have one name in C")
}

func TestHeaderOfCFuncLines(t *testing.T) {
	var all string
	for declared, want := range map[string]string{
		"void f(qword* out, const char* s, unsigned long n, bool b)": "void f(qword* out, const char* s, unsigned long n, bool b);",
		"void g(vector float v, const vec_uint4* p, uint n)":         "void g(vec_float4 v, const vec_uint4* p, uint32_t n);",
		"void h(const Mesh* m, float& x, qword* restrict q)":         "void h(const void* m, float* x, qword* q);",
		"void i(struct Job** jobs, qword** rows, float m[16])":       "void i(void* jobs, qword** rows, float* m);",
	} {
		unit, diagnostics := spa.Parse("k.spa", []byte(".cfunc "+declared+"\n.endfunc"), spa.Options{})
		require.NoError(t, diagnostics.Err())
		f := unit.Module.Funcs[0]
		text := header(t, module(&mach.Func{Name: f.Name, Signature: f.Signature}))
		assert.Contains(t, text, want)
		all += text
	}
	compilesAsCAndCPlusPlus(t, all)
}
