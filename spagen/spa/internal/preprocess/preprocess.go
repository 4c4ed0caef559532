// Package preprocess carries out SPA's symbols, conditionals, includes and macros,
// and hands on the statements that remain.
//
// A statement goes through three steps. In a macro, parameters and local
// registers are replaced. Then ## joins its neighbours. Last, symbols give way to
// their values, except in the arguments of a call: those stay as written, so that
// a macro can be given a symbol to set.
package preprocess

import (
	"iter"
	"maps"

	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// Limits on the work of a run.
const (
	MaxIncludeDepth = 200
	MaxMacroDepth   = 1000
	MaxTokens       = 4_000_000 // read from files and macros, skipped ones included
)

// An Includer finds the file that the file from names in an .include.
type Includer func(from, name string, angled bool) (*File, error)

// Config connects the preprocessor to the files and to the parser.
type Config struct {
	Log     *token.Log
	Include Includer
	// IsMnemonic tells the names that are left alone at the start of a statement.
	IsMnemonic func(name string) bool
	// Emit receives each statement, valid until it returns, and the line of the
	// main file that gave rise to it.
	Emit func(statement token.Line, mainLine int32)
}

// A Preprocessor holds the symbols and macros of a run.
type Preprocessor struct {
	Config
	symbols    map[string]token.Token
	macros     map[string]*macro
	expansions int
	tokens     int
	mainLine   int32

	includeDepth, macroDepth int
}

// New returns a preprocessor with no symbols or macros.
func New(c Config) *Preprocessor {
	return &Preprocessor{Config: c, symbols: map[string]token.Token{}, macros: map[string]*macro{}}
}

// Run preprocesses the main file.
func (p *Preprocessor) Run(main *File) {
	p.run(&source{scanner: token.NewScanner(main.Text, &token.Origin{File: main.Name})})
}

// Macros lists the names of the macros so far.
func (p *Preprocessor) Macros() iter.Seq[string] { return maps.Keys(p.macros) }

// Symbols lists the names of the symbols so far.
func (p *Preprocessor) Symbols() iter.Seq[string] { return maps.Keys(p.symbols) }

func (p *Preprocessor) run(s *source) {
	for line := p.nextLive(s); len(line) > 0; line = p.nextLive(s) {
		if p.includeDepth+p.macroDepth == 0 {
			p.mainLine = line[0].Line
		}
		p.Log.Error(p.statement(s, line))
	}
	for _, c := range s.conditions {
		p.Log.Error(c.start.Errorf("this %s has no .endif", c.start.Text))
	}
}

func (p *Preprocessor) statement(s *source, line token.Line) error {
	switch line.Directive() {
	case ".macro":
		return p.define(s, line)
	case ".localreg":
		return p.declareLocals(s, line)
	case ".cfunc":
		line = p.closeParentheses(s, line)
	}
	line, err := p.expand(s, line)
	if err != nil || len(line) == 0 {
		return err
	}
	switch line.Directive() {
	case ".set":
		return p.set(line)
	case ".include":
		return p.include(line)
	case ".endmacro":
		return line[0].Errorf("this .endmacro has no .macro")
	}
	if m := p.called(line); m != nil {
		return p.call(s, m, line)
	}
	p.Emit(p.substitute(line), p.mainLine)
	return nil
}

func (p *Preprocessor) include(line token.Line) error {
	c := token.Cursor{Line: p.substitute(line), Next: 1}
	if c.Peek().Kind != token.String {
		return c.Expected(`a file name in "quotes" or <angle brackets>`)
	}
	name := c.Take()
	if err := c.Finish(); err != nil {
		return err
	}
	if p.includeDepth == MaxIncludeDepth {
		return name.Limitf("includes nest deeper than the limit of %d; does %s include itself?", MaxIncludeDepth, name.Text)
	}
	file, err := p.Include(line[0].Origin.File, name.Unquoted(), name.Text[0] == '<')
	if err != nil {
		// Whatever the file defines would be reported missing next.
		return name.Limitf("%v", err)
	}
	// Comments cost time too, and so does finding the file.
	p.spend(name, 16+len(file.Text)/16)
	p.includeDepth++
	p.run(&source{scanner: token.NewScanner(file.Text, &token.Origin{File: file.Name, In: &mach.Call{Kind: mach.Inclusion, At: line[0].Pos().Plain()}})})
	p.includeDepth--
	return nil
}

// spend counts work towards MaxTokens, and reports whether the run may go on.
func (p *Preprocessor) spend(at token.Token, tokens int) bool {
	if p.tokens += tokens; p.tokens > MaxTokens {
		p.Log.Error(at.Limitf("includes and macros expand to more than the limit of %d tokens", MaxTokens))
	}
	return !p.Log.Stopped()
}
