// Package write gives the .spa text of an object that package flow has followed.
package write

import (
	"bytes"
	"debug/elf"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/spagen/spu/spagen/lift/internal/flow"
)

// Options say what to write for each function.
type Options struct {
	Heading string
	// Lifted has the functions to write with variables. The rest are written verbatim.
	Lifted map[*flow.Func]Lifted
	// Remark is a comment for the top of a function.
	Remark func(*flow.Func) string
	// Line describes the source line that an instruction came from, or is empty.
	Line func(flow.Place) string
}

// Lifted is how a function is declared.
type Lifted struct {
	flow.Interface
	Ordered bool
}

// A File is the text, and what lies where in it.
type File struct {
	Text []byte
	// Names has the name that the linker will see for each function.
	Names  map[*flow.Func]string
	owners []owner
}

// An owner is a lifted function and its first and last line.
type owner struct {
	*flow.Func
	first, last int
}

// Owner is the lifted function that a line belongs to, or nil.
func (f *File) Owner(line int) *flow.Func {
	if i := slices.IndexFunc(f.owners, func(o owner) bool { return o.first <= line && line <= o.last }); i >= 0 {
		return f.owners[i].Func
	}
	return nil
}

type writer struct {
	*flow.Object
	Options
	File
	names
	out   bytes.Buffer
	lines int

	hasContent bool
}

// Object writes the whole object.
func Object(o *flow.Object, options Options) *File {
	w := &writer{Object: o, Options: options}
	w.nameSymbols()
	// A place gets a label when something first refers to it, which may be further down.
	for labels := -1; labels != w.labelCount; {
		labels, w.lines, w.File = w.labelCount, 0, File{Names: map[*flow.Func]string{}}
		w.out.Reset()
		w.file()
	}
	w.Text = w.out.Bytes()
	return &w.File
}

func (w *writer) line(format string, args ...any) {
	w.lines++
	fmt.Fprintf(&w.out, format+"\n", args...)
}

// statement writes a mnemonic or a directive with its operands.
func (w *writer) statement(name string, operands ...string) {
	w.line("%s", strings.TrimRight(fmt.Sprintf("    %-7s %s", name, strings.Join(operands, ", ")), " "))
}

func (w *writer) comment(indent, text string) {
	w.line("%s// %s", indent, strings.Map(func(c rune) rune {
		if !unicode.IsPrint(c) || c == unicode.ReplacementChar {
			return ' '
		}
		return c
	}, text))
}

func (w *writer) file() {
	for text := range strings.Lines(w.Heading) {
		w.comment("", strings.TrimSpace(text))
	}
	w.declareSymbols()
	for i := range w.Sections {
		if w.IsCode(i) {
			w.code(i)
		}
	}
	for i := range w.Sections {
		if w.IsKept(i) && !w.IsCode(i) && w.isNeeded(i) {
			w.section(i)
			w.span(w.whole(i))
		}
	}
	// An object may have nothing in it, and a .spa file may not.
	if !w.hasContent {
		w.line(".data")
		w.line("%s:", w.fresh("nothing"))
	}
}

func (w *writer) whole(section int) flow.Span {
	return flow.Span{Place: flow.Place{Section: section}, End: int32(w.Sections[section].Size)}
}

// isNeeded leaves out empty sections, and pools whose constants have all become il128.
func (w *writer) isNeeded(section int) bool {
	s := &w.Sections[section]
	return w.used[section] || s.Size > 0 && s.Flags&elf.SHF_MERGE == 0
}

func (w *writer) section(index int) {
	s, flags := &w.Sections[index], `"a"`
	switch {
	case !s.Allocated():
		flags = `""`
	case s.Code():
		flags = `"ax"`
	case s.Data == nil:
		flags = `"aw", @nobits`
	case s.Writable():
		flags = `"aw"`
	}
	w.hasContent = w.hasContent || s.Size > 0
	w.line("")
	w.line(".section %s, %s", quote(s.Name), flags)
}

// code writes a section's lifted functions, and between them all else as it is.
func (w *writer) code(section int) {
	if !w.isNeeded(section) && w.Sections[section].Size == 0 {
		return
	}
	w.section(section)
	kept, whole := flow.Span{Place: flow.Place{Section: section}}, w.whole(section)
	keep := func(next flow.Span) {
		if next.Offset != kept.End {
			w.verbatim(kept)
			kept.Place = next.Place
		}
		kept.End = next.End
	}
	for f := w.FuncAt(whole.Place); f != nil; f = f.Next() {
		lifted, isLifted := w.Lifted[f]
		if !isLifted {
			keep(flow.Span{Place: f.Place, End: f.End})
			continue
		}
		keep(flow.Span{Place: whole.Plus(f.End), End: f.End})
		w.function(f, lifted)
		for _, island := range f.Islands() {
			keep(island)
		}
	}
	keep(flow.Span{Place: whole.Plus(whole.End), End: whole.End})
	w.verbatim(kept)
}

// verbatim writes a span as it is. If it ran on into a function that has moved, it now branches there.
func (w *writer) verbatim(s flow.Span) {
	if s.Offset == s.End && (s.End < w.whole(s.Section).End || w.labelsAt(s.Place) == nil) {
		return
	}
	w.line("")
	w.line(".verbatim")
	w.span(s)
	if next := w.FuncAt(flow.Place{Section: s.Section, Offset: s.End}); next != nil && next.Offset == s.End && next.IsRunInto() {
		w.statement("br", w.label(next.Place))
	}
	w.line(".endverbatim")
}

// align keeps a span where it was within its section's alignment.
func (w *writer) align(s flow.Span) {
	align := max(w.Sections[s.Section].Addralign, 1)
	if align > 1 {
		w.statement(".align", fmt.Sprint(bits.TrailingZeros64(align)))
	}
	if skew := uint64(s.Offset) % align; skew > 0 {
		w.statement(".space", fmt.Sprint(skew))
	}
}

// quote writes any bytes as a string.
func quote(text string) string {
	quoted := []byte{'"'}
	for _, c := range []byte(text) {
		switch i := strings.IndexByte("\n\t\"\\", c); {
		case i >= 0:
			quoted = append(quoted, '\\', `nt"\`[i])
		case c < ' ' || c > '~':
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		default:
			quoted = append(quoted, c)
		}
	}
	return string(append(quoted, '"'))
}
