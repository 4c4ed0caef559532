package partition

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Run gives sections to the functions of code, which was compiled from source, so that
// they take at most limit bytes of the local store with their stubs. It leaves alone a
// function that has a section already, or a custom ABI.
func Run(source *ir.Module, code *mach.Module, limit int) error {
	graph := callGraph(source)
	p := &problem{room: limit - fixedBytes(code), tours: toursOf(graph, roots(source, graph))}
	for i, f := range code.Funcs {
		p.bytes, p.calls = append(p.bytes, bytesOf(f)), append(p.calls, len(graph[i].calls) > 0)
		if isMovable(f) {
			p.movable = append(p.movable, i)
		}
		if p.calls[i] || strings.HasPrefix(f.Section, mach.OverlayPrefix) {
			p.room -= mach.StubBytes
		}
	}
	best, found := p.solve()
	if !found {
		return p.explain(code, limit)
	}
	names, regions := map[int]string{}, map[int]int{}
	for _, f := range p.movable {
		o := best.overlay[f]
		if o == resident {
			continue
		}
		if regions[best.region[o]] == 0 {
			regions[best.region[o]] = len(regions) + 1
		}
		if names[o] == "" {
			names[o] = fmt.Sprintf("%sauto%d.part%d", mach.OverlayPrefix, regions[best.region[o]], len(names)+1)
		}
		code.Funcs[f].Section = names[o]
	}
	return nil
}

func isMovable(f *mach.Func) bool {
	return f.Section == "" && f.Signature != nil && f.Name != isa.EntrySymbol
}

// bytesOf counts the padding that keeps the next function's pairs together.
func bytesOf(f *mach.Func) int { return 4 * (len(f.Insts) + len(f.Insts)%2) }

// fixedBytes is the room of the code that is not the compiler's to place.
func fixedBytes(code *mach.Module) (bytes int) {
	sections, regions := map[string]int{}, map[string]int{}
	for _, f := range code.Funcs {
		if region, _ := mach.RegionOf(f.Section); region != "" {
			sections[f.Section] += bytesOf(f)
			regions[region] = max(regions[region], sections[f.Section])
		} else if !isMovable(f) {
			bytes += bytesOf(f)
		}
	}
	for _, size := range regions {
		bytes += inRegion(size)
	}
	for _, d := range code.Data {
		if d.Kind == mach.Verbatim {
			bytes += d.Size + mach.StubBytes*len(d.Symbols)
		}
	}
	return bytes
}

// roots is a program's entry, or else the functions that other objects can call.
func roots(m *ir.Module, graph []function) (list []int) {
	if i := slices.IndexFunc(m.Funcs, func(f *ir.Func) bool { return f.Name == isa.EntrySymbol }); i >= 0 {
		return []int{i}
	}
	for i := range graph {
		if !m.Funcs[i].Local {
			list = append(list, i)
		}
	}
	return list
}

func (p *problem) explain(code *mach.Module, limit int) error {
	least := limit - p.room + min(p.size(p.separate()), p.size(p.allResident()))
	err := fmt.Errorf("the code cannot be partitioned into %d bytes: it needs %d", limit, least)
	if len(p.movable) == 0 {
		return err
	}
	largest := slices.MaxFunc(p.movable, func(f, g int) int { return p.bytes[f] - p.bytes[g] })
	return fmt.Errorf("%w, of which %s has %d", err, code.Funcs[largest].Name, p.bytes[largest])
}
