package steer_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/random"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/spa"
)

var programs = flag.Int("programs", 30, "how many random nests to run")

// nest is count runs of an inner loop, whose state runs on so that they cannot overlap. It has
// the signature of package random's programs.
func nest(trips, body, after string) string {
	return fmt.Sprintf(`.cfunc qword f(qword p0, qword p1, qword p2, qword results, qword count, qword stride)
.reg s, n, v, t
.memgroup in, out
il s, 1
brz count, done
outer:
%s
inner:
lqd [in] v, 0(p0)
ai p0, p0, 16
%s
ai n, n, -1
brnz n, inner
%s
stqd [out] s, 0(results)
ai count, count, -1
brnz count, outer
done:
mov @result, s
.endfunc
`, trips, body, after)
}

func compile(t *testing.T, text string, level int) (*ir.Module, *mach.Module) {
	t.Helper()
	unit, diagnostics := spa.Parse("k.spa", []byte(text), spa.Options{Settings: &ir.Settings{Level: level}})
	require.NoError(t, diagnostics.Err(), text)
	code, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{Verify: true})
	require.Empty(t, diagnostics, text)
	return unit.Module, code
}

// cyclesOfRun is what one more run of the inner loop adds to a call.
func cyclesOfRun(t *testing.T, code *mach.Module, stride uint32) int {
	t.Helper()
	object, err := emit.Object(code, emit.Options{})
	require.NoError(t, err)
	program, err := sim.Load(object)
	require.NoError(t, err)
	cycles := func(runs uint32) int {
		result, err := sim.New(program, sim.Config{}).Call("f",
			isa.Splat(0x10000), isa.Quad{}, isa.Quad{}, isa.Splat(0x20000), isa.Splat(runs), isa.Splat(stride))
		require.NoError(t, err)
		return int(result.Cycles)
	}
	return cycles(5) - cycles(4)
}

func has(code *mach.Module, op isa.Op) bool {
	return slices.ContainsFunc(code.Funcs[0].Insts, func(in mach.Inst) bool { return in.Op == op && in.Part == mach.Kernel })
}

func TestLeavingTheInnerLoopCostsNoMispredict(t *testing.T) {
	const trips = 20
	for steps := 2; steps <= 7; steps++ {
		_, code := compile(t, nest("mov n, stride", strings.Repeat("fma s, s, v, v\n", steps), ""), 3)
		assert.Less(t, cyclesOfRun(t, code, trips), trips*6*steps+isa.MispredictCycles, "a recurrence of %d", 6*steps)
		assert.Less(t, code.Funcs[0].Nest.Inner[0].Inner[0].Entry, isa.MispredictCycles, "the report agrees")
	}
}

// busy keeps the even pipe full for twice so many cycles, and a few more.
func busy(steps int) string {
	var body string
	for i := range steps {
		body += fmt.Sprintf("mpyi t, v, %d\nxor s, s, t\n", 1+2*i+100)
	}
	return body
}

func TestOddPipeHintsTheExitOfAFullKernel(t *testing.T) {
	const trips = 12
	for steps := 5; steps <= 8; steps++ {
		_, small := compile(t, nest("andi n, stride, 7\nai n, n, 8", busy(steps), ""), 3)
		_, large := compile(t, nest("andi n, stride, 63\nai n, n, 8", busy(steps), ""), 3)
		assert.True(t, has(small, isa.SHLQBY))
		assert.False(t, has(large, isa.SHLQBY), "a shift cannot tell 32 from 0")
		assert.Less(t, cyclesOfRun(t, small, trips-8), cyclesOfRun(t, large, trips-8))
	}
}

func TestRandomNests(t *testing.T) {
	steered, odd := 0, 0
	for seed := range *programs {
		r := rand.New(rand.NewPCG(uint64(seed), 3))
		pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
		var body string
		for range 1 + r.IntN(5) {
			body += pick("fma s, s, v, v", "mpyu s, s, v\na s, s, n", "andi t, s, 0x1f0\nlqx [in] s, p2, t", "shufb s, s, v, v", "roti s, s, 3\nxor s, s, v", "stqd [out] s, 0(p1)", busy(2+r.IntN(3))) + "\n"
		}
		trips := pick("andi n, s, 7\nai n, n, 1", "andi n, count, 3\nai n, n, 1", "lqd [in] n, 0(p0)\nandi n, n, 15\nai n, n, 2", "mov n, count",
			fmt.Sprintf("lqd [in] n, 0(p0)\nandi n, n, 3\nai n, n, %d", 1+r.IntN(34)), "lqd [in] n, 0(p0)\nandi n, n, 31\nai n, n, 1")
		text := nest(trips, body, pick("", "xor s, s, p0", "a s, s, v\na s, s, n")+"\nandi t, p0, 0x1f0\nsf p0, t, p0")
		source, code := compile(t, text, 2+seed%2)
		require.NoError(t, random.Compare(source, code, []int{0, 1, 2, 3, 5, 13}), text)
		steered += min(len(code.Funcs[0].Targets), 1)
		if has(code, isa.SHLQBY) {
			odd++
		}
	}
	t.Logf("%d of them have a hinted exit, %d from the odd pipe", steered, odd)
	assert.GreaterOrEqual(t, steered, *programs/10)
	assert.Positive(t, odd)
}
