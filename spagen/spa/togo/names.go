package togo

import (
	"go/token"
	"strconv"
	"strings"
	"unicode"

	text "github.com/spagen/spu/spagen/spa/internal/token"
)

// names hands out Go identifiers, each once. It maps a name to the last number tried after it.
type names map[string]int

func newNames() names {
	n := names{}
	for name := range strings.FieldsSeq("_ f m main init spagen isa mach slices true false uint8 uint32") {
		n[name] = 1
	}
	return n
}

// goLetter drops or replaces the letters that only .spa names have.
func goLetter(c rune) rune {
	switch c {
	case '$':
		return 'r'
	case '_':
		return c
	}
	if unicode.IsLetter(c) || unicode.IsDigit(c) {
		return c
	}
	return -1
}

// fresh returns the source's name if Go allows it and it is free, or else the nearest that is.
func (n names) fresh(source string) string {
	stem := strings.Map(goLetter, text.Written(source))
	if token.IsKeyword(stem) {
		stem += "_"
	} else if !token.IsIdentifier(stem) {
		stem = "v" + stem
	}
	name := stem
	for n[name] > 0 {
		n[stem]++
		name = stem + strconv.Itoa(n[stem])
		if last := stem[len(stem)-1]; '0' <= last && last <= '9' {
			name = stem + "_" + strconv.Itoa(n[stem])
		}
	}
	n[name] = 1
	return name
}
