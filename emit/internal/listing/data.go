package listing

import (
	"encoding/binary"
	"slices"

	"github.com/spagen/spu/emit/internal/object"
)

const wordBytes = 4

// data writes the bytes of a section, broken at each symbol and relocation.
func (w *writer) data(s *object.Section) {
	symbols, relocs := s.Symbols, s.Relocs
	for at := 0; at < s.Size || len(symbols) > 0; {
		switch {
		case len(symbols) > 0 && symbols[0].Offset <= at:
			w.dataSymbol(symbols[0])
			symbols = symbols[1:]
		case len(relocs) > 0 && relocs[0].Offset == at:
			w.printf("\t.long\t%s\n", expression(relocs[0]))
			relocs, at = relocs[1:], at+wordBytes
		default:
			end := s.Size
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
	if sym.Size > 0 {
		w.printf("\t.size\t%s,%d\n", spell(sym.Name), sym.Size)
	}
	w.symbol(sym, "object")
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
