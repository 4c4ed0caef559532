package opt

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

func target(registers int) estimate.Target {
	return estimate.Target{CPU: isa.Cell, Registers: registers}
}

func optimise(f *ir.Func) error {
	return Run(f, target(126), false, func(_ string, run func() error) error { return run() })
}

// steps lists what runs on f and changes its text.
func steps(t *testing.T, f *ir.Func) (names []string) {
	t.Helper()
	require.NoError(t, Run(f, target(126), true, func(name string, run func() error) error {
		assert.True(t, Has(name), name)
		before, err := f.String(), run()
		if f.String() != before {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func TestCleanUpsAreSeenAndKeepToTheLevel(t *testing.T) {
	const body = "loop: lqd t, 0(p); a x, x, t; ai p, p, 16; ai n, n, -1; brnz n, loop"
	at := func(level int) []string {
		f := parseBody(t, body)
		f.Settings.Level, f.Loops().All[0].Header.Loop.Unroll = level, 2
		return steps(t, f)
	}
	assert.Contains(t, at(2), "unroll.simplify")
	assert.Equal(t, []string{"clean", "unroll", "loopform"}, at(1))
	assert.False(t, Has("offload.simplify"))
}
