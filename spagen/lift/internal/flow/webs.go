package flow

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// A Var is a web: some writes of one location, and all the reads that they reach.
type Var struct {
	Reg    isa.Reg
	IsSlot bool
	Offset int32 // of a slot, from the caller's $1
	// Fixed says that it must be in Reg, since a caller or a callee has it there.
	Fixed bool
	// Initial says that it may hold what the location held at entry.
	Initial bool
	Written bool
	Unread  bool // some write of it is
	// IsPointer says that it is an address, or that one is made by adding to it.
	IsPointer bool

	merged *Var
}

func (v *Var) root() *Var {
	for v != nil && v.merged != nil {
		if v.merged.merged != nil {
			v.merged = v.merged.merged
		}
		v = v.merged
	}
	return v
}

func (v *Var) join(w *Var) {
	if v, w = v.root(), w.root(); v != w {
		w.merged = v
		v.Fixed, v.Initial, v.Written, v.Unread = v.Fixed || w.Fixed, v.Initial || w.Initial, v.Written || w.Written, v.Unread || w.Unread
	}
}

// An Interface is the registers of a lifted function.
type Interface struct {
	Inputs, Outputs ir.RegSet
	// Entry has the variables that start with a value, by location.
	Entry []*Var
}

// Lift marks the dead instructions, and gives the others their variables. It may refuse the function.
func (f *Func) Lift(p Promises) Interface {
	f.checkPromises(p)
	w := webs{liveness: f.findLiveness(p), starts: map[*Block]map[location]*Var{}}
	for _, b := range f.Blocks {
		w.starts[b] = map[location]*Var{}
		for at := range b.live.all {
			w.starts[b][at] = w.newVar(at)
		}
	}
	for _, b := range f.Blocks {
		w.connect(b)
	}
	face := w.enter()
	for in := range f.Insts {
		for i, v := range in.Vars {
			in.Vars[i] = v.root()
		}
		in.Slot = in.Slot.root()
	}
	f.findPointers()
	return face
}

type webs struct {
	*liveness
	starts map[*Block]map[location]*Var
}

func (w *webs) newVar(at location) *Var {
	if at >= isa.NumRegs {
		return &Var{IsSlot: true, Offset: w.frame.offsets[at-isa.NumRegs]}
	}
	// A frame that stays needs the real $1 to move.
	return &Var{Reg: isa.Reg(at), Fixed: isa.Reg(at) == ir.StackReg && w.frame.escapes}
}

func (w *webs) connect(b *Block) {
	var current [isa.NumRegs + maxSlots]*Var
	for at, v := range w.starts[b] {
		current[at] = v
	}
	for _, in := range b.Insts {
		if in.Dead {
			continue
		}
		for _, field := range in.reads() {
			in.Vars[field] = current[in.Reg(field)]
		}
		if in.Role == Reload {
			in.Slot = current[in.slot]
		}
		for at := range w.handsOver(in).all {
			current[at].root().Fixed = true
		}
		for r := ir.FirstArg; in.Role == Call && r <= ir.LastArg; r++ {
			current[r] = &Var{Reg: r, Fixed: true}
		}
		at, writes := in.written()
		if !writes {
			continue
		}
		result := &in.Vars[isa.RT]
		if in.Role == Spill {
			result = &in.Slot
		}
		// An instruction that reads the register which it writes has one name for both.
		if *result == nil {
			*result = w.newVar(at)
		}
		v := (*result).root()
		current[at], v.Written, v.Unread = v, true, v.Unread || in.Unread
	}
	for _, next := range b.Succs {
		for at, v := range w.starts[next] {
			v.join(current[at])
		}
	}
}

// enter ties the variables that are live at entry to the caller's registers.
func (w *webs) enter() Interface {
	face := Interface{Inputs: w.kept, Outputs: w.outputs}
	face.Inputs.Add(ir.StackReg)
	face.Outputs.Add(ir.StackReg)
	for at := range w.Blocks[0].live.all {
		v := w.starts[w.Blocks[0]][at].root()
		if v.Initial, face.Entry = true, append(face.Entry, v); v.IsSlot {
			continue
		}
		// If the caller needs the register back, the function works on a copy.
		mustLast := v.Reg <= ir.StackReg || w.kept.Has(v.Reg)
		v.Fixed = v.Fixed || !v.Written || !mustLast
		face.Inputs.Add(v.Reg)
	}
	return face
}

// findPointers goes back from each address through the sums that make it.
func (f *Func) findPointers() {
	for changed := true; changed; {
		changed = false
		mark := func(vars ...*Var) {
			for _, v := range vars {
				if v != nil && !v.IsPointer {
					v.IsPointer, changed = true, true
				}
			}
		}
		for _, in := range slices.Backward(f.insts) {
			switch {
			case in == nil || in.Dead:
			case in.Role == Spill && in.Slot.IsPointer:
				mark(in.Vars[isa.RT])
			case in.Role == Reload && in.Vars[isa.RT].IsPointer:
				mark(in.Slot)
			case in.Op.IsLoad() || in.Op.IsStore(), (in.Role == Copy || in.Op == isa.A || in.Op == isa.AI) && in.Vars[isa.RT].IsPointer:
				mark(in.Vars[isa.RA], in.Vars[isa.RB])
			}
		}
	}
}
