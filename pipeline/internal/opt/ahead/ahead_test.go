package ahead_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/opt/ahead"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

func TestHeaderLoadsATripAheadUnlessTheLoopMayChangeWhatItReads(t *testing.T) {
	for inner, want := range map[string]bool{
		"stqd [out] x, 0(q)":                true,
		"stqd [in] x, 0(q)":                 false,
		"stqd x, 0(q)":                      false,
		"stqd [out] x, 16(p)":               false,
		"stqd [out] x, 0(q)\nwrch $ch22, x": false,
		"stqd [out] x, 0(q)\nai p, p, 16":   false,
	} {
		unit, diagnostics := spa.Parse("k.spa", []byte(".cfunc void f(qword* p, qword* q, int n)\n.reg x\n.memgroup in, out\n"+
			"outer:\nlqd [in] x, 0(p)\nandi x, x, 7\ninner:\n"+inner+"\nai x, x, -1\nbrnz x, inner\n"+
			"ai p, p, 16\nai n, n, -1\nbrnz n, outer\n.endfunc\n"), spa.Options{})
		require.NoError(t, diagnostics.Err())
		f := unit.Module.Funcs[0]
		alias.MarkPointers(f)
		assert.Equal(t, want, ahead.Headers(f, estimate.Target{CPU: isa.Cell, Registers: 126}), inner)
		require.NoError(t, f.Verify())
		assert.Equal(t, want, slices.ContainsFunc(f.Entry().Values, (*ir.Value).IsLoad), inner)
	}
}
