package token

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// takesEscapes reports whether a directive's strings are C's. Any other string is a
// shuffle mask or a path, in which a backslash is itself.
func takesEscapes(directive string) bool {
	return slices.Contains([]string{".ascii", ".asciz", ".string", ".linkname", ".section", ".printf", ".assert"}, strings.ToLower(directive))
}

// escaped moves past a string in which \" does not end it.
func (s *Scanner) escaped() Kind {
	for end := s.off + 1; end < len(s.text) && s.text[end] != '\n'; end++ {
		switch {
		case s.text[end] == '"':
			s.off = end + 1
			return String
		case s.text[end] == '\\' && !strings.HasPrefix(s.text[end+1:], "\n"):
			end++
		}
	}
	s.off++
	return Illegal
}

// Unescape gives the bytes of a C string's content.
func Unescape(text string) (string, error) {
	var out strings.Builder
	for {
		plain, rest, found := strings.Cut(text, `\`)
		if out.WriteString(plain); !found {
			return out.String(), nil
		}
		value, size := escape(rest)
		if size == 0 {
			return "", fmt.Errorf(`'\%.3s' does not start with an escape: write \\ for a backslash`, rest)
		}
		out.WriteByte(value)
		text = rest[size:]
	}
}

// escape reads what follows a backslash. Its size is 0 if that is no escape.
func escape(text string) (value byte, size int) {
	if text == "" {
		return 0, 0
	}
	if i := strings.IndexByte(`abfnrtv\'"?`, text[0]); i >= 0 {
		return "\a\b\f\n\r\t\v\\'\"?"[i], 1
	}
	start, base, digits := 0, 8, "01234567"
	if text[0] == 'x' {
		start, base, digits = 1, 16, "0123456789abcdefABCDEF"
	}
	number := text[start:min(len(text), 3)]
	number = number[:len(number)-len(strings.TrimLeft(number, digits))]
	n, err := strconv.ParseUint(number, base, 8)
	if err != nil {
		return 0, 0
	}
	return byte(n), start + len(number)
}
