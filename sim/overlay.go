package sim

import (
	"bytes"
	"debug/dwarf"
	"debug/elf"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim/internal/elfread"
)

// An overlay is a section of code that the loader leaves out, and that may share its
// addresses with others.
type overlay struct {
	span
	section elf.SectionIndex
	code    []byte
}

// resident stands in place of an overlay's section, for what is in none.
const resident = elf.SHN_UNDEF

func (u *unit) overlays() (overlays []overlay) {
	for i := range u.Sections {
		s := &u.Sections[i]
		o := overlay{span{u.addrs[i], u.addrs[i] + uint32(len(s.Data))}, elf.SectionIndex(i), s.Data}
		loads := func(segment elfread.Segment) bool {
			return !segment.Overlay && segment.Addr <= o.start && o.end <= segment.Addr+segment.Size
		}
		if s.Code() && s.Allocated() && o.start < o.end && o.end <= isa.LocalStoreSize && !slices.ContainsFunc(u.Segments, loads) {
			overlays = append(overlays, o)
		}
	}
	return overlays
}

func (p *Program) overlayOf(section elf.SectionIndex) elf.SectionIndex {
	if slices.ContainsFunc(p.overlays, func(o overlay) bool { return o.section == section }) {
		return section
	}
	return resident
}

// Locate is [Program.Locate] with the overlays that are in the local store now.
func (m *Machine) Locate(pc uint32) Location {
	p := m.program
	for _, o := range p.overlays {
		if o.holds(pc-p.moved) && m.isLoaded(o) {
			return p.locate(pc, o.section)
		}
	}
	return p.Locate(pc)
}

func (m *Machine) isLoaded(o overlay) bool {
	return bytes.HasPrefix(m.local[o.start+m.program.moved:], o.code)
}

// isAbsent reports whether a function is in an overlay that is not in the local store now.
func (m *Machine) isAbsent(name string, addr uint32) bool {
	p := m.program
	return slices.ContainsFunc(p.overlays, func(o overlay) bool {
		return slices.Contains(p.labels, label{name, addr - p.moved, o.section}) && !m.isLoaded(o)
	})
}

// overlaidFunctions gives the overlay of each function of a compile unit, by its
// address. A line table has only addresses, but each of its sequences starts at a
// function, whose name leads to a section. An address that two of them share gets none.
func (p *Program) overlaidFunctions(data *dwarf.Data, compileUnit *dwarf.Entry) map[uint64]elf.SectionIndex {
	if len(p.overlays) == 0 || !compileUnit.Children {
		return nil
	}
	overlaid, entries := map[uint64]elf.SectionIndex{}, data.Reader()
	entries.Seek(compileUnit.Offset)
	_, _ = entries.Next() // the unit itself, which has been read once
	for ; ; entries.SkipChildren() {
		entry, _ := entries.Next()
		if entry == nil || entry.Tag == 0 {
			return overlaid
		}
		name, _ := entry.Val(dwarf.AttrName).(string)
		addr, _ := entry.Val(dwarf.AttrLowpc).(uint64)
		i := slices.IndexFunc(p.labels, func(l label) bool { return uint64(l.addr) == addr && l.name == name })
		if _, shared := overlaid[addr]; i >= 0 && shared {
			overlaid[addr] = resident
		} else if i >= 0 {
			overlaid[addr] = p.labels[i].overlay
		}
	}
}
