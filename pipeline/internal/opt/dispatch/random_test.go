package dispatch_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/opt/opttest"
	"github.com/spagen/spu/pipeline/internal/random"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

var (
	programs  = flag.Int("programs", 60, "how many random interpreters to run")
	firstSeed = flag.Int("seed", 0, "the first of them")
)

// interpreter writes a loop that picks an arm by a tree of tests, in the many ways that
// decide what becomes of it. It has the signature of package random's programs.
type interpreter struct {
	opttest.Script
	join  string   // where the arms go on
	tests []string // the kinds of test that its tree draws from
	arms  []string // their labels
}

func newInterpreter(seed int) string {
	g := &interpreter{Script: opttest.Script{Rand: rand.New(rand.NewPCG(uint64(seed), 7))}, join: "next"}
	g.tests = [][]string{{"bit"}, {"equal"}, {"equal", "above", "greater"}, {"bit", "half", "state", "loaded"}, {"bit", "equal"}, {"bit", "address"}}[g.IntN(6)]
	g.Line(".cfunc qword f(qword p0, qword p1, qword p2, qword results, qword count, qword stride)")
	g.Line(".reg x, y, v, op, c, t, u, n, rounds\n.memgroup code, data, out\nil x, 1\nmov y, p2\nil v, 0\nil rounds, 2")
	nested, exitAtTop := g.IntN(4) == 0, g.IntN(4) == 0
	g.Line("outer:\nmov n, count\nbrz n, done\ntop:")
	if exitAtTop {
		g.Line("brz n, done\nai n, n, -1")
	}
	g.Line("%s", g.Pick("lqd [code] v, 0(p0)\nai p0, p0, 16", "lqd [code] v, 0(p0)\nai p0, p0, 16", "andi t, x, 0x1f0\nlqx [code] v, p0, t", "lqd [out] v, 0(p1)"))
	g.Line("%s", g.Pick("andi op, v, 7", "andi op, v, 15\nai op, op, -5", "rotmi op, v, -29", "rotmai op, v, -28", "mov op, v"))
	g.Line("%s", g.Pick("", "", "", "stqd [out] v, 32(p1)", "wrch $ch22, op"))
	g.tree(g.IntN(4))
	if g.Line("next:"); g.IntN(3) == 0 {
		g.arms, g.join = nil, "last"
		g.tree(g.IntN(3))
	}
	if g.Line("last:\n%s", g.Pick("", "xor y, y, v", "stqd [out] y, 16(p1)")); exitAtTop {
		g.Line("br top")
	} else {
		g.Line("ai n, n, -1\n%s", g.Pick("brnz n, top", "cgti c, n, 0\nbrnz c, top", "brhnz n, top"))
	}
	if g.Line("done:\nxor x, x, %s", g.Pick("v", "y", "n", "p0")); nested {
		g.Line("ai rounds, rounds, -1\nbrnz rounds, outer")
	}
	g.Line("stqd y, 0(results)\nmov @result, x\n.endfunc")
	g.Line(".cfunc qword helper(qword a)\nroti @result, a, 7\n.endfunc")
	return g.String()
}

func (g *interpreter) tree(depth int) {
	other := g.Label()
	switch g.Pick(g.tests...) {
	case "bit":
		g.Line("andi c, op, %d\n%s c, %s", 1<<g.IntN(4), g.Pick("brz", "brnz"), other)
	case "equal":
		g.Line("ceqi c, op, %d\nbrz c, %s", g.IntN(10)-2, other)
	case "above":
		g.Line("clgti c, op, %d\nbrnz c, %s", g.IntN(8), other)
	case "greater":
		g.Line("cgti c, op, %d\nbrz c, %s", g.IntN(10)-3, other)
	case "half":
		g.Line("shli c, v, 15\nbrhz c, %s", other)
	case "state":
		g.Line("cgt c, x, y\nbrnz c, %s", other)
	case "address":
		next := g.Label()
		g.Line("ila t, %s\nila u, %s\ncgt c, v, y\nselb t, t, u, c\nbi t : %[1]s, %[2]s\n%[1]s:", next, other)
	default:
		g.Line("lqd [data] c, 48(p2)\nfcgt c, c, v\nbrnz c, %s", other)
	}
	for side := range 2 {
		if side == 1 {
			g.Line("%s:", other)
		}
		if depth > 0 && g.IntN(5) > 0 {
			g.tree(depth - 1)
		} else {
			g.arm()
		}
	}
}

func (g *interpreter) arm() {
	if len(g.arms) > 0 && g.IntN(5) == 0 {
		g.Line("br %s", g.Pick(append(g.arms, g.join, "done")...))
		return
	}
	g.arms = append(g.arms, g.Label())
	g.Line("%s:", g.arms[len(g.arms)-1])
	for range 1 + g.IntN(12) {
		g.Line("%s", g.Pick("a x, x, v", "roti x, x, 5\nxor y, y, x", "mpyu t, x, v\na y, y, t", "fm y, y, v", "shufb x, x, y, v", "sf y, x, y",
			"lqd [data] t, 16(p2)\nxor x, x, t", "stqd [out] x, 0(p1)", "lqd [out] t, 16(p1)\na x, x, t"))
	}
	switch g.IntN(16) {
	case 0:
		g.Line("andi u, v, 3\nai u, u, 1\n%s:\nmpyu x, x, v\nai u, u, -1\nbrnz u, %[1]s", g.Label())
	case 1:
		g.Line("mov $3, x\nbrsl $lr, helper\nmov x, $3")
	}
	g.Line("%s\nbr %s", g.Pick("", "", "", "", "ai p1, p1, 16", "ai p0, p0, 16", "wrch $ch22, x", "stqd [code] x, 16(p0)"), g.join)
}

func TestRandomInterpreters(t *testing.T) {
	jumps, tables := 0, 0
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		text := newInterpreter(seed)
		unit, diagnostics := spa.Parse("k.spa", []byte(text), spa.Options{Settings: &ir.Settings{Level: []int{2, 3, 2, 3, 2, 1, 0}[seed%7]}})
		require.NoError(t, diagnostics.Err(), text)
		code, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{Registers: []int{0, 0, 16}[seed%3], Verify: true})
		require.Empty(t, diagnostics, "seed %d:\n%s", seed, text)
		require.NoError(t, random.Compare(unit.Module, code, []int{0, 1, 2, 3, 13, random.MaxCount}), "seed %d:\n%s", seed, text)
		jumps, tables = jumps+min(len(code.Funcs[0].Targets), 1), tables+min(code.Funcs[0].TableWords, 1)
	}
	t.Logf("%d programs have a computed jump, and %d a table", jumps, tables)
	assert.GreaterOrEqual(t, jumps, *programs/5)
	assert.GreaterOrEqual(t, tables, *programs/20)
}
