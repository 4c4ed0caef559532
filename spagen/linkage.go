package spagen

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// Verbatim defines a function, local to the object, from words that are already
// assembled. It goes among the module's functions just as it is.
func (m *Module) Verbatim(name string, parts ...Datum) Symbol {
	s := m.initialised(name, mach.Verbatim, parts)
	s.data.Follows = len(m.funcs)
	return s
}

// Unloaded defines data for the linker or other tools, which takes no room in the
// local store. Name its section with [Symbol.InSection].
func (m *Module) Unloaded(name string, parts ...Datum) Symbol {
	return m.initialised(name, mach.Unloaded, parts)
}

// InSection puts the data in a section of another name, and returns s. The linker
// may join such sections into one table, so the data gets just the alignment given.
func (s Symbol) InSection(section string, align int) Symbol {
	if s.isData("InSection") {
		if align < quadBytes && s.m.takenAsAligned[s.data] {
			s.m.Errorf("Addr has taken %s to be aligned to %d: call InSection before it", s.ref.Symbol, quadBytes)
		}
		s.data.Section, s.data.Align = section, 1
		s.Align(align)
	}
	return s
}

// Function tells the linker that a symbol of [Module.Verbatim] labels instructions, and returns s.
func (s Symbol) Function() Symbol {
	if s.isData("Function") {
		s.data.Symbols[s.at].Func = true
	}
	return s
}

// Reloc is a part of data that takes no room. It has the linker put the symbol's
// address into the word that follows, as the type of relocation says.
func (s Symbol) Reloc(kind isa.Reloc) Datum {
	if kind == isa.RelocNONE || !kind.Valid() {
		s.m.Errorf("%v puts no address anywhere", kind)
	}
	return relocation{Ref: s.ref, Type: kind}
}

type relocation mach.DataReloc

func (r relocation) appendTo(d *mach.Data) {
	r.Offset = len(d.Bytes)
	d.Relocs = append(d.Relocs, mach.DataReloc(r))
}

// Weak lets another object's definition of the symbol win, makes its address 0 if
// there is none at all, and returns s.
func (s Symbol) Weak() Symbol { return s.m.link(mach.Linkage{Name: s.ref.Symbol, Kind: mach.Weak}) }

// Common declares zeroed space that all the objects which declare it share.
func (m *Module) Common(name string, bytes, align int) Symbol {
	if m.define(name); bytes < 0 || bytes > localStoreBytes {
		m.Errorf("%s has %d bytes, and local store has %d", name, bytes, localStoreBytes)
	}
	return m.link(mach.Linkage{Name: name, Kind: mach.Common, Size: bytes, Align: align})
}

// Alias gives a second name, which the linker sees if global, to a place in the module.
func (m *Module) Alias(name string, of Symbol, global bool) Symbol {
	m.define(name)
	return m.link(mach.Linkage{Name: name, Kind: mach.Alias, Target: of.ref, Global: global})
}

// Absolute defines a global symbol whose address is a number.
func (m *Module) Absolute(name string, address int) Symbol {
	return m.Alias(name, Symbol{}.Plus(address), true)
}

func (m *Module) link(k mach.Linkage) Symbol {
	k.Pos = m.sites.Here().Pos.Plain()
	m.linkage = append(m.linkage, k)
	return m.Extern(k.Name)
}
