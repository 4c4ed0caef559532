// Package token splits SPA source text into tokens, a statement at a time,
// and records where each came from.
package token

import (
	"strconv"
	"strings"

	"github.com/spagen/spu/pipeline/ir"
)

// Kind is the lexical class of a token.
type Kind uint8

// The kinds of token.
const (
	End       Kind = iota // past the last token of a statement
	Name                  // count, @result
	Directive             // .reg
	Dollar                // $3, $sp, $ch21, $mintrip
	Number                // 0x40, 3.f, 'a'
	String                // "AbCd" or an include's <path>, with its quotes
	Punct                 // an operator or a separator
	Illegal               // text that is an error unless a conditional skips it
)

// A Token is one word or sign of the source.
type Token struct {
	Text string
	Loc
	Kind   Kind
	Spaced bool // a blank or a comment comes before it
	Pasted bool // ## made it
}

// Is reports whether t is the given operator or separator.
func (t Token) Is(punct string) bool { return t.Kind == Punct && t.Text == punct }

// Unquoted returns the text of a string without its quotes.
func (t Token) Unquoted() string { return t.Text[1 : len(t.Text)-1] }

// Describe names the token for an error message.
func (t Token) Describe() string {
	switch t.Kind {
	case End:
		return "the end of the line"
	case String:
		return t.Text
	default:
		return "'" + t.Text + "'"
	}
}

// Local returns the name of a macro's local register in the expansion id.
func Local(name, id string) string { return ir.LocalName(name, id) }

// Written undoes Local, for messages.
func Written(name string) string { return ir.WrittenName(name) }

// Count returns "1 operand" or "2 operands", for messages.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// A Line is the tokens of one statement.
type Line []Token

// At returns token i, or an End token just past the last one.
func (l Line) At(i int) Token {
	if i < len(l) {
		return l[i]
	}
	if len(l) == 0 {
		return Token{}
	}
	last := l[len(l)-1]
	last.Col += int32(len(last.Text))
	return Token{Loc: last.Loc}
}

// IsLabel reports whether the statement is one word, perhaps still to be pasted
// together, and a colon.
func (l Line) IsLabel() bool {
	last := len(l) - 1
	if last < 1 || !l[last].Is(":") {
		return false
	}
	for i := last - 1; i > 0; i-- {
		if !l[i].joins() && !l[i-1].joins() {
			return false
		}
	}
	return true
}

func (t Token) joins() bool { return t.Is("##") || t.Is("@@") }

// Directive returns the statement's directive in lower case, or "" if it has none.
func (l Line) Directive() string {
	if len(l) == 0 || l[0].Kind != Directive || l.IsLabel() {
		return ""
	}
	return strings.ToLower(l[0].Text)
}

// String returns the statement as source text that splits into the same tokens.
func (l Line) String() string {
	var b strings.Builder
	for i, t := range l {
		if i > 0 && (t.Spaced || wouldMerge(l[i-1], t)) {
			b.WriteByte(' ')
		}
		b.WriteString(t.Text)
	}
	return b.String()
}

func wouldMerge(a, b Token) bool {
	s := NewScanner(a.Text+b.Text, nil)
	s.scan()
	return s.off != len(a.Text)
}
