package elffile

import (
	"debug/elf"

	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/pipeline/mach"
)

type symbolTable struct {
	records     []byte
	names       stringTable
	firstGlobal uint32
	index       map[*object.Symbol]uint32
}

func (w *writer) symbolTable() *symbolTable {
	t := &symbolTable{records: make([]byte, symbolBytes), names: stringTable{0}, index: map[*object.Symbol]uint32{}}
	if w.file.Source != "" {
		t.add(&object.Symbol{Name: w.file.Source, Type: elf.STT_FILE}, int(elf.SHN_ABS))
	}
	for _, s := range w.file.Sections {
		t.add(s.Start, w.index[s])
	}
	for _, global := range []bool{false, true} {
		t.firstGlobal = t.len()
		for _, sym := range w.file.Symbols {
			if sym.Global == global && !sym.Temporary {
				t.add(sym, w.sectionOf(sym))
			}
		}
	}
	return t
}

func (w *writer) sectionOf(sym *object.Symbol) int {
	switch {
	case sym.Section != nil:
		return w.index[sym.Section]
	case sym.Linked != nil && sym.Linked.Kind == mach.Common:
		return int(elf.SHN_COMMON)
	case w.file.Entry != nil, sym.Linked != nil:
		return int(elf.SHN_ABS)
	}
	return int(elf.SHN_UNDEF)
}

func (t *symbolTable) len() uint32 { return uint32(len(t.records) / symbolBytes) }

func (t *symbolTable) add(sym *object.Symbol, section int) {
	bind := elf.STB_LOCAL
	if sym.Weak {
		bind = elf.STB_WEAK
	} else if sym.Global {
		bind = elf.STB_GLOBAL
	}
	t.index[sym] = t.len()
	t.records = words(t.records, int(t.names.add(sym.Name)), sym.Address(), sym.Size)
	t.records = halves(append(t.records, elf.ST_INFO(bind, sym.Type), 0), section)
}

// relocations encodes RELA records. Like GNU as, it names local data by its section.
func (t *symbolTable) relocations(relocs []object.Reloc) []byte {
	b := make([]byte, 0, relocBytes*len(relocs))
	for _, r := range relocs {
		if sym := r.Symbol; !sym.Global && sym.Type != elf.STT_FUNC {
			r.Symbol, r.Addend = sym.Section.Start, r.Addend+int32(sym.Offset)
		}
		b = words(b, uint32(r.Offset), elf.R_INFO32(t.index[r.Symbol], uint32(r.Type)), uint32(r.Addend))
	}
	return b
}
