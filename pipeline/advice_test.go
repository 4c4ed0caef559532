package pipeline_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// advised compiles a loop over p and q, and returns it with the cycles that the
// simulator counts for a trip.
func advised(t *testing.T, declarations, body string) (*mach.Module, int) {
	t.Helper()
	code := compile(t, ".cfunc void f(qword* p, qword* q, int n, qword k)\n.reg x, y : readoptional\n"+declarations+
		"\nloop:\nlqd x, 0(p)\n"+body+"\nstqd x, 0(q)\nai p, p, 16\nai q, q, 16\nai n, n, -1\nbrnz n, loop\n.endfunc", ir.Settings{Level: 2})
	return code, int(call(t, code, 0x10000, 0x20000, 120).Cycles-call(t, code, 0x10000, 0x20000, 60).Cycles) / 60
}

func adviceOf(t *testing.T, code *mach.Module, kind mach.AdviceKind) mach.Advice {
	t.Helper()
	for _, l := range code.Funcs[0].Loops {
		if i := slices.IndexFunc(l.Advice, func(a mach.Advice) bool { return a.Kind == kind }); i >= 0 {
			return l.Advice[i]
		}
	}
	require.FailNow(t, "no advice of kind "+string(kind), said(t, code))
	return mach.Advice{}
}

func said(t *testing.T, code *mach.Module) string {
	var text strings.Builder
	require.NoError(t, report.Verbose(&text, code))
	return text.String()
}

func numberAfter(t *testing.T, text, words string) int {
	t.Helper()
	found := regexp.MustCompile(words + ` (\d+)`).FindStringSubmatch(text)
	require.NotNil(t, found, text)
	n, _ := strconv.Atoi(found[1])
	return n
}

func TestSinglesGainWhatIsSaidOfDoubles(t *testing.T) {
	code, before := advised(t, "", lines(5, "dfm x, x, k"))
	_, after := advised(t, "", lines(5, "fm x, x, k"))
	a := adviceOf(t, code, mach.Doubles)
	assert.Contains(t, said(t, code), "(double precision)")
	assert.NotContains(t, said(t, code), "pipe is full")
	assert.Greater(t, a.Gain, 25)
	assert.GreaterOrEqual(t, before-after, a.Gain)
}

func TestArithmeticIsToBeRemovedNotMoved(t *testing.T) {
	code, before := advised(t, "", lines(30, "fma x, x, k, k"))
	a := adviceOf(t, code, mach.FullPipe)
	assert.Contains(t, a.Text, "with 30 fma")
	assert.Empty(t, a.Steps)
	fewer := numberAfter(t, a.Text, "up to") / 2
	_, after := advised(t, "", lines(30-fewer, "fma x, x, k, k"))
	assert.InDelta(t, fewer, before-after, 1)
}

func TestAPromiseSavesWhatIsSaidOfAnOverlapTest(t *testing.T) {
	const body = "fm x, x, k\nfa x, x, k"
	tested, _ := advised(t, ".ordered", body)
	promised, _ := advised(t, "", body)
	text := adviceOf(t, tested, mach.Promised).Text
	words := numberAfter(t, text, "save its") + numberAfter(t, text, "second loop of")
	assert.GreaterOrEqual(t, tested.Funcs[0].Bytes()-promised.Funcs[0].Bytes(), 4*words*3/4, "the count is made before scheduling")
	assert.Regexp(t, `f/loop: .* a promise would save\n`, said(t, tested))
	assert.Contains(t, said(t, tested), "f/loop (overlapping): ")
	assert.NotContains(t, said(t, promised), "promise")
}

func TestLevel3GainsWhatWasGivenUpForSize(t *testing.T) {
	traded := 0
	for _, k := range corpus.All() {
		build, err := k.Compile(ir.Settings{Level: 2}, pipeline.Options{})
		require.NoError(t, err)
		loops := build.Module.Funcs[0].Loops
		if len(loops) != 1 || !slices.ContainsFunc(loops[0].Advice, func(a mach.Advice) bool { return a.Kind == mach.Size }) {
			continue
		}
		assert.False(t, loops[0].Optimal, k.Name)
		assert.NotContains(t, said(t, build.Module), "pipe is full")
		faster, err := k.Compile(ir.Settings{Level: 3}, pipeline.Options{})
		require.NoError(t, err)
		before, err := k.Measure(build.Object, nil)
		require.NoError(t, err)
		after, err := k.Measure(faster.Object, nil)
		require.NoError(t, err)
		assert.GreaterOrEqual(t, before.Cycles-after.Cycles+0.5, float64(adviceOf(t, build.Module, mach.Size).Gain), k.Name)
		traded++
	}
	assert.Positive(t, traded)
}

func TestALoopThatSpillsGetsAFewTrueLines(t *testing.T) {
	const values = 140
	var body strings.Builder
	for i := range values {
		fmt.Fprintf(&body, ".reg v%d\nfa x, x, k\nfm v%[1]d, x, k\n", i)
	}
	for i := range values {
		fmt.Fprintf(&body, "fa x, x, v%d\n", values-1-i)
	}
	code, _ := advised(t, "", body.String())
	loop := code.Funcs[0].Loops[0]
	assert.LessOrEqual(t, loop.Registers, 128)
	assert.Greater(t, loop.Values, 128)
	_, advice, _ := strings.Cut(said(t, code), "advice:")
	assert.Less(t, strings.Count(advice, "\n"), 12)
	for _, step := range adviceOf(t, code, mach.Pressure).Steps {
		name := strings.Fields(step.Text)[0]
		assert.Regexp(t, `^\w+ `+name+",", strings.Split(body.String(), "\n")[step.Pos.Line-6], "its line writes it")
	}
}
