package pipeline_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
)

func TestCarriedStateThatMustSpillIsPipelined(t *testing.T) {
	const sums, registers = 40, 32
	source := ".cfunc qword f(qword* p, qword* q, int n)\n.reg x\n" + lines(sums, ".reg s#\nil s#, #") + "loop:\nlqd x, 0(p)\n" +
		lines(sums, "mpya s#, s#, x, n\nxori s#, s#, #") + "ai p, p, 16\nai n, n, -1\nbrnz n, loop\nil @result, 0\n" +
		lines(sums, "a @result, @result, s#") + ".endfunc\n"
	code, diagnostics := pipeline.Compile(parse(t, source, ir.Settings{Level: 2}), pipeline.Options{Registers: registers, Verify: true})
	require.NoError(t, diagnostics.Err())
	require.True(t, code.Funcs[0].Loops[0].Pipelined)
	assert.Less(t, cyclesOfTrip(t, code), 2*sums*9/8)
	plain := compile(t, source, ir.Settings{})
	for n := uint32(1); n < 5; n++ {
		assert.Equal(t, call(t, plain, bufferP, bufferQ, n).Value, call(t, code, bufferP, bufferQ, n).Value)
	}
}

// Tenfold input may cost twentyfold. Memory stands in for time, since it is the same on every run.
func TestLongLoopsScale(t *testing.T) {
	for name, line := range map[string]string{
		"exits":            "lqx x, q, y\na y, y, x\nbrz x, out",
		"indexed accesses": "lqx [g] x, p, y\na y, y, x\nstqx [g] y, q, x",
	} {
		allocated := func(n int) uint64 {
			source := parse(t, fmt.Sprintf(".cfunc qword f(qword* p, qword* q, int n, qword y)\n.reg x\n.memgroup g\nloop:\n%s"+
				"ai n, n, -1\nbrnz n, loop\nout:\nmov @result, y\n.endfunc\n", lines(n, line)), ir.Settings{Level: 2})
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, diagnostics := pipeline.Compile(source, pipeline.Options{})
			require.NoError(t, diagnostics.Err())
			runtime.ReadMemStats(&after)
			return after.TotalAlloc - before.TotalAlloc
		}
		assert.Less(t, allocated(1000), 20*allocated(100), name)
	}
}
