package vmath_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen"
)

// A trace must show a function's result under the name of the variable that takes it, and
// not a step on the way, nor the remainder in place of the quotient.
func TestResultsTakeTheNamesOfTheirVariables(t *testing.T) {
	for _, r := range rows() {
		m := spagen.NewModule()
		f := m.Func("f")
		results := r.body(spagen.Param[spagen.Quad](f, "a"), spagen.Param[spagen.Quad](f, "b"))
		p := spagen.PtrParam[spagen.Quad](f, "p")
		for i, result := range results {
			p.Store(i, result.Quad())
		}
		code, mistakes := m.IR()
		require.NoError(t, mistakes.Err())
		var names []string
		for v := range code.Funcs[0].Values {
			if v.IsStore() {
				names = append(names, ir.WrittenName(v.Args[0].Name))
			}
		}
		assert.Equal(t, []string{"x", "y"}[:len(results)], names, "%s on %s", r.name, r.on)
	}
}
