package modulo

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
)

// randomGraph has forward edges within a trip, and some that go back over trips.
func randomGraph(r *rand.Rand, size int32) *Graph {
	g := &Graph{Anchor: size - 1}
	for n := range size {
		pipe := isa.Pipe(r.IntN(2))
		uses := []Resources{EvenPipe << pipe}
		if r.IntN(8) == 0 {
			uses = []Resources{EvenPipe<<pipe | Other, Other}
		}
		g.Nodes = append(g.Nodes, Node{Pipe: pipe, Uses: uses, Rank: n})
		for range min(n, r.Int32N(3)) {
			from := r.Int32N(n)
			g.Edges = append(g.Edges, Edge{from, n, 1 + r.Int32N(4), 0})
			if r.IntN(2) == 0 {
				g.Edges = append(g.Edges, Edge{n, from, r.Int32N(2), 1 + r.Int32N(2)})
			}
		}
	}
	return g
}

func valid(g *Graph, s Schedule, interval int32) bool {
	used := make([]Resources, interval)
	for n, t := range s {
		for i, set := range g.Nodes[n].Uses {
			row := Row(t+int32(i), interval)
			if used[row]&set != 0 || t > -1 {
				return false
			}
			used[row] |= set
		}
	}
	return s[g.Anchor] == -1 && !slices.ContainsFunc(g.Edges, func(e Edge) bool { return s[e.To]-s[e.From] < e.Gap(interval) })
}

func tightest(g *Graph) *Problem {
	interval, _ := g.RecurrenceBound(max(2, g.ResourceBound()))
	return NewProblem(g, make([]Resources, interval))
}

func TestSchedulersGiveValidSchedules(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	found := map[string]int{}
	for range 300 {
		g := randomGraph(r, 4+r.Int32N(150))
		p := tightest(g)
		require.True(t, p.Limit(slices.Min(p.Latest())-2*p.Interval))
		exact, _ := p.Exact(20000)
		for name, s := range map[string]Schedule{
			"by path": p.Iterative(ByPath, 1000), "by source": p.Iterative(BySource, 1000),
			"bottom up": p.Swing(BottomUp), "top down": p.Swing(TopDown), "exact": exact,
		} {
			if s != nil {
				require.True(t, valid(g, s, p.Interval), name)
				found[name]++
			}
		}
	}
	require.Len(t, found, 5)
}

func anyValid(g *Graph, s Schedule, start, interval int32) bool {
	if len(s) == int(g.Anchor) {
		return valid(g, append(s, -1), interval)
	}
	for t := start; t < 0; t++ {
		if anyValid(g, append(s, t), start, interval) {
			return true
		}
	}
	return false
}

func TestExactAgreesWithTryingEverything(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	refutations := 0
	for range 400 {
		g := randomGraph(r, 5)
		p := tightest(g)
		start := max(-9, slices.Min(p.Latest())-r.Int32N(2))
		if !p.Limit(start) {
			continue
		}
		s, refuted := p.Exact(1 << 20)
		require.Equal(t, anyValid(g, nil, start, p.Interval), s != nil)
		require.Equal(t, s == nil, refuted)
		if refuted {
			refutations++
		}
	}
	require.Positive(t, refutations)
}

// Two recurrences of four cycles each need the same pipe two cycles after node 0.
func TestRefuteSeesRecurrencesThatCollide(t *testing.T) {
	even := Node{Uses: []Resources{EvenPipe}}
	g := &Graph{Nodes: []Node{even, even, even}, Edges: []Edge{{0, 1, 2, 0}, {1, 0, 2, 1}, {0, 2, 2, 0}, {2, 0, 2, 1}}}
	bound, cycle := g.RecurrenceBound(1)
	require.EqualValues(t, 4, bound)
	require.Len(t, cycle, 2)
	require.True(t, g.Refute(0, 4, 1000))
	require.False(t, g.Refute(0, 5, 1000))
}

func TestPressureCountsEveryTripInFlight(t *testing.T) {
	values := []Value{{0, []Read{{1, 0}}}, {1, []Read{{1, 1}}}}
	require.Equal(t, []int{3, 3, 2}, Pressure(values, Schedule{-6, -1}, 3))
}
