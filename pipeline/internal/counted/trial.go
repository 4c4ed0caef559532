package counted

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// maxTrial is the most trips that tripsByTrial follows.
const maxTrial = 64

// TripsByTrial is counted.trips for a latch that tests any function of constants and
// of variables that start as constants, such as a bit that is shifted out. It runs them.
func TripsByTrial(l *ir.Loop, status bool) int {
	pre, latch := l.Preheader(), l.Latch()
	if l.Exit(latch) == nil {
		return 0
	}
	quads := map[*ir.Value]isa.Quad{}
	var phis, steps []*ir.Value
	var include func(v *ir.Value) bool
	include = func(v *ir.Value) bool {
		if _, seen := quads[v]; seen {
			return true
		}
		if quads[v] = v.Quad; l.Carries(v) && v.From(pre).Kind == ir.Const {
			quads[v], phis = v.From(pre).Quad, append(phis, v)
			return true
		}
		ok := form.IsFoldable(v, status) && !slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !include(a) })
		if ok {
			steps = append(steps, v)
		}
		return ok || v.Kind == ir.Const
	}
	ok := include(latch.End.Args[0])
	for i := 0; ok && i < len(phis); i++ {
		ok = include(phis[i].From(latch))
	}
	for trip := 1; ok && trip <= maxTrial; trip++ {
		for _, v := range steps {
			quads[v] = isa.Eval(v.Op, v.Imm, lookUp(quads, v.Args, nil), nil)
		}
		if isa.Taken(latch.End.Op, quads[latch.End.Args[0]]) != (latch.Succs[0] == l.Header) {
			return trip
		}
		for i, q := range lookUp(quads, phis, latch) {
			quads[phis[i]] = q
		}
	}
	return 0
}

// lookUp gives the quadwords of values or, unless pred is nil, what those phis take from it.
func lookUp(quads map[*ir.Value]isa.Quad, values []*ir.Value, pred *ir.Block) (list []isa.Quad) {
	for _, v := range values {
		if pred != nil {
			v = v.From(pred)
		}
		list = append(list, quads[v])
	}
	return list
}
