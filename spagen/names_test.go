package spagen_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/spa"
	"github.com/spagen/spu/spagen/vmath"
)

// variablesOf lists each variable as scope/name:type.
func variablesOf(f *mach.Func) (list []string) {
	for _, v := range f.Vars {
		text := ""
		for _, call := range f.Scopes(v.Pos) {
			text += call.Name + "/"
		}
		list = append(list, fmt.Sprint(text, v.Name, ":", v.Type.Size(), "/", v.Type.Elem.Size()))
	}
	return list
}

func cubed(x spagen.I16x8) spagen.I16x8 {
	t := x.Mul(x)
	return t.Mul(x)
}

func TestVariablesHaveATypeAndAScope(t *testing.T) {
	m := spagen.NewModule()
	f := m.Func("f")
	p, n := spagen.PtrParam[spagen.I16x8](f, "p"), spagen.Param[spagen.I32](f, "n")
	f.Loop(n, func(l *spagen.Loop) {
		p := p.Walk(l, 1)
		once := cubed(p.Load(0))
		p.Store(0, cubed(once))
	})
	m.Level = 0
	code, err := m.Compile()
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"p:4/2", "n:4/4", "/p:4/2", "/once:16/2", "/cubed/t:16/2", "/cubed/t:16/2"}, variablesOf(code.Funcs[0]))

	// A product of halfwords takes several instructions, and only the last makes t.
	named := 0
	for _, in := range code.Funcs[0].Insts {
		if in.Name == "t" {
			named++
		}
	}
	assert.Equal(t, 2, named)
}

func TestRegistersOfTheTextLanguageHaveATypeAndAScope(t *testing.T) {
	unit, diagnostics := spa.Parse("a.spa", []byte(`
.macro Square(to, from)
	.localreg t
	shufb t, from, from, from
	dfm to, t, t
.endmacro
.cfunc void f(vector double *p)
	.reg x, y, z
	lqd x, 0(p)
	Square(y, x)
	Square(z, y)
	stqd z, 0(p)
.endfunc
`), spa.Options{})
	require.NoError(t, diagnostics.Err())
	code, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{})
	require.NoError(t, diagnostics.Err())
	assert.ElementsMatch(t, []string{"p:4/8", "x:16/8", "y:16/8", "z:16/8", "Square/t:16/8", "Square/t:16/8"}, variablesOf(code.Funcs[0]))
}

func TestALibrarysResultAndAPointerTakeTheirNames(t *testing.T) {
	m := spagen.NewModule()
	f := m.Func("f")
	third := spagen.PtrParam[spagen.F32x4](f, "p").Add(2)
	sine := vmath.Sin(third.Load(0))
	f.Return(sine)
	m.Level = 0
	code, err := m.Compile()
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"p:4/4", "third:4/4", "sine:16/4"}, variablesOf(code.Funcs[0]))
	insts := code.Funcs[0].Insts
	first := slices.IndexFunc(insts, func(in mach.Inst) bool { return in.Name == "sine" })
	assert.Equal(t, "vmath.Sin", insts[first].Pos.In.Name)
	assert.False(t, slices.ContainsFunc(insts[first+1:], func(in mach.Inst) bool { return in.Op.Float() }), "only the last step is the sine")
}

func sumAndDifference(a, b spagen.U16x8) (sum, difference spagen.U16x8) { return a.Add(b), a.Sub(b) }

func TestSeveralResultsTakeTheirNames(t *testing.T) {
	m := spagen.NewModule()
	f := m.Func("f")
	p := spagen.PtrParam[spagen.U16x8](f, "p")
	twice := func(x spagen.U16x8) spagen.U16x8 { return x.Add(x) }
	left, right := spagen.Cast[spagen.U8x16](p).Load(0).Widen()
	_, odd := left.Deinterleave(right)
	more, less := sumAndDifference(left, odd)
	a, b := twice(more), twice(less)
	p.Store(0, a.Xor(b))
	m.Level = 0
	code, err := m.Compile()
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"p:4/2", "left:16/2", "right:16/2", "odd:16/2", "more:16/2", "less:16/2", "a:16/2", "b:16/2"}, variablesOf(code.Funcs[0]))
}
