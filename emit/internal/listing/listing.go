// Package listing writes an object as assembly text, which GNU as turns into
// the same code, data and relocations.
package listing

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// Options are the choices of form.
type Options struct {
	Header       string
	SingleColumn bool
	IndentStages bool
}

type writer struct {
	Options
	out      []byte
	taken    map[string]bool         // names of symbols and labels
	listed   map[*object.Symbol]bool // the symbols of data so far
	numbered int                     // labels so far that have only a number
}

// Bytes returns the listing of f.
func Bytes(f *object.File, o Options) []byte {
	w := &writer{Options: o, taken: map[string]bool{}, listed: map[*object.Symbol]bool{}}
	for _, sym := range f.Symbols {
		w.taken[sym.Name] = true
	}
	w.out = append(w.out, headerComment(o.Header)...)
	w.printf("\t.file\t%s\n", quote(f.Source))
	for _, s := range f.Sections {
		w.section(s)
	}
	for _, sym := range f.Symbols {
		w.linkage(sym)
	}
	return w.out
}

func (w *writer) printf(format string, args ...any) { w.out = fmt.Appendf(w.out, format, args...) }

func (w *writer) section(s *object.Section) {
	attributes := [...]string{
		object.Code:      `"ax",@progbits`,
		object.Constants: `"aM",@progbits,16`,
		object.ReadOnly:  `"a",@progbits`,
		object.Writable:  `"aw",@progbits`,
		object.Zeroed:    `"aw",@nobits`,
		object.Metadata:  `"",@progbits`,
	}
	w.printf("\n\t.section %s,%s\n", spell(s.Name), attributes[s.Kind])
	w.align(s.Align)
	if s.Kind != object.Code {
		w.data(s, 0, s.Size)
	}
	runs := s.Runs
	runsUpTo := func(offset int) {
		for ; len(runs) > 0 && runs[0].Offset <= offset; runs = runs[1:] {
			w.align(runs[0].Align)
			w.data(s, runs[0].Offset, runs[0].Offset+runs[0].Size)
		}
	}
	defer runsUpTo(s.Size)
	for _, f := range s.Funcs {
		runsUpTo(f.Symbol.Offset)
		w.printf("\n")
		if f.Symbol.Offset > 0 {
			w.align(object.PairBytes)
		}
		w.symbol(f.Symbol, "function")
		w.code(f)
		w.printf("\t.size\t%[1]s,.-%[1]s\n", spell(f.Name))
	}
}

func (w *writer) align(bytes int) { w.printf("\t.align\t%d\n", bits.TrailingZeros(uint(bytes))) }

func (w *writer) symbol(sym *object.Symbol, kind string) {
	name := spell(sym.Name)
	if sym.Global {
		w.printf("\t.global\t%s\n", name)
	}
	if !sym.Temporary {
		w.printf("\t.type\t%s,@%s\n", name, kind)
	}
	w.printf("%s:\n", name)
}

// expression spells what a relocation asks for.
func expression(r object.Reloc) string {
	ref := mach.Ref{Symbol: spell(r.Symbol.Name), Addend: r.Addend}
	switch r.Type {
	case isa.RelocADDR16HI:
		ref.Half = mach.High
	case isa.RelocADDR16LO:
		ref.Half = mach.Low
	}
	return ref.String()
}

// spell quotes a name if it has to.
func spell(name string) string {
	if name == "" || name[0] >= '0' && name[0] <= '9' || strings.ContainsFunc(name, isForeign) {
		return quote(name)
	}
	return name
}

// isForeign reports whether c cannot stand in a bare name.
func isForeign(c rune) bool {
	return c != '_' && c != '.' && (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z')
}

func quote(s string) string {
	b := []byte{'"'}
	for _, c := range []byte(s) {
		switch {
		case c == '"' || c == '\\':
			b = append(b, '\\', c)
		case c < ' ':
			b = fmt.Appendf(b, `\%03o`, c)
		default:
			b = append(b, c)
		}
	}
	return string(append(b, '"'))
}
