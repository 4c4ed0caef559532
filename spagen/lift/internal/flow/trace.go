package flow

import (
	"debug/elf"
	"encoding/binary"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Word is the word at a place, if a whole one lies there.
func (o *Object) Word(p Place) (word uint32, ok bool) {
	data := o.Sections[p.Section].Data
	if p.Offset < 0 || int(p.Offset)+4 > len(data) {
		return 0, false
	}
	return binary.BigEndian.Uint32(data[p.Offset:]), true
}

func (o *Object) decode(p Place) (isa.Inst, bool) {
	word, whole := o.Word(p)
	if !whole {
		return isa.Inst{}, false
	}
	return isa.Decode(word)
}

// trace decodes all that can be reached from some places, short of jumps through registers.
func (f *Func) trace(work []Place) {
	for len(work) > 0 {
		at := work[len(work)-1]
		work = work[:len(work)-1]
		index := (at.Offset - f.Offset + 3) / 4
		if f.insts[index] != nil {
			continue
		}
		in := f.pastEnd
		if at.Offset < f.End {
			in = f.instruction
		}
		f.insts[index] = in(at)
		work = append(work, f.insts[index].successors(f)...)
	}
}

func (in *Inst) successors(f *Func) []Place {
	places := slices.Clone(in.Cases)
	if in.Role == Jump {
		places = append(places, in.Target.Place)
	}
	if in.fallsThrough() {
		places = append(places, Place{f.Section, min(in.Offset+4, f.End)})
	}
	return places
}

// pastEnd makes up the instruction that control meets at the function's end.
func (f *Func) pastEnd(at Place) *Inst {
	last := Inst{Role: Timing}
	for i := len(f.insts) - 2; i >= 0 && f.insts[i] != nil && last.Role == Timing; i-- {
		last = *f.insts[i]
	}
	in := &Inst{Inst: isa.Inst{Op: isa.BR}, Place: at, Role: Stuck}
	if f.isSized() && (last.Role == Call || last.Op == isa.STOP || last.Op == isa.STOPD || last.Op == isa.HEQ && last.RA == last.RB) {
		return in
	}
	if f.runsOn = true; at.Offset == f.object.size(at.Section) {
		f.Refuse("it runs on past the end of its section")
		return in
	}
	in.Role, in.Target = TailCall, &Target{Place: at}
	return in
}

func (f *Func) instruction(at Place) *Inst {
	decoded, valid := f.object.decode(at)
	in := &Inst{Inst: decoded, Place: at}
	if !valid {
		f.Refuse("the word at +%#x is no instruction", at.Offset-f.Offset)
		in.Role, f.lost = Unknown, true
		return in
	}
	f.findTarget(in)
	switch op := in.Op; {
	case op.OnlyTimes():
		in.Role = Timing
	case op.IsBranch():
		f.classifyBranch(in)
	case op == isa.STOP && in.Imm&0x3f00 == 0x2100:
		f.refuseAt(in, "is followed by data for the PPU")
		f.lost = true
	case op.ImmKind() == isa.ImmScale155 || op.ImmKind() == isa.ImmScale173:
		if !op.ImmKind().Range().Contains(int64(in.Imm)) {
			f.refuseAt(in, "has a scale that is not defined")
		}
	case in.Target == nil && isCopy(in.Inst):
		in.Role = Copy
	}
	return in
}

func isCopy(in isa.Inst) bool {
	switch in.Op {
	case isa.ORI, isa.ORHI, isa.ORBI, isa.XORI, isa.AI, isa.ROTQBYI, isa.SHLQBYI, isa.ROTQMBYI, isa.ROTQBII, isa.SHLQBII:
		return in.Imm == 0
	case isa.OR, isa.AND:
		return in.RA == in.RB
	}
	return false
}

// findTarget reads the instruction's relocation, or else its displacement.
func (f *Func) findTarget(in *Inst) {
	o, kind := f.object, in.Op.ImmKind()
	if kind == isa.ImmRel {
		in.Target = &Target{Place: in.Plus(in.Imm)}
	}
	for i := range int32(4) {
		for n, r := range o.relocs[in.Plus(i)] {
			to := o.TargetOf(r)
			half, fits := HalfOf(r.Type, kind)
			switch {
			case in.Op.OnlyTimes() && r.Type != isa.RelocADDR32:
			case r.Type == isa.RelocADDPIC && (to.Section != 0 || elf.ST_BIND(o.Symbols[r.Symbol].Info) != elf.STB_WEAK):
				// The linker acts on it only for a weak symbol that is missing.
			case fits && i == 0 && n == 0:
				in.Target, in.Half, in.Imm = &to, half, 0
			default:
				f.refuseAt(in, "has a relocation of type %v", r.Type)
				f.lost = true
			}
		}
	}
}

// HalfOf says which part of an address a relocation puts in an immediate, if assembly can write that.
func HalfOf(r isa.Reloc, kind isa.ImmKind) (half mach.Half, fits bool) {
	wide := kind == isa.ImmX16 || kind == isa.ImmS16
	switch r {
	case isa.RelocADDR16HI:
		return mach.High, wide
	case isa.RelocADDR16LO:
		return mach.Low, wide
	}
	return mach.Whole, r == kind.Reloc()
}

func (f *Func) classifyBranch(in *Inst) {
	op, to := in.Op, in.Target
	inside := to != nil && !to.Linked && f.Holds(to.Place) && to.Offset%4 == 0
	switch {
	case op == isa.IRET || op == isa.IRETD || op == isa.IRETE:
		f.Refuse("it is an interrupt handler")
		in.Role = Stuck
	case op.EnablesInterrupts() || op.DisablesInterrupts() || op == isa.BISLED:
		f.refuseAt(in, "has to do with interrupts or events")
		in.Role, f.lost = Unknown, true
	case op == isa.BRSL && inside && to.Place == in.Plus(4):
		in.Role, in.Target = Here, nil
	case op.IsCall():
		if in.Role = Call; in.RT != ir.LinkReg {
			f.refuseAt(in, "calls with the return address in %v", in.RT)
		}
	case inside:
		in.Role = Jump
	case to != nil:
		if in.Role = TailCall; to.Linked && to.Addend != 0 {
			f.refuseAt(in, "jumps into the middle of another object's code")
		}
	default:
		in.Role = Unknown
	}
	if to == nil && op.ImmKind() == isa.ImmAbs {
		f.refuseAt(in, "goes to the fixed address %#x", in.Imm)
	}
}

// cut makes basic blocks of what has been traced.
func (f *Func) cut() (blocks []*Block) {
	starts := map[Place]*Block{f.Place: {}}
	for in := range f.Insts {
		for _, to := range in.successors(f) {
			if in.endsBlock() && starts[to] == nil {
				starts[to] = &Block{}
			}
		}
	}
	for in := range f.Insts {
		if b := starts[in.Place]; b != nil {
			blocks = append(blocks, b)
		}
		b := blocks[len(blocks)-1]
		b.Insts = append(b.Insts, in)
	}
	for _, b := range blocks {
		for _, to := range b.Insts[len(b.Insts)-1].successors(f) {
			b.Succs = append(b.Succs, starts[to])
		}
	}
	return blocks
}
