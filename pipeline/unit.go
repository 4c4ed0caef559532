package pipeline

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/check"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/opt"
	"github.com/spagen/spu/pipeline/internal/regalloc"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// unit is one function on its way through the passes.
type unit struct {
	*Options
	source      *ir.Func
	callees     []callee
	diagnostics ir.Diagnostics
	file        abi.File
	budget      int    // the registers that a pipelined loop may use
	pass        string // that is running
	dump        string

	ssa       *ir.Func
	reference *ir.Func
	low       *lir.Func  // from "lower" on
	code      *mach.Func // from "layout" on
}

func (u *unit) compile() ir.Diagnostics { return retreat(u.source, u.mayRetreat, u.attempt) }

// attempt never panics: a fault of the compiler's is a diagnostic like any other.
func (u *unit) attempt(f *ir.Func) (diagnostics ir.Diagnostics) {
	u.source = f
	defer func() {
		if fault := recover(); fault != nil {
			diagnostics = u.diagnose(fmt.Errorf("%v", fault))
		}
		if u.ssa, u.low = nil, nil; diagnostics.Err() != nil {
			u.code = nil
		}
	}()
	if err := u.checkSize(); err != nil {
		return u.diagnose(err)
	}
	diagnostics = u.compileToFit()
	if diagnostics.Err() != nil && u.source.HasStack && abi.SourceStack(u.source).Unbounded != nil {
		// There is no place for a frame, but the function may do without one.
		u.source = new(*u.source)
		u.source.HasStack = false
		if without := u.compileToFit(); without.Err() == nil {
			return without
		}
	}
	return diagnostics
}

// compileToFit lowers the level if it must: optimising makes values live longer, which
// only a stack can always absorb.
func (u *unit) compileToFit() ir.Diagnostics {
	u.file = abi.Registers(u.source, u.Registers)
	level := u.source.Settings.Level
	err := u.compileAt(level)
	for level > 0 && isShortage(err) {
		level = min(level-1, 1)
		if err = u.compileAt(level); err == nil {
			return ir.Diagnostics{{Pos: u.source.Pos, Severity: ir.Note, Message: fmt.Sprintf(
				"%s is compiled at level %d: optimising further needs more registers, or a stack", u.source.Name, level)}}
		}
	}
	return u.diagnose(err)
}

// maxValues is far more instructions than local store holds, so that a function
// which cannot shrink to fit is refused at once.
const maxValues = 4 * isa.LocalStoreSize / 4

func (u *unit) checkSize() error {
	n := 0
	for _, b := range u.source.Blocks {
		n += len(b.Values)
	}
	if n > maxValues {
		return ir.Errorf(u.source.Pos, "%s has %d instructions, and local store holds %d", u.source.Name, n, isa.LocalStoreSize/4)
	}
	return nil
}

// compileWith runs every pass once, or those after the optimiser until the registers suffice.
func (u *unit) compileWith(level int, mayUnroll func(mach.Pos) bool) error {
	u.ssa, u.low, u.code = u.source.Clone(), nil, nil
	u.ssa.Settings.Level = level
	target := estimate.Target{CPU: u.CPU, Registers: u.file.All().Len(), MayUnroll: mayUnroll}
	if err := opt.Run(u.ssa, target, u.Verify, u.step); err != nil {
		return err
	}
	u.reference = check.Snapshot(u.ssa)
	all := u.file.All().Len()
	for _, u.budget = range [...]int{all, all - 1 - all/32, all - 2 - all/8, all * 2 / 3, 0} {
		u.budget = max(u.budget, 0)
		if err := u.generate(); !u.mayBlameKernel(err) {
			return err
		}
		u.ssa, u.low, u.code = u.reference.Clone(), nil, nil
	}
	return regalloc.ErrKernel
}

func (u *unit) mayBlameKernel(err error) bool {
	return errors.Is(err, regalloc.ErrKernel) ||
		isShortage(err) && slices.ContainsFunc(u.ssa.Blocks, func(b *ir.Block) bool { return b.Kernel != nil })
}

func isShortage(err error) bool {
	_, is := errors.AsType[regalloc.Shortage](err)
	return is
}

// generate runs the passes after the optimiser.
func (u *unit) generate() error {
	policy := cost.PolicyOf(u.ssa)
	for _, p := range generating {
		err := u.step(p.name, func() error {
			if !p.when(policy) {
				return nil
			}
			if err := p.run(u); err != nil || !u.Verify {
				return err
			}
			return u.verify()
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// verify checks the function's latest form.
func (u *unit) verify() error {
	switch {
	case u.low == nil:
		return u.ssa.Verify()
	case u.code == nil:
		return u.low.Verify()
	}
	return nil
}

// step runs a pass under its name, which a fault is blamed on, and makes the dump.
func (u *unit) step(name string, run func() error) error {
	outer := u.pass
	u.pass = name
	if err := run(); err != nil {
		return err
	}
	if u.pass = outer; name == u.DumpAfter {
		u.dump = u.text()
	}
	return nil
}

// text is the function in its latest form.
func (u *unit) text() string {
	switch {
	case u.code != nil:
		var s strings.Builder
		fmt.Fprintf(&s, "func %s\n", u.code.Name)
		for i, in := range u.code.Insts {
			fmt.Fprintf(&s, "%6x\t%v\n", 4*i, in.Inst)
		}
		return s.String()
	case u.low != nil:
		return u.low.String()
	}
	return u.ssa.String()
}

// diagnose passes on what is the source's fault, and owns up to the rest.
func (u *unit) diagnose(err error) ir.Diagnostics {
	if err == nil {
		return nil
	}
	if list, ok := errors.AsType[ir.Diagnostics](err); ok {
		return list
	}
	if one, ok := errors.AsType[ir.Diagnostic](err); ok {
		return ir.Diagnostics{one}
	}
	return ir.Diagnostics{ir.Errorf(u.source.Pos,
		internalError+" in pass %q of %s: %v\n\tthis is a bug in the compiler: please report it, with the source",
		u.pass, u.source.Name, err)}
}
