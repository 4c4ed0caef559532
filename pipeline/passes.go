package pipeline

import (
	"github.com/spagen/spu/pipeline/internal/check"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/frame"
	"github.com/spagen/spu/pipeline/internal/isel"
	"github.com/spagen/spu/pipeline/internal/layout"
	"github.com/spagen/spu/pipeline/internal/listsched"
	"github.com/spagen/spu/pipeline/internal/place"
	"github.com/spagen/spu/pipeline/internal/promise"
	"github.com/spagen/spu/pipeline/internal/regalloc"
	"github.com/spagen/spu/pipeline/internal/steer"
	"github.com/spagen/spu/pipeline/internal/swp"
)

// pass is one step from the optimised function to machine code. The optimiser's own
// table, in internal/opt/passes.go, comes first: what it leaves is the checker's reference.
type pass struct {
	name string
	when func(cost.Policy) bool
	run  func(*unit) error
}

// generating turns the reference into machine code. If registers run short, it
// starts again with fewer of them for pipelined loops.
var generating = [...]pass{
	{"pipeline", always, (*unit).pipeline},
	{"lower", always, (*unit).lower},
	{"steer", rewriting, (*unit).steer},
	{"sort", always, (*unit).sort},
	{"schedule", rewriting, (*unit).schedule},
	{"allocate", always, (*unit).allocate},
	{"frame", always, (*unit).frame},
	{"reschedule", rewriting, (*unit).reschedule},
	{"place", always, (*unit).place},
	{"layout", always, (*unit).layout},
	{"check", always, (*unit).check},
	{"promises", always, (*unit).promises},
}

func always(cost.Policy) bool { return true }

func rewriting(p cost.Policy) bool { return p.Rewrite }

func (u *unit) pipeline() error {
	swp.Run(u.ssa, swp.Target{CPU: u.CPU, Registers: u.budget, Free: u.file.Free.Len()})
	return nil
}

func (u *unit) lower() (err error) {
	u.low, err = isel.Func(u.ssa, u.CPU)
	return err
}

func (u *unit) steer() error {
	steer.Run(u.low)
	return nil
}

func (u *unit) sort() error {
	place.Sort(u.low)
	return nil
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

func (u *unit) place() error {
	place.Arrange(u.low)
	return nil
}

func (u *unit) layout() (err error) {
	u.code, err = layout.Func(u.low)
	return err
}

func (u *unit) check() error { return check.Func(u.reference, u.code, u.CPU) }

func (u *unit) promises() error {
	promise.Record(u.source, u.reference, u.code)
	return nil
}
