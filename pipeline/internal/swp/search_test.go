package swp

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/trip/testdata/triptest"
	"github.com/spagen/spu/pipeline/ir"
)

const (
	steps = "\nai p, p, 16\nai q, q, 16"
	deep  = "lqd y, 0(p)\nfm z, y, y\nfma z, z, y, y\nfma z, z, y, y\nfma z, z, z, y\nstqd z, 0(q)" + steps
	tight = "lqd y, 0(p)\nfma x, x, y, y\nfma z, z, x, y\nfa x, x, y\nshufb y, x, z, y\nstqd y, 0(q)" + steps
)

func journalOf(t *testing.T, body string, settings ir.Settings, state func(*ir.Func, *ir.Loop)) *journal {
	t.Helper()
	f := triptest.Func(t, body)
	f.Settings = settings
	if state != nil {
		state(f, f.Loops().All[0])
	}
	fn := &function{Func: f, Target: Target{CPU: isa.Cell, Registers: 126, Free: 78}, profile: cost.Estimate(f.Loops()), scratch: true}
	tr := triptest.Of(t, f)
	return newJournal(newLoop(fn, tr, fn.usageOf(tr.Loop)))
}

func TestOutcomeDependsOnlyOnItsJob(t *testing.T) {
	for _, body := range []string{deep, tight} {
		j := journalOf(t, body, ir.Settings{Level: 2}, nil)
		require.NotNil(t, j.best())
		require.Greater(t, len(j.inOrder), 5)
		for _, first := range slices.Backward(j.inOrder) {
			again := j.evaluate(first.job)
			require.Equal(t, first.found == nil, again.found == nil)
			assert.Equal(t, [2]int{first.steps, first.heirs}, [2]int{again.steps, again.heirs})
			if first.found != nil {
				assert.Equal(t, first.found.Times, again.found.Times)
			}
		}
	}
}

func TestHelpersOnlyAddCandidates(t *testing.T) {
	for _, body := range []string{deep, tight} {
		all := journalOf(t, body, ir.Settings{Level: 2}, nil).best()
		for _, fewer := range []ir.Settings{{NoSMS: true}, {NoExact: true}, {NoSIRA: true}, {NoSMS: true, NoExact: true, NoSIRA: true}} {
			fewer.Level = 2
			assert.LessOrEqual(t, all.cost-margin(all), journalOf(t, body, fewer, nil).best().cost, "%+v", fewer)
		}
	}
}

func TestShortLoopGetsFewStages(t *testing.T) {
	long := journalOf(t, deep, ir.Settings{Level: 2}, nil).best()
	require.GreaterOrEqual(t, long.stages(), 5)
	for _, stated := range []ir.LoopInfo{{MaxTrip: 2}, {UsualTrip: 2}} {
		short := journalOf(t, deep, ir.Settings{Level: 2}, func(_ *ir.Func, l *ir.Loop) {
			l.Header.Loop.MaxTrip, l.Header.Loop.UsualTrip = stated.MaxTrip, stated.UsualTrip
		}).best()
		assert.Less(t, short.stages(), long.stages(), "%+v", stated)
		assert.Less(t, short.size.Bytes(), long.size.Bytes(), "%+v", stated)
	}
}

func TestColdLoopIsKeptSmall(t *testing.T) {
	for _, level := range []int{2, 3} {
		hot := journalOf(t, deep, ir.Settings{Level: level}, nil)
		u := hot.usage
		u.cold, u.entries, u.policy = true, 1.0/ir.DefaultTrips, u.policy.Frugal()
		cold := newJournal(newLoop(hot.function, triptest.Of(t, hot.Func), u)).best()
		assert.LessOrEqual(t, cold.stages(), 2)
		assert.Less(t, 2*cold.size.Bytes(), hot.best().size.Bytes())
	}
}
