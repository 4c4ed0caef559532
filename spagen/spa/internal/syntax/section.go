package syntax

import (
	"strings"

	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// .data, .rodata and .bss start on a quadword, so that their first label can be loaded.
const sectionAlign = 16

// sections holds the file's data. Each section is one run of bytes, since code may
// reach one label's data through another.
type sections struct {
	byName  map[string]*mach.Data
	all     []*mach.Data // with the verbatim blocks, in order
	current *mach.Data
	code    string // where functions go; empty for .text
	size    int
}

var usualKinds = [...]mach.DataKind{mach.Writable, mach.ReadOnly, mach.Zeroed, mach.Verbatim}

// usualKind is the kind that a name such as .data or .text.hot implies.
func usualKind(name string) (mach.DataKind, bool) {
	for _, kind := range usualKinds {
		if strings.HasPrefix(name+".", kind.Section()+".") {
			return kind, true
		}
	}
	return 0, false
}

func (p *Parser) startUsualSection(directive token.Token) error {
	name := p.Line.Directive()
	kind, _ := usualKind(name)
	return p.enterSection(directive, name, kind, sectionAlign)
}

// startSection parses .section NAME, "FLAGS", @nobits. The linker may join such a
// section with others into one table, so it has only the alignment that it asks for.
func (p *Parser) startSection(directive token.Token) error {
	name, err := p.sectionName()
	if err != nil {
		return err
	}
	kind, known := usualKind(name)
	switch {
	case p.Accept(","):
		kind, err = p.sectionFlags()
	case !known:
		err = directive.Errorf(`say what %s holds: "ax" for code, "a" for constants, "aw" for variables`, name)
	}
	if err != nil {
		return err
	}
	return p.enterSection(directive, name, kind, 1)
}

func (p *Parser) sectionName() (name string, err error) {
	if p.Peek().Kind == token.String {
		return p.text("a name")
	}
	for t := p.Peek(); !p.Done() && !t.Is(",") && t.Kind != token.Illegal && (name == "" || !t.Spaced); t = p.Peek() {
		name += p.Take().Text
	}
	if name == "" {
		return "", p.Expected("the name of a section")
	}
	return name, nil
}

func (p *Parser) sectionFlags() (mach.DataKind, error) {
	kinds := map[string]mach.DataKind{`""`: mach.Unloaded, `"a"`: mach.ReadOnly, `"aw"`: mach.Writable, `"ax"`: mach.Verbatim}
	kind, known := kinds[p.Peek().Text]
	if !known {
		return 0, p.Expected(`the flags "ax", "a", "aw" or ""`)
	}
	if p.Take(); !p.Accept(",") {
		return kind, nil
	}
	switch word := p.Peek().Text; {
	case word == "@nobits" && kind == mach.Writable:
		kind = mach.Zeroed
	case word != "@progbits":
		return 0, p.Expected(`@progbits, or @nobits after "aw"`)
	}
	p.Take()
	return kind, nil
}

func (p *Parser) enterSection(at token.Token, name string, kind mach.DataKind, align int) error {
	s, own := &p.sections, name
	if name == kind.Section() {
		own = ""
	}
	if kind == mach.Verbatim {
		s.current, s.code = nil, own
		return nil
	}
	if s.byName[name] == nil {
		s.byName[name] = &mach.Data{Kind: kind, Section: own, Pos: at.Pos().Plain()}
		s.all = append(s.all, s.byName[name])
	}
	s.current = s.byName[name]
	if s.current.Align = max(s.current.Align, align); s.current.Kind != kind {
		return at.Errorf("the section %s has other flags at %v", name, s.current.Pos)
	}
	return p.countName(at)
}

// section returns the current section. If there is none, it says so once and starts one.
func (p *Parser) section(at token.Token) *mach.Data {
	if p.sections.current == nil {
		p.Log.Error(at.Errorf("%s is outside any function or data section; put .data or .rodata before it", at.Describe()))
		p.sections.current = &mach.Data{}
	}
	return p.sections.current
}

// finishData gives each label the bytes up to the next one, and a function those up to the next function.
func (p *Parser) finishData() {
	for _, d := range p.sections.all {
		if d.Size+len(d.Symbols) == 0 {
			continue
		}
		end, next, funcEnd, nextFunc := d.Size, d.Size, d.Size, d.Size
		for i := len(d.Symbols) - 1; i >= 0; i-- {
			s := &d.Symbols[i]
			if s.Offset < next {
				end, next = next, s.Offset
			}
			s.Size, s.Global = end-s.Offset, p.symbols.isGlobal[s.Name]
			if s.Func && s.Offset < nextFunc {
				funcEnd, nextFunc = nextFunc, s.Offset
			}
			if s.Func {
				s.Size = funcEnd - s.Offset
			}
		}
		p.file.Data = append(p.file.Data, d)
	}
	for _, r := range p.symbols.relocs {
		if r.data.Kind == mach.Zeroed || r.Offset+r.bytes > r.data.Size {
			p.Log.Error(r.at.Errorf("no data follows for this relocation to change"))
		}
		r.Ref = *r.ref
		r.data.Relocs = append(r.data.Relocs, r.DataReloc)
	}
}
