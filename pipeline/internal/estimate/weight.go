package estimate

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/ir"
)

// Weight is what a loop costs with all that lies in it.
type Weight struct {
	Cycles float64 // of an average trip
	Words  int

	fill int // the cycles before its first trip has caught up with the steady state
}

// Weigh estimates a loop of any shape, which cfg.ShapeLoops has seen to.
func (t Target) Weigh(f *ir.Func, l *ir.Loop, profile *cost.Profile) Weight {
	w := t.weigh(f, l, profile)
	// In the nests of examples/corpus, padding, copies and set-up add from a fifth to as much
	// again. The upper end keeps close calls small.
	w.Words *= 2
	return w
}

func (t Target) weigh(f *ir.Func, l *ir.Loop, profile *cost.Profile) Weight {
	if IsPipelinable(f, l) {
		return t.weighPipelined(f, l)
	}
	var w Weight
	perTrip := 1 / profile.Runs(l.Header)
	inner := map[*ir.Block]bool{}
	for _, child := range l.Children {
		for _, b := range child.Blocks {
			inner[b] = true
		}
		c := t.weigh(f, child, profile)
		cycles := float64(c.Cycles*profile.Runs(child.Header)) + float64(float64(c.fill+isa.MispredictCycles)*profile.Entries(child))
		w.Cycles, w.Words = w.Cycles+float64(cycles*perTrip), w.Words+c.Words
	}
	for _, b := range l.Blocks {
		if inner[b] {
			continue
		}
		cycles := float64(max(t.Slots(b).Cycles(), finish([]*ir.Block{b}, t.CPU, map[*ir.Value]int{})))
		if len(b.Succs) > 1 && l.Exit(b) == nil {
			missed := 0.5
			if likely := profile.Likeliest(b); likely != nil {
				missed = 1 - profile.Chance(b, likely)
			}
			cycles += float64(missed * isa.MispredictCycles)
		}
		w.Cycles, w.Words = w.Cycles+float64(float64(cycles*profile.Runs(b))*perTrip), w.Words+Size(b)+len(b.Succs)/2
	}
	return w
}

// weighPipelined takes the prolog to hold half a trip for each stage but the last.
func (t Target) weighPipelined(f *ir.Func, l *ir.Loop) Weight {
	m := t.Model(f, l, counted.Of(f, l, f.ReadsStatus()) != nil)
	interval, size := max(m.Interval(1), 1), Size(l.Blocks...)+l.Exits()
	fill := max(m.Depth-interval, 0)
	return Weight{float64(interval), size + size*fill/(2*interval), fill}
}
