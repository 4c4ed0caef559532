package sira

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/modulo"
)

// chains are independent runs of loads and slow arithmetic, which a scheduler that
// heeds only the longest path starts all at once.
func chains(r *rand.Rand) (*modulo.Graph, []modulo.Value) {
	g := &modulo.Graph{}
	var values []modulo.Value
	add := func(pipe isa.Pipe, operands ...int32) int32 {
		n := int32(len(g.Nodes))
		g.Nodes = append(g.Nodes, modulo.Node{Pipe: pipe, Uses: []modulo.Resources{modulo.EvenPipe << pipe}, Rank: n})
		for _, from := range operands {
			g.Edges = append(g.Edges, modulo.Edge{From: from, To: n, Latency: 6})
			values = append(values, modulo.Value{Writer: from, Reads: []modulo.Read{{Node: n}}})
		}
		return n
	}
	for range 20 + r.IntN(20) {
		last := add(isa.Even, add(isa.Odd), add(isa.Odd))
		for range 3 + r.IntN(3) {
			last = add(isa.Even, last)
		}
		add(isa.Odd, last)
	}
	g.Anchor = add(isa.Odd)
	return g, values
}

func TestEdgesBoundThePressureOfAnySchedule(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	relieved := 0
	for range 20 {
		g, values := chains(r)
		interval := g.ResourceBound() + 8
		peak := func(s modulo.Schedule) int { return slices.Max(modulo.Pressure(values, s, interval)) }
		p := modulo.NewProblem(g, make([]modulo.Resources, interval))
		p.Limit(-4 * interval)
		free, sketch := p.Iterative(modulo.ByPath, 10000), p.Sketch(values)
		require.Nil(t, Edges(values, sketch, interval, peak(sketch)-1))

		limit := peak(sketch) + 16
		g.Edges = append(g.Edges, Edges(values, sketch, interval, limit)...)
		require.Nil(t, g.Overlong(interval))
		p = modulo.NewProblem(g, p.Reserved)
		p.Follow(sketch)
		p.Limit(-4 * interval)
		for _, s := range []modulo.Schedule{p.Latest(), p.Iterative(modulo.ByPath, 10000), p.Iterative(modulo.ByLatest, 10000)} {
			if s != nil {
				require.LessOrEqual(t, peak(s), limit)
				if peak(free) > limit {
					relieved++
				}
			}
		}
	}
	require.Greater(t, relieved, 20)
}
