package pipeline

import (
	"math"
	"slices"

	"github.com/spagen/spu/pipeline/mach"
)

// The optimiser unrolls by an estimate, and a longer trip can turn out harder to schedule,
// or to allocate, than it thought. So a function in which it has unrolled anything of its own
// accord is compiled again without that, and each loop keeps the form that was quicker.

// compileAt compiles the function at a level.
func (u *unit) compileAt(level int) error {
	var unrolled []mach.Pos
	err := u.compileWith(level, func(loop mach.Pos) bool {
		unrolled = append(unrolled, loop)
		return true
	})
	if err != nil || len(unrolled) == 0 {
		return err
	}
	first := *u
	if u.compileWith(level, func(mach.Pos) bool { return false }) != nil {
		*u = first
		return nil //nolint:nilerr // the first try stands, as when only an unrolled loop meets its limit on cycles
	}
	gains := func(loop mach.Pos) bool { return tripCycles(first.code, loop) < tripCycles(u.code, loop) }
	switch winners := slices.DeleteFunc(slices.Clone(unrolled), func(loop mach.Pos) bool { return !gains(loop) }); len(winners) {
	case 0:
		return nil
	case len(unrolled):
		*u = first
		return nil
	default:
		return u.compileWith(level, func(loop mach.Pos) bool { return slices.Contains(winners, loop) })
	}
}

// tripCycles is the time of a source trip in the quickest copy of a loop.
func tripCycles(f *mach.Func, loop mach.Pos) float64 {
	least := math.Inf(1)
	for _, l := range f.Loops {
		if l.Pos == loop && !l.Remainder && l.Cycles > 0 {
			least = min(least, float64(l.Cycles)/float64(l.Unroll))
		}
	}
	return least
}
