package pipeline

import (
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/check"
	"github.com/spagen/spu/pipeline/internal/frame"
	"github.com/spagen/spu/pipeline/internal/layout"
	"github.com/spagen/spu/pipeline/internal/listsched"
	"github.com/spagen/spu/pipeline/internal/lower"
	"github.com/spagen/spu/pipeline/internal/opt"
	"github.com/spagen/spu/pipeline/internal/promise"
	"github.com/spagen/spu/pipeline/internal/regalloc"
	"github.com/spagen/spu/pipeline/internal/swp"
	"github.com/spagen/spu/pipeline/ir"
)

// pass is one step in the compilation of a function.
type pass struct {
	name  string
	level int // the lowest that it runs at
	run   func(*unit) error
}

// optimising rewrites the SSA form. What it leaves is the checker's reference.
var optimising = [...]pass{
	{"source", 0, rewrite(func(*ir.Func) {})},
	{"pointers", 1, rewrite(alias.MarkPointers)},
	{"clean", 1, rewrite(opt.Clean)},
	{"simplify", 2, rewrite(opt.Simplify)},
	{"ifconvert", 2, weigh(opt.IfConvert)},
	{"rotate", 2, rewrite(opt.Rotate)},
	{"flatten", 2, weigh(opt.Flatten)},
	{"forward", 2, rewrite(opt.Forward)},
	{"hoist", 2, weigh(opt.Hoist)},
	{"reuse", 2, weigh(opt.Reuse)},
	{"induction", 2, weigh(opt.Induction)},
	{"unroll", 1, weigh(opt.Unroll)},
	{"offload", 2, weigh(opt.Offload)},
	{"loopform", 1, rewrite(opt.LoopForm)},
}

// generating turns the reference into machine code. If registers run short, it
// starts again with fewer of them for pipelined loops.
var generating = [...]pass{
	{"pipeline", 0, (*unit).pipeline},
	{"lower", 0, (*unit).lower},
	{"schedule", 2, (*unit).schedule},
	{"allocate", 0, (*unit).allocate},
	{"frame", 0, (*unit).frame},
	{"reschedule", 2, (*unit).reschedule},
	{"layout", 0, (*unit).layout},
	{"check", 0, (*unit).check},
	{"promises", 0, (*unit).promises},
}

func rewrite(run func(*ir.Func)) func(*unit) error {
	return func(u *unit) error {
		run(u.ssa)
		return nil
	}
}

// weigh is rewrite for a pass whose choices depend on the machine.
func weigh(run func(*ir.Func, opt.Target)) func(*unit) error {
	return func(u *unit) error {
		run(u.ssa, opt.Target{CPU: u.CPU, Registers: u.file.All().Len()})
		return nil
	}
}

func (u *unit) pipeline() error {
	swp.Run(u.ssa, swp.Target{CPU: u.CPU, Registers: u.budget, Free: u.file.Free.Len()})
	return nil
}

func (u *unit) lower() (err error) {
	u.low, err = lower.Func(u.ssa, u.CPU)
	return err
}

func (u *unit) schedule() error {
	listsched.Virtual(u.low, u.file)
	return nil
}

func (u *unit) allocate() error { return regalloc.Run(u.low, u.file) }

func (u *unit) frame() error { return frame.Build(u.low) }

func (u *unit) reschedule() error {
	listsched.Physical(u.low)
	return nil
}

func (u *unit) layout() (err error) {
	u.code, err = layout.Func(u.low)
	return err
}

func (u *unit) check() error { return check.Func(u.reference, u.code, u.CPU) }

func (u *unit) promises() error {
	if u.reference.Settings.Level == 0 {
		u.code.Promises = promise.List(u.reference, u.code)
	}
	return nil
}
