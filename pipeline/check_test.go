package pipeline_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/check"
	"github.com/spagen/spu/pipeline/internal/codemap"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

const scaleAndSum = `
.extern elsewhere
.cfunc qword f(qword* out, qword* in, int n, qword k)
	.reg x, y, sum
	brsl $0, elsewhere
	il sum, 0
loop:
	lqd x, 0(in)
	fm y, x, k
	fa sum, sum, y
	stqd y, 0(out)
	ai in, in, 16
	ai out, out, 16
	ai n, n, -1
	brnz n, loop
	mov @result, sum
.endfunc
`

// Code that is right for one source must be refused for a source that allows less,
// and whatever the hints say.
func TestCheckerHoldsCodeToItsSource(t *testing.T) {
	each := func(change func(*ir.Value)) func(*ir.Func, *mach.Func) {
		return func(f *ir.Func, _ *mach.Func) {
			for v := range f.Values {
				change(v)
			}
		}
	}
	for name, change := range map[string]func(*ir.Func, *mach.Func){
		"no promises": each(func(v *ir.Value) { v.Access = nil }),
		"no stack":    func(f *ir.Func, _ *mach.Func) { f.HasStack = false },
		"another test": each(func(v *ir.Value) {
			if v.Op == isa.BRNZ {
				v.Op = isa.BRHNZ
			}
		}),
		"keeps every register": func(f *ir.Func, _ *mach.Func) { f.Keep = ir.RegSet{^uint64(0), ^uint64(0)} },
		"arrays in the way":    func(f *ir.Func, code *mach.Func) { f.StackArrays, code.Map.Arrays = 1024, -1024 },
		"too many ghosts":      func(_ *ir.Func, code *mach.Func) { code.Loops[0].ExtraTests++ },
		"a test left out":      func(_ *ir.Func, code *mach.Func) { code.Loops[0].ExtraTests = -9 },
		"no hints":             func(_ *ir.Func, code *mach.Func) { code.Map, code.Loops[0].Pipelined = codemap.Map{}, false },
	} {
		source := parse(t, scaleAndSum, ir.Settings{Level: 1})
		code, reference, err := pipeline.CompileFunc(source.Funcs[0], pipeline.Options{CPU: isa.Cell})
		require.NoError(t, err)
		require.True(t, code.Loops[0].Pipelined)
		change(reference, code)
		assert.Error(t, check.Func(reference, code, isa.Cell), name)
	}
}

// A false alarm fails a user's build. These shapes strain the search for a proof.
func TestCheckerAcceptsAwkwardShapes(t *testing.T) {
	const step = "lqd x, 0(q)\nfma y, x, x, k\nstqd y, 0(p)\nai p, p, 16\nai q, q, 16\n"
	counted := func(label, body string) string {
		return "mov i, n\n" + label + ":\n" + body + "ai i, i, -1\nbrnz i, " + label + "\n"
	}
	handDown := func(n int) (moves string) {
		for i := range n {
			moves += fmt.Sprintf("mov v%d, v%d\n", i, i+1)
		}
		return moves
	}
	nest := counted("inner", step)
	for depth := range 10 {
		nest = fmt.Sprintf(".reg c%d\nmov c%[1]d, n\nouter%[1]d:\n%sai c%[1]d, c%[1]d, -1\nbrnz c%[1]d, outer%[1]d\n", depth, nest)
	}
	for name, body := range map[string]string{
		"loops in a row":   lines(70, counted("l#", step)),
		"deep nest":        nest,
		"never returns":    "again:\nrdch n, SPU_RdInMbox\n" + counted("l", step) + "br again\n",
		"no exit":          "again:\n" + step + "br again\n",
		"many exits":       counted("l", lines(20, "lqd x, 16*#(q)\nbrz x, out")+step),
		"delay line":       lines(41, ".reg v#\nil v#, 0") + counted("l", handDown(40)+"fa k, k, v0\nlqd v40, 0(q)\n"+step),
		"line of zeros":    lines(13, ".reg v#\nil v#, 0") + counted("l", handDown(12)+"xor k, k, v0\nmov v12, n\n"+step),
		"ring":             lines(14, ".reg v#\nil v#, #/5") + counted("l", "mov v13, v0\n"+handDown(13)+"xor k, k, v0\n"+step),
		"sums of sums":     "il y, 0\n" + counted("l", lines(40, "lqd x, 16*#(q)\na y, y, x\na k, k, y")+"ai q, q, 16\n"),
		"long address":     lines(150, "lqd x, 16*#(q)\na p, p, x") + counted("l", step),
		"pointer from ifs": lines(80, "lqd x, 16*#(q)\nbrz x, s#\nwrch $ch28, x\na p, p, x\ns#:") + counted("l", step),
		"own address":      counted("l", "mfpc x\ngpo y\na x, x, y\nxor k, k, x\n"+step),
	} {
		for _, level := range []int{1, 2} {
			text := ".cfunc qword f(qword* p, qword* q, int n, qword k)\n.reg i, x, y\n" + body + "out:\nmov @result, k\n.endfunc\n"
			_, diagnostics := pipeline.Compile(parse(t, text, ir.Settings{Level: level}), pipeline.Options{})
			assert.NoError(t, diagnostics.Err(), "%s, level %d", name, level)
		}
	}
}

// BenchmarkCheck times the checker alone on each kernel of the corpus.
func BenchmarkCheck(b *testing.B) {
	for _, k := range corpus.All() {
		b.Run(k.Name, func(b *testing.B) {
			source, err := k.Parse(ir.Settings{Level: 2})
			require.NoError(b, err)
			code, reference, err := pipeline.CompileFunc(source.Funcs[0], pipeline.Options{CPU: isa.Cell})
			require.NoError(b, err)
			b.ReportAllocs()
			for b.Loop() {
				require.NoError(b, check.Func(reference, code, isa.Cell))
			}
		})
	}
}
