package separation

import (
	"maps"
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// extremes lists distances of which one is the least, and others of which one is the greatest.
func (p *prover) extremes(pair streamPair) (lows, highs []poly) {
	steps := slices.Concat(pair.loads.steps, pair.stores.steps)
	if p.windowed && slices.ContainsFunc(steps, func(s poly) bool { return !maps.Equal(s, steps[0]) }) {
		return nil, nil
	}
	gaps := p.gaps(pair.loads.start.plus(pair.stores.start, -1))
	if sweep := pair.loads.sweep; len(sweep) > 0 {
		for _, gap := range slices.Clone(gaps) {
			gaps = append(gaps, gap.plus(sweep, 1))
		}
	}
	// A distance changes by one of the slopes for each trip beyond the least between the two.
	corners := func(load poly, slopes ...poly) (list []poly) {
		for _, slope := range slopes {
			whole := p.overAllTrips(p.nest[0], slope)
			if whole == nil {
				gaps = nil
			}
			for _, gap := range gaps {
				list = append(list, gap.plus(whole, 1).plus(load.plus(slope, -1), pair.trips))
			}
		}
		return list
	}
	least, most, areConstant := pair.slopes()
	for _, load := range pair.loads.steps {
		for _, store := range pair.stores.steps {
			if areConstant {
				lows, highs = append(lows, corners(load, constant(least))...), append(highs, corners(load, constant(most))...)
			} else {
				lows = append(lows, corners(load, poly{}, load, load.plus(store, -1))...)
				highs = lows
			}
		}
	}
	if gaps == nil {
		return nil, nil
	}
	return lows, highs
}

// slopes gives the least and the most that a trip adds to a distance, if the steps are constant.
func (pair streamPair) slopes() (least, most int32, ok bool) {
	for _, load := range pair.loads.steps {
		for _, store := range pair.stores.steps {
			l, okLoad := load.constant()
			s, okStore := store.constant()
			if !okLoad || !okStore {
				return 0, 0, false
			}
			least, most = min(least, l, l-s), max(most, l, l-s)
		}
	}
	return least, most, true
}

// overAllTrips is a step times the last trip of a loop of the nest, or nil if that may be large.
func (p *prover) overAllTrips(l *ir.Loop, step poly) poly {
	last := p.last[l]
	switch {
	case len(step) == 0:
		return step
	case last == nil || !p.isInvariant(step, p.nest[len(p.nest)-1]) || p.width(last)+p.signedWidth(step) > productBits:
		return nil
	}
	return last.times(step)
}

// afterRun gives the extremes of an outer loop's step, which may depend on the trip in which an
// inner loop was left. It is nil if they are not known.
func (p *prover) afterRun(step poly, inner *ir.Loop) []poly {
	least, each, ok := p.line(step, inner)
	switch {
	case ok && len(each) == 0:
		return []poly{least}
	case !ok || p.windowed || p.overAllTrips(inner, each) == nil:
		return nil
	}
	return []poly{least, least.plus(p.overAllTrips(inner, each), 1)}
}

// gaps lists the extremes, over the trips of the outer loops, of a gap between two streams.
func (p *prover) gaps(gap poly) []poly {
	shifts := []poly{{}}
	for depth := 1; depth < len(p.nest); depth++ {
		first, next := p.along(gap, p.nest[depth])
		if first == nil || next == nil {
			return nil
		}
		steps := []poly{next.plus(gap, -1)}
		if depth == 1 {
			if steps = p.afterRun(steps[0], p.nest[0]); steps == nil {
				return nil
			}
		}
		inner := shifts
		for _, step := range steps {
			whole := p.overAllTrips(p.nest[depth], step)
			if whole == nil {
				return nil
			}
			for _, s := range inner {
				shifts = append(shifts, s.plus(whole, 1))
			}
		}
		gap = first
	}
	for i, s := range shifts {
		shifts[i] = gap.plus(s, 1)
	}
	return shifts
}
