package flow

import (
	"slices"
	"strings"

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

func isArgument(r isa.Reg) bool { return ir.FirstArg <= r && r <= ir.LastArg }

// isScratch reports whether r carries nothing into or out of a call of the standard ABI.
func isScratch(r isa.Reg) bool { return r != ir.StackReg && r < ir.FirstSaved && !isArgument(r) }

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
	const all = int(ir.LastArg-ir.FirstArg) + 1
	f.abi.trusting = f.findLiveness(Promises{Results: all, Arguments: all}).crossing != ir.RegSet{}
	for r := range isa.Reg(isa.NumRegs) {
		readsOther := r != ir.StackReg && !isArgument(r) && f.Blocks[0].live.has(location(r))
		f.abi.custom = f.abi.custom || readsOther || r >= ir.FirstSaved && f.abi.changed.Has(r)
	}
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
	case f.frame.keepsBelowCalls():
		f.Refuse("it keeps data below $1 across a call")
	}
}

// callee is the function of this object that a call or a tail call goes to, or nil.
func (f *Func) callee(in *Inst) *Func {
	if in.Role != Call && in.Role != TailCall || in.Target == nil {
		return nil
	}
	return f.object.FuncAt(in.Target.Place)
}

// checkCalls refuses the functions whose calls would not work under the standard ABI,
// which is how the compiler makes them.
func (o *Object) checkCalls() {
	callers, callees := map[*Func][]*Func{}, map[*Func][]*Func{}
	for _, f := range o.Funcs {
		for in := range f.Insts {
			if g := f.callee(in); g != nil {
				callers[g], callees[f] = append(callers[g], f), append(callees[f], g)
			}
			if in.Role == Call && in.Target != nil && in.Target.Linked && strings.HasSuffix(o.Symbols[in.Target.Symbol].Name, "setjmp") {
				f.refuseAt(in, "calls setjmp, which may return twice")
			}
		}
	}
	for f := range o.reach(callers, func(f *Func) bool { return f.abi.custom }) {
		// What it hands such a callee may have to last through its other calls.
		if f.abi.custom = true; f.has(Call) {
			f.abi.trusting = true
			f.Refuse("it calls a function with an ABI of its own")
		}
	}
	for f := range o.reach(callees, func(f *Func) bool { return f.abi.trusting }) {
		if f.abi.trusted = true; f.has(Call) {
			f.Refuse("it makes calls, and its caller needs it to keep more registers than they must")
		}
	}
	for f := range o.reach(callees, func(f *Func) bool { return f.frame.keepsBelowCalls() }) {
		f.Refuse("its caller keeps data below $1")
	}
	// The compiler puts its own frame below the red zone of one that stays.
	for _, f := range o.Funcs {
		if f.Refusal == "" && f.frame.escapes && f.has(Call) && o.reach(callees, func(g *Func) bool { return g == f })[f] {
			f.Refuse("it is recursive and takes the address of a local, so each level would need %d more bytes of stack", ir.RedZone)
		}
	}
	for f := range o.reach(callers, func(f *Func) bool { return f.frame.readsCallers }) {
		f.frame.calleeReads = true
	}
}

// reach finds the functions that one or more edges lead to, from those of a kind.
func (o *Object) reach(edges map[*Func][]*Func, from func(*Func) bool) map[*Func]bool {
	reached := map[*Func]bool{}
	work := slices.DeleteFunc(slices.Clone(o.Funcs), func(f *Func) bool { return !from(f) })
	for ; len(work) > 0; work = work[1:] {
		for _, g := range edges[work[0]] {
			if !reached[g] {
				reached[g], work = true, append(work, g)
			}
		}
	}
	return reached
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
	case p.Arguments < 0 && (callsUnknown || f.frame.calleeReads) && f.frame.mayPassOnStack():
		f.Refuse("it may pass arguments on the stack; --arguments says that it does not")
	}
}
