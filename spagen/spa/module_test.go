package spa_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa"
)

func TestSettingsHaveTwoScopes(t *testing.T) {
	m := parse(t, `
		.func given; .endfunc
		.setswp ims 0
		.func persists; .endfunc
		.func neither; .setswp sms 0; .setswp sms 1; .endfunc
		.func reset; .setoptim 0; .endfunc
		.func restored; .endfunc
		.setoptim 9
		.func highest; .endfunc`, spa.Options{Settings: &ir.Settings{Level: 1, Fetch: true}})
	got := map[string]ir.Settings{}
	for _, f := range m.Funcs {
		got[f.Name] = f.Settings
	}
	assert.Equal(t, map[string]ir.Settings{
		"given":    {Level: 1, Fetch: true},
		"persists": {Level: 1, Fetch: true, NoIMS: true},
		"neither":  {Level: 1, Fetch: true, NoIMS: true, NoSMS: true, NoPipeline: true},
		"reset":    {Level: 0, Fetch: true},
		"restored": {Level: 1, Fetch: true, NoIMS: true},
		"highest":  {Level: 3, Fetch: true},
	}, got)
}

func TestSignature(t *testing.T) {
	m := parse(t, ".cfunc unsigned short f(const vec_float4 * __restrict v, qword q, void* p, char** s, double d[2], long long)\n.endfunc", spa.Options{})
	assert.Equal(t, &mach.Signature{
		Result: &mach.Type{Elem: mach.Uint16, C: "unsigned short"},
		Params: []mach.Param{
			{Name: "v", Type: mach.Type{Elem: mach.Float32, Vector: true, Pointer: true, Const: true, C: "const vec_float4 * __restrict"}},
			{Name: "q", Type: mach.Type{Vector: true, C: "qword"}},
			{Name: "p", Type: mach.Type{Pointer: true, C: "void*"}},
			{Name: "s", Type: mach.Type{Pointer: true, C: "char**"}},
			{Name: "d", Type: mach.Type{Elem: mach.Float64, Pointer: true, C: "double*"}},
			{Name: "arg6", Type: mach.Type{Elem: mach.Int64, C: "long long"}},
		},
	}, m.Funcs[0].Signature)
}

func TestDataLabelsAreLocalUnlessGlobal(t *testing.T) {
	m := parse(t, ".data\nd: .word a+4\n.rodata\n.global b\na: .byte 1\n.align 5\nb: c: .short 2", spa.Options{})
	require.Len(t, m.Data, 2)
	assert.Equal(t, mach.ReadOnly, m.Data[1].Kind)
	assert.Equal(t, 32, m.Data[1].Align)
	for i, line := range []int32{5, 7, 7} {
		s := &m.Data[1].Symbols[i]
		assert.Equal(t, line, s.Pos.Line)
		s.Pos = mach.Pos{}
	}
	assert.Equal(t, []mach.DataSymbol{{Name: "a", Size: 32}, {Name: "b", Offset: 32, Size: 2, Global: true}, {Name: "c", Offset: 32, Size: 2}}, m.Data[1].Symbols)
	assert.Equal(t, []mach.DataReloc{{Ref: mach.Ref{Symbol: "a", Addend: 4}}}, m.Data[0].Relocs)
}

func TestPromisesOfALoop(t *testing.T) {
	f := parse(t, inFunction(`
		.memgroup g
		.reg x, y
	top:
		lqd [g] x, 0(n)
		lqd y, 16(n)
		stqd [g] y, 0(x)
		brnz y, top : $mintrip<1 + 2>
		stqd x, 0(y)`), spa.Options{}).Funcs[0]
	var accesses []*ir.Access
	for v := range f.Values {
		if v.Access != nil {
			accesses = append(accesses, v.Access)
		}
	}
	loop := f.Loops().All[0]
	assert.Equal(t, 3, loop.Header.Loop.MinTrip)
	assert.Equal(t, "t.spa:5:2", loop.Header.Loop.Pos.String())
	assert.False(t, f.Promised(accesses[0], accesses[2], loop.Region()), "one group")
	assert.True(t, f.Promised(accesses[1], accesses[2], loop.Region()), "no shared group")
	assert.False(t, f.Promised(accesses[1], accesses[3], nil), "after the loop")
}

func TestCountsAndOddsOfALoop(t *testing.T) {
	loop := func(back string) *ir.Loop {
		return parse(t, inFunction("top: brz n, out : $unlikely\nai n, n, -1\n"+back+"\nout:"), spa.Options{}).Funcs[0].Loops().All[0]
	}
	counts := func(l *ir.Loop) [3]int {
		return [3]int{l.Header.Loop.MinTrip, l.Header.Loop.UsualTrip, l.Header.Loop.MaxTrip}
	}
	l := loop("brnz n, top : $maxtrip<16 >> 1>, $MinTrip<2>, $likely, $usualtrip<3>")
	assert.Equal(t, [3]int{2, 3, 8}, counts(l))
	assert.Same(t, l.Latch(), l.Header.Likely)
	assert.Same(t, l.Header, l.Latch().Likely)
	assert.Equal(t, [3]int{0, 0, 9}, counts(loop("br top : $maxtrip<8>")), "a ninth starts, and leaves")
}

func TestCopiesAskForAPipe(t *testing.T) {
	values := parse(t, inFunction("mve n, n\nmvo n, n"), spa.Options{}).Funcs[0].Entry().Values
	assert.Equal(t, []isa.Pipe{isa.Even, isa.Odd}, []isa.Pipe{values[1].Op.Pipe(), values[2].Op.Pipe()})
}

func TestExplainShortensLongLinesAndChains(t *testing.T) {
	unit, diagnostics := spa.Parse("t.spa", []byte(".macro M\n"+strings.Repeat(" ", 500)+"M // \x1b[2J\n.endmacro\nM"), spa.Options{})
	var out strings.Builder
	require.NoError(t, unit.Explain(&out, diagnostics))
	lines := strings.Split(out.String(), "\n")
	assert.Len(t, lines, 15)
	assert.Equal(t, strings.Index(lines[1], "M"), strings.Index(lines[2], "^"))
	assert.Equal(t, "\t... and 990 more", lines[8])
	assert.NotContains(t, out.String(), "\x1b")
}
