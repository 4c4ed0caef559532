package pipeline_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

func loopOf(body string) string {
	return ".cfunc void f(qword* p, qword* q, int n)\n.reg x, y\nlqd x, 0(q)\nlqd y, 16(q)\nloop:\n" + body +
		"ai p, p, 16\nai n, n, -1\nbrnz n, loop\nstqd x, 0(q)\nstqd y, 16(q)\n.endfunc\n"
}

const bufferP, bufferQ = 0x10000, 0x20000

// cyclesOfTrip is what the simulator says that a trip adds.
func cyclesOfTrip(t *testing.T, code *mach.Module) int {
	t.Helper()
	const trips = 24
	return int(call(t, code, bufferP, bufferQ, 2*trips).Cycles-call(t, code, bufferP, bufferQ, trips).Cycles) / trips
}

// The report counts no mispredict in a hinted loop and no starved fetch, so these
// also show that there is none.
func TestReportedCyclesAreTheSimulators(t *testing.T) {
	for name, body := range map[string]string{
		"short":              "lqd y, 0(p)\nfma x, y, y, x\n",
		"doubles":            "lqd y, 0(p)\ndfma x, y, y\nmpy y, x, y\nfa y, y, y\nstqd y, 0(p)\n",
		"channels":           "wrch $ch22, p\nwrch $ch22, n\n",
		"beyond a hint":      "andi p, p, -32\n" + lines(150, ".reg v#\nlqd v#, 16*#(p)\nxor x, x, v#"),
		"nothing but stores": lines(120, "stqd x, 16*#(p)"),
		"odd pipe full":      lines(150, ".reg v#\nrotqbii v#, p, #\nstqd v#, 16*#(p)"),
	} {
		for _, settings := range []ir.Settings{{Level: 1, NoPipeline: true}, {Level: 2, NoPipeline: true}, {Level: 2, UnsafeHints: true}, {Level: 2}} {
			code := compile(t, loopOf(body), settings)
			loop := code.Funcs[0].Loops[0]
			assert.Equal(t, loop.Cycles, cyclesOfTrip(t, code)*loop.Unroll, "%s, %+v", name, settings)
			if loop.Pipelined {
				assert.Less(t, loop.Cycles, max(loop.Bounds.Least()*9/8, 60), "%s, %+v", name, settings)
			}
		}
	}
}

func TestEveryLoopOfANestIsHinted(t *testing.T) {
	source := ".cfunc void f(qword* p, qword* q, int rows)\n.reg x, n\nouter:\nlqd x, 0(q)\nori n, rows, 64\n" +
		"inner:\nstqd x, 0(p)\nai n, n, -1\nbrnz n, inner\n" + lines(8, "fm x, x, x") + "stqd x, 0(q)\nai rows, rows, -1\nbrnz rows, outer\n.endfunc\n"
	f := compile(t, source, ir.Settings{Level: 2}).Funcs[0]
	for i, in := range f.Insts {
		if in.Op.IsBranch() && in.Imm < 0 {
			assert.Equal(t, 1, countHints(f, i), "%v", in.Inst)
		}
	}
}

func countHints(f *mach.Func, branch int) (n int) {
	for i, in := range f.Insts {
		if in.Op.Class() == isa.ClassHINT && in.Op != isa.HBRP && i+int(in.Hint)/4 == branch {
			n++
		}
	}
	return n
}

func TestReturnIsHintedWhenThatPays(t *testing.T) {
	for n, want := range map[int]uint64{1: 2 + isa.MispredictCycles, 8: 7*6 + 2} {
		code := compile(t, ".cfunc qword f(qword x)\n"+lines(n, "fm x, x, x")+"mov @result, x\n.endfunc\n", ir.Settings{Level: 2})
		assert.LessOrEqual(t, call(t, code, 0).Cycles, want, n)
	}
}

func TestLevelZeroAddsNoHintsOrPadding(t *testing.T) {
	f := compile(t, loopOf("lqd y, 0(p)\nfma x, y, y, x\n"), ir.Settings{}).Funcs[0]
	assert.Len(t, f.Insts, 10)
}

func TestLongStraightRunsGetTheirPrefetches(t *testing.T) {
	even := ".cfunc qword f(qword x)\n" + lines(60, "fm x, x, x") + "mov @result, x\n.endfunc\n"
	odd := ".cfunc void f(qword* p, qword x)\n" + lines(50, "stqd x, 16*#(p)") + ".endfunc\n"
	assert.Equal(t, 2, countOp(compile(t, even, ir.Settings{Level: 2}).Funcs[0], isa.HBRP))
	for settings, want := range map[ir.Settings]int{
		{Level: 0}: 2, {Level: 2}: 2, {Level: 0, UnsafeHints: true}: 0, {Level: 2, UnsafeHints: true}: 0,
		{Level: 2, UnsafeHints: true, Fetch: true}: 2,
	} {
		assert.Equal(t, want, countOp(compile(t, odd, settings).Funcs[0], isa.HBRP), "%+v", settings)
	}
}

func TestBranchesReachAcrossAllOfLocalStore(t *testing.T) {
	source := ".cfunc qword f(qword x, int n)\nloop:\nbrz x, skip\n" + lines(34000, "ai x, x, 1") +
		"skip:\nai n, n, -1\nbrnz n, loop\nmov @result, x\n.endfunc\n"
	code := compile(t, source, ir.Settings{})
	assert.Equal(t, isa.Splat(68001), call(t, code, 1, 2).Value)
	assert.Equal(t, isa.Splat(0), call(t, code, 0, 2).Value)
}

func TestCodeBeyondLocalStoreIsRefused(t *testing.T) {
	source := ".cfunc qword f(qword x)\n" + lines(33000, "il32 x, 0x12345678") + "mov @result, x\n.endfunc\n"
	_, diagnostics := pipeline.Compile(parse(t, source, ir.Settings{}), pipeline.Options{})
	assert.ErrorContains(t, diagnostics.Err(), "bytes of code, and local store holds 262144")
}

func TestLoopIsHeldToItsLimitOfCycles(t *testing.T) {
	for limit, want := range map[int]string{6: "", 5: "the loop takes 6 cycles a trip, over its limit of 5"} {
		module := parse(t, loopOf("lqd y, 0(p)\nfma x, y, y, x\n"), ir.Settings{Level: 2})
		module.Funcs[0].Loops().All[0].Header.Loop.MaxCycles = limit
		_, diagnostics := pipeline.Compile(module, pipeline.Options{})
		if want == "" {
			require.NoError(t, diagnostics.Err())
		} else {
			assert.ErrorContains(t, diagnostics.Err(), want, fmt.Sprint(limit))
		}
	}
}
