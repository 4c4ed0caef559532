package sim

import (
	"cmp"
	"debug/elf"
	"fmt"
	"maps"
	"slices"
	"sort"
	"sync"

	"github.com/spagen/spu/isa"
)

// A Program is a linked image of the local store. It never changes, so any
// number of machines may share it.
type Program struct {
	span
	image    []byte // from start; the rest, to end, is zero
	size     int
	writable []span
	entry    uint32
	hasEntry bool
	symbols  map[string]uint32
	labels   []label // of code, by address
	lines    func() []lineRow
	scopes   func() map[funcKey]*funcInfo
	overlays []overlay
	moved    uint32 // from the addresses in labels and lines
	file     []byte // an executable, from which it loads its overlays

	host       isa.Host // that its objects name, if any
	wantsImage bool
	segments   int // as the PS3's kernel counts them
}

// A span is the addresses from start up to end.
type span struct{ start, end uint32 }

func quadAt(addr uint32) span { return span{addr &^ 15, addr&^15 + 16} }

func (s span) holds(addr uint32) bool { return s.start <= addr && addr < s.end }

func (s span) overlaps(t span) bool { return max(s.start, t.start) < min(s.end, t.end) }

type label struct {
	name    string
	addr    uint32
	overlay elf.SectionIndex
}

// Symbol returns the address of a function or of data. A global symbol hides a local one.
func (p *Program) Symbol(name string) (addr uint32, ok bool) {
	addr, ok = p.symbols[name]
	return addr, ok
}

// Functions returns the names of the program's functions, by address.
func (p *Program) Functions() (names []string) {
	for _, l := range p.labels {
		names = append(names, l.name)
	}
	return names
}

// HasEntry reports whether the program is an executable, or defines _start.
func (p *Program) HasEntry() bool { return p.hasEntry }

// Size returns the bytes of code and data, without the padding between sections.
func (p *Program) Size() int { return p.size }

// End returns the first address past the program.
func (p *Program) End() uint32 { return p.end }

// Move returns the program at an address that is higher by offset, a multiple
// of 16. Nothing is relocated, so only position-independent code still works.
func (p *Program) Move(offset uint32) (*Program, error) {
	if offset%16 != 0 || offset > isa.LocalStoreSize-p.end {
		return nil, fmt.Errorf("cannot move the program by %#x: use a multiple of 16 up to %#x", offset, (isa.LocalStoreSize-p.end)&^15)
	}
	q := *p
	q.start, q.end, q.entry, q.moved = p.start+offset, p.end+offset, p.entry+offset, p.moved+offset
	q.symbols, q.writable = maps.Clone(p.symbols), nil
	for name := range q.symbols {
		q.symbols[name] += offset
	}
	for _, s := range p.writable {
		q.writable = append(q.writable, span{s.start + offset, s.end + offset})
	}
	return &q, nil
}

// A Location says where an instruction came from, as far as its object tells.
type Location struct {
	PC     uint32
	Symbol string // the function, or ""
	Offset uint32 // from Symbol
	File   string // from the DWARF line table, or ""
	Line   int
}

// String returns "file:line", or else "symbol+offset", or else the address.
func (l Location) String() string {
	if l.File != "" {
		return fmt.Sprintf("%s:%d", l.File, l.Line)
	}
	return l.Address()
}

// Address returns "symbol+offset", or else the address.
func (l Location) Address() string {
	if l.Symbol != "" {
		return fmt.Sprintf("%s+%#x", l.Symbol, l.Offset)
	}
	return fmt.Sprintf("0x%05x", l.PC)
}

// Locate returns the function and the source line of the instruction at pc. Where
// overlays take turns, only [Machine.Locate] can tell.
func (p *Program) Locate(pc uint32) Location {
	if slices.ContainsFunc(p.overlays, func(o overlay) bool { return o.holds(pc - p.moved) }) {
		return Location{PC: pc}
	}
	return p.locate(pc, resident)
}

func (p *Program) locate(pc uint32, overlay elf.SectionIndex) Location {
	loc := Location{PC: pc}
	if pc < p.start || pc >= p.end {
		return loc
	}
	pc -= p.moved
	for _, l := range slices.Backward(p.labels[:sort.Search(len(p.labels), func(i int) bool { return p.labels[i].addr > pc })]) {
		if l.overlay == overlay {
			loc.Symbol, loc.Offset = l.name, pc-l.addr
			break
		}
	}
	rows := p.lines()
	for _, row := range slices.Backward(rows[:sort.Search(len(rows), func(i int) bool { return rows[i].start > pc })]) {
		if row.overlay == overlay {
			if row.holds(pc) {
				loc.File, loc.Line = row.file, row.line
			}
			break
		}
	}
	return loc
}

// index records what the units say of addresses: symbols, sizes and lines.
func (p *Program) index(units []*unit) {
	p.symbols = map[string]uint32{}
	for _, u := range units {
		for i := range u.Sections {
			if s := &u.Sections[i]; s.Allocated() {
				p.size += int(s.Size)
				if s.Writable() {
					p.writable = append(p.writable, span{u.addrs[i], u.addrs[i] + uint32(s.Size)})
				}
			}
		}
		p.indexSymbols(u)
	}
	slices.SortStableFunc(p.labels, func(a, b label) int { return cmp.Compare(a.addr, b.addr) })
	p.scopes = sync.OnceValue(func() map[funcKey]*funcInfo { return readScopes(units) })
	p.lines = sync.OnceValue(func() []lineRow { return p.readLines(units) })
}
