package partition

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func always(runs float64, callees ...int) (calls []call) {
	for _, callee := range callees {
		calls = append(calls, call{callee, 1, runs})
	}
	return calls
}

func TestToursTellLoopsApartThatEdgesDoNot(t *testing.T) {
	together := []function{{always(10, 1, 2), []loop{{always(10, 1, 2), 9}}}, {}, {}}
	assert.Equal(t, []tour{{[]int{0, 1, 0, 2, 0}, 1, false}, {[]int{0, 1, 0, 2, 0}, 9, true}}, toursOf(together, []int{0}))
	apart := []function{{always(10, 1, 2), []loop{{always(10, 1), 9}, {always(10, 2), 9}}}, {}, {}}
	assert.Equal(t, []tour{{[]int{0, 1, 0}, 9, true}, {[]int{0, 2, 0}, 9, true}}, toursOf(apart, []int{0})[1:])
}

func TestARareCallMakesALightTour(t *testing.T) {
	graph := []function{{loops: []loop{{[]call{{1, 1, 1}, {2, 0.25, 1}}, 100}}}, {}, {}}
	assert.Equal(t, []tour{{[]int{0, 1, 0, 2, 0}, 25, true}, {[]int{0, 1, 0}, 75, true}}, toursOf(graph, []int{0})[1:])
}

// randomProblem has calls only to later functions, and room for about half its code.
func randomProblem(random *rand.Rand, n int) *problem {
	graph, p := make([]function, n), &problem{calls: make([]bool, n)}
	for f := range n {
		p.bytes, p.movable = append(p.bytes, 128*(1+random.IntN(8))), append(p.movable, f)
		p.room += p.bytes[f] / 2
		for range min(n-1-f, 2) {
			trips, callee := float64(1+30*random.IntN(2)), func() int { return f + 1 + random.IntN(n-1-f) }
			calls := always(trips, callee(), callee())
			graph[f].calls, graph[f].loops = append(graph[f].calls, calls...), append(graph[f].loops, loop{calls, trips - 1})
		}
	}
	p.room, p.tours = max(p.room, p.size(p.separate())), toursOf(graph, []int{0})
	return p
}

// optimum tries every layout of up to three regions, from function f on.
func optimum(p *problem, l layout, f, overlays int) (least float64) {
	if f == len(p.bytes) {
		if layout, fits := p.price(l); fits {
			return layout.cost
		}
		return 1e300
	}
	least = 1e300
	for o := range overlays + 1 {
		l.overlay[f] = o
		least = min(least, optimum(p, l, f+1, overlays))
	}
	for region := range min(overlays+1, 3) {
		l.overlay[f], l.region[overlays+1] = overlays+1, region
		least = min(least, optimum(p, l, f+1, overlays+1))
	}
	return least
}

func TestTheSearchComesNearTheOptimum(t *testing.T) {
	worst := 0.0
	for seed := range uint64(8) {
		p := randomProblem(rand.New(rand.NewPCG(seed, 1)), 6)
		best, found := p.solve()
		require.True(t, found)
		assert.LessOrEqual(t, p.size(best.layout), p.room)
		worst = max(worst, (best.cost+1)/(optimum(p, p.allResident(), 0, 0)+1))
	}
	t.Logf("at worst %.3f times the optimum", worst)
	assert.LessOrEqual(t, worst, 1.1)
}

func BenchmarkAThousandFunctions(b *testing.B) {
	for b.Loop() {
		randomProblem(rand.New(rand.NewPCG(1, 1)), 1000).solve()
	}
}
