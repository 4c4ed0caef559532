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

// HTML returns a page that needs no other file. Beside each function's source it shows
// the cycles of its paths and loops, each innermost loop's kernel, overlapping trips and
// dependences, and the assembly. Where there are several loops, it compares them.
//
// The function source gives the text of a file that the module's positions name.
// It may be nil, or return nil.
func HTML(m *mach.Module, source func(file string) []byte) []byte {
	p := &page{read: source, sources: map[string]*sourceFile{}, numbers: map[*mach.Nest]int{}}
	p.printf(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>%[1]s: loops</title>
<style>%[2]s</style>
<header><h1>%[1]s</h1><p>Scheduled for %[3]s. Cycles are those of the machine model, not of a console.
Point at an instruction or a line of source to see it everywhere, and click to pin it.
By keyboard: Tab to a picture, move with the arrows, pin with Enter, let go with Escape.</p></header>
`, m.Source, markup(style), m.CPU.Name)
	loops := make([][]*mach.Nest, len(m.Funcs))
	for i, f := range m.Funcs {
		loops[i] = loopsOf(f)
	}
	p.overview(m, loops)
	for i, f := range m.Funcs {
		p.function(f, loops[i], len(m.Funcs) <= maxUnfolded || i == 0)
	}
	p.printf("<script>%s</script>\n</html>\n", markup(script))
	return p.out
}

func (p *page) function(f *mach.Func, loops []*mach.Nest, open bool) {
	p.f, p.calls, p.callNumbers = f, nil, map[*mach.Call]int{}
	p.printf(`<details class="function"%s><summary><h2>%s</h2> <span>`, when(open, " open"), f.Name)
	if f.Nest != nil {
		p.printf("%s, ", pathCycles(f.Nest, "a call"))
	}
	p.printf(`%s, %s, %s of stack</span></summary>`+"\n"+`<div class="split"><div>`,
		count(f.Bytes(), "byte"), count(f.Registers, "register"), count(f.Stack, "byte"))
	if f.Nest != nil {
		p.paths(f.Nest)
	}
	for _, n := range loops {
		p.loop(f, n)
	}
	p.assembly(f, loops)
	p.printf("</div>")
	p.sourcePane(f, loops)
	p.printf("</div></details>\n")
}

// page writes HTML. It does without html/template, whose start-up alone would add
// about a sixth to that of the spa command.
type page struct {
	out     []byte
	read    func(file string) []byte
	sources map[string]*sourceFile
	numbers map[*mach.Nest]int // of the loops in the overview

	// The function being written, and the calls that its links have named.
	f           *mach.Func
	calls       []*mach.Call
	callNumbers map[*mach.Call]int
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

// link is the attributes that tie an element to its source line, and to the call of a
// macro or Go helper that the line ran in.
func (p *page) link(at mach.Pos) markup {
	if at.Line == 0 {
		return ""
	}
	link := fmt.Sprintf(` data-line="%d:%d"`, p.source(at.File).number, at.Line)
	call := at.In
	for call != nil && (call.Kind == mach.BodyCall || call.Kind == mach.Inclusion) {
		call = call.At.In
	}
	if p.f.Pos.Within(call) {
		return markup(link)
	}
	if p.callNumbers[call] == 0 {
		p.calls = append(p.calls, call)
		p.callNumbers[call] = len(p.calls)
	}
	return markup(fmt.Sprintf(`%s data-in="%d"`, link, p.callNumbers[call]))
}

// pane opens a box that scrolls, and whose links the arrow keys reach.
func (p *page) pane(class markup, label string) {
	p.printf(`<div class="pane %s" tabindex="0" role="group" aria-label="%s">`, class, label)
}

// stageColours is how many the style sheet has. Beyond that they repeat.
const stageColours = 8

func stageClass(stage int) markup { return markup(fmt.Sprint("s", stage%stageColours)) }
