package lower

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/syntax"
)

// NamePassedRegisters makes each function name the registers that its .func callees pass through
// it: to its caller, from its caller, or from one call to the next. Only a register that a function
// names is a variable there, so any other would be free for the allocator, or saved and restored.
func NamePassedRegisters(file *syntax.File, callees map[string]*syntax.Func) {
	for changed := len(callees) > 0; changed; {
		changed = false
		for _, f := range file.Funcs {
			var given, taken ir.RegSet // by its callees
			for _, s := range f.Body {
				if s.Kind == ir.Call || s.Kind == ir.TailCall {
					noteExchange(s, callees, &given, &taken)
				}
			}
			for r := ir.StackReg + 1; r < isa.NumRegs; r++ {
				passes := given.Has(r) && taken.Has(r)
				if r >= ir.FirstSaved {
					passes = f.Signature == nil && (taken.Has(r) && f.Inputs.Has(r) || given.Has(r) && f.Outputs.Has(r))
				}
				if passes && f.Physical[r] == nil {
					f.PhysicalVar(r)
					changed = true
				}
			}
		}
	}
}

// noteExchange adds the registers in which a call gives results, and in which it takes arguments.
func noteExchange(call *syntax.Stmt, callees map[string]*syntax.Func, given, taken *ir.RegSet) {
	var callee *syntax.Func
	if call.Ref != nil {
		callee = callees[call.Ref.Symbol]
	}
	for r := range isa.Reg(isa.NumRegs) {
		if callee == nil {
			if ir.IsArg(r) {
				taken.Add(r)
			}
			continue
		}
		// A .func may pass an argument on, or a result back, without naming it.
		in, out := callee.Inputs.Has(r), callee.Outputs.Has(r)
		isUsed := callee.Physical[r] != nil || r < ir.FirstSaved && in != out
		if isUsed && in {
			taken.Add(r)
		}
		if isUsed && out {
			given.Add(r)
		}
	}
}
