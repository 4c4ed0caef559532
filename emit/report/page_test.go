package report_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa"
)

const (
	hostile = `</script></style>"'><script>document.title = "ran"</script> &lt;`
	family  = `.macro Scale(name, steps)
.cfunc void name(qword* p, qword k, int n)
	.reg x
loop:
	lqd  x, 0(p)
	fm   x, x, k // ` + hostile + `
	.if steps > 1
	fa   x, x, k
	.endif
	stqd x, 0(p)
	ai   p, p, 16
	ai   n, n, -1
	brnz n, loop
.endfunc
.endmacro
Scale(one, 1)
Scale(two, 2)
`
)

func page(t *testing.T) string {
	unit, diagnostics := spa.Parse(hostile, []byte(family), spa.Options{})
	require.NoError(t, diagnostics.Err())
	m, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{})
	require.NoError(t, diagnostics.Err())
	for _, f := range m.Funcs {
		l := f.Loops[0]
		l.Name, f.Insts[0].Name = hostile, hostile
		l.Advice = append(l.Advice, mach.Advice{Text: hostile, Steps: []mach.Step{{Text: hostile}}})
		l.Rewrites = append(l.Rewrites, mach.Rewrite{Text: hostile})
		l.Ops[len(l.Ops)-1].Text = hostile
	}
	return string(report.HTML(m, func(string) []byte { return []byte("\ufeff" + strings.ReplaceAll(family, "\n", "\r\n")) }))
}

func TestPageStandsAloneAndKeepsTextAsText(t *testing.T) {
	text := page(t)
	assert.Equal(t, 1, strings.Count(text, "<script>"))
	assert.Equal(t, 1, strings.Count(text, "</style>"))
	assert.NotRegexp(t, `src=|href="[^#]|url\(|@import|%!|NaN|Inf\b|\r`, text)
	assert.Equal(t, text, page(t))
}

func TestPageOfLoopsWithoutSchedulesOrSource(t *testing.T) {
	for _, m := range []*mach.Module{moduleOf(), moduleOf(&mach.Loop{Pos: at(1)}, guideLoop(), guideLoop())} {
		assert.NotRegexp(t, `%!|NaN|Inf\b`, string(report.HTML(m, nil)))
	}
}
