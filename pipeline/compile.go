// Package pipeline compiles the SSA form of package ir to the scheduled and
// allocated machine code of package mach.
package pipeline

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/describe"
	"github.com/spagen/spu/pipeline/internal/opt"
	"github.com/spagen/spu/pipeline/internal/probe"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Options are the choices that hold for a whole module. The zero value compiles
// for the Cell. Each function has its own level, in ir.Settings.
type Options struct {
	// CPU is the processor to schedule for; nil means isa.Cell.
	CPU *isa.Model
	// Registers, if not 0, cuts the register file to $0 up to this number less one.
	// Registers that the source names stay usable for what it names them for.
	Registers int
	// DumpAfter names a pass after which each function is printed to Dump.
	DumpAfter string
	Dump      io.Writer
	// Progress, if not nil, is called as each function is done, from any goroutine.
	Progress func()
	// Verify checks the form after every pass. It is slow, and meant for tests.
	Verify bool
}

// Passes lists the names that Options.DumpAfter can have, in the order of running. A
// clean-up that follows a pass can be named too, as in "flatten.simplify".
func Passes() []string {
	names := opt.Names()
	for _, p := range generating {
		names = append(names, p.name)
	}
	return names
}

// Compile translates a module, which it leaves unchanged. Functions compile in
// parallel, and the result does not depend on how many at a time. It is nil if any
// of the diagnostics is an error.
func Compile(m *ir.Module, o Options) (*mach.Module, ir.Diagnostics) {
	if err := o.check(); err != nil {
		return nil, ir.Diagnostics{ir.Errorf(nil, "%v", err)}
	}
	o.CPU = cmp.Or(o.CPU, isa.Cell)
	m = probe.Expand(m)
	units := make([]unit, len(m.Funcs))
	for i, f := range m.Funcs {
		units[i] = unit{Options: &o, source: f}
	}
	for _, wave := range calleesFirst(units, m) {
		inParallel(len(wave), func(i int) { wave[i].complete() })
	}
	diagnostics := crampedGlobals(m)
	out := &mach.Module{Source: m.Source, CPU: o.CPU, Data: m.Data, Linkage: m.Linkage}
	for _, u := range units {
		out.Funcs, diagnostics = append(out.Funcs, u.code), append(diagnostics, u.diagnostics...)
		if u.dump == "" || o.Dump == nil {
			continue
		}
		if _, err := io.WriteString(o.Dump, u.dump); err != nil {
			return nil, append(diagnostics, ir.Errorf(nil, "cannot write the dump: %v", err))
		}
	}
	if diagnostics.Err() != nil {
		return nil, diagnostics
	}
	return out, diagnostics
}

// complete compiles the unit, once its callees are.
func (u *unit) complete() {
	written := u.source
	u.learnClobbers()
	if u.diagnostics = u.compile(); u.diagnostics.Err() == nil {
		u.describe(written)
		u.warnOfStackArgument(written)
	}
	if u.Progress != nil {
		u.Progress()
	}
}

// warnOfStackArgument finds the one use of its stack that a source cannot have: the frame that
// the compiler makes for a call lies between the source's and the callee's.
func (u *unit) warnOfStackArgument(written *ir.Func) {
	isCall := func(v *ir.Value) bool { return v.Kind == ir.Call }
	if !slices.ContainsFunc(written.Blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Values, isCall) }) {
		return
	}
	if store := abi.SourceStack(written).Argument; store != nil {
		u.diagnostics = append(u.diagnostics, ir.Diagnostic{Pos: store.Pos, Severity: ir.Warning,
			Message: "nothing reads this store: a callee cannot take arguments on the stack, so pass their address"})
	}
}

// describe adds what reports and debuggers need. Like attempt, it never panics.
func (u *unit) describe(written *ir.Func) {
	defer func() {
		if fault := recover(); fault != nil {
			u.diagnostics = u.diagnose(fmt.Errorf("%v", fault))
		}
		u.reference = nil
	}()
	u.pass = "describe"
	describe.Func(written, cmp.Or(u.reference, written), u.code, u.CPU)
}

func (o *Options) check() error {
	const fewest = 6 // $0, $1 and the operands of one instruction
	switch {
	case o.Registers != 0 && (o.Registers < fewest || o.Registers > isa.NumRegs):
		return fmt.Errorf("the register file can have %d to %d registers, not %d", fewest, isa.NumRegs, o.Registers)
	case o.DumpAfter != "" && !slices.Contains(Passes(), o.DumpAfter) && !opt.Has(o.DumpAfter):
		return fmt.Errorf("there is no pass %q: the passes are %s", o.DumpAfter, strings.Join(Passes(), ", "))
	}
	return nil
}

// inParallel calls work for each number below n. The caller is one of the workers,
// so a single function costs no goroutine.
func inParallel(n int, work func(int)) {
	var (
		next    atomic.Int64
		helpers sync.WaitGroup
	)
	worker := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			work(i)
		}
	}
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		helpers.Go(worker)
	}
	worker()
	helpers.Wait()
}
