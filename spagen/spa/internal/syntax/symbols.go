package syntax

import (
	"maps"

	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/expr"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// symbolTable holds the names that the linker sees. They may be used before they are defined.
type symbolTable struct {
	defined map[string]token.Loc
	externs map[string]bool
	globals []token.Token
	locals  []token.Token
	uses    []symbolUse
	relocs  []reloc

	isGlobal  map[string]bool
	linkNames map[string]string
	labels    map[string]codeLabel
}

type symbolUse struct {
	name   string
	ref    *mach.Ref
	at     token.Loc
	called bool
	label  *Label // that its function has of the name
	// undeclared is the error for a tail call, if the file says nothing of its target.
	undeclared error
}

func newSymbolTable() symbolTable {
	return symbolTable{
		defined: map[string]token.Loc{}, externs: map[string]bool{}, isGlobal: map[string]bool{},
		linkNames: map[string]string{}, labels: map[string]codeLabel{},
	}
}

func (t *symbolTable) declared(name string) bool {
	_, defined := t.defined[name]
	return defined || t.externs[name]
}

func (t *symbolTable) define(name token.Token) error {
	if err := linkable(name); err != nil {
		return err
	}
	if first, again := t.defined[name.Text]; again {
		return name.Errorf("'%s' is already defined at %v", name.Text, first.Pos())
	}
	t.defined[name.Text] = name.Loc
	return nil
}

func linkable(name token.Token) error {
	if name.Text[0] == '@' || name.Text[0] == '.' {
		return name.Errorf("the name of a function or of data cannot start with '%c'", name.Text[0])
	}
	return nil
}

func (p *Parser) declareExterns(token.Token) error {
	return p.List(func() error {
		_, err := p.extern()
		return err
	})
}

func (p *Parser) extern() (token.Token, error) {
	name, err := p.declaration("the name of a symbol")
	if err != nil {
		return name, err
	}
	p.symbols.externs[name.Text] = true
	return name, linkable(name)
}

func (p *Parser) declareGlobals(token.Token) error {
	return p.List(func() error {
		name, err := p.extern()
		if err == nil {
			p.symbols.globals, p.symbols.isGlobal[name.Text] = append(p.symbols.globals, name), true
		}
		return err
	})
}

func (p *Parser) reference(at token.Token, v expr.Value, called bool) (*mach.Ref, error) {
	if v.Int <= -localStore || v.Int >= localStore {
		return nil, at.Errorf("the offset from %s is %d, outside the range %d..%d", v.Label, v.Int, 1-localStore, localStore-1)
	}
	ref := &mach.Ref{Symbol: v.Label, Addend: int32(v.Int)}
	p.symbols.uses = append(p.symbols.uses, symbolUse{name: v.Label, ref: ref, at: at.Loc, called: called})
	return ref, linkable(token.Token{Text: v.Label, Loc: at.Loc})
}

// resolveSymbols reports the names that are neither defined nor declared. A callee
// needs no declaration: the linker will say if it is missing.
func (p *Parser) resolveSymbols() {
	t := &p.symbols
	for _, use := range t.uses {
		switch {
		case t.declared(use.name) || p.Log.Stopped():
		case use.undeclared != nil:
			p.Log.Error(use.undeclared)
		case use.label != nil || t.labels[use.name].Label != nil:
			p.Log.Error(t.resolveLabel(&use))
		case !use.called:
			hint := p.Log.Suggest(use.name, maps.Keys(t.defined), maps.Keys(t.externs), p.Symbols)
			if hint == "" {
				hint = "; if another file defines it, declare it with .extern"
			}
			p.Log.Error(use.at.Errorf("the symbol '%s' is not defined%s", use.name, hint))
		}
	}
	for _, name := range t.globals {
		if _, defined := t.defined[name.Text]; !defined {
			p.Log.Notef(name.Pos(), "'%s' is not defined in this file, so it is taken as external%s", name.Text, p.Log.Suggest(name.Text, maps.Keys(t.defined)))
		}
	}
}
