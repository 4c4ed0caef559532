package check

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa"
)

// countedLoop runs a loop that counts n down to zero, from any values of its phis.
func countedLoop(t *testing.T, body string) *loopRun {
	t.Helper()
	text := ".cfunc void f(qword* p, int n, qword x)\nloop:\n" + body + "\nai n, n, -1\nbrnz n, loop\nout:\n.endfunc"
	unit, diagnostics := spa.Parse("f.spa", []byte(text), spa.Options{})
	require.NoError(t, diagnostics.Err())
	c, err := newChecker(Snapshot(unit.Module.Funcs[0]), &mach.Func{}, isa.Cell)
	require.NoError(t, err)
	c.start()
	k := newKernel(c.Loops().All[0], &mach.Loop{}, 0)
	c.kernels[k.Header] = k
	return k.newRun(&machine{trace: c.newTrace(nil, 0)}, c.freshQuads(len(k.Header.Phis)))
}

func TestAxiomNeedsOneExitAndAWalkingPointer(t *testing.T) {
	const walk = "stqd x, 0(p)\nai p, p, 16"
	for body, holds := range map[string]bool{
		walk:                        true,
		walk + "\nbrz x, out":       false,
		"stqd x, 0(p)":              false,
		"ai p, p, 16":               false,
		"stqd x, 0(p)\na p, p, x":   false,
		walk + "\nrotmi n, n, -1":   false,
		"lqd x, 0(p)\nai p, p, -32": true,
	} {
		r := countedLoop(t, body)
		r.extend(1)
		count := r.tests[len(r.tests)-1].value
		assert.True(t, r.agree(r.scale(count, minusOne), count), body)
		assert.Equal(t, holds, r.agree(r.scale(count, 16), count), body)
		assert.Equal(t, holds, r.isEarlyCount(count.plus(2)), body)
		assert.False(t, r.agree(r.scale(count, 64), count), "faster than the pointer: %s", body)
		assert.False(t, r.agree(count.plus(1), count), body)
		assert.False(t, r.isEarlyCount(count), "the first trip's own test: %s", body)
		assert.False(t, r.isEarlyCount(count.plus(minusOne)), "the second trip's: %s", body)
	}
}
