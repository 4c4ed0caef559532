package report

import (
	_ "embed"
	"fmt"
	"html"
	"strings"

	"github.com/spagen/spu/pipeline/mach"
)

var (
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// maxUnfolded is the most functions that a page shows unfolded at first.
const maxUnfolded = 4

// HTML returns a page that needs no other file. It pictures each loop's kernel, its
// overlapping trips and its dependences, sets source beside assembly, and compares
// the loops where there are several.
//
// The function source gives the text of a file that the module's positions name.
// It may be nil, or return nil.
func HTML(m *mach.Module, source func(file string) []byte) []byte {
	p := &page{read: source, sources: map[string]*sourceFile{}}
	p.printf(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>%[1]s: loops</title>
<style>%[2]s</style>
<header><h1>%[1]s</h1><p>Scheduled for %[3]s. Cycles are those of the machine model, not of a console.
Point at an instruction or a line of source to see it everywhere.</p></header>
`, m.Source, markup(style), m.CPU.Name)
	p.overview(m)
	for i, f := range m.Funcs {
		p.printf(`<details class="function"%s><summary id="f%d"><h2>%s</h2> <span>%s, %s, %s of stack</span></summary>`+"\n",
			when(len(m.Funcs) <= maxUnfolded || i == 0, " open"), i, f.Name,
			count(f.Bytes(), "byte"), count(f.Registers, "register"), count(f.Stack, "byte"))
		for _, l := range f.Loops {
			p.loop(f, l)
		}
		p.sourceAndAssembly(f)
		p.printf("</details>\n")
	}
	p.printf("<script>%s</script>\n</html>\n", markup(script))
	return p.out
}

// page writes HTML. It does without html/template, whose start-up alone would add
// about a sixth to that of the spa command.
type page struct {
	out     []byte
	read    func(file string) []byte
	sources map[string]*sourceFile
}

// markup is HTML of our own making. Any other string is text.
type markup string

// printf escapes every argument that is a string.
func (p *page) printf(format markup, args ...any) {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = html.EscapeString(strings.ToValidUTF8(text, "\ufffd"))
		}
	}
	p.out = fmt.Appendf(p.out, string(format), args...)
}

func when(condition bool, m markup) markup {
	if condition {
		return m
	}
	return ""
}

// link is the attribute that lights an element together with all others of its source line.
func (p *page) link(at mach.Pos) markup {
	if at.Line == 0 {
		return ""
	}
	return markup(fmt.Sprintf(` data-line="%d:%d"`, p.source(at.File).number, at.Line))
}

// stageColours is how many the style sheet has. Beyond that they repeat.
const stageColours = 8

func stageClass(stage int) markup { return markup(fmt.Sprint("s", stage%stageColours)) }
