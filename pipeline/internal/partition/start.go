package partition

import (
	"cmp"
	"maps"
	"slices"
)

// An edge says how often control passes between two functions.
type edge struct {
	ends   [2]int
	weight float64
}

// edges lists them from the heaviest down. Two callees of one function count as
// neighbours too, since that function is often better left resident.
func (p *problem) edges() (list []edge) {
	weights, movable := map[[2]int]float64{}, make([]bool, len(p.bytes))
	for _, f := range p.movable {
		movable[f] = true
	}
	for _, t := range p.tours {
		for i, f := range t.stops {
			for _, g := range t.stops[max(i-2, 0):i] {
				if f != g && movable[f] && movable[g] {
					weights[[2]int{min(f, g), max(f, g)}] += t.weight
				}
			}
		}
	}
	for _, ends := range slices.SortedFunc(maps.Keys(weights), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }) {
		list = append(list, edge{ends, weights[ends]})
	}
	slices.SortStableFunc(list, func(a, b edge) int { return cmp.Compare(b.weight, a.weight) })
	return list
}

// separate puts each function in an overlay of its own, all in one region. Little
// else takes less room.
func (p *problem) separate() layout {
	l := p.allResident()
	for _, f := range p.movable {
		l.overlay[f] = f + 1
	}
	return l
}

// starts gives layouts to search from, the best first. For each of several sizes of
// region, it joins overlays along the edges, and takes a layout whenever those get
// much lighter.
func (p *problem) starts() (found []priced) {
	const lighter = 4
	edges, hottest := p.edges(), p.byHeat()
	try := func(l layout) {
		if start, fits := p.price(p.keepHottest(l.clone(), hottest)); fits {
			found = append(found, start)
		}
	}
	try(p.separate())
	for _, eighths := range [...]int{1, 2, 3, 4, 6, 7, 8} {
		l, bytes := p.separate(), append([]int{0}, p.bytes...)
		most, level := (p.room-p.size(l)+slices.Max(p.overlayBytes))*eighths/8, 0.0
		for _, e := range edges {
			a, b := l.overlay[e.ends[0]], l.overlay[e.ends[1]]
			if a == b || bytes[a]+bytes[b] > most {
				continue
			}
			if e.weight < level/lighter {
				try(l)
			}
			if level == 0 || e.weight < level/lighter {
				level = e.weight
			}
			bytes[a] += bytes[b]
			l.move(b, a)
		}
		try(l)
	}
	slices.SortStableFunc(found, func(a, b priced) int { return cmp.Compare(a.cost, b.cost) })
	return slices.CompactFunc(found, func(a, b priced) bool { return a.cost == b.cost })
}

// move puts the functions of one overlay in another.
func (l layout) move(from, to int) {
	for f, o := range l.overlay {
		if o == from {
			l.overlay[f] = to
		}
	}
}

// byHeat lists the movable functions, the most visited first.
func (p *problem) byHeat() []int {
	heat := make([]float64, len(p.bytes))
	for _, t := range p.tours {
		for _, f := range t.stops {
			heat[f] += t.weight
		}
	}
	return slices.SortedStableFunc(slices.Values(p.movable), func(f, g int) int { return cmp.Compare(heat[g], heat[f]) })
}

// keepHottest makes overlays resident while there is room.
func (p *problem) keepHottest(l layout, hottest []int) layout {
	tried := make([]bool, len(l.region))
	for _, f := range hottest {
		if o := l.overlay[f]; o != resident && !tried[o] {
			next := l.clone()
			if next.move(o, resident); p.size(next) <= p.room {
				l = next
			}
			tried[o] = true
		}
	}
	return l
}
