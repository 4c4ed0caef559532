package deps_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/internal/trip/testdata/triptest"
)

func recurrence(t *testing.T, body string, lag int32) int {
	t.Helper()
	bound, _ := deps.Build(triptest.Of(t, triptest.Func(t, body)), isa.Cell, lag).RecurrenceBound(1)
	return int(bound)
}

func TestRecurrences(t *testing.T) {
	const steps = "\nai p, p, 16\nai q, q, 16"
	for body, want := range map[string]int{
		"fm x, x, y":             6,
		"fm x, x, y\nfa x, x, z": 12,
		// Two trips' worth of latency, spread over two trips.
		"fm x, z, z\nfm x, x, x\nmov z, y\nmov y, x": 6,
		// Load, multiply, store, and a cycle before the next load.
		"lqd [g] x, 0(p)\nfm x, x, x\nstqd [g] x, 0(q)" + steps: 13,
		"lqd x, 0(p)\nfm x, x, x\nstqd x, 0(q)" + steps:         2,
		// No load crosses a channel instruction.
		"lqd x, 0(p)\nwrch 28, x" + steps: 7,
	} {
		assert.Equal(t, want, recurrence(t, body, 0), body)
	}
}

func TestLagTakesAResultOffTheRecurrence(t *testing.T) {
	const body = "rdch y, 29\nfm y, y, y\nfm x, y, y\nai q, q, 16"
	assert.Equal(t, 13, recurrence(t, body, 0), "the result comes before its exit, and the exit before the next read")
	assert.Equal(t, 2, recurrence(t, body, deps.MaxLag))
}

func TestLongLifeNeedsCopiesOrAnHeir(t *testing.T) {
	const interval = 8
	tr := triptest.Of(t, triptest.Func(t, "clz y, n\nfm z, y, y\nfa x, z, y"))
	overlong := func(copies int32) (*deps.Graph, [][]int32) {
		g := deps.Build(tr, isa.Cell, 0)
		g.LimitLifetimes(copies)
		return g, g.Overlong(interval - 1)
	}
	_, cycles := overlong(2)
	assert.Nil(t, cycles)
	g, cycles := overlong(1)
	require.NotNil(t, cycles, "y is read 8 cycles after it is issued")
	require.True(t, g.Stretch(cycles[0], interval-1))
	assert.Equal(t, 1, triptest.Count(tr, trip.Copy))
	_, cycles = overlong(1)
	assert.Nil(t, cycles)
}

// schedule places a trip's nodes, or returns nil.
func schedule(g *deps.Graph, reserved []modulo.Resources) modulo.Schedule {
	p := modulo.NewProblem(&g.Graph, reserved)
	p.Limit(-16 * p.Interval)
	return p.Iterative(modulo.ByPath, 8*len(g.Nodes))
}

func TestBandsKeepFP6OutOfTheRowAfterAnFP7(t *testing.T) {
	const pairs, interval = 12, 2*12 + 3
	tr := triptest.Of(t, triptest.Func(t, strings.Repeat("lqd y, 0(p)\ncuflt y, y, 0\nfm y, y, y\nstqd y, 0(q)\n", pairs)))
	tr.Orders = nil
	g, reserved := deps.Build(tr, isa.Cell, 0), make([]modulo.Resources, interval)
	require.True(t, g.Band(reserved))
	times := schedule(g, reserved)
	require.NotNil(t, times)
	var classes [interval]isa.Class
	for n, time := range times {
		if op := tr.Nodes[n].Op; op.Pipe() == isa.Even {
			classes[modulo.Row(time, interval)] = op.Class()
		}
	}
	for row, class := range classes {
		assert.False(t, class == isa.ClassFP7 && classes[(row+1)%interval] == isa.ClassFP6, "row %d", row)
	}
	assert.False(t, deps.Build(tr, isa.Cell, 0).Band(make([]modulo.Resources, 3*pairs)), "each can have an idle row after it")
}

func TestHoleKeepsToItsRows(t *testing.T) {
	const interval = 30
	for _, rows := range []trip.Rows{{First: 0, Last: 1}, {First: 3, Last: 9}, {First: -22, Last: -21}} {
		tr := triptest.Of(t, triptest.Func(t, "fm x, x, x"))
		tr.AddHole(isa.Odd, rows)
		times := schedule(deps.Build(tr, isa.Cell, 0), make([]modulo.Resources, interval))
		row := modulo.Row(times[len(times)-1], interval)
		assert.True(t, modulo.Row(rows.First, interval) <= row && row <= modulo.Row(rows.Last, interval), "row %d for %v", row, rows)
	}
}

func TestLongKernelLeavesThePortToFetch(t *testing.T) {
	const stores = 90
	g := deps.Build(triptest.Of(t, triptest.Func(t, strings.Repeat("stqd x, 0(q)\n", stores))), isa.Cell, 0)
	assert.Nil(t, g.Reserve(stores+1, 1, stores+2))
	assert.NotNil(t, g.Reserve(stores+stores/8, 1, stores+2))
}

func TestSettledResultKeepsToOneRegister(t *testing.T) {
	const interval, copies = 5, 3
	tr := triptest.Of(t, triptest.Func(t, "lqd x, 0(p)\nai p, p, 16\nandi y, x, 7\nbrz y, out"))
	tr.Settle(isa.Cell, interval)
	out := tr.Nodes[tr.Closing].Outs[0].Node
	require.Equal(t, trip.Copy, tr.Nodes[out].Role, "a load takes longer than the interval")
	g := deps.Build(tr, isa.Cell, 0)
	g.LimitLifetimes(copies)
	times := schedule(g, make([]modulo.Resources, interval))
	assert.LessOrEqual(t, times[tr.Closing]-times[out], int32(interval))
}
