package vec_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
	"github.com/spagen/spu/spagen/vmath"
)

func TestATraceShowsAnExprUnderItsName(t *testing.T) {
	m := spagen.NewModule()
	m.Level = 0
	f := m.Func("f")
	out, in := spagen.RestrictParam[spagen.F32](f, "out").Aligned(), spagen.RestrictParam[spagen.I32](f, "in").Aligned()
	vec.For(f.I32(4), func(_ *vec.Loop, i vec.Index) {
		raw := vec.Load(in, i)
		small := vec.Convert[spagen.F32](vec.Convert[spagen.I16](raw))
		whole := vec.Map(vmath.Floor, small.Mul(vec.Const[spagen.F32](0.5)))
		vec.Store(out, i, whole)
	})
	object, err := m.Object()
	require.NoError(t, err)
	var trace strings.Builder
	simtest.Call(t, simtest.Object{Code: object}, "f", make([]float32, 4), []int32{1, -3, 65541, 8}, simtest.Trace(&trace, "small", "whole"))
	assert.Regexp(t, `^.* small = \[1 -3 5 8\]\n.* whole = \[0 -2 2 4\]\n$`, trace.String())
}

func TestReportsGiveTheCyclesOfAScalarTrip(t *testing.T) {
	m := spagen.NewModule()
	f := m.Func("f")
	out, in := spagen.PtrParam[spagen.I16](f, "out"), spagen.PtrParam[spagen.I16](f, "in")
	vec.For(spagen.Param[spagen.I32](f, "n"), func(_ *vec.Loop, i vec.Index) { vec.Store(out, i, vec.Load(in, i).Neg()) })
	code, err := m.Compile()
	require.NoError(t, err)
	var text strings.Builder
	require.NoError(t, report.Summary(&text, code))
	assert.Regexp(t, `f \(aligned\): [\d.]+ cycles a trip \([\d.]+ for 8 trips side by side\)`, text.String())
	assert.Regexp(t, `f \(unaligned\): `, text.String())
	assert.Regexp(t, `f \(scalar\): [\d.]+ cycles a trip, `, text.String())

	object, err := m.Object()
	require.NoError(t, err)
	cycles := func(n int) float64 {
		return float64(simtest.Call(t, simtest.Object{Code: object}, "f", make([]int16, n), make([]int16, n), n).Cycles)
	}
	for _, n := range code.Funcs[0].Nest.Inner {
		if n.Role() == "aligned" {
			assert.InDelta(t, (cycles(1920)-cycles(960))/960, n.Trip()/float64(n.SourceTrips()), 0.01)
		}
	}
	t.Log(text.String())
}
