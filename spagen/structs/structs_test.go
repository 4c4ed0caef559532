package structs_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/structs"
	"github.com/spagen/spu/spagen/structs/testdata/good"
)

func TestKernelsSeeGoLayouts(t *testing.T) {
	m := spagen.NewModule()
	types := structs.Load(m, "./testdata/good")

	f := m.Func("bodies")
	bodies := structs.Param(f, "bodies", types.Type("Body"))
	l := f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
		body := bodies.Walk(l, 1)
		mass := structs.Field[spagen.F64](body, "Mass")
		mass.Store(0, mass.Load(0).Add(mass.Load(0)))
		structs.Field[spagen.F32x4](body, "Bounds.Max").Store(0, structs.Field[spagen.F32x4](body, "Frame").Load(2))
		structs.Field[spagen.U8](body, "Awake").Store(0, f.U8(1))
		structs.Field[spagen.I16](body.Struct("Tags").Add(1), "Codes").Store(2, l.Index().Low16())
	})
	f.Return(structs.Field[spagen.F32](bodies.After(l).Add(-1), "Bounds.Max").Load(3))

	g := m.Func("tag")
	tag := structs.Param(g, "tags", types.Type("Tag")).Index(spagen.Param[spagen.I32](g, "i"))
	kept := spagen.NewVar(tag.Bytes())
	g.Return(structs.Field[spagen.I16](structs.At(types.Type("Tag"), kept.Get()), "Codes").Load(1))

	code, err := m.Object()
	require.NoError(t, err)
	got, want := make([]good.Body, 3), make([]good.Body, 3)
	for i := range got {
		got[i].Mass, got[i].Frame[2] = 1.5, [4]float32{1, 2, 3, float32(i)}
		want[i] = got[i]
		want[i].Mass, want[i].Bounds.Max, want[i].Awake, want[i].Tags[1].Codes[2] = 3, got[i].Frame[2], true, int16(i)
	}
	run := simtest.Call(t, simtest.Object{Code: code}, "bodies", got, len(got))
	assert.Equal(t, want, got)
	assert.EqualValues(t, 2, simtest.Value[float32](run))

	tags := make([]good.Tag, 9)
	for i := range tags {
		tags[i].Codes[1] = int16(-i)
		assert.EqualValues(t, -i, simtest.Value[int16](simtest.Call(t, simtest.Object{Code: code}, "tag", tags, i)))
	}
}

func TestRefusals(t *testing.T) {
	m := spagen.NewModule()
	types := structs.Load(m, "./testdata/bad")
	f := m.Func("f")
	for _, name := range []string{"Foreign", "Skewed", "Short", "Outer", "Number", "Missing"} {
		structs.Field[spagen.F32](structs.Param(f, name, types.Type(name)), "Anything")
	}
	p := structs.Param(f, "p", types.Type("Plain"))
	structs.Field[spagen.I32](p, "Weight")
	structs.Field[spagen.F32x4](p, "Weight")
	structs.Field[spagen.F32x4](p, "Row")
	structs.Field[spagen.F32](p, "weight")
	structs.Field[spagen.F32](p, "Weight.X")
	p.Struct("Row")

	_, err := m.Compile()
	for _, want := range []string{
		"Foreign.Count has type int,", "Foreign.Next has type *bad.Foreign,", "Foreign.Names has type [2]string,",
		"Skewed.Position holds a vector, at byte 4: move it to a multiple of 16, or put _ [12]byte before it",
		"Short has 20 bytes, which misaligns the vectors of the next one: end it with _ [12]byte",
		"Outer.Inner.Count has type int,", "Number is no struct type", "package bad has no type Missing",
		"Plain.Weight holds float32, and cannot be read as spagen.I32", "cannot be read as spagen.F32x4",
		"Plain.Row is at byte 4 of 36", "Plain has no field weight: it has Weight, Row", "Weight is no struct", "Plain.Row is no struct",
	} {
		assert.ErrorContains(t, err, want)
	}
	assert.Regexp(t, `^structs_test.go:\d+:\d+: error: `, err)
	assert.NotContains(t, err.Error(), "Anything")
}
