package opt

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/opt/loopopt"
	"github.com/spagen/spu/pipeline/internal/opt/simplify"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

// Each case in testdata is a function's body, and after "=>" the outline of what
// the passes make of it. Its first line may be "O3".
func TestOutlines(t *testing.T) {
	forEachCase(t, "testdata/*.txtar", func(body, _ string) string {
		f := parseBody(t, body)
		require.NoError(t, optimise(f))
		require.NoError(t, f.Verify())
		return outline(f)
	})
}

func parseBody(t testing.TB, body string) *ir.Func {
	settings := ir.Settings{Level: 2}
	if rest, ok := strings.CutPrefix(body, "O3\n"); ok {
		settings.Level, body = 3, rest
	}
	source := ".cfunc qword f(qword* p, qword* q, int n, qword x, qword y)\n.memgroup g, h\n.reg i, m, t, u, v\n" +
		body + "\nmov @result, x\n.endfunc\n"
	unit, diags := spa.Parse("case.spa", []byte(source), spa.Options{Settings: &settings})
	require.NoError(t, diags.Err())
	return unit.Module.Funcs[0]
}

// outline lists the instructions and branches, with each loop in braces.
func outline(f *ir.Func) string {
	var words []string
	loops := f.Loops()
	for _, b := range f.Blocks {
		l := loops.Of(b)
		if l != nil && l.Header == b {
			words = append(words, "{")
		}
		for v := range b.All {
			if v.Kind == ir.Inst || v.Kind == ir.Branch {
				words = append(words, v.Op.String())
			}
		}
		if l != nil && l.Latch() == b {
			words = append(words, "}")
		}
	}
	return strings.Join(words, " ")
}

func TestLevelOneKeepsCopiesThatNameTheirPipe(t *testing.T) {
	f := parseBody(t, "mve t, x; mov u, t; mvo v, y; a x, u, v; a i, x, x")
	f.Settings.Level = 1
	simplify.Clean(f, estimate.Target{})
	copies := 0
	for v := range f.Values {
		if v.Kind == ir.Copy {
			copies++
		}
	}
	assert.Equal(t, 2, copies)
	assert.Equal(t, "a", outline(f))
}

func TestHoistingStopsWhenRegistersRunOut(t *testing.T) {
	body := "loop:\n"
	for _, shift := range "2345678" {
		body += "shli t, y, " + string(shift) + "; fa x, x, t\n"
	}
	for registers, left := range map[int]int{126: 0, 8: 4} {
		f := parseBody(t, body+"ai n, n, -1; brnz n, loop")
		simplify.Clean(f, estimate.Target{})
		loopopt.Hoist(f, estimate.Target{Registers: registers})
		_, loop, _ := strings.Cut(outline(f), "{")
		assert.Equal(t, left, strings.Count(loop, "shli"), "%d registers", registers)
	}
}

func TestLoadsThatDoNotAllFitStayInTheIdlePipe(t *testing.T) {
	body := "loop:\n"
	for i := range 600 {
		body += fmt.Sprintf("ila u, %d; lqx t, p, u; fma x, t, y, x; fma v, t, x, y; fa x, x, v\n", 16*i)
	}
	f := parseBody(t, body+"ai n, n, -1; brnz n, loop")
	require.NoError(t, optimise(f))
	_, loop, _ := strings.Cut(outline(f), "{")
	assert.Equal(t, 600, strings.Count(loop, "lqd"))
}

func TestRewritesAreRecorded(t *testing.T) {
	f := parseBody(t, "loop: fm t, y, y; fa x, x, t; ai n, n, -1; brnz n, loop")
	require.NoError(t, optimise(f))
	rewrites := f.Loops().All[0].Header.Loop.Rewrites
	require.Len(t, rewrites, 1)
	assert.Equal(t, "moved fm out of the loop", rewrites[0].Text)
	assert.EqualValues(t, 4, rewrites[0].Pos.Line)
}
