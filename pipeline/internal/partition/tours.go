package partition

import (
	"math"
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// A tour is the functions that control passes through, by calls and by returns.
type tour struct {
	stops   []int
	weight  float64 // how often it is played
	repeats bool    // it starts with the overlays that it ends with, as a loop's trip does
}

const (
	// maxStops is where a tour stops following calls that it has followed before, since
	// a call graph can have exponentially many paths.
	maxStops = 2048
	// maxRuns keeps the products of deep nests finite.
	maxRuns = 1 << 50
)

// toursOf gives the tours of a program that starts at any of the roots.
func toursOf(graph []function, roots []int) (tours []tour) {
	order, recursive := callersFirst(graph, roots)
	runs, rank := make([]float64, len(graph)), make([]int, len(graph))
	for i, f := range order {
		rank[f] = i
	}
	for _, f := range roots {
		runs[f] = 1
		tours = append(tours, trace(graph, f, graph[f].calls).layers(1, false)...)
	}
	for _, f := range order {
		if recursive[f] { // a recursion counts as a loop of the usual length
			tours = append(tours, trace(graph, f, graph[f].calls).layers(float64(runs[f]*(ir.DefaultTrips-1)), true)...)
			runs[f] *= ir.DefaultTrips
		}
		for _, l := range graph[f].loops {
			tours = append(tours, trace(graph, f, l.calls).layers(float64(runs[f]*l.repeats), true)...)
		}
		for _, c := range graph[f].calls {
			if rank[c.callee] > rank[f] {
				runs[c.callee] = min(runs[c.callee]+float64(runs[f]*c.runs), maxRuns)
			}
		}
	}
	return tours
}

// callersFirst is the reverse postorder of what the roots reach, and the functions that
// are called again before they return.
func callersFirst(graph []function, roots []int) (order []int, recursive []bool) {
	seen, active := make([]bool, len(graph)), make([]bool, len(graph))
	recursive = make([]bool, len(graph))
	var visit func(f int)
	visit = func(f int) {
		if seen[f] {
			recursive[f] = recursive[f] || active[f]
			return
		}
		seen[f], active[f] = true, true
		for _, c := range graph[f].calls {
			visit(c.callee)
		}
		active[f], order = false, append(order, f)
	}
	for _, f := range roots {
		visit(f)
	}
	slices.Reverse(order)
	return order, recursive
}

// A path is a tour whose stops each have a chance, rounded to a power of two.
type path []stop

type stop struct {
	function int
	chance   float64
}

func trace(graph []function, from int, calls []call) (p path) {
	followed, active := map[int]bool{}, map[int]bool{}
	var visit func(f int, calls []call, chance float64)
	visit = func(f int, calls []call, chance float64) {
		p = append(p, stop{f, nearestPower(chance)})
		if active[f] || followed[f] && len(p) > maxStops {
			return
		}
		followed[f], active[f] = true, true
		for _, c := range calls {
			reached := float64(chance * c.chance)
			visit(c.callee, graph[c.callee].calls, reached)
			p = append(p, stop{f, nearestPower(reached)})
		}
		active[f] = false
	}
	visit(from, calls, 1)
	return p
}

func nearestPower(chance float64) float64 {
	const rarest = -24
	_, exponent := math.Frexp(max(float64(chance*math.Sqrt2), math.Ldexp(1, rarest)))
	return math.Ldexp(1, exponent-1)
}

// layers splits a path that is run so many times into tours. Most runs make only the
// likeliest stops, fewer make the next likeliest as well, and the fewest make them all.
func (p path) layers(runs float64, repeats bool) (tours []tour) {
	var chances []float64
	for _, s := range p {
		chances = append(chances, s.chance)
	}
	slices.Sort(chances)
	below := 0.0
	for _, least := range slices.Compact(chances) {
		t := tour{weight: float64(runs * (least - below)), repeats: repeats}
		for _, s := range p {
			if s.chance >= least {
				t.stops = append(t.stops, s.function)
			}
		}
		if t.stops = slices.Compact(t.stops); t.weight > 0 && (len(t.stops) > 1 || !repeats) {
			tours = append(tours, t)
		}
		below = least
	}
	return tours
}
