package lower

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/syntax"
)

// Callees are the .func of a file, which have ABIs of their own.
type Callees struct {
	byName map[string]*syntax.Func // by any of their names
	taken  []*syntax.Func          // those whose address the file takes
}

// FindCallees also adds to each function the registers that pass through it.
func FindCallees(file *syntax.File) Callees {
	c := Callees{byName: map[string]*syntax.Func{}}
	for _, f := range file.Funcs {
		if f.Signature == nil {
			c.byName[f.Name] = f
		}
	}
	mach.AddAliases(c.byName, file.Linkage)
	take := func(name string) {
		if f := c.byName[name]; f != nil && !slices.Contains(c.taken, f) {
			c.taken = append(c.taken, f)
		}
	}
	for _, f := range file.Funcs {
		for _, s := range f.Body {
			if s.Kind == ir.Inst && s.Ref != nil {
				take(s.Ref.Symbol)
			}
		}
	}
	for _, d := range file.Data {
		for _, r := range d.Relocs {
			take(r.Ref.Symbol)
		}
	}
	c.namePassedRegisters(file)
	return c
}

// of lists those that a call may reach.
func (c Callees) of(call *syntax.Stmt) []*syntax.Func {
	if call.Ref == nil {
		return c.taken
	}
	if f := c.byName[call.Ref.Symbol]; f != nil {
		return []*syntax.Func{f}
	}
	return nil
}

// namePassedRegisters makes each function name the registers that its callees pass through it:
// to its caller, from its caller, or from one call to the next. Only a register that a function
// names is a variable there, so any other would be free for the allocator, or saved and restored.
func (c Callees) namePassedRegisters(file *syntax.File) {
	for changed := len(c.byName) > 0; changed; {
		changed = false
		for _, f := range file.Funcs {
			var given, taken ir.RegSet // by its callees
			for _, s := range f.Body {
				if s.Kind == ir.Call || s.Kind == ir.TailCall {
					c.noteExchange(s, &given, &taken)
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
func (c Callees) noteExchange(call *syntax.Stmt, given, taken *ir.RegSet) {
	custom := c.of(call)
	for r := range isa.Reg(isa.NumRegs) {
		if mayBeStandard := call.Ref == nil || custom == nil; mayBeStandard && ir.IsArg(r) {
			taken.Add(r)
		}
		for _, callee := range custom {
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
}
