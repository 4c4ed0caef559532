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

func (p *page) sourceAndAssembly(f *mach.Func) {
	p.printf(`<div class="columns"><div><h4>Source</h4><div class="pane code source">`)
	p.sourceLines(f)
	p.printf(`</div></div><div><h4>Assembly</h4><div class="pane code assembly">`)
	p.assembly(f)
	p.printf("</div></div></div>\n")
}

// sourceLines shows the stretches of each file that the function comes from.
func (p *page) sourceLines(f *mach.Func) {
	used := []mach.Pos{f.Pos}
	for _, l := range f.Loops {
		used = append(used, l.Pos)
	}
	for i := range f.Insts {
		used = append(used, f.Insts[i].Pos)
	}
	used = slices.DeleteFunc(used, func(at mach.Pos) bool { return at.Line == 0 })
	slices.SortFunc(used, func(a, b mach.Pos) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	var shown mach.Pos
	for _, at := range used {
		if at.File != shown.File {
			shown = mach.Pos{File: at.File}
			p.printf(`<div class="heading">%s</div>`, at.File)
		}
		lines := p.source(at.File).lines
		if first := at.Line - context; first > shown.Line+1 {
			p.printf("%s", when(shown.Line > 0, "<div><b>⋮</b></div>"))
			shown.Line = first - 1
		}
		for shown.Line < min(at.Line+context, int32(len(lines))) {
			shown.Line++
			starts := len(f.Loops) > 0 && f.Loops[0].Pos.File == shown.File && f.Loops[0].Pos.Line == shown.Line
			p.printf("\n<div%s%s><b>%d</b>%s</div>", when(starts, ` class="start"`), p.link(shown), shown.Line, strings.TrimRight(lines[shown.Line-1], "\r\n"))
		}
	}
}

func (p *page) assembly(f *mach.Func) {
	parts := f.Parts()
	for i := range f.Insts {
		in := &f.Insts[i]
		if part, starts := parts[i]; starts {
			p.printf(`<div class="heading%s">%s</div>`, when(part == mach.Kernel, " start"), part.String())
		}
		class, stage := markup(""), ""
		if in.Staged() {
			class, stage = stageClass(in.Stage), fmt.Sprint("+", in.Stage)
		}
		p.printf("\n"+`<div%s><b>%x</b><span class="stage %s">%s</span>%-26s <i>%s</i></div>`,
			p.link(in.Pos), 4*i, class, stage, instText(in, 4*i), in.Name)
	}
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
