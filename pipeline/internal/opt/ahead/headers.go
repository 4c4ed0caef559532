package ahead

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// Headers pipelines the start of each loop that the pipeliner cannot take: one with forks
// or inner loops. The header then begins with its first results in hand, and makes those of
// the next trip while it waits for the rest of its own.
func Headers(f *ir.Func, t estimate.Target) (changed bool) {
	if len(f.Blocks) < fewestBlocks {
		return false
	}
	loops := cfg.ShapeLoops(f)
	chosen := slices.DeleteFunc(slices.Clone(loops.All), func(l *ir.Loop) bool {
		return l.IsChain() || l.Header.End.Kind == ir.Goto || !slices.ContainsFunc(l.Header.Values, (*ir.Value).IsLoad)
	})
	if len(chosen) == 0 {
		return false
	}
	status, profile, room := f.ReadsStatus(), cost.Estimate(loops), t.Room(f, loops)
	for _, l := range chosen {
		trip := NewTrip(f, loops, l, status)
		early, results := firstStage(f, t, trip)
		clock, saved := t.BlockClock(l.Header), 0
		for _, v := range results {
			saved = max(saved, clock.Ready(v))
		}
		// Each result costs a copy, later ones more, and the instructions may not all find idle slots.
		saved -= 2*len(results) - 1 + len(early)/4
		gain := float64(float64(saved) * (profile.Runs(l.Header) - profile.Entries(l)))
		if len(results) == 0 || 2*len(results) > room[l.Header.ID] || !cost.PolicyOf(f).Pays(gain, len(early)+2*len(results)) {
			continue
		}
		l.Record(results[0], "started each trip's first loads in the trip before")
		added, clock := trip.Advance(results, l.Header), t.BlockClock(l.Header)
		if slices.ContainsFunc(added, func(v *ir.Value) bool { return clock.Issue(v) > stageCycles }) {
			trip.AdvanceLoads(added, l.Header)
		}
		changed = true
	}
	if changed {
		cfg.Tidy(f)
	}
	return changed
}

// fewestBlocks is those of an entry, a loop with a fork or an inner loop, and a return.
const fewestBlocks = 5

// stageCycles is how long the next trip's work may take without holding up this one's. An
// inner loop's prolog or a branch's test follows, which is seldom shorter than a load
// and one more instruction.
const stageCycles = 8

// firstStage lists the header's values that can be had a trip ahead, and those of them that
// the rest of the trip reads. They are loads and what comes of them, for two stages' time.
func firstStage(f *ir.Func, t estimate.Target, trip *Trip) (early, results []*ir.Value) {
	header := trip.loop.Header
	clock := t.BlockClock(header)
	isEarly := func(v *ir.Value) bool { return slices.Contains(early, v) }
	for _, v := range header.Values {
		if len(early) < maxAhead && (v.IsLoad() || slices.ContainsFunc(v.Args, isEarly)) && clock.Issue(v) <= 2*stageCycles && trip.Knows(v) {
			early = append(early, v)
		}
	}
	if early == nil {
		return nil, nil
	}
	uses := f.CountUses()
	for _, v := range early {
		for _, a := range v.Args {
			uses[a.ID]--
		}
	}
	return early, slices.DeleteFunc(slices.Clone(early), func(v *ir.Value) bool { return uses[v.ID] == 0 })
}
