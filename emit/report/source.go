package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// context is how many lines to show on each side of one that made code.
const context = 4

type sourceFile struct {
	number int // in order of first mention
	lines  []string
}

func (p *page) source(name string) *sourceFile {
	if p.sources[name] == nil {
		file := &sourceFile{number: len(p.sources)}
		if p.read != nil {
			file.lines = slices.Collect(strings.Lines(strings.TrimPrefix(string(p.read(name)), "\ufeff")))
		}
		p.sources[name] = file
	}
	return p.sources[name]
}

// sourcePane stays in view beside the pictures. It comes last, so that it knows every
// call that they link to.
func (p *page) sourcePane(f *mach.Func, loops []*mach.Nest) {
	p.printf(`<aside><div class="calls" hidden>`)
	used := []mach.Pos{f.Pos}
	for i := 0; i < len(p.calls); i++ { //nolint:intrange // the list grows
		call := p.calls[i]
		p.printf(`<div%s>in %s from %s</div>`, p.link(call.At), call.Name, mach.Pos{File: call.At.File, Line: call.At.Line}.String())
		used = append(used, call.At)
	}
	for _, n := range loops {
		used = append(used, n.Pos)
	}
	p.printf(`</div><div class="where" aria-live="polite"></div>`)
	p.pane("code source", "Source")
	p.sourceLines(f, used)
	p.printf("</div></aside>\n")
}

// sourceLines shows the stretches of each file that the function comes from.
func (p *page) sourceLines(f *mach.Func, used []mach.Pos) {
	for i := range f.Insts {
		used = append(used, f.Insts[i].Pos)
	}
	used = slices.DeleteFunc(used, func(at mach.Pos) bool { return at.Line == 0 })
	slices.SortFunc(used, func(a, b mach.Pos) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	var shown mach.Pos
	for _, at := range used {
		if at.File != shown.File {
			shown = mach.Pos{File: at.File}
			p.printf(`<div class="heading" data-file="%d">%s</div>`, p.source(at.File).number, at.File)
		}
		lines := p.source(at.File).lines
		if first := at.Line - context; first > shown.Line+1 {
			p.printf("%s", when(shown.Line > 0, "<div><b>⋮</b></div>"))
			shown.Line = first - 1
		}
		for shown.Line < min(at.Line+context, int32(len(lines))) {
			shown.Line++
			p.printf("\n<div%s><b>%d</b>%s</div>", p.link(shown), shown.Line, strings.TrimRight(lines[shown.Line-1], "\r\n"))
		}
	}
}

func (p *page) assembly(f *mach.Func, loops []*mach.Nest) {
	p.printf(`<h4>Assembly</h4>`)
	p.pane("code assembly", "Assembly")
	parts, numbers := f.Parts(), map[*mach.Loop]int{}
	for _, n := range loops {
		numbers[n.Loop] = p.numbers[n]
	}
	for i := range f.Insts {
		in := &f.Insts[i]
		if part, starts := parts[i]; starts {
			p.printf(`<div class="heading"%s>%s</div>`, when(part == mach.Kernel, markup(fmt.Sprintf(` data-kernel="loop%d"`, numbers[in.Loop]))), part.String())
		}
		class, stage := markup(""), ""
		if in.Staged() {
			class, stage = stageClass(in.Stage), fmt.Sprint("+", in.Stage)
		}
		p.printf("\n"+`<div%s><b>%x</b><span class="stage %s">%s</span>%-26s <i>%s</i></div>`,
			p.link(in.Pos), 4*i, class, stage, instText(in, 4*i), in.Name)
	}
	p.printf("</div>\n")
}

// instText names places in the function by their offsets.
func instText(in *mach.Inst, offset int) string {
	imm := in.Ref.String()
	switch {
	case in.Const != nil:
		imm = "=" + in.Const.String()
	case imm == "" && in.Op.ImmKind() == isa.ImmRel:
		imm = fmt.Sprintf("%#x", offset+int(in.Imm))
	}
	return in.Format(imm, fmt.Sprintf("%#x", offset+int(in.Hint)))
}
