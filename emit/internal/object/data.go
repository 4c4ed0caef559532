package object

import (
	"cmp"
	"debug/elf"
	"encoding/binary"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

func (l *layout) dataSection(d *mach.Data) *Section {
	name := d.SectionName()
	kind := [...]Kind{mach.Writable: Writable, mach.ReadOnly: ReadOnly, mach.Zeroed: Zeroed, mach.Verbatim: Code, mach.Unloaded: Metadata}[d.Kind]
	s := l.section(name, kind)
	switch {
	case name == "" || isToolSection(name) || kind == Code && isReserved(name):
		l.failf(d.Pos, "the section name %q is reserved", name)
	case s.Kind != kind:
		l.failf(d.Pos, "the section %s is already used for something of another kind", name)
	}
	return s
}

func (l *layout) placeData(d *mach.Data) (start int) {
	s := l.dataSection(d)
	if err := checkAlign(d.Align); err != nil {
		l.failf(d.Pos, "%v", err)
	}
	if l.err != nil {
		return 0
	}
	size, align := max(d.Size, len(d.Bytes)), max(d.Align, 1)
	start = s.reserve(size, align)
	if s.Kind != Zeroed {
		copy(s.Bytes[start:], d.Bytes)
	}
	if s.Kind == Code {
		s.Runs = append(s.Runs, Run{start, size, align})
	}
	for _, sym := range d.Symbols {
		placed := l.define(d.Pos, &Symbol{
			Name: sym.Name, Type: elf.STT_OBJECT, Global: sym.Global, Section: s, Offset: start + sym.Offset, Size: sym.Size,
		})
		if sym.Func {
			placed.Type = elf.STT_FUNC
		}
	}
	return start
}

func (l *layout) relocateData(d *mach.Data, start int) {
	s := l.dataSection(d)
	for _, r := range d.Relocs {
		if r.Ref.Half != mach.Whole {
			l.failf(d.Pos, "data can hold only the whole address of %s", r.Ref.Symbol)
		}
		if r.Offset+r.Type.Bytes() > len(d.Bytes) {
			l.failf(d.Pos, "no data follows for the address of %s to go in", r.Ref.Symbol)
			return
		}
		if r.Type == isa.RelocNONE {
			binary.BigEndian.PutUint32(s.Bytes[start+r.Offset:], 0)
		}
		s.Relocs = append(s.Relocs, Reloc{start + r.Offset, cmp.Or(r.Type, isa.RelocADDR32), l.lookup(r.Ref.Symbol), r.Ref.Addend})
	}
}

// applyLinkage follows the placing of all that the module defines.
func (l *layout) applyLinkage(list []mach.Linkage) {
	aliases := map[string]*mach.Linkage{} // one may name a later one
	for i, k := range list {
		if k.Kind == mach.Alias {
			aliases[k.Name] = &list[i]
		}
	}
	done := map[*mach.Linkage]bool{}
	var defineAlias func(*mach.Linkage)
	defineAlias = func(k *mach.Linkage) {
		if k != nil && !done[k] {
			done[k] = true
			defineAlias(aliases[k.Target.Symbol])
			l.defineAlias(k)
		}
	}
	for i := range list {
		switch k := &list[i]; k.Kind {
		case mach.Common:
			if err := checkAlign(k.Align); err != nil {
				l.failf(k.Pos, "%v", err)
			}
			l.define(k.Pos, &Symbol{Name: k.Name, Type: elf.STT_OBJECT, Global: true, Offset: k.Align, Size: k.Size, Linked: k})
		case mach.Alias:
			defineAlias(k)
		}
	}
	for _, k := range list {
		if k.Kind == mach.Weak {
			sym := l.lookup(k.Name)
			sym.Weak, sym.Global = true, true
		}
	}
}

func (l *layout) defineAlias(k *mach.Linkage) {
	alias := Symbol{Global: true}
	if k.Target.Symbol != "" {
		target := l.symbols[k.Target.Symbol]
		if target == nil || target.Section == nil {
			l.failf(k.Pos, "%s cannot be another name for %s, which this module does not define", k.Name, k.Target.Symbol)
			return
		}
		alias = *target
		alias.Global = k.Global
	}
	alias.Name, alias.Linked = k.Name, k
	alias.Offset += int(k.Target.Addend)
	l.define(k.Pos, &alias)
}
