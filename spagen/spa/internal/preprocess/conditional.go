package preprocess

import (
	"github.com/spagen/spu/spagen/spa/internal/expr"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// A condition is an .if that has not met its .endif.
type condition struct {
	start   token.Token
	live    bool // the current arm is being read
	settled bool // no later arm can be
	inElse  bool
}

func (s *source) live() bool { return len(s.conditions) == 0 || s.conditions[len(s.conditions)-1].live }

// conditional carries out a conditional directive, and reports whether line is one.
func (p *Preprocessor) conditional(s *source, line token.Line) bool {
	switch directive := line.Directive(); directive {
	case ".if", ".ifdef", ".ifndef":
		s.conditions = append(s.conditions, condition{start: line[0], settled: !s.live()})
		p.Log.Error(p.startArm(s, line))
	case ".elif", ".else", ".endif":
		p.Log.Error(p.endArm(s, line, directive))
	default:
		return false
	}
	return true
}

func (p *Preprocessor) endArm(s *source, line token.Line, directive string) error {
	last := len(s.conditions) - 1
	switch {
	case last < 0:
		return line[0].Errorf("this %s has no .if", directive)
	case directive == ".endif":
		s.conditions = s.conditions[:last]
		return (&token.Cursor{Line: line, Next: 1}).Finish()
	case s.conditions[last].inElse:
		return line[0].Errorf("%s cannot follow .else", directive)
	default:
		s.conditions[last].inElse = directive == ".else"
		return p.startArm(s, line)
	}
}

func (p *Preprocessor) startArm(s *source, line token.Line) error {
	c := &s.conditions[len(s.conditions)-1]
	if c.live = false; c.settled {
		return nil
	}
	holds, err := p.test(s, line)
	c.live, c.settled = holds && err == nil, holds || err != nil
	return err
}

func (p *Preprocessor) test(s *source, line token.Line) (bool, error) {
	line, err := p.expand(s, line)
	if err != nil {
		return false, err
	}
	c := token.Cursor{Line: line, Next: 1}
	switch directive := line.Directive(); directive {
	case ".else":
		return true, c.Finish()
	case ".ifdef", ".ifndef":
		name, err := c.Name("the name of a symbol")
		if err != nil {
			return false, err
		}
		_, defined := p.symbols[name.Text]
		return defined == (directive == ".ifdef"), c.Finish()
	default:
		v, err := p.evaluate(line, 1)
		return v.Int != 0 || v.Kind != expr.Int && v.Float != 0, err
	}
}
