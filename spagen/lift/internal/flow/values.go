package flow

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// A location is a register or, from isa.NumRegs on, a quadword of the stack.
type location int32

// A value is what is known of a location's content.
type value struct {
	kind    valueKind
	reg     isa.Reg
	section uint16
	n       int32
}

type valueKind uint8

const (
	unknown valueKind = iota
	initial           // reg as the caller left it, with n added to each word
	number            // n in each word
	address           // of a place
	indexed           // the same, with something added
	entry             // of the jump table at a place
	label             // the address of one of the function's own labels
	here              // the address of a place as the program runs, from a Here
	linked            // the same as it was linked

	// A value that is one of these on only some paths still counts as one.
	maybeStack
	maybeHere
)

func pointing(kind valueKind, p Place) value {
	return value{kind: kind, section: uint16(p.Section), n: p.Offset}
}

func (v value) place() Place { return Place{int(v.section), v.n} }

func (v value) isInitial(r isa.Reg) bool { return v == value{kind: initial, reg: r} }

// isSaved reports whether v is what the caller had in a register that the ABI saves in a frame.
func (v value) isSaved() bool {
	return v.isInitial(v.reg) && (v.reg <= ir.StackReg || v.reg >= ir.FirstSaved)
}

// isStack reports whether v lies n bytes from the caller's $1.
func (v value) isStack() bool { return v.kind == initial && v.reg == ir.StackReg }

func (v value) mayBeStack() bool { return v.isStack() || v.kind == maybeStack }

func (v value) mayBeHere() bool { return v.kind == here || v.kind == linked || v.kind == maybeHere }

func (v value) isPointer() bool { return v.kind == address || v.kind == indexed }

// A state has a value for each location. Those past its end are unknown.
type state []value

func (s state) get(l location) value {
	if int(l) >= len(s) {
		return value{}
	}
	return s[l]
}

func (s *state) set(l location, v value) {
	*s = append(*s, make(state, max(int(l)+1-len(*s), 0))...)
	(*s)[l] = v
}

// meet is what is known of a value that may be either of two.
func (f *Func) meet(old, v value) value {
	switch {
	case old == v:
		return old
	case old.mayBeStack() || v.mayBeStack():
		return value{kind: maybeStack}
	case old.mayBeHere() || v.mayBeHere():
		return value{kind: maybeHere}
	case f.isLabel(old) && f.isLabel(v):
		return value{kind: label}
	case old.isPointer() && v.isPointer() && old.section == v.section && f.isTable(old.place()) == f.isTable(v.place()):
		if old.n == v.n || !f.isTable(v.place()) || slices.Equal(f.table(old.place()), f.table(v.place())) {
			return pointing(indexed, old.place())
		}
	}
	return value{}
}

// findValues propagates values to the start of each block, until nothing changes.
func (f *Func) findValues() {
	for _, b := range f.Blocks {
		b.entry = nil
	}
	for r := range isa.Reg(isa.NumRegs) {
		f.Blocks[0].entry.set(location(r), value{kind: initial, reg: r})
	}
	pending := map[*Block]bool{f.Blocks[0]: true}
	for len(pending) > 0 {
		for _, b := range f.Blocks {
			if !pending[b] {
				continue
			}
			delete(pending, b)
			s := f.runBlock(b, func(*Inst, state) {})
			for _, next := range b.Succs {
				if f.merge(next, s) {
					pending[next] = true
				}
			}
		}
	}
}

func (f *Func) merge(b *Block, s state) (changed bool) {
	if b.entry == nil {
		b.entry = slices.Clone(s)
		return true
	}
	for l := range location(max(len(s), len(b.entry))) {
		if v := f.meet(b.entry.get(l), s.get(l)); v != b.entry.get(l) {
			b.entry.set(l, v)
			changed = true
		}
	}
	return changed
}

// runBlock shows visit the state before each instruction, and returns that after the last.
func (f *Func) runBlock(b *Block, visit func(*Inst, state)) state {
	s := slices.Clone(b.entry)
	for _, in := range b.Insts {
		visit(in, s)
		switch slot := f.slotOf(in, s); {
		case in.Role == Call:
			clear(s[:ir.StackReg])
			clear(s[ir.StackReg+1 : ir.FirstSaved])
		case slot != 0 && in.Op.IsStore():
			s.set(slot, f.frame.retained(in, s))
		case slot != 0:
			s[in.RT] = s.get(slot)
		case in.Op.Writes():
			s[in.RT] = f.result(in, s)
		}
	}
	return s
}

// eachState visits every instruction with the state before it.
func (f *Func) eachState(visit func(*Inst, state)) {
	for _, b := range f.Blocks {
		f.runBlock(b, visit)
	}
}

func (f *Func) result(in *Inst, s state) value {
	a, b := s[in.RA], s[in.RB]
	switch {
	case in.Role == Copy:
		return a
	case in.Role == Here:
		return pointing(here, in.Plus(4))
	case in.Op.IsLoad():
		if from := accessed(in, s); from.isPointer() && f.isTable(from.place()) {
			return pointing(entry, from.place())
		}
	case in.Target != nil:
		return f.addressOf(in)
	case (in.Op == isa.ROTQBY || in.Op == isa.ROTQBYI) && a.kind == entry:
		return a
	case in.Op == isa.SELB && f.isLabel(a) && f.isLabel(b):
		return value{kind: label}
	case in.Op == isa.AI:
		return sum(a, value{kind: number, n: in.Imm})
	case in.Op == isa.A:
		return sum(a, b)
	case in.Op == isa.SF && a.kind == number:
		return sum(b, value{kind: number, n: -a.n})
	case in.Op.Pure():
		return fold(in, s)
	}
	return value{}
}

func (f *Func) addressOf(in *Inst) value {
	switch to := in.Target; {
	case in.Op != isa.ILA || to.Linked:
		return value{}
	case f.InstAt(to.Plus(-4)) != nil && f.InstAt(to.Plus(-4)).Role == Here:
		return pointing(linked, to.Place)
	default:
		return pointing(address, to.Place)
	}
}

func sum(a, b value) value {
	if a.kind == number || b.isPointer() {
		a, b = b, a
	}
	switch {
	case b.kind == number && (a.kind == initial || a.kind == number):
		a.n += b.n
		return a
	case a.isPointer():
		return pointing(indexed, a.place())
	}
	return value{}
}

// fold computes an instruction whose operands are all numbers.
func fold(in *Inst, s state) value {
	var operands []isa.Quad
	for _, field := range in.Op.Reads() {
		v := s[in.Reg(field)]
		if v.kind != number || in.Op.Float() {
			return value{}
		}
		operands = append(operands, isa.Splat(uint32(v.n)))
	}
	if q := isa.Eval(in.Op, in.Imm, operands, nil); q == isa.Splat(q[0]) {
		return value{kind: number, n: int32(q[0])}
	}
	return value{}
}

// accessed is the address of a load or store.
func accessed(in *Inst, s state) value {
	switch {
	case in.Target != nil && in.Target.Linked:
		return value{}
	case in.Target != nil:
		return pointing(indexed, in.Target.Place)
	case in.Op == isa.LQD || in.Op == isa.STQD:
		return sum(s[in.RA], value{kind: number, n: in.Imm})
	case in.Op == isa.LQX || in.Op == isa.STQX:
		return sum(s[in.RA], s[in.RB])
	}
	return value{}
}

// reviewValues acts on the final values: on what is done with the stack, and with addresses of code.
func (f *Func) reviewValues() {
	if f.eachState(f.watchStack); f.frame.escapes {
		f.findValues()
	}
	f.eachState(func(in *Inst, s state) {
		if in.slot = f.slotOf(in, s); isAligner(in, s) {
			in.Role = Aligner
		}
		f.checkStack(in, s)
		f.watchCodeAddresses(in, s)
		if in.leaves() {
			f.abi.noteExit(in, s)
		}
	})
}

func (f *Func) watchCodeAddresses(in *Inst, s state) {
	if to := accessed(in, s); to.isPointer() && (in.Op.IsLoad() || in.Op.IsStore()) {
		f.object.found = append(f.object.found, Ref{From: in.Place, To: to.place(), Kind: Access})
	}
	a, b := s[in.RA], s[in.RB]
	if a.kind == indexed && in.Op.IsBranch() && in.Target == nil {
		f.object.found = append(f.object.found, Ref{From: in.Place, To: a.place(), Kind: Stride})
	}
	switch {
	case in.Op == isa.ILA && f.result(in, s).kind == linked:
		in.Role = Linked
	case in.Op == isa.SF && a.kind == linked && b == pointing(here, a.place()):
		in.Role = Distance
	case in.Role == Copy || in.Role == Timing || in.Op.IsStore() && in.slot != 0 && !f.frame.escapes:
	case slices.ContainsFunc(in.Op.Reads(), func(field isa.Field) bool { return s[in.Reg(field)].mayBeHere() }):
		f.refuseAt(in, "computes with the address of its own code")
		f.lost = true
	}
}
