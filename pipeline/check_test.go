package pipeline_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/check"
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
		"no hints":             func(_ *ir.Func, code *mach.Func) { code.Map, code.Loops[0].Pipelined = mach.Map{}, false },
	} {
		source := parse(t, scaleAndSum, ir.Settings{Level: 1})
		code, reference, err := pipeline.CompileFunc(source.Funcs[0], pipeline.Options{CPU: isa.Cell})
		require.NoError(t, err)
		require.True(t, code.Loops[0].Pipelined)
		change(reference, code)
		assert.Error(t, check.Func(reference, code, isa.Cell), name)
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
