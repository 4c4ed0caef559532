package listing

import (
	"debug/elf"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

const wordBytes = 4

// data writes some bytes of a section, broken at each symbol and relocation.
func (w *writer) data(s *object.Section, from, to int) {
	symbols := slices.DeleteFunc(slices.Clone(s.Symbols), func(sym *object.Symbol) bool {
		isCompiled := func(f *object.Func) bool { return f.Symbol == sym }
		return sym.Offset < from || sym.Offset > to || sym.Linked != nil || w.listed[sym] || slices.ContainsFunc(s.Funcs, isCompiled)
	})
	relocs := slices.DeleteFunc(slices.Clone(s.Relocs), func(r object.Reloc) bool { return r.Offset < from || r.Offset >= to })
	for at := from; at < to || len(symbols) > 0; {
		switch {
		case len(symbols) > 0 && symbols[0].Offset <= at:
			w.dataSymbol(symbols[0])
			symbols = symbols[1:]
		case len(relocs) > 0 && relocs[0].Offset <= at && relocs[0].Type == isa.RelocADDR32:
			w.printf("\t.long\t%s\n", expression(relocs[0]))
			relocs, at = relocs[1:], at+wordBytes
		case len(relocs) > 0 && relocs[0].Offset <= at:
			r := relocs[0]
			w.printf("\t.reloc\t.,%s,%v\n", strings.TrimPrefix(r.Type.String(), "R_"), mach.Ref{Symbol: spell(r.Symbol.Name), Addend: r.Addend})
			relocs = relocs[1:]
		default:
			end := to
			if len(symbols) > 0 {
				end = symbols[0].Offset
			}
			if len(relocs) > 0 {
				end = min(end, relocs[0].Offset)
			}
			w.run(s, at, end)
			at = end
		}
	}
}

func (w *writer) dataSymbol(sym *object.Symbol) {
	if w.listed[sym] = true; sym.Size > 0 {
		w.printf("\t.size\t%s,%d\n", spell(sym.Name), sym.Size)
	}
	if sym.Type == elf.STT_FUNC {
		w.symbol(sym, "function")
	} else {
		w.symbol(sym, "object")
	}
}

// linkage writes what a label cannot say of a symbol.
func (w *writer) linkage(sym *object.Symbol) {
	switch k, name := sym.Linked, spell(sym.Name); {
	case k == nil:
	case k.Kind == mach.Common:
		w.printf("\t.comm\t%s,%d,%d\n", name, k.Size, k.Align)
	default:
		value := mach.Ref{Symbol: "0", Addend: k.Target.Addend}
		if k.Target.Symbol != "" {
			value.Symbol = spell(k.Target.Symbol)
		}
		if w.printf("\t.set\t%s,%v\n", name, value); sym.Global {
			w.printf("\t.global\t%s\n", name)
		}
	}
	if sym.Weak {
		w.printf("\t.weak\t%s\n", spell(sym.Name))
	}
}

// run writes plain bytes, a quadword to a line.
func (w *writer) run(s *object.Section, from, to int) {
	if s.Kind == object.Zeroed || !slices.ContainsFunc(s.Bytes[from:to], func(b byte) bool { return b != 0 }) {
		w.printf("\t.space\t%d\n", to-from)
		return
	}
	for line := range slices.Chunk(s.Bytes[from:to], object.QuadBytes) {
		if from%wordBytes == 0 && len(line)%wordBytes == 0 {
			w.printf("\t.long\t")
			for word := range slices.Chunk(line, wordBytes) {
				w.printf("0x%08x,", binary.BigEndian.Uint32(word))
			}
		} else {
			w.printf("\t.byte\t")
			for _, b := range line {
				w.printf("0x%02x,", b)
			}
		}
		w.out[len(w.out)-1] = '\n'
	}
}
