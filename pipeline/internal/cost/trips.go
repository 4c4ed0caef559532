package cost

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// remainderTrips is half of the greatest factor that the compiler unrolls by.
const remainderTrips = 4

// Trips is the expected number of trips in one run of a loop as it now stands, and at
// least 1. Known says that this is no guess, but rests on the usual count,
// on an exit that is likely, or on a greatest count that is no higher than the default.
func Trips(l *ir.Loop) (trips float64, known bool) {
	var info ir.LoopInfo
	if l.Header.Loop != nil {
		info = *l.Header.Loop
	}
	switch leaves := likelyExit(l); {
	case info.UsualTrip > 0:
		trips, known = float64(info.UsualTrip), true
	case leaves > 0:
		trips, known = 1/leaves, true
	case info.Remainder:
		trips, known = remainderTrips, true
	default:
		trips = guessTrips(l)
	}
	trips = max(trips, float64(info.MinTrip))
	if most := float64(info.MaxTrip); most > 0 && most <= trips {
		return most, true
	}
	return trips, known
}

// guessTrips takes an inner loop that ends on a field of bits to be a search that soon
// succeeds. Since the data may be anything, it never guesses so few trips that the way round
// would go without a hint.
func guessTrips(l *ir.Loop) float64 {
	const fewest = 4
	leaves := 0.0
	for _, b := range l.Blocks {
		if chance := fieldExit(l, b); chance > 0 && l.Parent != nil && l.AlwaysRuns(b) {
			leaves += chance
		}
	}
	return max(1/max(leaves, 1.0/ir.DefaultTrips), fewest)
}

// likelyExit is the greatest stated chance of an exit that every trip comes to, or 0.
func likelyExit(l *ir.Loop) (chance float64) {
	for _, b := range l.Blocks {
		if b.Likely != nil && !l.Contains(b.Likely) && l.AlwaysRuns(b) {
			chance = max(chance, statedChance(b))
		}
	}
	return chance
}

// IsBrief reports whether the way into a loop and out of it matters as much as its
// trips. That is so if they are known to be few, or if it lies in a loop that only
// computes. One that also moves data or calls a function is taken to hand it long runs.
func IsBrief(l *ir.Loop) bool {
	if trips, known := Trips(l); known {
		return trips <= 4*ir.DefaultTrips
	}
	return l.Parent != nil && !slices.ContainsFunc(l.Parent.Blocks, func(b *ir.Block) bool {
		return slices.ContainsFunc(b.Values, (*ir.Value).IsBarrier)
	})
}
