package spa

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spagen/spu/pipeline/ir"
)

const (
	// chainEnds is the number of steps shown at each end of a long chain of macros and includes.
	chainEnds = 5
	// excerptReach is the number of bytes of a long line shown on each side of the caret.
	excerptReach = 120
)

// Explain prints diagnostics about the unit, from Parse or from a later step: each
// with its source line, a caret, and the macro calls and includes that led there.
func (u *Unit) Explain(w io.Writer, diagnostics ir.Diagnostics) error {
	out := bufio.NewWriter(w)
	lines := map[string][]string{}
	for _, d := range diagnostics {
		at := d.Pos.Plain()
		fmt.Fprintln(out, printable(ir.Diagnostic{Pos: u.asGiven(d.Pos), Severity: d.Severity, Message: d.Message}.Error()))
		if lines[at.File] == nil {
			lines[at.File] = strings.Split(u.Source(at.File).Text, "\n")
		}
		if text := lines[at.File]; at.Line > 0 && int(at.Line) <= len(text) && text[at.Line-1] != "" {
			excerpt(out, text[at.Line-1], int(at.Col))
		}
		u.chain(out, d.Pos)
	}
	return out.Flush()
}

// Source returns the file that positions call name. Its text is empty if there is none.
func (u *Unit) Source(name string) Source {
	for _, s := range u.Sources {
		if s.Name == name {
			return s
		}
	}
	return Source{Name: name, Path: name}
}

// asGiven is the place alone, with the path that the user knows.
func (u *Unit) asGiven(pos *ir.Pos) *ir.Pos {
	at := pos.Plain().Alone()
	at.File = u.Source(at.File).Path
	return &ir.Pos{Pos: at}
}

func excerpt(out *bufio.Writer, line string, col int) {
	at := min(max(col-1, 0), len(line))
	before, after := line[:at], line[at:]
	if len(before) > excerptReach {
		before = "..." + before[at-excerptReach:]
	}
	if len(after) > excerptReach {
		after = after[:excerptReach] + "..."
	}
	fmt.Fprintln(out, printable(before+after))
	if col > 0 {
		fmt.Fprintln(out, strings.Map(blank, before)+"^")
	}
}

// blank keeps tabs, so that the caret lines up whatever their width.
func blank(r rune) rune {
	if r == '\t' {
		return r
	}
	return ' '
}

// printable keeps the source's control characters from the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' && r != '\n' {
			return ' '
		}
		return r
	}, text)
}

func (u *Unit) chain(out *bufio.Writer, pos *ir.Pos) {
	steps := pos.Plain().Way()
	hidden := len(steps) - 2*chainEnds
	for i, call := range steps {
		switch {
		case hidden < 2 || i < chainEnds || i >= chainEnds+hidden:
			fmt.Fprintf(out, "\t%s from %s\n", call.Via(), printable(u.asGiven(&ir.Pos{Pos: call.At}).String()))
		case i == chainEnds:
			fmt.Fprintf(out, "\t... and %d more\n", hidden)
		}
	}
}
