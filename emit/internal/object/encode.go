package object

import (
	"encoding/binary"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

func (l *layout) encode(f *Func) {
	s := f.Symbol.Section
	f.Refs = map[int]Reloc{}
	for i := range f.Insts {
		in := &f.Insts[i]
		inst := in.Inst
		if r, ok := l.reference(in, f.Offset(i)); ok {
			r = f.inside(r, in.Op)
			f.Refs[i] = r
			if isAssemblers(r, s, in.Op) {
				inst.Imm = int32(r.Symbol.Offset-r.Offset) + r.Addend
			} else {
				inst.Imm = 0
				s.Relocs = append(s.Relocs, r)
			}
		}
		word, err := inst.Encode()
		if err != nil {
			l.failf(in.Pos, "in %s: %v", f.Name, err)
		}
		binary.BigEndian.PutUint32(s.Bytes[f.Offset(i):], word)
	}
}

// reference returns what the immediate of an instruction names, if anything.
func (l *layout) reference(in *mach.Inst, offset int) (Reloc, bool) {
	r := Reloc{Offset: offset, Type: in.Op.ImmKind().Reloc()}
	switch {
	case in.Const != nil:
		r.Symbol = l.constant(*in.Const)
	case in.Ref.Symbol != "":
		r.Symbol, r.Addend = l.lookup(in.Ref.Symbol), in.Ref.Addend
	default:
		return r, false
	}
	switch {
	case r.Type == isa.RelocNONE:
		l.failf(in.Pos, "%v cannot take the address of %s", in.Op, r.Symbol.Name)
	case in.Ref.Half == mach.High:
		r.Type = isa.RelocADDR16HI
	case in.Ref.Half == mach.Low:
		r.Type = isa.RelocADDR16LO
	}
	return r, true
}

// inside makes a function's reference to its own body one to a place in the section. In
// an overlay, the linker would otherwise redirect it to the function's stub.
func (f *Func) inside(r Reloc, op isa.Op) Reloc {
	if r.Symbol == f.Symbol && r.Addend != 0 && !op.IsBranch() {
		here := &Symbol{Name: ".", Temporary: true, Section: f.Symbol.Section, Offset: r.Offset}
		r.Symbol, r.Addend = here, r.Addend+int32(f.Symbol.Offset-r.Offset)
	}
	return r
}

// isAssemblers reports whether a reference needs no linker. Calls and jumps between
// functions are left to it in any case, since it builds its call graph from them.
func isAssemblers(r Reloc, from *Section, op isa.Op) bool {
	return r.Type.Relative() && r.Symbol.Section == from && !r.Symbol.Global && op != isa.BRSL && op != isa.BR
}
