package pipeline

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// crampedGlobals notes the global data that C code would get wrong. GCC takes each
// global to start a quadword and to own it: it reads one from the start of its quadword,
// and writes the whole.
func crampedGlobals(data []*mach.Data) (notes ir.Diagnostics) {
	const quad = 16
	for _, d := range data {
		symbols := slices.SortedStableFunc(slices.Values(d.Symbols), func(a, b mach.DataSymbol) int { return cmp.Compare(a.Offset, b.Offset) })
		for _, s := range symbols {
			i, _ := slices.BinarySearchFunc(symbols, s.Offset+max(s.Size, 1), func(t mach.DataSymbol, at int) int { return cmp.Compare(t.Offset, at) })
			var harm string
			switch {
			case !s.Global || d.Kind > mach.Zeroed:
				continue
			case s.Offset%quad != 0:
				harm = fmt.Sprintf("lies %d bytes into a quadword, so C code will read it from the wrong place", s.Offset%quad)
			case d.Kind != mach.ReadOnly && i < len(symbols) && symbols[i].Offset < s.Offset+quad:
				harm = fmt.Sprintf("shares its quadword with %s, which C code will overwrite as it stores to %s", symbols[i].Name, s.Name)
			default:
				continue
			}
			notes = append(notes, ir.Diagnostic{Pos: &ir.Pos{Pos: cmp.Or(s.Pos, d.Pos)}, Severity: ir.Note,
				Message: fmt.Sprintf("the global %s %s: give each global whole quadwords", s.Name, harm)})
		}
	}
	return notes
}
