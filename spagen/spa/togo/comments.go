package togo

import (
	"strings"
	"unicode"

	"github.com/dave/jennifer/jen"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

type sourceLines struct {
	unit  *spa.Unit
	split map[string][]string
}

func (s sourceLines) of(file string) []string {
	if s.split[file] == nil {
		s.split[file] = strings.Split(s.unit.Source(file).Text, "\n")
	}
	return s.split[file]
}

// comments carries over the // comments and the blank lines of a function's own text.
type comments struct {
	start *ir.Pos
	lines []string
	done  int // lines
}

// heading returns the comment just above the function.
func (c *comments) heading() []jen.Code {
	first := c.done - 1
	for first > 0 && strings.HasPrefix(strings.TrimSpace(c.lines[first-1]), "//") {
		first--
	}
	return render(c.lines[first : c.done-1])
}

// upTo returns what stands above or beside the statement that gave rise to pos.
func (c *comments) upTo(at *ir.Pos) []jen.Code {
	pos := at.Plain()
	for pos.In != nil && pos.In != c.start.In {
		pos = pos.In.At
	}
	if pos.In != c.start.In || int(pos.Line) <= c.done {
		return nil
	}
	lines := c.lines[c.done:pos.Line]
	c.done = int(pos.Line)
	return render(lines)
}

func render(lines []string) (code []jen.Code) {
	for _, line := range lines {
		if _, text, found := strings.Cut(line, "//"); found {
			code = append(code, jen.Comment(comment(text)))
		} else if strings.TrimSpace(line) == "" {
			code = append(code, jen.Empty())
		}
	}
	return code
}

// comment makes text a comment that the Go tools take for nothing more.
func comment(text string) string {
	return "// " + strings.Replace(strings.TrimSpace(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)), "+build", "+ build", 1)
}
