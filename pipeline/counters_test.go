package pipeline_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
)

var counters = flag.Int("counters", 60, "how many loops to try with counters at their limits")

// counterLoop steps k towards a limit. Either may be fixed, or come from the caller.
func counterLoop(r *rand.Rand, step, start, limit uint32) string {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	operands := pick("k, limit", "limit, k")
	test := pick("ceq", "cgt", "clgt", "cgt", "clgt", "ceqh", "cgth", "clgth", "sf", "xor") + " t, " + operands + "\n"
	branch := pick("brz", "brnz", "brz", "brnz", "brhz", "brhnz")
	bump := pick("a", "a", "a", "ah") + " k, k, step\n"
	work := "lqd x, 0(p)\nfm x, x, x\na @result, @result, x\nai @result, @result, 1\nai p, p, 16\n" + pick("", "", "xor @result, @result, k\n")
	return fmt.Sprintf(".cfunc qword f(int k, int limit, qword* p)\n.reg t, x, step\nil @result, 0\nil32 step, %d\n", step) +
		pick("", fmt.Sprintf("il32 k, %d\n", start)) + pick("", fmt.Sprintf("il32 limit, %d\n", limit)) + "loop:\n" +
		pick(work+bump+test+branch+" t, loop\n", test+bump+work+branch+" t, loop\n", test+branch+" t, out\n"+work+bump+"br loop\n") +
		"out:\n" + pick("", "a @result, @result, k\n", "a @result, @result, p\n") + ".endfunc\n"
}

// Counts are worked out ahead for flattening, unrolling and counting down, and must
// be right where the counter wraps or steps over its limit.
func TestCountersAtTheirLimits(t *testing.T) {
	const maxSteps = 1000
	memory, ended := new([isa.LocalStoreSize]byte), 0
	for seed := range fewerIfShort(*counters) {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		step := uint32([...]int32{1, 1, 2, 3, 4, 7, 16, 48, 1 << 16, 1 << 20, 1 << 28}[r.IntN(11)] * int32(1-2*r.IntN(2)))
		edge := [...]uint32{0, 1 << 15, 1 << 16, 1 << 31}[r.IntN(4)]
		near := func() uint32 { return edge + step*uint32(r.IntN(2)*(r.IntN(41)-20)) + uint32(r.IntN(2)*(r.IntN(7)-3)) }
		text := counterLoop(r, step, near(), near())
		source := parse(t, text, ir.Settings{Level: 1 + r.IntN(3)})
		unroll := r.IntN(2) * (2 + r.IntN(4))
		source.Funcs[0].Loops().All[0].Header.Loop.Unroll = unroll
		code, diagnostics := pipeline.Compile(source, pipeline.Options{Verify: true})
		require.NoError(t, diagnostics.Err(), text)
		machine := sim.New(load(t, code), sim.Config{CycleLimit: 40 * maxSteps})
		for range 24 {
			args := splats(near(), near(), 0x10000)
			in := ir.Interpreter{Memory: memory, MaxSteps: maxSteps}
			if copy(in.Regs[ir.FirstArg:], args); errors.Is(in.Run(source.Funcs[0]), ir.ErrSteps) {
				continue
			}
			got, err := machine.Call("f", args...)
			require.NoError(t, err, "seed %d, %v, unrolled by %d:\n%s", seed, args, unroll, text)
			require.Equal(t, in.Regs[ir.FirstArg], got.Value, "seed %d, %v, unrolled by %d:\n%s", seed, args, unroll, text)
			ended++
		}
	}
	require.Positive(t, ended)
}
