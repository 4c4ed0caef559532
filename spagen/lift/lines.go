package lift

import (
	"debug/elf"
	"fmt"
	"strings"

	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/lift/internal/flow"
)

// link loads a file that has the symbols of o. Address gives those that o leaves undefined.
func link(file []byte, o *flow.Object, base uint32, address func(symbol int) uint64) (*sim.Program, error) {
	linker := sim.Linker{Base: base, Symbols: map[string]uint64{}}
	for i, s := range o.Symbols {
		if s.Section == elf.SHN_UNDEF {
			linker.Symbols[s.Name] = address(i)
		}
	}
	return linker.Link(sim.File{Name: "the object", Data: file})
}

// sourceLines describes instructions by the object's line table, if it has one that can be read.
func sourceLines(file []byte, o *flow.Object, source func(string) string) func(flow.Place) string {
	program, err := link(file, o, 0, func(int) uint64 { return 0 })
	uses, starts, texts := map[string]int{}, map[int]uint32{}, map[string][]string{}
	for _, s := range o.Symbols {
		uses[s.Name]++
	}
	for _, s := range o.Symbols {
		if err != nil || uses[s.Name] > 1 || o.Home(&s) == nil {
			continue
		}
		if address, found := program.Symbol(s.Name); found {
			starts[int(s.Section)] = address - uint32(s.Value)
		}
	}
	return func(p flow.Place) string {
		start, placed := starts[p.Section]
		if !placed {
			return ""
		}
		at := program.Locate(start + uint32(p.Offset))
		if at.File == "" {
			return ""
		}
		if texts[at.File] == nil && source != nil {
			texts[at.File] = strings.Split(source(at.File), "\n")
		}
		if lines := texts[at.File]; 0 < at.Line && at.Line <= len(lines) && strings.TrimSpace(lines[at.Line-1]) != "" {
			return fmt.Sprintf("%v: %.200s", at, strings.Join(strings.Fields(lines[at.Line-1]), " "))
		}
		return at.String()
	}
}
