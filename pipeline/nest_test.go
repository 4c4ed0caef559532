package pipeline_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
)

// Each mispredict may take a cycle more than is reported, which depends on where it is linked.
func assertCycles(t *testing.T, reported, mispredicts int, simulated uint64, name string) {
	t.Helper()
	assert.InDelta(t, float64(reported)+float64(mispredicts)/2, simulated, float64(mispredicts)/2, name)
}

func TestPathsOfAFunctionTakeWhatIsReported(t *testing.T) {
	code := compile(t, `.cfunc qword f(qword* p, int a, int b)
		lqd @result, 0(p)
		brz a, second
		`+lines(6, "fm @result, @result, @result")+`
		wrch $ch7, a
	second:
		brz b, done
		dfm @result, @result, @result
		wrch $ch14, @result
	done:
	.endfunc`, ir.Settings{Level: 2})
	nest := code.Funcs[0].Nest
	require.Len(t, nest.Paths, 4)
	for _, p := range nest.Paths {
		var a, b uint32
		for _, at := range p.Through {
			if line := at.Line; 4 <= line && line < 12 {
				a = 1
			} else if line == 14 || line == 15 {
				b = 1
			}
		}
		assertCycles(t, p.Cycles, p.Mispredicts, call(t, code, 0x10000, a, b).Cycles, "a path")
	}
}

func TestACallTakesItsPathAndItsTrips(t *testing.T) {
	for _, k := range corpus.All()[:12] {
		build, err := k.Compile(ir.Settings{Level: 2}, pipeline.Options{})
		require.NoError(t, err)
		f := build.Module.Funcs[0]
		if len(f.Nest.Inner) != 1 || len(f.Nest.Paths) != 1 || f.Loops[0].Unroll > 1 {
			continue
		}
		m := sim.New(load(t, build.Module), sim.Config{})
		m.Write(corpus.Out, k.Data())
		// Each copy of a kernel has its own way out, and the report times one of them.
		p, nearest := f.Nest.Paths[0], math.MaxInt
		for trips := 48; trips < 48+f.Loops[0].Copies; trips++ {
			r, err := m.Call(k.Name, corpus.Args(trips)...)
			require.NoError(t, err)
			if more := int(r.Cycles-r.Stalls[sim.StallFetch]) - p.Cycles - int(float64(trips)*f.Nest.Inner[0].Trip()); more >= 0 {
				nearest = min(nearest, more)
			}
		}
		assert.LessOrEqual(t, nearest, p.Mispredicts, k.Name)
		assert.LessOrEqual(t, f.Nest.Inner[0].Entry, p.Cycles)
	}
}

func TestAnOuterTripTakesItsPathAndTheInnerTrips(t *testing.T) {
	code := compile(t, `.cfunc void f(qword* out, qword* in, int rows, int columns)
		.reg x, n
	row:
		lqd x, 0(in)
		fm x, x, x
		ai in, in, 16
		mov n, columns
	fill:
		stqd x, 0(out)
		ai out, out, 16
		ai n, n, -1
		brnz n, fill
		ai rows, rows, -1
		brnz rows, row
	.endfunc`, ir.Settings{Level: 1})
	outer := code.Funcs[0].Nest.Inner[0]
	inner, path := outer.Inner[0], outer.Paths[0]
	assert.Equal(t, []string{"row", "fill"}, []string{outer.Name, inner.Name})
	const columns = 20
	trip := call(t, code, 0x10000, 0x20000, 6, columns).Cycles - call(t, code, 0x10000, 0x20000, 5, columns).Cycles
	assertCycles(t, path.Cycles+columns*inner.Loop.Cycles, path.Mispredicts, trip, "a row")

	var text strings.Builder
	require.NoError(t, report.Summary(&text, code))
	assert.Regexp(t, `:1: f: \d+ cycles a call plus the trips of row, \d+ bytes
.*:3: f/row: \d+ cycles a trip plus the trips of fill, \d+ cycles to enter and leave
.*:8: f/fill: \d+ cycles a trip, .* \d+ cycles to enter and leave
`, text.String())
}

func TestTheKernelsPictureHasTheCodesMnemonics(t *testing.T) {
	for _, k := range corpus.All()[12:20] {
		build, err := k.Compile(ir.Settings{Level: 2}, pipeline.Options{})
		require.NoError(t, err)
		f := build.Module.Funcs[0]
		for _, l := range f.Loops {
			for _, op := range l.Ops {
				if op.Op.Class() == isa.ClassLS || op.Op.IsBranch() {
					assert.Positive(t, count(f, func(in mach.Inst) bool { return in.Part == mach.Kernel && in.Op == op.Op }), "%s: %s", k.Name, op.Text)
					assert.Equal(t, op.Op.String(), strings.Fields(op.Text)[0])
				}
			}
		}
	}
}
