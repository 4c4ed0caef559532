package partition

import (
	"math/rand/v2"
	"slices"
)

const (
	searches = 3 // from so many of the best starts
	// A step costs about as much as there are stops and functions. The work is half
	// a second's at most, and no small problem needs more steps than these.
	maxWork          = 100_000_000
	stepsPerFunction = 1500
	// firstThreshold is how much worse a step may make the layout, at the start.
	firstThreshold = 0.25
)

// solve gives the cheapest layout that it finds, if one fits.
func (p *problem) solve() (best priced, found bool) {
	if best, fits := p.price(p.allResident()); fits {
		return best, true
	}
	work := 4 * len(p.bytes)
	for _, t := range p.tours {
		work += 2 * len(t.stops)
	}
	starts := p.starts()
	for i, start := range starts[:min(len(starts), searches)] {
		steps := min(stepsPerFunction*len(p.movable), maxWork/searches/work)
		if l := p.improve(start, steps, rand.NewPCG(uint64(i), 0)); !found || l.cost < best.cost {
			best, found = l, true
		}
	}
	return best, found
}

func (p *problem) improve(start priced, steps int, random *rand.PCG) (best priced) {
	below := func(n int) int { return int(random.Uint64() % uint64(n)) }
	best, current, next := start, priced{start.clone(), start.cost}, start.clone()
	for step := range steps {
		copy(next.overlay, current.overlay)
		copy(next.region, current.region)
		// Two changes at once get past a layout that does not fit.
		for range 1 + below(2) {
			p.change(next, below)
		}
		left := float64(steps-step) / float64(steps)
		threshold := 1 + float64(firstThreshold*float64(left*float64(left*left)))
		if l, fits := p.price(next); fits && l.cost <= float64(current.cost*threshold) {
			if current, next = l, current.layout; l.cost < best.cost {
				best = priced{l.clone(), l.cost}
			}
		}
	}
	return best
}

// change makes one random change to a layout.
func (p *problem) change(l layout, below func(int) int) {
	f, g := p.movable[below(len(p.movable))], p.movable[below(len(p.movable))]
	own, others := l.overlay[f], l.overlay[g]
	region := l.region[others]
	if others == resident {
		region = below(maxRegions)
	}
	switch below(6) {
	case 0:
		l.overlay[f] = resident
	case 1:
		l.overlay[f] = others
	case 2:
		l.overlay[f], l.overlay[g] = others, own
	case 3:
		l.overlay[f] = resident
		l.overlay[f] = l.unusedOverlay()
		l.region[l.overlay[f]] = region
	case 4:
		l.region[own] = region
	case 5:
		if own != resident {
			l.move(own, others)
		}
	}
}

// unusedOverlay finds one if some function is resident.
func (l layout) unusedOverlay() int {
	used := make([]bool, len(l.region))
	for _, o := range l.overlay {
		used[o] = true
	}
	return slices.Index(used, false)
}
