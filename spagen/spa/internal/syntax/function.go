package syntax

import (
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// A function is a Func whose .endfunc is still to come.
type function struct {
	*Func
	scope
	labels   map[string]*Label
	branches []branch
	stubs    []stub
	settled  map[string]bool
	firstUse int // its first entry among the file's uses of symbols
}

func (p *Parser) begin(directive token.Token) {
	p.abandonFunction()
	p.abandonVerbatim()
	f := &Func{Pos: directive.Pos(), Settings: p.Settings, Section: p.sections.code}
	p.fn = &function{Func: f, scope: newScope(), labels: map[string]*Label{}, settled: map[string]bool{}, firstUse: len(p.symbols.uses)}
	p.file.Funcs = append(p.file.Funcs, f)
}

func (p *Parser) name(t token.Token) error {
	p.fn.Name = t.Text
	// A function counts as its return.
	p.Log.Error(p.countInstruction(t))
	return p.symbols.define(t)
}

func (p *Parser) startFunc(directive token.Token) error {
	p.begin(directive)
	name, err := p.Name("the name of the function")
	if err != nil {
		return err
	}
	if !p.Done() {
		return p.Peek().Errorf(".func takes only a name; .cfunc takes a C declaration")
	}
	return p.name(name)
}

func (p *Parser) abandonFunction() {
	if p.fn != nil {
		p.Log.Error(ir.Errorf(p.fn.Pos, "this function has no .endfunc"))
		p.fn = nil
	}
}

func (p *Parser) endFunc(directive token.Token) error {
	f := p.fn
	f.End, p.fn = directive.Pos(), nil
	p.closeBranches(f)
	p.noteLabels(f)
	for _, s := range f.Body {
		if s.Kind == ir.Call && !f.Inputs.Has(ir.StackReg) {
			p.Log.Error(ir.Errorf(s.Pos, "a call needs a stack: add '.input $1' to %s, or declare it with .cfunc", f.Name))
		}
	}
	f.Settings.NoPipeline = f.Settings.NoPipeline || f.Settings.NoIMS && f.Settings.NoSMS
	if p.Log.Failed() {
		return nil
	}
	return p.checkFlow(f, directive)
}

func (f *function) label(name string) *Label {
	if f.labels[name] == nil {
		f.labels[name] = &Label{Name: name}
	}
	return f.labels[name]
}

func (f *function) defineLabel(name token.Token) error {
	l := f.label(name.Text)
	switch {
	case l.Pos != nil && l.Pos.Alone() == name.Pos().Alone():
		return name.Errorf("the label '%s' is defined again; write %[1]s##@@ to give each call of a macro its own", name.Text)
	case l.Pos != nil:
		return name.Errorf("the label '%s' is already defined at %v", name.Text, l.Pos)
	}
	l.Pos, l.Index = name.Pos(), len(f.Body)
	f.Labels = append(f.Labels, l)
	return nil
}

// registerSet parses the list of .input or .output.
func (p *Parser) registerSet(set *ir.RegSet) error {
	return p.List(func() error {
		start := p.Peek()
		first, err := p.physical()
		last := first
		if err == nil && p.Accept("-") {
			last, err = p.physical()
		}
		if err != nil {
			return err
		}
		if last < first {
			return start.Errorf("the range %v-%v runs backwards", first, last)
		}
		addRange(set, first, last)
		return nil
	})
}

func addRange(set *ir.RegSet, first, last isa.Reg) {
	for r := first; r <= last; r++ {
		set.Add(r)
	}
}

// settings returns those that a directive here would change.
func (p *Parser) settings() *ir.Settings {
	if p.fn != nil {
		return &p.fn.Settings
	}
	return &p.Settings
}

func (p *Parser) setSWP(directive token.Token) error {
	scheduler := strings.ToLower(p.Peek().Text)
	if scheduler != "ims" && scheduler != "sms" {
		return p.Expected("ims or sms")
	}
	p.Take()
	p.Accept(",")
	on, err := p.boolean()
	if err != nil {
		return err
	}
	if p.fn != nil {
		if p.fn.settled[scheduler] {
			p.Log.Warnf(directive.Pos(), ".setswp %s is repeated in %s; the first setting applies", scheduler, p.fn.Name)
			return nil
		}
		p.fn.settled[scheduler] = true
	}
	if scheduler == "ims" {
		p.settings().NoIMS = !on
	} else {
		p.settings().NoSMS = !on
	}
	return nil
}

func (p *Parser) boolean() (bool, error) {
	if word := p.Peek().Text; word == "true" || word == "false" {
		p.Take()
		return word == "true", nil
	}
	n, err := p.integer("the setting", 0, 1)
	return n != 0, err
}

// maxLevel is the highest optimisation level. Higher ones mean the same.
const maxLevel = 3

func (p *Parser) setOptim(token.Token) error {
	level, err := p.integer("the level", 0, maxInt32)
	s := p.settings()
	s.Level, s.NoIMS, s.NoSMS = min(int(level), maxLevel), false, false
	return err
}
