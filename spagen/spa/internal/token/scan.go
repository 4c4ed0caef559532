package token

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Limits on what a Scanner returns.
const (
	MaxTokenBytes = 1024
	MaxLineTokens = 1 << 20
)

// A Scanner splits a file into statements. It never fails: what it cannot
// read becomes an Illegal token, because a skipped conditional may hold anything.
type Scanner struct {
	text      string
	origin    *Origin
	off       int
	line      int32
	lineStart int
}

// NewScanner returns a scanner over text, whose tokens carry the given origin.
func NewScanner(text string, origin *Origin) Scanner {
	return Scanner{text: text, origin: origin, line: 1}
}

// Statement appends the next statement's tokens to line, and appends none at
// the end of the file. It gives up after MaxLineTokens+1 of them. A label and its
// colon are a statement of their own.
func (s *Scanner) Statement(line Line) Line {
	first, colon := len(line), false
	for len(line)-first <= MaxLineTokens {
		before := s.off
		started := len(line) > first
		ended := s.skipBlanks(started, started && line[len(line)-1].Is(","))
		if ended || s.off == len(s.text) {
			break
		}
		start := s.off
		loc := Loc{Origin: s.origin, Line: s.line, Col: int32(start-s.lineStart) + 1}
		var kind Kind
		switch {
		case len(line) == first+1 && s.peek(0) == '<' && strings.EqualFold(line[first].Text, ".include"):
			kind = s.quoted(">\n")
		case started && s.peek(0) == '"' && takesEscapes(line[first].Text):
			kind = s.escaped()
		default:
			kind = s.scan()
		}
		if s.off-start > MaxTokenBytes {
			kind = Illegal
		}
		line = append(line, Token{Text: s.text[start:s.off], Loc: loc, Kind: kind, Spaced: start > before || !started})
		if !colon && line[len(line)-1].Is(":") {
			if colon = true; line[first:].IsLabel() {
				break
			}
		}
	}
	return line
}

// skipBlanks moves to the next token, and reports whether a statement that
// had started ended on the way. A comment that spans lines ends one too,
// unless it follows a comma.
func (s *Scanner) skipBlanks(started, afterComma bool) (ended bool) {
	for s.off < len(s.text) {
		switch c := s.text[s.off]; {
		case c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v' || c == dosEndOfFile:
			s.off++
		case c >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(s.text[s.off:])
			if r != noBreakSpace && r != byteOrderMark {
				return false
			}
			s.off += size
		case c == '\n' || c == ';':
			if started {
				return true
			}
			s.advanceTo(s.off + 1)
		case c == '#' && (!started || !s.atPaste()), c == '/' && s.peek(1) == '/':
			s.off = s.endOfLine()
		case c == '/' && s.peek(1) == '*':
			line := s.line
			if !s.skipComment() {
				return false
			}
			if started && s.line != line && !afterComma {
				return true
			}
		default:
			return false
		}
	}
	return false
}

// Characters that editors leave behind unseen.
const (
	dosEndOfFile  = 0x1a
	noBreakSpace  = 0xa0
	byteOrderMark = 0xfeff
)

// atPaste tells the ## operator from a comment such as a ruler of # signs.
func (s *Scanner) atPaste() bool { return s.peek(1) == '#' && s.peek(2) != '#' }

func (s *Scanner) skipComment() (closed bool) {
	n := strings.Index(s.text[s.off+2:], "*/")
	if n >= 0 {
		s.advanceTo(s.off + n + 4)
	}
	return n >= 0
}

func (s *Scanner) advanceTo(end int) {
	for ; s.off < end; s.off++ {
		if s.text[s.off] == '\n' {
			s.line++
			s.lineStart = s.off + 1
		}
	}
}

func (s *Scanner) endOfLine() int {
	if n := strings.IndexByte(s.text[s.off:], '\n'); n >= 0 {
		return s.off + n
	}
	return len(s.text)
}

func (s *Scanner) peek(n int) byte {
	if s.off+n < len(s.text) {
		return s.text[s.off+n]
	}
	return 0
}

// scan moves past one token.
func (s *Scanner) scan() Kind {
	switch c, next := s.peek(0), s.peek(1); {
	case isLetter(c), c == '@' && isLetter(next):
		return s.word(Name)
	case isDigit(c), c == '.' && isDigit(next):
		return s.number()
	case c == '.' && isLetter(next):
		return s.word(Directive)
	case c == '$':
		return s.word(Dollar)
	case c == '"':
		return s.quoted("\"\n")
	case c == '\'' && next != '\n' && s.peek(2) == '\'':
		s.off += 3
		return Number
	case c == '/' && next == '*':
		s.advanceTo(len(s.text))
		return Illegal
	default:
		return s.punct()
	}
}

func (s *Scanner) word(kind Kind) Kind {
	for s.off++; isLetter(s.peek(0)) || isDigit(s.peek(0)); {
		s.off++
	}
	return kind
}

// number takes all that could belong to a number, and leaves its form for the evaluator to check.
func (s *Scanner) number() Kind {
	hex := s.peek(1)|0x20 == 'x'
	for {
		afterE := s.peek(0)|0x20 == 'e' && !hex
		s.off++
		c := s.peek(0)
		if signsExponent := afterE && (c == '+' || c == '-'); !signsExponent && !isLetter(c) && !isDigit(c) && c != '.' {
			return Number
		}
	}
}

// quoted knows no escapes: strings are shuffle masks and paths with backslashes.
func (s *Scanner) quoted(ends string) Kind {
	n := strings.IndexAny(s.text[s.off+1:], ends)
	if n < 0 || s.text[s.off+1+n] == '\n' {
		s.off++
		return Illegal
	}
	s.off += n + 2
	return String
}

func (s *Scanner) punct() Kind {
	if s.off+2 <= len(s.text) {
		switch s.text[s.off : s.off+2] {
		case "##", "@@", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||":
			s.off += 2
			return Punct
		}
	}
	switch s.peek(0) {
	case ',', '(', ')', '[', ']', ':', '=', '+', '-', '*', '/', '%', '&', '|', '^', '~', '!', '<', '>', '?', '.':
		s.off++
		return Punct
	}
	_, size := utf8.DecodeRuneInString(s.text[s.off:])
	s.off += size
	return Illegal
}

// Single returns the kind of the token that text spells, or Illegal if it is not exactly one.
func Single(text string) Kind {
	if text == "" || len(text) > MaxTokenBytes {
		return Illegal
	}
	s := NewScanner(text, nil)
	if kind := s.scan(); s.off == len(text) {
		return kind
	}
	return Illegal
}

func whyIllegal(text string) string {
	switch {
	case strings.HasPrefix(text, "/*"):
		return "this comment is never closed"
	case text == `"`:
		return "this string is never closed"
	case len(text) > MaxTokenBytes:
		return fmt.Sprintf("this word is longer than the limit of %d bytes", MaxTokenBytes)
	default:
		return fmt.Sprintf("unexpected character %+q", text)
	}
}

func isLetter(c byte) bool { return c|0x20-'a' < 26 || c == '_' }
func isDigit(c byte) bool  { return c-'0' < 10 }
