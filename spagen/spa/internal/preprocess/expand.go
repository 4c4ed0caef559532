package preprocess

import (
	"slices"

	"github.com/spagen/spu/spagen/spa/internal/token"
)

// expand replaces parameters, local registers and @@, and pastes.
func (p *Preprocessor) expand(s *source, line token.Line) (token.Line, error) {
	e := s.expansion
	if e == nil {
		if i := slices.IndexFunc(line, func(t token.Token) bool { return t.Is("@@") }); i >= 0 {
			return nil, line[i].Errorf("'@@' can only be used in a macro")
		}
		return p.paste(line)
	}
	line, err := p.paste(p.bind(e, line, true))
	for i, t := range line {
		// Pasting may have spelled a local register, which has no position of its own.
		if t.Pasted {
			if local := e.names[t.Text]; len(local) == 1 && local[0].Origin == nil {
				line[i].Text = local[0].Text
			}
		}
	}
	return line, err
}

func (p *Preprocessor) bind(e *expansion, line token.Line, withID bool) token.Line {
	if e == nil {
		return line
	}
	out := make(token.Line, 0, len(line)+4)
	for i, t := range line {
		if t.Is("@@") && withID {
			out = e.appendID(out, line, i)
			continue
		}
		value, bound := e.names[t.Text]
		if !bound || i == 0 && p.startsInstruction(line) {
			out = append(out, t)
			continue
		}
		if !p.spend(t, len(value)) {
			return nil
		}
		if len(value) > 1 && (line.At(i+1).Is("##") || i > 0 && line[i-1].Is("##")) {
			value = p.reduce(value)
		}
		out = appendInPlaceOf(out, t, value)
	}
	return out
}

// appendID appends the value of the @@ at line[i], pasted to any word that it touches.
func (e *expansion) appendID(out, line token.Line, i int) token.Line {
	t, glue := line[i], token.Token{Kind: token.Punct, Text: "##", Loc: line[i].Loc}
	t.Kind, t.Text = token.Number, e.id
	if i > 0 && !t.Spaced && line[i-1].Kind == token.Name {
		out = append(out, glue)
	}
	out = append(out, t)
	if next := line.At(i + 1); !next.Spaced && next.Kind == token.Name {
		out = append(out, glue)
	}
	return out
}

// reduce gives the value of an argument such as n-1, so that it can be pasted.
func (p *Preprocessor) reduce(arg token.Line) token.Line {
	value, err := p.constant(arg, 0)
	if err != nil {
		return arg
	}
	value.Loc = arg[0].Loc
	return token.Line{value}
}

// appendInPlaceOf appends what the name t stands for. An argument keeps its own
// position, where a mistake in it was made, unless it starts the statement.
func appendInPlaceOf(out token.Line, t token.Token, value token.Line) token.Line {
	first := len(out)
	if out = append(out, value...); len(value) > 0 {
		out[first].Spaced = t.Spaced
		for i := first; i < len(out); i++ {
			out[i].Pasted = false
		}
		if first == 0 || out[first].Origin == nil {
			out[first].Loc = t.Loc
		}
	}
	return out
}
