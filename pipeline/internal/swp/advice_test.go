package swp_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	compiler "github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/spa"
)

// timed compiles a loop over p and q, and returns its report and the cycles that the
// simulator counts for a trip.
func timed(t *testing.T, body string, registers int) (*mach.Loop, int) {
	t.Helper()
	source := `.cfunc void f(qword* p, qword* q, int count, qword k, qword a, qword b)
		.reg x, y, z
		.memgroup m, n
		loop:
		` + body + `
		ai p, p, 16
		ai count, count, -1
		brnz count, loop
		stqd a, -16(q)
		stqd b, -32(q)
		.endfunc
		.cfunc qword g(qword v)
		fm @result, v, v
		.endfunc`
	unit, diags := spa.Parse("k.spa", []byte(source), spa.Options{})
	require.NoError(t, diags.Err())
	code, diags := compiler.Compile(unit.Module, compiler.Options{Registers: registers})
	require.NoError(t, diags.Err())
	object, err := emit.Object(code, emit.Options{})
	require.NoError(t, err)
	program, err := sim.Load(object)
	require.NoError(t, err)
	cycles := func(trips uint32) int {
		r, err := sim.New(program, sim.Config{}).Call("f", isa.Quad{0x10000}, isa.Quad{0x20000}, isa.Quad{trips})
		require.NoError(t, err)
		return int(r.Cycles)
	}
	return code.Funcs[0].Loops[0], (cycles(120) - cycles(60)) / 60
}

func adviceOf(t *testing.T, l *mach.Loop, kind mach.AdviceKind) mach.Advice {
	t.Helper()
	i := slices.IndexFunc(l.Advice, func(a mach.Advice) bool { return a.Kind == kind })
	require.GreaterOrEqual(t, i, 0, "no advice of kind %s in %v", kind, l.Advice)
	return l.Advice[i]
}

func steps(a mach.Advice) string {
	var s strings.Builder
	for _, step := range a.Steps {
		fmt.Fprintf(&s, "%d: %s\n", step.Pos.Line, step.Text)
	}
	return s.String()
}

// waiting keeps so many loaded values until a long chain has ended.
func waiting(values int) string {
	body := "lqd x, 0(p)\n"
	for i := range values {
		body += fmt.Sprintf(".reg v%d\nfm v%[1]d, x, k\nfa x, v%[1]d, k\n", i)
	}
	for i := range values {
		body += fmt.Sprintf("xor x, x, v%d\n", values-1-i)
	}
	return body + "stqd x, 0(p)"
}

func TestFollowingAdviceGivesItsGain(t *testing.T) {
	for _, c := range []struct {
		kind          mach.AdviceKind
		before, after string
		mentions      string
	}{
		{
			kind: mach.Recurrence, mentions: "fm a, a, x  (6 cycles)",
			before: "lqd x, 0(p)\nfm a, a, x\nrotqbyi a, a, 4\nstqd a, 0(p)",
			after:  "lqd x, 0(p)\nfm y, a, x\nrotqbyi y, y, 4\nstqd y, 0(p)",
		},
		{
			kind: mach.Overlap, mentions: "share the memory group m",
			before: "lqd y, 0(p)\nlqx [m] x, q, y\nfa x, x, k\nstqd [m] x, 0(p)",
			after:  "lqd y, 0(p)\nlqx [m] x, q, y\nfa x, x, k\nstqd [n] x, 0(p)",
		},
		{
			kind: mach.Reduction, mentions: "a is a sum that waits for itself: split it over 2 accumulators",
			before: "lqd x, 0(p)\nlqd y, 16(p)\nfma a, x, y, a\nrotqbyi z, x, 4\nrotqbyi z, z, 4\nfma a, z, y, a\nrotqby z, z, k\nrotqby z, z, k\nstqd z, 0(p)",
			after:  "lqd x, 0(p)\nlqd y, 16(p)\nfma a, x, y, a\nrotqbyi z, x, 4\nrotqbyi z, z, 4\nfma b, z, y, b\nrotqby z, z, k\nrotqby z, z, k\nstqd z, 0(p)",
		},
	} {
		t.Run(string(c.kind), func(t *testing.T) {
			report, before := timed(t, c.before, 0)
			_, after := timed(t, c.after, 0)
			a := adviceOf(t, report, c.kind)
			assert.Contains(t, a.Text+steps(a), c.mentions)
			assert.Equal(t, before, report.Cycles)
			assert.Positive(t, a.Gain)
			assert.GreaterOrEqual(t, before-after, a.Gain)
		})
	}
}

func TestMoreRegistersGiveTheGainOfPressureAdvice(t *testing.T) {
	report, before := timed(t, waiting(6), 24)
	_, after := timed(t, waiting(6), 0)
	a := adviceOf(t, report, mach.Pressure)
	assert.Contains(t, steps(a), "v0  (")
	assert.Positive(t, a.Gain)
	assert.GreaterOrEqual(t, before-after, a.Gain)
}

func TestMovingACallOutLetsTheLoopPipeline(t *testing.T) {
	report, before := timed(t, "lqd $3, 0(p)\nbrsl $0, g\nstqd $3, 0(p)", 0)
	inlined, after := timed(t, "lqd x, 0(p)\nfm x, x, x\nstqd x, 0(p)", 0)
	a := adviceOf(t, report, mach.NotPipelined)
	assert.Contains(t, a.Text, "it calls a function")
	assert.Contains(t, steps(a), "6: a call")
	assert.True(t, inlined.Pipelined)
	assert.Less(t, after, before)
}
