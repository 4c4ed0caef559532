package dis

import (
	"debug/elf"
	"encoding/binary"

	"github.com/spagen/spu/isa"
)

// findTables marks the entries of spagen's jump tables. They end a function, and read as a
// selb to $0 that nothing can reach.
func (l *listing) findTables() {
	for i := range l.Symbols {
		sym := &l.Symbols[i]
		s := l.Home(sym)
		if s == nil || !s.Code() || elf.ST_TYPE(sym.Info) != elf.STT_FUNC || sym.Size > uint64(len(s.Data)) || sym.Value-s.Addr > uint64(len(s.Data))-sym.Size {
			continue
		}
		start, section := uint32(sym.Value-s.Addr), int(sym.Section)
		// before is the instruction that ends at an offset, if only it can lead there.
		before := func(at uint32) (in isa.Inst) {
			if at >= start+4 && (at == start+uint32(sym.Size) || !l.labelled(section, at)) {
				in, _ = isa.Decode(binary.BigEndian.Uint32(s.Data[at-4:]))
			}
			return in
		}
		end := start + uint32(sym.Size)
		table := end
		for in := before(table); in.Op == isa.SELB && in.RT == 0; in = before(table) {
			table -= 4
		}
		code := table
		for before(code).Op.OnlyTimes() {
			code -= 4
		}
		last := before(code).Op
		for at := table; at < end && last.IsBranch() && !last.IsConditional() && !last.IsCall(); at += 4 {
			l.entries[section][at] = true
		}
	}
}
