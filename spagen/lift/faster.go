package lift

import (
	"math/bits"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/lift/internal/flow"
)

// loopTrips is so few that a call in which nothing repeats as often has missed the loops.
const loopTrips = 8

// A race adds up the cycles of the same calls to the old code and to the new.
type race struct{ before, after uint64 }

// Moving code alone changes its time by a percent or two, through the fetch boundaries.
func (r race) isWon() bool  { return 100*r.after <= 98*r.before }
func (r race) isLost() bool { return 98*r.after > 100*r.before }

func (r *race) add(before, after timing) {
	r.before, r.after = r.before+before.cycles, r.after+after.cycles
}

// keepFaster refuses the functions that hardly gain in a long call, or that lose in one
// of the length which the cost model expects.
func (l *lifter) keepFaster(unchanged, changed *build) {
	programs, base := l.loadBoth(unchanged, changed)
	rounds, compiled := trials(), map[string]*mach.Func{}
	if programs == nil {
		rounds = nil
	}
	for _, code := range changed.code.Funcs {
		compiled[code.Name] = code
	}
	for _, f := range l.Funcs {
		if f.Refusal != "" {
			continue
		}
		code := compiled[changed.Names[f]]
		l.judge(f, code, rounds, func(t trial) timing {
			return l.run(t, f, programs[0], base, code.Name, int(f.End-f.Offset))
		}, func(t trial) timing {
			return l.run(t, f, programs[1], base, code.Name, 4*len(code.Insts))
		})
	}
}

func (l *lifter) judge(f *flow.Func, code *mach.Func, rounds [][]trial, old, lifted func(trial) timing) {
	var long, usual race
	slower := false
	for i := 0; i < len(rounds) && long.before == 0; i++ {
		for _, t := range rounds[i] {
			before := old(t)
			if before.cycles == 0 || len(code.Loops) > 0 && before.repeats < loopTrips {
				continue
			}
			after := lifted(t)
			if after.cycles == 0 {
				f.Refuse("a trial call returned from the old code, and not from the new")
				return
			}
			if f.IsRunInto() {
				after.cycles += isa.MispredictCycles
			}
			long.add(before, after)
			slower = slower || after.cycles > before.cycles
			if t.count = usualCount(before); t.count < longCount {
				if before, after := old(t), lifted(t); before.cycles > 0 && after.cycles > 0 {
					usual.add(before, after)
				}
			}
		}
	}
	outcome := l.results[f]
	switch outcome.Before, outcome.After = long.before, long.after; {
	case long.before == 0 && !slices.ContainsFunc(code.Loops, gainsByPipelining):
		f.Refuse("no trial call could time it, and it has no loop that pipelining clearly helps")
	case !long.isWon():
		f.Refuse("it would not get faster: %s", outcome.comparison())
	case slower:
		f.Refuse("it would get slower on some data")
	case usual.isLost():
		f.Refuse("it would gain only in long calls: those of %d trips take %d cycles for the original's %d", ir.DefaultTrips, usual.after, usual.before)
	}
}

// usualCount is the count that gives the trips of the cost model, from what longCount gave.
// A count may be of bytes, and a loop may be unrolled, so a quadword of each buffer is a trip too.
// It is a power of two, which suits a loop that tests for its exact end.
func usualCount(long timing) uint32 {
	trips := min(max(long.repeats, long.quadwords), longCount)
	return 1 << bits.Len(uint(longCount*ir.DefaultTrips/trips-1))
}

// gainsByPipelining reports whether a loop runs so much faster than its trips one after
// another that the original cannot have overlapped them.
func gainsByPipelining(l *mach.Loop) bool { return l.Pipelined && 3*l.Cycles <= 2*l.Linear }
