package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/spagen/spa"
)

// target is the output that the make rule is for.
func (c *config) target() string { return cmp.Or(c.paths.Object, c.paths.Assembly, c.preout) }

// makeRule says that the target depends on the inputs, of which the first is the source file.
func (c *config) makeRule(inputs []string) (emit.File, error) {
	var rule, phony strings.Builder
	for i, path := range append([]string{c.target()}, inputs...) {
		path = spa.Relative(path)
		// Make has no way to quote these.
		if strings.ContainsAny(path, "\n\r\t;") || strings.HasSuffix(path, `\`) {
			return emit.File{}, fmt.Errorf("a make rule cannot name the file %q", path)
		}
		if i == 0 {
			rule.WriteString(quoteForMake(path, true) + ":")
			continue
		}
		rule.WriteString(" \\\n " + quoteForMake(path, false))
		if i > 1 && c.phonyDeps {
			phony.WriteString("\n" + quoteForMake(path, true) + ":\n")
		}
	}
	text := strings.Replace(rule.String(), " \\\n", "", 1) + "\n" + phony.String()
	return emit.File{Path: strings.TrimSuffix(c.target(), ".o") + ".d", Data: []byte(text)}, nil
}

func quoteForMake(path string, isTarget bool) string {
	var b strings.Builder
	for i := range len(path) {
		switch c := path[i]; {
		case c == '$':
			b.WriteString("$$")
		case c == '=':
			// An expansion comes too late for the line to be read as an assignment.
			b.WriteString("$(strip =)")
		case strings.IndexByte(" #:*?[", c) >= 0, c == '%' && isTarget, c == '|' && !isTarget:
			b.Write([]byte{'\\', c})
		default:
			b.WriteByte(c)
		}
	}
	return b.String()
}
