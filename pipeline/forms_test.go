package pipeline_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
)

// rowsOf is a nest over rows and columns, whose inner loop has the given body.
func rowsOf(start, body, advice, end string) string {
	return `.cfunc qword f(qword* out, qword* in, int rows, int columns)
		.reg x, n, sum
		.memgroup source, result
		il sum, 0
	row:
		mov n, columns
		` + start + `
	entry:
		lqd [source] x, 0(in)
		ai in, in, 16
		` + body + `
		ai n, n, -1
		brnz n, entry ` + advice + `
		` + end + `
		ai rows, rows, -1
		brnz rows, row
		mov @result, sum
	.endfunc`
}

// assertCyclesOfAnEntry compares the innermost loop's figure with what one more trip of the
// source's inner loop takes in the simulator.
func assertCyclesOfAnEntry(t *testing.T, code *mach.Module) {
	t.Helper()
	const rows, more = 12, 8
	cycles := func(columns uint32) float64 { return float64(call(t, code, 0x10000, 0x20000, rows, columns).Cycles) }
	require.Len(t, code.Funcs[0].Loops, 1)
	code.Funcs[0].Nest.Each(func(n *mach.Nest) {
		if n.Loop != nil {
			assert.InDelta(t, (cycles(16+more)-cycles(16))/(rows*more), n.Trip()/float64(n.SourceTrips()), 0.01)
		}
	})
}

func TestAnInterleavedLoopIsReportedByTheSourcesTrips(t *testing.T) {
	code := compile(t, rowsOf("il sum, 0", "fma sum, sum, x, x\nfm sum, sum, x", "", "stqd [result] sum, 0(out)\nai out, out, 16"), ir.Settings{Level: 2})
	assert.Regexp(t, `f/entry: [\d.]+ cycles a trip \(\d+ for \d trips side by side\)`, said(t, code))
	assertCyclesOfAnEntry(t, code)
}

func TestAFusedLoopIsReportedByTheInnerLoopsTrips(t *testing.T) {
	code := compile(t, rowsOf("", lines(6, "fm x, x, x")+"xor sum, sum, x", ": $usualtrip<4>", ""), ir.Settings{Level: 2})
	assert.Regexp(t, `a call plus the trips of entry,(?s:.*)f/row \(fused with entry\): \d+ cycles a trip of entry,`, said(t, code))
	assertCyclesOfAnEntry(t, code)
}

func TestACopyForOverlapIsNoRemainder(t *testing.T) {
	source := rowsOf("", "fm x, x, x\nstqd [source] x, 0(out)\nai out, out, 16", "", "")
	text := said(t, compile(t, strings.Replace(source, "mov n, columns", "il n, 200", 1), ir.Settings{Level: 2}))
	assert.Contains(t, text, "f/row (overlapping): ")
	assert.Contains(t, text, "f/entry (overlapping): ")
	assert.NotContains(t, text, "(remainder)")
}

func TestRebuiltLoopsSayWhatTheyAre(t *testing.T) {
	phrases := map[string]string{
		"flattened an inner loop": "with its flattened loops",
		"trips at once":           "side by side",
		"holds the rare paths":    "(rare path)",
		"fused the inner loop":    "(fused with ",
	}
	for _, k := range corpus.Set("flow") {
		code := compile(t, k.Source, ir.Settings{Level: 2})
		text := said(t, code)
		for rewrite, label := range phrases {
			assert.Equal(t, strings.Contains(text, rewrite), strings.Contains(text, label), "%s: %s", k.Name, rewrite)
		}
		code.Funcs[0].Nest.Each(func(n *mach.Nest) {
			if n.Trip() > 0 {
				if slices.ContainsFunc(n.Loop.Advice, func(a mach.Advice) bool { return a.Kind == mach.FullPipe }) {
					assert.InEpsilon(t, n.Loop.Interval(), n.Loop.Bounds.Least(), 0.07, "%s is said to fill a pipe", k.Name)
				}
				assert.GreaterOrEqual(t, n.Trip(), float64(n.Loop.Bounds.Least()), "%s beats its bound", k.Name)
			}
		})
	}
}

// The paths that enter the most loops are here the rarest, and too many to list.
func TestThePathThatSkipsRareLoopsIsReported(t *testing.T) {
	code := compile(t, `.cfunc void f(qword* out, int rare, int rows)
		.reg n
	row:
		wrch $ch7, rows
		`+lines(4, `brz rare, skip# : $likely
		mov n, rare
	again#:
		wrch $ch7, n
		ai n, n, -1
		brnz n, again# : $unlikely
	skip#:
		`+strings.Repeat("stqd rows, 0(out)\nrotqbyi out, out, 16\n", 4))+`
		ai rows, rows, -1
		brnz rows, row
	.endfunc`, ir.Settings{Level: 1})
	whole, row := code.Funcs[0].Nest.Paths[0], code.Funcs[0].Nest.Inner[0]
	usual := row.Paths[slices.IndexFunc(row.Paths, func(p mach.Path) bool { return p.Usual })]
	assert.True(t, row.More)
	assert.Empty(t, usual.Loops)
	const rows = 20
	run := call(t, code, 0x10000, 0, rows)
	assertCycles(t, whole.Cycles+rows*usual.Cycles, whole.Mispredicts+rows*usual.Mispredicts, run.Cycles-run.Stalls[sim.StallFetch], "a call")
	assert.Contains(t, said(t, code), fmt.Sprintf("f/row: %d cycles a trip as predicted, or ", usual.Cycles))
	assert.Regexp(t, `f/again\d: \d+ cycles a trip, with no hint for its branch`, said(t, code))
}

func TestACallThatTakesNoRarePathCostsWhatIsSaid(t *testing.T) {
	for _, work := range []int{1, 40} {
		code := compile(t, `.cfunc void f(qword* p, int n)
			.reg x
		loop:
			lqd x, 0(p)
			brz x, skip : $likely
			`+strings.Repeat("wrch $ch7, x\n", work)+`
		skip:
			ai p, p, 16
			ai n, n, -1
			brnz n, loop
		.endfunc`, ir.Settings{Level: 2})
		whole, rare := code.Funcs[0].Nest.Paths[0], code.Funcs[0].Nest.Inner[0]
		require.True(t, rare.RarePath)
		const trips = 60
		run := call(t, code, 0x10000, trips)
		trip := rare.Inner[0].Trip()
		assert.InDelta(t, run.Cycles, float64(whole.Cycles)+trips*trip, trip, "with %d instructions on the rare path", work)
	}
}
