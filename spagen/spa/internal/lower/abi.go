package lower

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/syntax"
)

// abi is what is known of the physical registers at entry, at calls and at exit.
type abi struct {
	callees          Callees
	calls, tailCalls []*ir.Value
	// undeclared has the value at entry of each register that the source names
	// and that is no input. It is an Undef for as long as that earns a warning.
	undeclared [isa.NumRegs]*ir.Value
}

// exchanges reports whether a call hands r to its callee and takes it back. A .func of the
// same file does so with every volatile register, and with those that it declares and names.
func (l *lowerer) exchanges(call *syntax.Stmt, r isa.Reg) bool {
	custom := l.callees.of(call)
	if len(custom) == 0 || r <= ir.StackReg {
		return ir.IsArg(r)
	}
	return r < ir.FirstSaved || slices.ContainsFunc(custom, func(callee *syntax.Func) bool {
		return callee.Physical[r] != nil && (callee.Inputs.Has(r) || callee.Outputs.Has(r))
	})
}

// enter gives registers and parameters their first values.
func (l *lowerer) enter() {
	src := l.src
	l.Func.HasStack = src.Inputs.Has(ir.StackReg)
	calls := slices.ContainsFunc(src.Body, func(s *syntax.Stmt) bool { return s.Kind == ir.Call })
	leaves := slices.ContainsFunc(src.Body, func(s *syntax.Stmt) bool { return s.Kind == ir.TailCall })
	for r := range isa.Reg(isa.NumRegs) {
		in, out := src.Inputs.Has(r) || r == ir.LinkReg, l.isOutput(r)
		// A call may pass on what it was given, or what an earlier one gave, unnamed.
		passed := calls && r < ir.FirstSaved && (r == ir.FirstArg || src.Inputs.Has(r) && r != ir.StackReg)
		passed = passed || leaves && r > ir.StackReg && r < ir.FirstSaved && in
		switch {
		case src.Physical[r] == nil && !passed && in && out:
			l.Func.Keep.Add(r)
		case src.Physical[r] == nil && !passed && !out:
		case in:
			src.PhysicalVar(r).Initial = l.Input(r)
		default:
			l.undeclared[r] = l.Emit(ir.Undef)
			l.Set(src.PhysicalVar(r), l.undeclared[r])
		}
	}
	for i, param := range src.Params {
		r := ir.FirstArg + isa.Reg(i)
		v := l.Input(r)
		if src.Physical[r] != nil {
			v = l.Emit(ir.Copy, v)
		}
		l.Set(param.Var, v)
	}
}

// isOutput leaves out $0 and $1, which the back end looks after.
func (l *lowerer) isOutput(r isa.Reg) bool {
	return r > ir.StackReg && l.src.Outputs.Has(r) && (r != ir.FirstArg || l.src.Result == nil)
}

func (l *lowerer) call(s *syntax.Stmt, target []*ir.Value) {
	l.Pos = new(*s.Pos)
	var regs []isa.Reg
	var args []*ir.Value
	for _, x := range l.src.Physical {
		if x != nil && l.exchanges(s, x.Reg) {
			regs, args = append(regs, x.Reg), append(args, l.Get(x))
		}
	}
	call := l.Call(s.Op, s.Ref, regs, append(args, target...)...)
	l.calls = append(l.calls, call)
	for _, r := range regs {
		l.Set(l.src.Physical[r], l.Result(call, r))
	}
	for _, x := range l.src.Physical[:ir.FirstSaved] {
		if x != nil && x.Reg != ir.StackReg && !l.exchanges(s, x.Reg) {
			l.Set(x, l.Emit(ir.Undef))
		}
	}
}

// tailCall passes what a call would, and the outputs as they stand.
func (l *lowerer) tailCall(s *syntax.Stmt, target []*ir.Value) {
	l.Pos = new(*s.Pos)
	var regs []isa.Reg
	var args []*ir.Value
	for _, x := range l.src.Physical {
		if x != nil && (l.exchanges(s, x.Reg) || l.isOutput(x.Reg)) {
			regs, args = append(regs, x.Reg), append(args, l.Get(x))
		}
	}
	from := l.Block()
	l.TailCall(s.Op, s.Ref, regs, append(args, target...)...)
	l.tailCalls = append(l.tailCalls, from.End)
}

func (l *lowerer) leave() {
	l.Pos = l.src.End
	var regs []isa.Reg
	var results []*ir.Value
	if l.src.Result != nil {
		regs, results = append(regs, ir.FirstArg), append(results, l.Get(l.resultVar()))
	}
	for _, x := range l.src.Physical {
		if x != nil && l.isOutput(x.Reg) {
			regs, results = append(regs, x.Reg), append(results, l.Get(x))
		}
	}
	l.Return(regs, results...)
}

// resultVar is @result, unless the source leaves that alone and fills $3 itself.
func (l *lowerer) resultVar() *ir.Var {
	writes := func(x *ir.Var) bool {
		return slices.ContainsFunc(l.src.Body, func(s *syntax.Stmt) bool { return s.Dst != nil && s.Dst.Var == x })
	}
	if first := l.src.Physical[ir.FirstArg]; first != nil && (writes(first) || l.calls != nil) && !writes(l.src.Result.Var) {
		return first
	}
	return l.src.Result.Var
}

// settleRegisters drops the arguments that nothing set. Any other read of an
// undeclared register gets what the caller left there, as it did from SPA.
func (l *lowerer) settleRegisters() {
	for _, call := range slices.Concat(l.calls, l.tailCalls) {
		for i := len(call.Regs) - 1; i >= 0; i-- {
			if call.Args[i].Kind == ir.Undef {
				call.Regs, call.Args = slices.Delete(call.Regs, i, i+1), slices.Delete(call.Args, i, i+1)
			}
		}
	}
	for r, v := range l.undeclared {
		if v != nil {
			v.Kind, v.Reg = ir.Input, isa.Reg(r)
		}
	}
	used := make([]bool, l.Func.NumValues())
	for v := range l.Func.Values {
		for _, a := range v.Args {
			used[a.ID] = true
		}
	}
	l.Func.RemoveValues(func(v *ir.Value) bool {
		return !used[v.ID] && (v.Kind == ir.Input || v.Kind == ir.Undef || v.Kind == ir.Result)
	})
}
