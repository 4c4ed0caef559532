package spagen_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/spagen"
)

// rounds defines f(n, k): n times, it takes k steps of a generator, but at least one.
func rounds(inner func(f *spagen.Func, k spagen.I32, step func())) *spagen.Module {
	m := spagen.NewModule()
	f := m.Func("f")
	n, k := spagen.Param[spagen.I32](f, "n"), spagen.Param[spagen.I32](f, "k")
	table, out := spagen.PtrParam[spagen.I32x4](f, "table", f.MemGroup("table")), spagen.PtrParam[spagen.I32x4](f, "out", f.MemGroup("out"))
	at, sum := spagen.NewVar(f.I32(0)), spagen.NewVar(f.I32x4(0))
	f.Loop(n, func(*spagen.Loop) {
		inner(f, k, func() {
			i := at.Get().Andi(3)
			x := table.Index(i).Load(0)
			x = x.Mul(x).Mul(x)
			out.Index(i).Store(0, x)
			sum.Set(sum.Get().Add(x))
			at.Set(at.Get().Ai(1))
		})
	})
	f.Return(sum.Get().Lane(0))
	return m
}

func doWhile(advise func(*spagen.Loop, spagen.Cond) spagen.Cond) *spagen.Module {
	return rounds(func(f *spagen.Func, k spagen.I32, step func()) {
		f.DoWhile(func(l *spagen.Loop) spagen.Cond {
			step()
			return advise(l, l.Index().Ai(1).Lt(k))
		})
	})
}

func cyclesOf(t *testing.T, m *spagen.Module, n, k int32) float64 {
	t.Helper()
	result := run(m, "f", n, k, []int32{2, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0}, make([]int32, 16))
	require.EqualValues(t, 8*n*k, result.Value[0])
	return float64(result.Cycles)
}

func TestWhatIsSaidOfALoopIsHonoured(t *testing.T) {
	plain := doWhile(func(_ *spagen.Loop, c spagen.Cond) spagen.Cond { return c })
	peeled := rounds(func(f *spagen.Func, k spagen.I32, step func()) {
		step()
		f.If(k.Cgti(1).Unlikely(), func() { f.Loop(k.Ai(-1), func(*spagen.Loop) { step() }) })
	})
	byHand := cyclesOf(t, peeled, 1000, 1)
	for name, advise := range map[string]func(*spagen.Loop, spagen.Cond) spagen.Cond{
		"Unlikely":  func(_ *spagen.Loop, c spagen.Cond) spagen.Cond { return c.Unlikely() },
		"And":       func(l *spagen.Loop, c spagen.Cond) spagen.Cond { return c.And(c.Unlikely()) },
		"UsualTrip": func(l *spagen.Loop, c spagen.Cond) spagen.Cond { l.UsualTrip(1); return c },
		"MaxTrip":   func(l *spagen.Loop, c spagen.Cond) spagen.Cond { l.MaxTrip(2); return c },
	} {
		got := cyclesOf(t, doWhile(advise), 1000, 1)
		assert.Less(t, got, 0.75*cyclesOf(t, plain, 1000, 1), name)
		if name != "MaxTrip" {
			assert.Less(t, got, 1.1*byHand, name)
		}
		cyclesOf(t, doWhile(advise), 7, 2) // the other count stays right
	}
}

func TestMaxTripOfAWhileCountsWholeTrips(t *testing.T) {
	for k := range int32(4) {
		cyclesOf(t, rounds(func(f *spagen.Func, k spagen.I32, step func()) {
			left := spagen.NewVar(k)
			f.While(func() spagen.Cond { return left.Get().NonZero() }, func(l *spagen.Loop) {
				l.MaxTrip(3)
				step()
				left.Set(left.Get().Ai(-1))
			})
		}), 5, k)
	}
}

func TestALoopThatLeavesEarlyNeedNotMakeItsCount(t *testing.T) {
	for k := range int32(3) {
		cyclesOf(t, rounds(func(f *spagen.Func, k spagen.I32, step func()) {
			left := spagen.NewVar(k)
			f.Loop(f.I32(100), func(l *spagen.Loop) {
				l.MaxTrip(3)
				l.BreakIf(left.Get().NonZero().Not())
				step()
				left.Set(left.Get().Ai(-1))
			})
		}), 5, k)
	}
}

func TestAColdLoopIsGivenFewStages(t *testing.T) {
	stages := func(advise func(spagen.Cond) spagen.Cond, usual int) int {
		m := spagen.NewModule()
		f := m.Func("f")
		p, n := spagen.PtrParam[spagen.F32x4](f, "p"), spagen.Param[spagen.I32](f, "n")
		f.If(advise(n.Cgti(1)), func() {
			f.Loop(n, func(l *spagen.Loop) {
				if usual > 0 {
					l.UsualTrip(usual)
				}
				x := p.Walk(l, 1).Load(0)
				p.Walk(l, 1).Store(0, x.Fm(x).Fm(x).Fa(x))
			})
		})
		build, err := m.Compile()
		require.NoError(t, err)
		return build.Funcs[0].Loops[0].Stages
	}
	hot := stages(spagen.Cond.Likely, 0)
	assert.GreaterOrEqual(t, hot, 5)
	assert.Less(t, stages(spagen.Cond.Unlikely, 0), hot)
	assert.LessOrEqual(t, stages(spagen.Cond.Likely, 1), 2)
}

func TestTripCountsThatContradictAreAnError(t *testing.T) {
	_, err := doWhile(func(l *spagen.Loop, c spagen.Cond) spagen.Cond {
		l.MinTrip(4)
		l.MaxTrip(3)
		return c
	}).Compile()
	assert.ErrorContains(t, err, "at least 4 trips and at most 3")
}
