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

func TestScaledCounterNeedsAGreatestTripCount(t *testing.T) {
	const walk = "stqd x, 0(p)\nai p, p, 16"
	for _, c := range []struct {
		body          string
		most          int
		scaled, early bool
	}{
		{walk, 0, false, false},
		{walk, 1000, true, true},
		{"stqd x, 0(p)", 1000, true, true},
		{walk, 1<<28 + 1, false, true},
		{walk, 1<<31 - 1, false, true},
		{walk + "\nbrz x, out", 1000, false, false},
		{walk + "\nrotmi n, n, -1", 1000, false, false},
	} {
		r := countedLoop(t, c.body)
		r.loop.Header.Loop.MaxTrip = c.most
		r.extend(1)
		count := r.tests[len(r.tests)-1].value
		assert.True(t, r.agree(r.scale(count, minusOne), count), c)
		assert.Equal(t, c.scaled, r.agree(r.scale(count, 16), count), c)
		assert.Equal(t, c.early, r.isEarlyCount(count.plus(2)), c)
		assert.False(t, r.agree(r.scale(count, 1<<24), count), "it wraps in 256 trips: %v", c)
		assert.False(t, r.agree(count.plus(1), count), c)
		assert.False(t, r.isEarlyCount(count), "the first trip's own test: %v", c)
		assert.False(t, r.isEarlyCount(count.plus(minusOne)), "the second trip's: %v", c)
	}
}
