package flow

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Offsets from a function's $1 at entry.
const (
	linkSlot      = 16 // where it may save $0
	firstStackArg = 32
)

// maxSlots bounds the quadwords of a frame that are followed one by one.
const maxSlots = 512

// A frame is what a function does with the stack. Offsets count from its caller's $1.
//
// If every access to the frame has a known offset, each quadword of it becomes a
// variable, and the frame goes. Otherwise it stays as it is, less the saved registers.
type frame struct {
	slots   map[int32]location
	offsets []int32 // of each slot
	// escapes says that some address in the stack is used in a way that is not followed.
	escapes bool
	lowest  int32 // of those addresses

	loaded, stored map[int32]bool
	unlike         map[location]bool // slots that do more than hold a saved register
	atCalls        []int32           // $1
	inherited      []int32           // the slots that it may read before it writes them
	left           map[int32]bool    // those that hold more than a restored register at a tail call
	readsCallers   bool              // it reaches its caller's frame
	calleeReads    bool              // a function that it calls does
	holdsAnothers  bool              // what jumped to it has data below its $1
	replaced       bool              // it gives $1 a value that does not come from the stack
}

// retained is what is still known of a value once it has been stored. If other pointers
// reach the frame, that is so only of what the ABI saves there, to which none may lead.
func (fr *frame) retained(store *Inst, s state) value {
	v := s[store.RT]
	// Any other copy of the caller's $1 is a pointer to the end of the topmost array.
	isChain := store.RT == ir.StackReg || accessed(store, s) == s[ir.StackReg]
	if fr.escapes && (!v.isSaved() || v.isStack() && !isChain) {
		return value{}
	}
	return v
}

// stackOffset is the quadword of the stack that a load or store is known to reach.
func stackOffset(in *Inst, s state) (offset int32, known bool) {
	if !in.Op.IsLoad() && !in.Op.IsStore() {
		return 0, false
	}
	to := accessed(in, s)
	return to.n &^ 15, to.isStack()
}

// slotOf is the slot of the function's own that a load or store reaches, or 0.
func (f *Func) slotOf(in *Inst, s state) location {
	offset, known := stackOffset(in, s)
	fr := &f.frame
	if !known || offset >= 0 && offset != linkSlot {
		return 0
	}
	if fr.slots[offset] == 0 && len(fr.offsets) < maxSlots {
		if fr.slots == nil {
			fr.slots = map[int32]location{}
		}
		fr.slots[offset], fr.offsets = location(isa.NumRegs+len(fr.offsets)), append(fr.offsets, offset)
	}
	return fr.slots[offset]
}

// watchStack finds the addresses in the stack that escape.
func (f *Func) watchStack(in *Inst, s state) {
	escape := func(v value) {
		if v.mayBeStack() {
			f.frame.lowest, f.frame.escapes = min(f.frame.lowest, v.n), true
		}
		if v.kind == maybeStack {
			f.frame.lowest = -isa.LocalStoreSize
		}
	}
	offset, known := stackOffset(in, s)
	slot := f.slotOf(in, s)
	switch {
	case known && slot == 0 && offset < 0:
		escape(accessed(in, s))
	case in.Role == Call:
		for _, v := range s[ir.FirstArg : ir.LastArg+1] {
			escape(v)
		}
	case in.Role == TailCall:
		for _, v := range s[ir.StackReg+1 : isa.NumRegs] {
			escape(v)
		}
	case isAligner(in, s), in.Role == Copy, in.Role == Timing, slot != 0:
	case known && in.Op.IsStore():
		escape(s[in.RT])
	case known, in.Op.Writes() && f.result(in, s).isStack():
	default:
		for _, field := range in.Op.Reads() {
			escape(s[in.Reg(field)])
		}
	}
}

// isAligner reports whether in needs only the alignment of an address in the stack.
func isAligner(in *Inst, s state) bool {
	return isInsertion(in.Op) && in.Target == nil && s[in.RA].isStack() && s[in.RA].n%16 == 0
}

func isInsertion(op isa.Op) bool {
	return op == isa.CBD || op == isa.CHD || op == isa.CWD || op == isa.CDD
}

// checkStack notes how the frame is used, and refuses a $1 that is lost.
func (f *Func) checkStack(in *Inst, s state) {
	fr, sp := &f.frame, s[ir.StackReg]
	if fr.loaded == nil {
		fr.loaded, fr.stored, fr.left, fr.unlike = map[int32]bool{}, map[int32]bool{}, map[int32]bool{}, map[location]bool{}
	}
	switch {
	case !sp.isStack() || sp.n%16 != 0 || sp.n > 0:
		f.Refuse("it moves $1 other than down by a constant, before +%#x", in.Offset-f.Offset)
	case in.Role == Call:
		fr.atCalls = append(fr.atCalls, sp.n)
	case in.Role == TailCall:
		for offset, slot := range fr.slots {
			v := s.get(slot)
			fr.left[offset] = fr.left[offset] || !v.isSaved() || s[v.reg] != v
		}
	case in.Op.Writes() && !in.Op.IsLoad():
		v := f.result(in, s)
		fr.readsCallers = fr.readsCallers || v.isStack() && v.n >= firstStackArg
	}
	if in.Op.Writes() && in.RT == ir.StackReg && !slices.ContainsFunc(in.Op.Reads(), func(field isa.Field) bool {
		return in.Reg(field) == ir.StackReg || s[in.Reg(field)].mayBeStack()
	}) {
		fr.replaced = true
	}
	offset, known := stackOffset(in, s)
	if !known {
		return
	}
	fr.readsCallers = fr.readsCallers || offset >= 0 && offset != linkSlot
	held := s.get(in.slot)
	if in.Op.IsStore() {
		fr.stored[offset], held = true, s[in.RT]
	} else {
		fr.loaded[offset] = true
	}
	isSaved := held.isInitial(ir.LinkReg) || held.isInitial(in.RT) && in.RT >= ir.FirstSaved
	fr.unlike[in.slot] = fr.unlike[in.slot] || !isSaved
}

// promoteSlots makes variables of the slots to which nothing else can point.
func (f *Func) promoteSlots() {
	fr := &f.frame
	for in := range f.Insts {
		switch {
		case in.slot == 0:
		case fr.escapes && (fr.unlike[in.slot] || !fr.loaded[fr.offsets[in.slot-isa.NumRegs]]):
		case in.Op.IsStore():
			in.Role = Spill
		default:
			in.Role = Reload
		}
	}
}
