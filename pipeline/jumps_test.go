package pipeline_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/check"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// chainOf is a loop that picks one of n arms by the low bits of its counter, with a chain
// of compares. A channel write keeps each arm from being a select.
func chainOf(n int) string {
	return loopOf("andi y, n, 15\n" + lines(n, ".reg c#\nceqi c#, y, #\nbrnz c#, arm#") + "br next\n" +
		lines(n, "arm#:\nroti x, x, #\nai x, x, #\nwrch $ch22, x\nbr next") + "next:\n")
}

func TestChainOfTestsIsOneJumpThatIsNeverMispredicted(t *testing.T) {
	code, plain := compile(t, chainOf(12), ir.Settings{Level: 2}), compile(t, chainOf(12), ir.Settings{Level: 1})
	f := code.Funcs[0]
	assert.Equal(t, 16, f.TableWords)
	require.Len(t, f.Nest.Inner, 1, "the report shows one loop, with a path for each arm")
	assert.Same(t, f.Loops[0], f.Nest.Inner[0].Loop)
	assert.Zero(t, count(f, func(in mach.Inst) bool { return in.Op.IsConditional() }))
	assert.LessOrEqual(t, cyclesOfTrip(t, code), isa.HintCycles+6)
	assert.Greater(t, cyclesOfTrip(t, plain), 3*isa.HintCycles)
	assert.False(t, slices.ContainsFunc(f.Insts, func(in mach.Inst) bool { return in.Ref.Symbol != "" }), "it needs no relocation")
}

func TestCoinFlipIsHintedWhereItsTestIsKnownEarly(t *testing.T) {
	arms := "brz c, other\n" + lines(40, "fa x, x, y") + "wrch $ch22, x\nother:\n"
	early := loopOf(".reg c\nandi c, n, 1\n" + lines(6, "fm y, y, y") + "wrch $ch22, y\n" + arms)
	late := loopOf(".reg c\n" + lines(6, "fm y, y, y") + "wrch $ch22, y\nfcgt c, y, x\n" + arms)
	assert.NotEmpty(t, compile(t, early, ir.Settings{Level: 2}).Funcs[0].Targets)
	assert.Empty(t, compile(t, late, ir.Settings{Level: 2}).Funcs[0].Targets)
}

func TestLabelsReachAcrossALargeFunction(t *testing.T) {
	source := ".cfunc qword f(qword x, int n)\n.reg c\nloop:\nandi c, n, 1\nbrz c, other\n" + lines(4500, "roti x, x, 1\nwrch $ch22, x") +
		"other:\nai n, n, -1\nbrnz n, loop\nmov @result, x\n.endfunc\n"
	code := compile(t, source, ir.Settings{Level: 2})
	assert.NotEmpty(t, code.Funcs[0].Targets)
	assert.Equal(t, isa.Splat(1<<(2*4500%32)), call(t, code, 1, 4).Value)
}

func TestCheckerRefusesAJumpThatGoesAstray(t *testing.T) {
	first := func(f *mach.Func, is func(mach.Inst) bool) *mach.Inst { return &f.Insts[slices.IndexFunc(f.Insts, is)] }
	for name, damage := range map[string]func(f *mach.Func){
		"a table's entry": func(f *mach.Func) { f.Insts[len(f.Insts)-1].RC ^= 8 },
		"a label": func(f *mach.Func) {
			first(f, func(in mach.Inst) bool { return in.Op == isa.IL && in.Imm > 64 }).Imm += 4
		},
		"the look-up":   func(f *mach.Func) { first(f, func(in mach.Inst) bool { return in.Op == isa.LQX }).RB++ },
		"an arm's jump": func(f *mach.Func) { f.Insts[slices.Max(slices.Collect(maps.Keys(f.Targets)))].RA++ },
	} {
		source := parse(t, chainOf(12), ir.Settings{Level: 2})
		code, reference, err := pipeline.CompileFunc(source.Funcs[0], pipeline.Options{CPU: isa.Cell})
		require.NoError(t, err)
		damage(code)
		assert.Error(t, check.Func(reference, code, isa.Cell), name)
	}
}
