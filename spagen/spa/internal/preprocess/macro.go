package preprocess

import (
	"slices"
	"strconv"

	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

type macro struct {
	name   token.Token
	params []string
	body   []token.Line
	active int // expansions under way
}

// An expansion is one call of a macro.
type expansion struct {
	body   []token.Line // what is left of it
	origin *token.Origin
	id     string
	names  map[string]token.Line // parameters and local registers
}

func (e *expansion) next(line token.Line) token.Line {
	if len(e.body) == 0 {
		return nil
	}
	line, e.body = append(line, e.body[0]...), e.body[1:]
	for i := range line {
		line[i].Origin = e.origin
	}
	return line
}

func (p *Preprocessor) define(s *source, line token.Line) error {
	start := line[0]
	m := &macro{}
	heading, err := p.expand(s, p.closeParentheses(s, line))
	if err == nil {
		err = m.parseHeading(heading)
	}
	p.Log.Error(err)
	for depth := 0; ; {
		line := slices.Clone(p.next(s))
		switch directive := line.Directive(); {
		case len(line) == 0:
			return start.Errorf("this .macro has no .endmacro")
		case directive == ".macro":
			depth++
		case directive == ".endmacro" && depth > 0:
			depth--
		case directive == ".endmacro":
			p.macros[m.name.Text] = m
			return nil
		}
		// A macro that another defines takes that one's arguments with it.
		m.body = append(m.body, p.bind(s.expansion, line, false))
	}
}

func (m *macro) parseHeading(line token.Line) (err error) {
	c := token.Cursor{Line: line, Next: 1}
	if m.name, err = c.Name("the name of the macro"); err != nil {
		return err
	}
	if !c.Accept("(") || c.Accept(")") {
		return c.Finish()
	}
	seen := map[string]bool{}
	err = c.List(func() error {
		param, err := c.Name("the name of a parameter")
		if err == nil && seen[param.Text] {
			return param.Errorf("macro %s has two parameters called '%s'", m.name.Text, param.Text)
		}
		m.params, seen[param.Text] = append(m.params, param.Text), true
		return err
	})
	if err != nil {
		return err
	}
	if err := c.Expect(")"); err != nil {
		return err
	}
	return c.Finish()
}

// called returns the macro that a statement calls, if any.
func (p *Preprocessor) called(line token.Line) *macro {
	m := p.macros[line[0].Text]
	if m == nil || line.IsLabel() || len(line) > 1 && p.startsInstruction(line) {
		return nil
	}
	return m
}

func (p *Preprocessor) startsInstruction(line token.Line) bool {
	second := line.At(1)
	return p.IsMnemonic(line[0].Text) && !second.Is("(") && !second.Is("##") && !second.Is("@@") && !second.Is(":")
}

func (p *Preprocessor) call(s *source, m *macro, line token.Line) error {
	name := line[0]
	args, err := p.arguments(s, line)
	switch {
	case err != nil:
		return err
	case len(args) != len(m.params):
		return name.Errorf("macro %s takes %s, not %d", name.Text, token.Count(len(m.params), "argument"), len(args))
	case p.macroDepth == MaxMacroDepth && m.active > 0:
		return name.Limitf("macro %s calls itself, past the depth limit of %d", name.Text, MaxMacroDepth)
	case p.macroDepth == MaxMacroDepth:
		return name.Limitf("macro calls nest deeper than the limit of %d", MaxMacroDepth)
	}
	p.expansions++
	p.spend(name, 8+2*len(args))
	e := &expansion{
		body:   m.body,
		origin: &token.Origin{File: m.name.Origin.File, In: &mach.Call{Kind: mach.MacroCall, Name: name.Text, At: name.Pos().Plain()}},
		id:     strconv.Itoa(p.expansions),
		names:  make(map[string]token.Line, len(args)),
	}
	for i, arg := range args {
		e.names[m.params[i]] = arg
	}
	m.active++
	p.macroDepth++
	p.run(&source{expansion: e})
	p.macroDepth--
	m.active--
	return nil
}

func (p *Preprocessor) arguments(s *source, line token.Line) ([]token.Line, error) {
	if rest := p.continuation(s, line); rest != nil {
		// The blank token keeps an argument from passing for a mnemonic.
		rest, err := p.expand(s, slices.Insert(rest, 0, token.Token{}))
		if err != nil || len(rest) == 0 {
			return nil, err
		}
		line = append(line, rest[1:]...)
	}
	c := token.Cursor{Line: line, Next: 1}
	if c.Done() {
		return nil, nil
	}
	if err := c.Expect("("); err != nil {
		return nil, err
	}
	args, err := c.Split("([", ")]")
	if err != nil {
		return nil, err
	}
	return args, c.Finish()
}

// declareLocals turns .localreg into a .reg of names that belong to this expansion.
func (p *Preprocessor) declareLocals(s *source, line token.Line) error {
	e := s.expansion
	if e == nil {
		return line[0].Errorf(".localreg can only be used in a macro; use .reg")
	}
	line, err := p.expand(s, line)
	if err != nil {
		return err
	}
	for i, t := range line {
		if t.Kind == token.Name && (i == 1 || line[i-1].Is(",")) {
			line[i].Text = token.Local(t.Text, e.id)
			e.names[t.Text] = token.Line{{Kind: token.Name, Text: line[i].Text}}
		}
	}
	line[0].Text = ".reg"
	p.Emit(line, p.mainLine)
	return nil
}
