package nest

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// maxPeeledTrips is the most trips, on average, of a loop that usually runs once.
const maxPeeledTrips = 1.3

// Peel puts the first trip of a loop that usually runs once in front of it. That trip is
// then scheduled with the code around it, and the rest of the loop is a rare path.
func Peel(f *ir.Func, _ estimate.Target) (changed bool) {
	loops := cfg.ShapeLoops(f)
	policy, profile := cost.PolicyOf(f), cost.Estimate(loops)
	chosen := cfg.Choose(loops, func(l *ir.Loop) bool {
		trips, known := cost.Trips(l)
		return known && trips <= maxPeeledTrips && l.Header.Loop.MaxCycles == 0 && l.Header.Loop.MaxTrip != 1 &&
			policy.Pays(profile.Entries(l)*isa.MispredictCycles, estimate.Size(l.Blocks...))
	})
	if len(chosen) == 0 {
		return false
	}
	cfg.RebuildLoops(f, loops, chosen, func(l *ir.Loop) {
		l.Record(l.Header.End, "put the first trip in front of the loop")
		pre, first := cfg.Enter(l)
		t := cfg.CopyTrip(f, l, l.Region(), pre, first)
		t.CloseLatch(l.Header)
		if out := l.Exit(l.Latch()); out != nil && t.Last.Likely == nil {
			t.Last.Likely = out
		}
		l.Header.Loop.MinTrip = 0
		l.Header.Loop.Form.Peeled++
	})
	return true
}
