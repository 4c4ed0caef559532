package expand_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/expand"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip/testdata/triptest"
	"github.com/spagen/spu/pipeline/internal/walks"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

const squares = "lqd y, 0(p)\nmpy y, y, y\nstqd y, 0(q)\nai p, p, 16\nai q, q, 16\n"

type shape struct {
	merges                       int
	interval, copies, lag, entry int32
}

// expanded schedules a loop in a shape and writes it out. The result must do what the source
// does, at every count that ends in another place.
func expanded(t *testing.T, body string, sh shape) (expand.Plan, *ir.Func, *mach.Loop) {
	t.Helper()
	f := triptest.Func(t, body)
	source := f.Clone()
	tr := walks.NewPlan(triptest.Of(t, f)).Apply(sh.merges)
	if sh.entry != 0 {
		require.True(t, expand.AddGuards(tr, -1-sh.entry, true))
	}
	g := deps.Build(tr, isa.Cell, sh.lag)
	if sh.entry != 0 {
		g.Collapse(sh.entry)
	}
	g.LimitLifetimes(sh.copies)
	require.Nil(t, g.Overlong(sh.interval))
	p := modulo.NewProblem(&g.Graph, make([]modulo.Resources, sh.interval))
	require.True(t, p.Limit(-8*sh.interval))
	times := p.Iterative(modulo.ByPath, 1000)
	require.NotNil(t, times)

	plan, report := expand.NewPlan(tr, times, sh.interval, sh.copies, sh.lag > 0), &mach.Loop{}
	plan.Emit(f, report)
	f.RemoveUnreachable()
	f.RemoveDead()
	require.NoError(t, f.Verify())
	for n := uint32(1); n <= 12; n++ {
		want, wantStored := triptest.Run(t, source, n)
		got, gotStored := triptest.Run(t, f, n)
		require.Equal(t, want, got, "%d trips of\n%v", n, f)
		require.Equal(t, wantStored, gotStored, "%d trips of\n%v", n, f)
	}
	return plan, f, report
}

// count is the instructions of a part that pass a test.
func count(f *ir.Func, part mach.LoopPart, is func(*ir.Value) bool) (n int) {
	for v := range f.Values {
		if v.Place.Part == part && is(v) {
			n++
		}
	}
	return n
}

func TestPrologLoadsAheadAndThereIsNoEpilog(t *testing.T) {
	for merges := range 3 {
		t.Run(fmt.Sprint(merges, " merges"), func(t *testing.T) {
			plan, f, _ := expanded(t, squares, shape{merges: merges, interval: 5, copies: 2})
			assert.EqualValues(t, plan.Entry-plan.First, count(f, mach.Prolog, (*ir.Value).IsLoad))
			assert.Equal(t, 2, count(f, mach.Kernel, (*ir.Value).IsStore))
			assert.Zero(t, count(f, mach.Prolog, (*ir.Value).IsStore)+count(f, mach.Epilog, (*ir.Value).HasResult))
		})
	}
}

func TestGuardsReplaceTheProlog(t *testing.T) {
	for merges := range 3 {
		_, f, report := expanded(t, squares, shape{merges: merges, interval: 9, copies: 2, entry: -2})
		assert.Zero(t, count(f, mach.Prolog, (*ir.Value).IsLoad))
		assert.Equal(t, 1, report.ExtraTests)
	}
}

func TestLaggingStoresFinishInEpilogs(t *testing.T) {
	plan, f, _ := expanded(t, squares, shape{interval: 8, copies: 1, lag: 2})
	require.Greater(t, plan.Last, int32(-1))
	assert.Positive(t, count(f, mach.Epilog, (*ir.Value).IsStore))
}

func TestCopiesShareTheEpilogThatWorksOutAPointer(t *testing.T) {
	_, f, _ := expanded(t, squares+"mov x, p", shape{merges: 1, interval: 5, copies: 3})
	assert.LessOrEqual(t, count(f, mach.Epilog, (*ir.Value).HasResult), 1)
	_, f, _ = expanded(t, squares+"mov x, q", shape{merges: 1, interval: 5, copies: 3})
	assert.LessOrEqual(t, count(f, mach.Epilog, (*ir.Value).HasResult), 1)
}

func TestPointerWithATallyLeavesInAllFourWords(t *testing.T) {
	for _, pointer := range []string{"p", "q"} {
		expanded(t, squares+"mov x, "+pointer, shape{merges: 2, interval: 5, copies: 2})
	}
}

func TestEarlyExitLeavesWithItsOwnTripsValue(t *testing.T) {
	_, f, _ := expanded(t, "lqd x, 0(p)\nai p, p, 16\nandi y, x, 0x18\nbrz y, out\nstqd x, 0(q)\nai q, q, 16\nai x, x, 1", shape{interval: 6, copies: 3})
	assert.Equal(t, 6, count(f, mach.Kernel, func(v *ir.Value) bool { return v.Kind == ir.Branch }))
}
