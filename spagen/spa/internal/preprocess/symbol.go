package preprocess

import (
	"fmt"
	"strings"

	"github.com/spagen/spu/spagen/spa/internal/expr"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// Define sets a symbol from "NAME" or "NAME=VALUE" on the command line. With a
// kind other than expr.Int, the value is converted to that.
func (p *Preprocessor) Define(definition string, kind expr.Kind) error {
	name, value, hasValue := strings.Cut(definition, "=")
	if !hasValue {
		value = "1"
	}
	if token.Single(name) != token.Name {
		return fmt.Errorf("cannot define %q: expected NAME or NAME=VALUE", definition)
	}
	scanner := token.NewScanner(value, nil)
	line := scanner.Statement(nil)
	t, err := p.constant(line, 0)
	if err == nil && kind != expr.Int {
		t, err = p.float(line, kind)
	}
	if err != nil {
		return fmt.Errorf("cannot define %q: %s", definition, strings.TrimPrefix(err.Error(), "error: "))
	}
	p.symbols[name] = t
	return nil
}

func (p *Preprocessor) float(line token.Line, kind expr.Kind) (token.Token, error) {
	v, err := p.evaluate(line, 0)
	if err == nil {
		v, err = v.Convert(kind)
	}
	return token.Token{Kind: token.Number, Text: v.String()}, err
}

func (p *Preprocessor) set(line token.Line) error {
	c := token.Cursor{Line: line, Next: 1}
	name, err := c.Name("the name of a symbol")
	if err != nil {
		return err
	}
	if err := c.Expect(","); err != nil {
		return err
	}
	value, err := p.constant(line, c.Next)
	if err != nil {
		// Its uses need no errors of their own.
		value = token.Token{Kind: token.Number, Text: "1"}
	}
	p.symbols[name.Text] = value
	return err
}

// constant reduces the end of a statement to one token. A string or a hexadecimal
// number keeps its spelling, which may be a whole quadword.
func (p *Preprocessor) constant(line token.Line, from int) (token.Token, error) {
	if len(line) == from+1 {
		t := p.valueOf(line[from])
		if t.Kind == token.String || t.Kind == token.Number && expr.IsHex(t.Text) {
			_, err := expr.Quad(t)
			if t.Kind == token.String {
				err = nil
			}
			return t, err
		}
	}
	v, err := p.evaluate(line, from)
	return token.Token{Kind: token.Number, Text: v.String()}, err
}

// evaluate computes the expression that ends a statement.
func (p *Preprocessor) evaluate(line token.Line, from int) (expr.Value, error) {
	c := token.Cursor{Line: line, Next: from}
	v, err := expr.Eval(&c, func(name token.Token) (expr.Value, error) {
		switch t := p.valueOf(name); t.Kind {
		case token.Name:
			return expr.Value{}, name.Errorf("the symbol '%s' is not defined%s", name.Text, p.Log.Suggest(name.Text, p.Symbols()))
		case token.String:
			return expr.Value{}, name.Errorf("'%s' is a string, not a number", name.Text)
		default:
			v, err := expr.Literal(t.Text)
			return v, name.Wrap(err)
		}
	})
	if err != nil {
		return v, err
	}
	return v, c.Finish()
}

// valueOf returns the value of a symbol, in its place, and any other token as it is.
func (p *Preprocessor) valueOf(t token.Token) token.Token {
	if t.Kind == token.Name {
		if value, ok := p.symbols[t.Text]; ok {
			t.Kind, t.Text = value.Kind, value.Text
		}
	}
	return t
}

// substitute replaces the symbols among a statement's operands, in place.
func (p *Preprocessor) substitute(line token.Line) token.Line {
	for i := 1; i < len(line) && len(p.symbols) > 0; i++ {
		line[i] = p.valueOf(line[i])
	}
	return line
}

// paste carries out each ## of a statement, in place.
func (p *Preprocessor) paste(line token.Line) (token.Line, error) {
	out := line[:0]
	for i := 0; i < len(line); i++ {
		t := line[i]
		if t.Is("##") {
			return nil, t.Errorf("'##' needs a word on each side")
		}
		if i+2 < len(line) && line[i+1].Is("##") {
			text, quoted := p.spelling(t)
			for ; i+2 < len(line) && line[i+1].Is("##") && len(text) <= token.MaxTokenBytes; i += 2 {
				more, isString := p.spelling(line[i+2])
				text, quoted = text+more, quoted || isString
			}
			if quoted {
				text = `"` + text + `"`
			}
			p.spend(t, len(text)/16)
			if t.Text, t.Kind, t.Pasted = text, token.Single(text), true; t.Kind == token.Illegal {
				return nil, t.Errorf("'##' gives '%.40s', which is not one name, number or string of at most %d bytes", text, token.MaxTokenBytes)
			}
		}
		out = append(out, t)
	}
	return out, nil
}

// spelling is what an operand of ## contributes. An integer symbol gives its value in decimal.
func (p *Preprocessor) spelling(t token.Token) (text string, quoted bool) {
	value := p.valueOf(t)
	if value.Kind == token.String {
		return value.Unquoted(), true
	}
	if t.Kind == token.Name && value.Kind == token.Number {
		if v, err := expr.Literal(value.Text); err == nil {
			return v.String(), false
		}
	}
	return value.Text, false
}
