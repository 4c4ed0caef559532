package dis

import (
	"debug/elf"
	"fmt"
	"strconv"
	"strings"

	"github.com/spagen/spu/sim/internal/elfread"
)

func newListing(f *elfread.File) *listing {
	l := &listing{File: f, names: make([]string, len(f.Symbols))}
	for range f.Sections {
		l.labels, l.jumps = append(l.labels, map[uint32][]int{}), append(l.jumps, map[uint32]bool{})
		l.entries = append(l.entries, map[uint32]bool{})
	}
	taken := map[string]bool{}
	// Globals come last in the table, and must keep their names.
	for i := len(f.Symbols) - 1; i > 0; i-- {
		sym := &f.Symbols[i]
		name := sym.Name
		switch kind := elf.ST_TYPE(sym.Info); {
		case kind == elf.STT_FILE:
			continue
		case kind == elf.STT_SECTION || name == "":
			name = fmt.Sprint(".Lsymbol", i)
		case taken[name]:
			name = fmt.Sprint(name, ".", i)
		}
		l.names[i], taken[name] = quote(name), true
	}
	l.names[0] = "0"
	l.placeSymbols()
	for i := range f.Sections {
		l.findJumps(i)
	}
	l.findTables()
	return l
}

// placeSymbols labels the named symbols, and the nameless ones that relocations use.
func (l *listing) placeSymbols() {
	used := make([]bool, len(l.Symbols))
	for i := range l.Sections {
		for _, r := range l.Sections[i].Relocs {
			used[r.Symbol] = used[r.Symbol] || l.Sections[i].Allocated()
		}
	}
	for i := range l.Symbols {
		sym := &l.Symbols[i]
		if home := l.Home(sym); home != nil && (used[i] || sym.Name != "" && elf.ST_TYPE(sym.Info) != elf.STT_SECTION) {
			at := uint32(sym.Value - home.Addr)
			l.labels[sym.Section][at] = append(l.labels[sym.Section][at], i)
		}
	}
}

func (l *listing) labelled(section int, at uint32) bool {
	return l.jumps[section][at] || l.labels[section][at] != nil
}

func (l *listing) jumpLabel(section int, at uint32) string {
	return fmt.Sprintf(".L%d_%x", section, uint32(l.Sections[section].Addr)+at)
}

// define writes the labels at an offset.
func (l *listing) define(section int, at uint32) {
	for _, i := range l.labels[section][at] {
		l.declare(i)
		l.printf("%s:\n", l.names[i])
	}
	if l.jumps[section][at] {
		l.printf("%s:\n", l.jumpLabel(section, at))
	}
}

func (l *listing) declare(i int) {
	sym, name := &l.Symbols[i], l.names[i]
	switch elf.ST_BIND(sym.Info) {
	case elf.STB_GLOBAL:
		l.printf("\t.global %s\n", name)
	case elf.STB_WEAK:
		l.printf("\t.weak %s\n", name)
	}
	switch elf.ST_TYPE(sym.Info) {
	case elf.STT_FUNC:
		l.printf("\t.type %s,@function\n", name)
	case elf.STT_OBJECT:
		l.printf("\t.type %s,@object\n", name)
	}
	if sym.Size != 0 {
		l.printf("\t.size %s,%d\n", name, sym.Size)
	}
}

// declareHomeless writes the symbols that lie in no section.
func (l *listing) declareHomeless() {
	for i, sym := range l.Symbols {
		switch {
		case i == 0 || l.names[i] == "":
		case sym.Section == elf.SHN_UNDEF:
			l.declare(i)
		case sym.Section == elf.SHN_COMMON:
			l.printf("\t.comm %s,%d,%d\n", l.names[i], sym.Size, sym.Value)
		case sym.Section == elf.SHN_ABS:
			l.declare(i)
			l.printf("\t.set %s,%#x\n", l.names[i], sym.Value)
		}
	}
}

// target returns a relocation's symbol and addend.
func (l *listing) target(r elfread.Reloc) string {
	if r.Addend == 0 {
		return l.names[r.Symbol]
	}
	return fmt.Sprintf("%s%+d", l.names[r.Symbol], r.Addend)
}

// quote puts a name in quotes unless it is a plain one.
func quote(name string) string {
	const digits, letters = "0123456789", "._abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if name != "" && strings.Contains(letters, name[:1]) && strings.Trim(name, letters+digits) == "" {
		return name
	}
	return strconv.Quote(name)
}
