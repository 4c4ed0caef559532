package emit_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen"
)

func square(x spagen.F32x4) spagen.F32x4 {
	product := x.Mul(x)
	return product
}

func fourth(x spagen.F32x4) spagen.F32x4 { return square(square(x)) }

func helpers(t *testing.T) (m *mach.Module, program []byte) {
	built := spagen.NewModule()
	f := built.Func("f")
	point := &mach.Struct{Name: "Point", Size: 32, Align: 16, Fields: []mach.Field{
		{Name: "At", Type: mach.Type{Elem: mach.Float32, Vector: true}}, {Name: "Tags", Type: mach.Type{Elem: mach.Int8}, Count: 3, Offset: 16},
	}}
	points := spagen.As[spagen.Ptr[spagen.F32x4]](f.ParamOfType("points", mach.Type{Struct: point, Pointer: true}))
	f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
		at := points.Walk(l, 2)
		power := fourth(at.Load(0))
		at.Store(0, power)
	})
	m, err := built.Compile()
	require.NoError(t, err)
	return m, linked(t, m, emit.Options{})
}

func TestReadelfShowsTypesScopesAndInlinedCalls(t *testing.T) {
	_, program := helpers(t)
	path := testenv.TempFile(t, "program", program)
	testenv.Run(t, testenv.Binutil(t, "readelf"), "--debug-dump", path) // it warns of anything amiss
	info := testenv.Run(t, testenv.Binutil(t, "readelf"), "--debug-dump=info", path)
	outline := ""
	for _, m := range regexp.MustCompile(`<(\d)><\w+>: Abbrev Number: \d+ \(DW_TAG_(\w+)\)\n(?:.*DW_AT_name +: (.*))?`).FindAllStringSubmatch(info, -1) {
		outline += strings.TrimSpace(strings.Join(m[1:], " ")) + "\n"
	}
	assert.Contains(t, outline, "1 structure_type Point\n2 member At\n2 member Tags\n1 pointer_type\n")
	assert.Contains(t, outline, "1 base_type float\n1 array_type\n")
	assert.Contains(t, outline, "1 subprogram f\n2 formal_parameter points\n2 formal_parameter n\n2 lexical_block\n")
	assert.Contains(t, outline, "3 inlined_subroutine\n"+strings.Repeat("4 inlined_subroutine\n5 variable product\n", 2))
}

func TestAddr2lineGivesTheChainOfHelpers(t *testing.T) {
	m, program := helpers(t)
	f, path, products := m.Funcs[0], testenv.TempFile(t, "program", program), 0
	for i, in := range f.Insts {
		if in.Op != isa.FM {
			continue
		}
		calls := f.Scopes(in.Pos)
		want := fmt.Sprintf("square\nscopes_test.go:%d\nfourth\nscopes_test.go:%d\nf\nscopes_test.go:%d\n", in.Pos.Line, calls[2].At.Line, calls[1].At.Line)
		address := fmt.Sprintf("%x", addressOf(t, program, "f")+4*uint64(i))
		assert.Equal(t, want, testenv.Run(t, testenv.Binutil(t, "addr2line"), "-f", "-i", "-e", path, address))
		products++
	}
	assert.GreaterOrEqual(t, products, 2)
}
