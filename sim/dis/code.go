package dis

import (
	"debug/elf"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim/internal/elfread"
)

// Decode returns a word's instruction, and whether GNU as gives the word back from its text.
func Decode(word uint32) (in isa.Inst, exact bool) {
	in, _ = isa.Decode(word)
	again, err := in.Encode()
	// GNU as 2.40 drops the operand of a nop, and warns of odd shift counts.
	return in, err == nil && again == word && (in.Op != isa.NOP || in.RT == 0) &&
		(in.Op.ImmKind() == isa.NoImm || in.Op.ImmKind().WarnRange().Contains(int64(in.Imm)))
}

func immediate(in isa.Inst, kind isa.ImmKind) int32 {
	if kind.IsHint() {
		return in.Hint
	}
	return in.Imm
}

// jump returns the offset that an operand points to, if a label can stand for it.
// GNU as would keep a relocation for the label of a brsl.
func jump(s *elfread.Section, at uint32, in isa.Inst, kind isa.ImmKind) (to uint32, ok bool) {
	to = at + uint32(immediate(in, kind))
	return to, (kind == isa.ImmRel || kind.IsHint()) && in.Op != isa.BRSL && uint64(to) <= s.Size
}

func (l *listing) findJumps(index int) {
	s := &l.Sections[index]
	type operand struct {
		at   uint32
		kind isa.Reloc
	}
	relocated := map[operand]bool{}
	for _, r := range s.Relocs {
		relocated[operand{r.Offset, r.Type}] = true
	}
	for at := uint32(0); s.Code() && int(at)+4 <= len(s.Data); at += 4 {
		in, _ := isa.Decode(binary.BigEndian.Uint32(s.Data[at:]))
		for _, o := range in.Op.Operands() {
			if to, ok := jump(s, at, in, o.Imm); ok && !relocated[operand{at, o.Imm.Reloc()}] {
				l.jumps[index][to] = true
			}
		}
	}
}

func (l *listing) instruction(section int, at uint32, relocs []elfread.Reloc) {
	s := &l.Sections[section]
	word := binary.BigEndian.Uint32(s.Data[at:])
	in, exact := Decode(word)
	var imm, hint, note string
	for _, o := range in.Op.Operands() {
		var text string
		i := slices.IndexFunc(relocs, func(r elfread.Reloc) bool { return l.symbolic(section, in, o.Imm, r) != "" })
		switch to, ok := jump(s, at, in, o.Imm); {
		case o.Imm == isa.NoImm || !exact:
			continue
		case i >= 0:
			text, relocs = l.symbolic(section, in, o.Imm, relocs[i]), slices.Delete(relocs, i, i+1)
		case ok && l.jumps[section][to]:
			text = l.jumpLabel(section, to)
		case in.Op == isa.BRSL:
			text, note = strconv.Itoa(int(in.Imm)), l.callee(section, to)
		case o.Imm == isa.ImmAbs || o.Imm == isa.ImmU18:
			text = fmt.Sprintf("%#x", in.Imm)
		}
		if o.Imm.IsHint() {
			hint = text
		} else {
			imm = text
		}
	}
	for _, r := range relocs {
		l.rawReloc(r)
	}
	text := in.Format(imm, hint)
	if isEntry := l.entries[section][at]; isEntry || !exact {
		if isEntry {
			note = " jump table"
		} else if in.Op != isa.Invalid {
			note = " " + text
		}
		text = fmt.Sprintf(".long 0x%08x", word)
	}
	l.printf("\t%-32s # %05x: %08x%s\n", text, uint32(s.Addr)+at, word, note)
}

func (l *listing) callee(section int, at uint32) string {
	if symbols := l.labels[section][at]; len(symbols) > 0 {
		return " " + l.names[symbols[0]]
	}
	return ""
}

// symbolic returns the operand from which GNU as makes the relocation, or "" if there is none.
func (l *listing) symbolic(section int, in isa.Inst, kind isa.ImmKind, r elfread.Reloc) string {
	sym := &l.Symbols[r.Symbol]
	local := elf.ST_BIND(sym.Info) == elf.STB_LOCAL
	switch {
	case immediate(in, kind) != 0 || sym.Section == elf.SHN_ABS:
	case r.Type.Relative() && local && int(sym.Section) == section && in.Op != isa.BRSL:
	case r.Type == kind.Reloc():
		return l.target(r)
	case r.Type == isa.RelocADDR16HI && kind == isa.ImmX16:
		return l.target(r) + "@h"
	case r.Type == isa.RelocADDR16LO && kind == isa.ImmX16:
		return l.target(r) + "@l"
	}
	return ""
}
