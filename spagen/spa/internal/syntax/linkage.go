package syntax

import (
	"cmp"
	"strings"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/expr"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

func errorAt(pos mach.Pos, format string, args ...any) error {
	return ir.Errorf(&ir.Pos{Pos: pos}, format, args...)
}

func (p *Parser) link(name token.Token, k mach.Linkage) {
	k.Name, k.Pos = name.Text, name.Pos().Plain()
	p.file.Linkage = append(p.file.Linkage, k)
}

func (p *Parser) declareWeak(token.Token) error {
	return p.List(func() error {
		name, err := p.extern()
		p.link(name, mach.Linkage{Kind: mach.Weak})
		return err
	})
}

func (p *Parser) declareLocals(token.Token) error {
	return p.List(func() error {
		name, err := p.declaration("the name of a function")
		if err == nil {
			p.symbols.locals = append(p.symbols.locals, name)
		}
		return err
	})
}

// subject parses the name that a directive is about, and the comma after it.
func (p *Parser) subject() (token.Token, error) {
	name, err := p.declaration("the name of a symbol")
	if err != nil {
		return name, err
	}
	return name, p.Expect(",")
}

// declareCommon parses .comm NAME, BYTES, ALIGNMENT.
func (p *Parser) declareCommon(token.Token) error {
	name, err := p.subject()
	if err != nil {
		return err
	}
	size, err := p.integer("the size", 0, localStore)
	align := int64(sectionAlign)
	if err == nil && p.Accept(",") {
		align, err = p.integer("the alignment in bytes", 1, localStore)
	}
	if err != nil {
		return err
	}
	p.link(name, mach.Linkage{Kind: mach.Common, Size: int(size), Align: int(align)})
	return p.symbols.define(name)
}

// declareAlias parses .equiv NAME, VALUE.
func (p *Parser) declareAlias(token.Token) error {
	name, err := p.subject()
	if err != nil {
		return err
	}
	start := p.Peek()
	v, err := p.expression()
	if err != nil {
		return err
	}
	if v.Kind == expr.Address {
		_, err = p.reference(start, v, false)
	} else {
		_, err = p.inRange(start, v, "the value", minInt32, maxUint32)
	}
	p.link(name, mach.Linkage{Kind: mach.Alias, Target: mach.Ref{Symbol: v.Label, Addend: int32(v.Int)}})
	return cmp.Or(err, p.symbols.define(name))
}

// declareLinkName parses .linkname NAME, "TEXT".
func (p *Parser) declareLinkName(token.Token) error {
	name, err := p.subject()
	if err != nil {
		return err
	}
	at := p.Peek()
	text, err := p.text("a name")
	if err == nil && (text == "" || strings.ContainsRune(text, 0)) {
		return at.Errorf("a symbol's name cannot be empty, or hold a zero byte")
	}
	p.symbols.linkNames[name.Text] = text
	return err
}

// symbolOperand parses a symbol with an offset.
func (p *Parser) symbolOperand() (*mach.Ref, error) {
	start := p.Peek()
	v, err := p.expression()
	switch {
	case err != nil:
		return nil, err
	case v.Kind != expr.Address:
		return nil, start.Errorf("expected a symbol, found a number")
	}
	return p.reference(start, v, false)
}

// hideLocals makes local the functions that .local names.
func (p *Parser) hideLocals() {
	isLocal := map[string]bool{}
	for _, name := range p.symbols.locals {
		if _, defined := p.symbols.defined[name.Text]; !defined || p.symbols.isGlobal[name.Text] {
			p.Log.Error(name.Errorf("'%s' cannot be local: it is global, or not defined in this file", name.Text))
		}
		isLocal[name.Text] = true
	}
	for _, f := range p.file.Funcs {
		f.Local = isLocal[f.Name]
	}
	// A label of a verbatim instruction is a function only if something declares it.
	for _, d := range p.sections.all {
		for i, s := range d.Symbols {
			d.Symbols[i].Func = s.Func && (isLocal[s.Name] || p.symbols.externs[s.Name])
		}
	}
}

// applyLinkNames gives each symbol the name that the linker is to see.
func (p *Parser) applyLinkNames() {
	t := &p.symbols
	rename := func(name *string) { *name = cmp.Or(t.linkNames[*name], *name) }
	for _, f := range p.file.Funcs {
		rename(&f.Name)
	}
	for _, use := range t.uses {
		rename(&use.ref.Symbol)
	}
	for _, d := range p.file.Data {
		for i := range d.Symbols {
			rename(&d.Symbols[i].Name)
		}
		for i := range d.Relocs {
			rename(&d.Relocs[i].Ref.Symbol)
		}
	}
	for i := range p.file.Linkage {
		k := &p.file.Linkage[i]
		k.Global = t.isGlobal[k.Name]
		rename(&k.Name)
		rename(&k.Target.Symbol)
	}
}
