package pipeline_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
)

func manyFuncs(n int) string {
	return lines(n, strings.Replace(loopOf("lqd y, 16*(#%9)(p)\nfma x, y, y, x\nstqd x, 0(p)\n"), " f(", " f#(", 1))
}

func TestOutputIsTheSameOnAnyNumberOfThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	module := parse(t, manyFuncs(24), ir.Settings{Level: 2})
	var objects, dumps []string
	for _, threads := range []int{1, 8} {
		runtime.GOMAXPROCS(threads)
		var dump strings.Builder
		code, diagnostics := pipeline.Compile(module, pipeline.Options{DumpAfter: "allocate", Dump: &dump})
		require.NoError(t, diagnostics.Err())
		object, err := emit.Object(code, emit.Options{})
		require.NoError(t, err)
		objects, dumps = append(objects, string(object)), append(dumps, dump.String())
	}
	assert.Equal(t, objects[0], objects[1])
	assert.Equal(t, dumps[0], dumps[1])
}

func TestEveryPassCanBeDumped(t *testing.T) {
	module := parse(t, manyFuncs(1), ir.Settings{Level: 2})
	for _, name := range pipeline.Passes() {
		var dump strings.Builder
		_, diagnostics := pipeline.Compile(module, pipeline.Options{DumpAfter: name, Dump: &dump})
		require.NoError(t, diagnostics.Err())
		assert.Contains(t, dump.String(), "fma", name)
	}
	_, diagnostics := pipeline.Compile(module, pipeline.Options{DumpAfter: "nonesuch"})
	assert.ErrorContains(t, diagnostics.Err(), `there is no pass "nonesuch": the passes are source, `)
}

func TestFaultOfTheCompilerAsksForAReport(t *testing.T) {
	module := parse(t, manyFuncs(2), ir.Settings{Level: 2})
	module.Funcs[1].Entry().End = nil
	code, diagnostics := pipeline.Compile(module, pipeline.Options{})
	assert.Nil(t, code)
	require.Len(t, diagnostics, 1)
	assert.Regexp(t, `(?s)internal error .* of f1: .*please report it`, diagnostics[0].Message)
}

func TestInstructionNeedsItsProcessor(t *testing.T) {
	module := parse(t, ".cfunc qword f(qword x, qword y)\ndfcgt @result, x, y\n.endfunc\n", ir.Settings{Level: 2})
	_, diagnostics := pipeline.Compile(module, pipeline.Options{})
	assert.ErrorContains(t, diagnostics.Err(), "k.spa:2:1: error: the cell processor has no dfcgt instruction")
	_, diagnostics = pipeline.Compile(module, pipeline.Options{CPU: isa.PowerXCell})
	assert.NoError(t, diagnostics.Err())
}

// BenchmarkScaling compiles inputs of several shapes at two sizes, ten times apart.
func BenchmarkScaling(b *testing.B) {
	for _, shape := range []struct {
		name   string
		size   int
		source func(int) string
	}{
		{"functions", 100, manyFuncs},
		{"loop", 600, func(n int) string {
			return loopOf(lines(n/6, ".reg v#\nlqd v#, 16*(#%400)(q)\nfma v#, v#, x, y\nrotqbii v#, v#, 3\nfa v#, v#, y\nxor v#, v#, x\nstqd v#, 16*(#%400)(p)"))
		}},
		{"spills", 600, func(n int) string {
			return loopOf(lines(n/3, ".reg v#\nrotqbii x, x, 1\nfm v#, x, y") + lines(n/3, "fma x, x, y, v#"))
		}},
		{"branches", 600, func(n int) string {
			return loopOf(lines(n/4, "brz x, skip#\nwrch $ch28, y\na y, y, x\nskip#:\nrotqbii x, x, 1"))
		}},
		{"exits", 600, func(n int) string {
			return strings.Replace(loopOf(lines(n/4, ".reg v#\nlqd v#, 16*(#%400)(q)\na x, x, v#\nceq v#, v#, y\nbrnz v#, out")), "stqd x, 0(q)", "out: stqd x, 0(q)", 1)
		}},
		{"arms", 600, func(n int) string {
			return ".cfunc void f(qword* p)\n.reg x, y\nil y, 0\nloop: lqd x, 0(p)\nai p, p, 16\nbi x : " + strings.ReplaceAll(lines(n/3, "arm#, "), "\n", "") +
				"end\n" + lines(n/3, "arm#: ai y, y, #%500\nbr loop") + "end: stqd y, 0(p)\n.endfunc\n"
		}},
		{"channels", 600, func(n int) string { return loopOf(lines(n/2, "wrch $ch28, x\nrotqbii x, x, 1")) }},
		{"loops", 600, func(n int) string {
			return loopOf(".reg i\n" + lines(n/6, "ai i, n, 1\ninner#:\nlqx y, p, i\nfa x, x, y\nai i, i, -1\nbrnz i, inner#"))
		}},
	} {
		for _, n := range []int{shape.size, 10 * shape.size} {
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				module := parse(b, shape.source(n), ir.Settings{Level: 2})
				b.ReportAllocs()
				for b.Loop() {
					_, diagnostics := pipeline.Compile(module, pipeline.Options{})
					require.NoError(b, diagnostics.Err())
				}
			})
		}
	}
}

func TestAnArgumentOnTheStackGetsAWarning(t *testing.T) {
	const call = ".extern g\n.cfunc void f(int n)\nai $1, $1, -48\nstqd n, 32($1)\nbrsl $0, g\n%sai $1, $1, 48\n.endfunc\n"
	_, diagnostics := pipeline.Compile(parse(t, fmt.Sprintf(call, ""), ir.Settings{Level: 2}), pipeline.Options{})
	require.Len(t, diagnostics, 1)
	assert.Contains(t, diagnostics[0].Error(), "k.spa:4:1: warning: nothing reads this store")
	_, diagnostics = pipeline.Compile(parse(t, fmt.Sprintf(call, "lqd $3, 32($1)\n"), ir.Settings{Level: 2}), pipeline.Options{})
	assert.Empty(t, diagnostics)
}

func TestAStackCheckNeedsNoRegisterWithoutAFrame(t *testing.T) {
	module := parse(t, ".func f\n.input $1-$127\n.output $1-$127\nai $3, $3, 1\n.endfunc\n", ir.Settings{Level: 2, StackCheck: true})
	_, diagnostics := pipeline.Compile(module, pipeline.Options{})
	assert.Empty(t, diagnostics)
}
