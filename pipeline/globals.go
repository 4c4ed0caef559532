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
func crampedGlobals(m *ir.Module) (notes ir.Diagnostics) {
	note := func(at mach.Pos, name, harm string) {
		notes = append(notes, ir.Diagnostic{Pos: &ir.Pos{Pos: at}, Severity: ir.Note,
			Message: fmt.Sprintf("the global %s %s: give each global whole quadwords", name, harm)})
	}
	links := map[string][]mach.Linkage{} // by the symbol whose place they share
	for _, k := range m.Linkage {
		switch {
		case k.Kind == mach.Weak:
			links[k.Name] = append(links[k.Name], k)
		case k.Kind == mach.Alias && k.Global:
			links[k.Target.Symbol] = append(links[k.Target.Symbol], k)
		case k.Kind == mach.Common && k.Align < quadBytes:
			note(k.Pos, k.Name, looselyAligned(k.Align))
		}
	}
	for _, d := range m.Data {
		if d.Kind > mach.Zeroed {
			continue
		}
		symbols := slices.SortedStableFunc(slices.Values(d.Symbols), func(a, b mach.DataSymbol) int { return cmp.Compare(a.Offset, b.Offset) })
		for _, s := range symbols {
			if harm := harmTo(s, d, symbols); s.Global && harm != "" {
				note(cmp.Or(s.Pos, d.Pos), s.Name, harm)
				continue
			}
			for _, k := range links[s.Name] {
				seen := mach.DataSymbol{Name: k.Name, Offset: s.Offset + int(k.Target.Addend), Size: s.Size}
				if harm := harmTo(seen, d, symbols); harm != "" {
					note(k.Pos, k.Name, harm)
				}
			}
		}
	}
	return notes
}

const quadBytes = 16

// harmTo says how C code would get a global of d wrong, if at all. The symbols are in order.
func harmTo(s mach.DataSymbol, d *mach.Data, symbols []mach.DataSymbol) string {
	next, _ := slices.BinarySearchFunc(symbols, s.Offset+max(s.Size, 1), func(t mach.DataSymbol, at int) int { return cmp.Compare(t.Offset, at) })
	switch {
	case s.Offset%quadBytes != 0:
		return fmt.Sprintf("lies %d bytes into a quadword, so C code will read it from the wrong place", s.Offset&(quadBytes-1))
	case d.Align < quadBytes:
		return looselyAligned(d.Align)
	case d.Kind != mach.ReadOnly && next < len(symbols) && symbols[next].Offset < s.Offset+quadBytes:
		return fmt.Sprintf("shares its quadword with %s, which C code will overwrite as it stores to %s", symbols[next].Name, s.Name)
	}
	return ""
}

func looselyAligned(align int) string {
	return fmt.Sprintf("is aligned to only %d, so C code may read it from the wrong place", align)
}
