package flow

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// abi is what a function needs of its callers and callees.
type abi struct {
	changed    ir.RegSet // at some exit
	unbalanced bool      // $1 or $0 is not as it was, where it must be
	// custom says that its callers must do more than the standard ABI asks.
	custom bool
	// trusting says that it expects its callees to keep more than that ABI asks.
	trusting bool
	trusted  bool // a caller is trusting
}

// isScratch reports whether r carries nothing into or out of a call of the standard ABI.
func isScratch(r isa.Reg) bool { return r != ir.StackReg && r < ir.FirstSaved && !ir.IsArg(r) }

func (a *abi) noteExit(in *Inst, s state) {
	if in.Role == Unknown {
		return
	}
	for r := range isa.Reg(isa.NumRegs) {
		if !s[r].isInitial(r) {
			a.changed.Add(r)
		}
	}
	a.unbalanced = a.unbalanced || a.changed.Has(ir.StackReg) || in.Role == TailCall && !s[ir.LinkReg].isInitial(ir.LinkReg)
}

// summarise finds how far the function strays from the standard ABI.
func (f *Func) summarise() {
	f.abi.trusting = f.findLiveness(Promises{Results: ir.NumArgs, Arguments: ir.NumArgs}).crossing != ir.RegSet{}
	for r := range isa.Reg(isa.NumRegs) {
		readsOther := r != ir.StackReg && !ir.IsArg(r) && f.Blocks[0].live.has(location(r))
		f.abi.custom = f.abi.custom || readsOther || r >= ir.FirstSaved && f.abi.changed.Has(r)
	}
	f.frame.noteInherited(&f.Blocks[0].live)
	set, isSet := f.setsForCallee()
	switch {
	case f.abi.unbalanced:
		f.abi.custom = true
		f.Refuse("it leaves with another $1 or $0 than it was given")
	case !f.has(Call):
	case f.abi.custom:
		f.Refuse("it makes calls, and has an ABI of its own")
	case f.abi.trusting:
		f.abi.custom = true // the register may come from its own caller
		f.Refuse("it needs one of $0, $2 and $75-$79 from across a call")
	case isSet:
		f.abi.trusting = true
		f.Refuse("it sets %v for a call, which the standard ABI does not pass", set)
	case f.frame.keepsBelowCalls():
		f.Refuse("it keeps data below $1 across a call")
	}
}

// setsForCallee finds a register outside the arguments that is written for nothing in
// the function to read, and so must be meant for a callee.
func (f *Func) setsForCallee() (r isa.Reg, found bool) {
	var read ir.RegSet
	for in := range f.Insts {
		for _, field := range in.Op.Reads() {
			if in.Role != Spill {
				read.Add(in.Reg(field))
			}
		}
	}
	for _, b := range f.Blocks {
		var fresh ir.RegSet // written in this block, and not yet read
		for _, in := range b.Insts {
			for _, field := range in.Op.Reads() {
				fresh.Remove(in.Reg(field))
			}
			for r := isa.Reg(0); in.Role == Call && r < isa.NumRegs; r++ {
				if fresh.Has(r) && (isScratch(r) || r >= ir.FirstSaved && !read.Has(r)) {
					return r, true
				}
			}
			if in.Op.Writes() && in.RT != ir.LinkReg && in.Role != Reload && (in.Op.Pure() || in.Op.IsLoad()) {
				fresh.Add(in.RT)
			}
		}
	}
	return 0, false
}

// checkPromises refuses a function of which the object shows that the promises cannot be all.
func (f *Func) checkPromises(p Promises) {
	callsUnknown := slices.ContainsFunc(f.insts, func(in *Inst) bool {
		if in == nil || in.Role != Call {
			return false
		}
		g := f.callee(in)
		return g == nil || in.Target.Linked || g.lost || g.frame.escapes || g.has(TailCall)
	})
	switch {
	case p.Results >= 0 && (f.abi.custom || f.abi.trusted):
		f.Refuse("its results were given, but it or its caller does not keep to the standard ABI")
	case p.Arguments < 0 && (f.frame.calleeReads && f.has(Call) || callsUnknown && f.frame.mayPassOnStack()):
		f.Refuse("it may pass arguments on the stack; --arguments says that it does not")
	}
}
