package syntax

import (
	"iter"
	"maps"
	"slices"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// Config is what a Parser needs besides statements.
type Config struct {
	Log      *token.Log
	Settings ir.Settings
	// Macros and Symbols list the preprocessor's names, as cures for typos.
	Macros, Symbols iter.Seq[string]
}

// A Parser takes a file one statement at a time. A bad statement is reported and
// passed over.
type Parser struct {
	Config
	token.Cursor

	directives map[string]directive
	file       File
	outer      scope     // declarations outside functions, which each function inherits
	fn         *function // nil between functions
	verbatim   *verbatim // nil outside such a block
	symbols    symbolTable
	sections   sections

	instructions, names, crossings int
}

// NewParser returns a parser at the start of a file.
func NewParser(c Config) *Parser {
	p := &Parser{Config: c, directives: directives(), outer: newScope(), symbols: newSymbolTable()}
	p.sections.byName = map[string]*mach.Data{}
	return p
}

// Statement parses the next statement.
func (p *Parser) Statement(line token.Line) {
	p.Cursor = token.Cursor{Line: line}
	err := p.statement()
	if err == nil {
		err = p.Cursor.Finish()
	}
	p.Log.Error(err)
}

// Finish checks what only the end of the file can tell.
func (p *Parser) Finish() *File {
	p.abandonFunction()
	p.abandonVerbatim()
	p.resolveSymbols()
	p.hideLocals()
	p.finishData()
	p.applyLinkNames()
	return &p.file
}

func (p *Parser) statement() error {
	switch first := p.Peek(); {
	case p.Line.IsLabel():
		return p.label()
	case first.Kind == token.Directive:
		return p.directive(p.Take())
	case first.Kind == token.Name:
		return p.instruction(p.Take())
	default:
		return p.Expected("an instruction, a directive or a label")
	}
}

func (p *Parser) label() error {
	if !isLabelName(p.Peek()) {
		return p.Expected("the name of a label")
	}
	name := p.Take()
	p.Take()
	if err := p.countName(name); err != nil {
		return err
	}
	switch {
	case p.fn != nil:
		return p.fn.defineLabel(name)
	case p.verbatim != nil && name.Kind == token.Directive:
		return p.verbatim.defineLabel(name)
	}
	return p.dataLabel(name)
}

// isLabelName allows the .L3 of compilers.
func isLabelName(t token.Token) bool { return t.Kind == token.Name || t.Kind == token.Directive }

// place says where a directive may stand.
type place uint8

const (
	anywhere place = iota
	inFunction
	outsideFunctions
	outsideCode // of a function or of a verbatim block
)

type directive struct {
	place place
	parse func(*Parser, token.Token) error
}

func directives() map[string]directive {
	return map[string]directive{
		".reg":         {anywhere, (*Parser).declareRegisters},
		".memgroup":    {anywhere, (*Parser).declareGroups},
		".func":        {anywhere, (*Parser).startFunc},
		".cfunc":       {anywhere, (*Parser).startCFunc},
		".endfunc":     {inFunction, (*Parser).endFunc},
		".input":       {inFunction, func(p *Parser, _ token.Token) error { return p.registerSet(&p.fn.Inputs) }},
		".output":      {inFunction, func(p *Parser, _ token.Token) error { return p.registerSet(&p.fn.Outputs) }},
		".printf":      {inFunction, (*Parser).printf},
		".assert":      {inFunction, (*Parser).assert},
		".setswp":      {anywhere, (*Parser).setSWP},
		".setoptim":    {anywhere, (*Parser).setOptim},
		".extern":      {anywhere, (*Parser).declareExterns},
		".global":      {anywhere, (*Parser).declareGlobals},
		".globl":       {anywhere, (*Parser).declareGlobals},
		".align":       {anywhere, (*Parser).align},
		".local":       {anywhere, (*Parser).declareLocals},
		".weak":        {anywhere, (*Parser).declareWeak},
		".comm":        {anywhere, (*Parser).declareCommon},
		".equiv":       {anywhere, (*Parser).declareAlias},
		".linkname":    {anywhere, (*Parser).declareLinkName},
		".ordered":     {inFunction, func(p *Parser, _ token.Token) error { p.fn.Ordered = true; return nil }},
		".verbatim":    {outsideFunctions, (*Parser).startVerbatim},
		".endverbatim": {outsideFunctions, (*Parser).endVerbatim},
		".section":     {outsideCode, (*Parser).startSection},
		".data":        {outsideCode, (*Parser).startUsualSection},
		".rodata":      {outsideCode, (*Parser).startUsualSection},
		".bss":         {outsideCode, (*Parser).startUsualSection},
		".text":        {outsideCode, (*Parser).startUsualSection},
		".space":       {outsideFunctions, (*Parser).space},
		".zero":        {outsideFunctions, (*Parser).space},
		".ascii":       {outsideFunctions, func(p *Parser, t token.Token) error { return p.strings(t, "") }},
		".asciz":       {outsideFunctions, func(p *Parser, t token.Token) error { return p.strings(t, "\x00") }},
		".string":      {outsideFunctions, func(p *Parser, t token.Token) error { return p.strings(t, "\x00") }},
		".reloc":       {outsideFunctions, (*Parser).rawReloc},
		".byte":        {outsideFunctions, func(p *Parser, t token.Token) error { return p.integers(t, 1) }},
		".short":       {outsideFunctions, func(p *Parser, t token.Token) error { return p.integers(t, 2) }},
		".word":        {outsideFunctions, func(p *Parser, t token.Token) error { return p.integers(t, 4) }},
		".long":        {outsideFunctions, func(p *Parser, t token.Token) error { return p.integers(t, 4) }},
		".float":       {outsideFunctions, (*Parser).floats},
		".quad":        {outsideFunctions, (*Parser).quads},
	}
}

func (p *Parser) directive(t token.Token) error {
	name := p.Line.Directive()
	d, known := p.directives[name]
	switch {
	case !known:
		others := []string{".set", ".if", ".ifdef", ".ifndef", ".elif", ".else", ".endif", ".include", ".macro", ".endmacro", ".localreg"}
		return t.Errorf("unknown directive '%s'%s", t.Text, p.Log.Suggest(name, maps.Keys(p.directives), slices.Values(others)))
	case d.place == inFunction && p.fn == nil:
		return t.Errorf("%s can only be used in a function", name)
	case d.place == outsideCode && p.verbatim != nil:
		return t.Errorf("%s cannot be used before .endverbatim", name)
	case d.place >= outsideFunctions && p.fn != nil:
		return t.Errorf("%s cannot be used in a function; declare data before or after %s", name, p.fn.Name)
	}
	return d.parse(p, t)
}

// skip takes the rest of the statement.
func (p *Parser) skip() { p.Next = len(p.Line) }
