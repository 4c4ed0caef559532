package write

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim/dis"
	"github.com/spagen/spu/spagen/lift/internal/flow"
)

// A keeper writes a span of data or of code so that it comes back byte for byte.
type keeper struct {
	*writer
	flow.Span
	jumps map[int32]bool // the offsets that its own relative operands name
}

func (w *writer) span(s flow.Span) {
	k := &keeper{writer: w, Span: s, jumps: map[int32]bool{}}
	for at := s.Place; w.IsCode(s.Section) && at.Offset < s.End; at = at.Plus(4) {
		if in, isCode := k.decode(at); isCode {
			if to, _, relative := w.Displacement(at); relative && k.holds(to) {
				k.jumps[to.Offset] = true
			}
			if in.Op.IsHint() {
				k.jumps[at.Offset+in.Hint] = true
			}
		}
	}
	w.align(s)
	for at := s.Place; at.Offset < s.End; {
		k.labels(at)
		if k.instruction(at) {
			at = at.Plus(4)
		} else {
			at = at.Plus(k.data(at))
		}
	}
	if end := (flow.Place{Section: s.Section, Offset: s.End}); s.End == w.whole(s.Section).End {
		k.labels(end)
	} else if k.jumps[s.End] {
		w.line("%s:", jumpLabel(s.End))
	}
}

// holds reports whether a place lies in the span. Its end counts if nothing follows.
func (k *keeper) holds(p flow.Place) bool {
	return k.Offset <= p.Offset && (p.Offset < k.End || p.Offset == k.End && k.End == k.whole(p.Section).End)
}

func jumpLabel(offset int32) string { return fmt.Sprintf(".L%x", offset) }

func (k *keeper) labels(at flow.Place) {
	if f := k.FuncAt(at); f != nil && f.Place == at && !f.IsData {
		if at != k.Place {
			k.line("")
		}
		k.announce(f)
	}
	for _, name := range k.labelsAt(at) {
		k.line("%s:", name)
	}
	if k.jumps[at.Offset] {
		k.line("%s:", jumpLabel(at.Offset))
	}
}

// isBreak reports whether a statement must start at a place.
func (k *keeper) isBreak(at flow.Place) bool {
	_, isCode := k.decode(at)
	f := k.FuncAt(at)
	return isCode || k.jumps[at.Offset] || k.labelsAt(at) != nil || k.RelocsAt(at) != nil || f != nil && f.Place == at
}

// decode gives the instruction at a place, if that may be code.
func (k *keeper) decode(at flow.Place) (in isa.Inst, isCode bool) {
	f := k.FuncAt(at)
	word, whole := k.Word(at)
	if f == nil || !whole || at.Offset%4 != 0 {
		return in, false
	}
	in, valid := isa.Decode(word)
	_, isLifted := k.Lifted[f]
	return in, valid && !isLifted && (f.MayBeCode(at) || in.Op == isa.NOP || in.Op == isa.LNOP)
}

// instruction writes one if its text gives the same word, and the same relocation.
func (k *keeper) instruction(at flow.Place) (written bool) {
	in, isCode := k.decode(at)
	if !isCode || k.isBreak(at.Plus(1)) || k.isBreak(at.Plus(2)) || k.isBreak(at.Plus(3)) {
		return false
	}
	word, _ := k.Word(at)
	_, exact := dis.Decode(word)
	relocs, imm := k.RelocsAt(at), ""
	to, _, relative := k.Displacement(at)
	switch {
	case len(relocs) > 0:
		half, fits := flow.HalfOf(relocs[0].Type, in.Op.ImmKind())
		if !fits || len(relocs) > 1 || in.Imm != 0 {
			return false
		}
		imm = k.reference(k.TargetOf(relocs[0]), half)
	case relative && k.holds(to):
		imm = jumpLabel(to.Offset)
	case relative && k.FuncAt(at).InstAt(at) != nil && !in.Op.IsHint():
		// What it reaches has moved, so the linker must fill it in.
		imm, exact = k.reference(flow.Target{Place: to}, mach.Whole), true
	case relative:
		return false
	}
	if branch := at.Plus(in.Hint); !exact || in.Op.IsHint() && !k.holds(branch) {
		return false
	}
	k.statement(in.Op.String(), operands(in, imm, jumpLabel(at.Offset+in.Hint), func(o isa.Operand) string {
		if o.Optional && in.Reg(o.Field) == 0 {
			return ""
		}
		return in.Reg(o.Field).String()
	})...)
	return true
}

// operands lists those of an instruction, with imm for its immediate unless that is empty.
func operands(in isa.Inst, imm, hint string, register func(isa.Operand) string) (list []string) {
	for _, o := range in.Op.Operands() {
		var text string
		switch {
		case o.Imm == isa.NoImm:
			text = register(o)
		case o.Imm.IsHint():
			text = hint
		case imm != "":
			text = imm
		case o.Imm == isa.ImmChannel && isa.ChannelName(in.Imm) != "":
			text = isa.ChannelName(in.Imm)
		case in.Imm > 255 && (o.Imm == isa.ImmX16 || o.Imm == isa.ImmU18 || o.Imm == isa.ImmAbs || o.Imm == isa.ImmU14):
			text = fmt.Sprintf("%#x", in.Imm)
		default:
			text = fmt.Sprint(in.Imm)
		}
		if o.Indexed {
			text += "(" + register(o) + ")"
		}
		if text != "" {
			list = append(list, text)
		}
	}
	return list
}

// data writes one statement, and returns the bytes that it covers.
func (k *keeper) data(at flow.Place) int32 {
	const longest = 64
	data, size := k.Sections[at.Section].Data, int32(1)
	zeros := data == nil || data[at.Offset] == 0
	for ; at.Offset+size < k.End && !k.isBreak(at.Plus(size)); size++ {
		if zeros = zeros && (data == nil || data[at.Offset+size] == 0); size >= longest && !zeros {
			break
		}
	}
	if data == nil {
		k.statement(".space", fmt.Sprint(size))
		return size
	}
	run, relocs := data[at.Offset:][:size], k.RelocsAt(at)
	if len(relocs) == 1 && relocs[0].Type == isa.RelocADDR32 && bytes.HasPrefix(run, make([]byte, 4)) {
		k.statement(".word", k.reference(k.TargetOf(relocs[0]), mach.Whole))
		return 4
	}
	for _, r := range relocs {
		k.statement(".reloc", r.Type.String(), k.reference(k.TargetOf(r), mach.Whole))
	}
	return int32(k.bytes(run, at.Offset%4 == 0))
}

// bytes writes the start of a run as what it looks like, and returns how many it took.
func (k *keeper) bytes(run []byte, aligned bool) int {
	const row, shortestText = 16, 4
	zeros := len(run) - len(bytes.TrimLeft(run, "\x00"))
	text := slices.IndexFunc(run, func(c byte) bool { return (c < ' ' || c > '~') && c != '\n' && c != '\t' })
	var items []string
	switch {
	case zeros == len(run) || zeros >= row:
		if zeros < len(run) {
			zeros &^= row - 1
		}
		k.statement(".space", fmt.Sprint(zeros))
		return zeros
	case text < 0 && len(run) > row:
		k.statement(".ascii", quote(string(run)))
		return len(run)
	case text >= shortestText && run[text] == 0:
		k.statement(".asciz", quote(string(run[:text])))
		return text + 1
	case aligned && len(run) >= 4:
		for word := range slices.Chunk(run[:min(len(run)&^3, row)], 4) {
			items = append(items, fmt.Sprintf("0x%08x", binary.BigEndian.Uint32(word)))
		}
		k.statement(".word", items...)
		return 4 * len(items)
	}
	for _, c := range run[:min(len(run), row)] {
		items = append(items, fmt.Sprintf("0x%02x", c))
	}
	k.statement(".byte", items...)
	return len(items)
}
