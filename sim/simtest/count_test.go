package simtest_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
)

// brokenCounts lists each n up to 6 for which the twin finds f(p, n) to break a count.
func brokenCounts(t *testing.T, object simtest.Object, from int) (broken []int) {
	t.Helper()
	for n := from; n <= 6; n++ {
		_, err := simtest.Try(object, "f", make([]int32, 4), n)
		if fault, is := errors.AsType[*sim.Fault](err); is && fault.Kind == simtest.BrokenCount {
			broken = append(broken, n)
		} else {
			require.NoError(t, err, n)
		}
	}
	return broken
}

func TestTheTwinHoldsTextToItsCounts(t *testing.T) {
	const inner = "inner: ai x, x, -1; brnz x, inner : $mintrip<2>, $maxtrip<4>\n"
	for name, c := range map[string]struct {
		body string
		want []int
	}{
		"at the function's start": {"loop: ai n, n, -1; brnz n, loop : $mintrip<2>, $maxtrip<4>", []int{1, 5, 6}},
		"a test at the top":       {"loop: brz n, end; ai n, n, -1; br loop : $maxtrip<4>\nend:", []int{5, 6}},
		"each run by itself":      {"il y, 3; outer: mov x, n; " + inner + "ai y, y, -1; brnz y, outer", []int{1, 5, 6}},
		"a short run first":       {"il y, 2; outer: sf x, y, n; ai x, x, 2; " + inner + "ai y, y, -1; brnz y, outer", []int{1, 4, 5, 6}},
		"an outer loop":           {"outer: il x, 3; " + inner + "ai n, n, -1; brnz n, outer : $maxtrip<5>", []int{6}},
		"two loops at one label":  {"il x, 3; outer: " + inner + "il x, 3; ai n, n, -1; brnz n, outer", nil},
		"a cycle with two ways in": {
			"andi y, n, 1; brz y, last; first: il x, 3; " + inner + "last: ai n, n, -1; brnz n, first", nil,
		},
	} {
		object := simtest.Object{Code: translate(t, 2, c.body), Twin: translate(t, 0, c.body)}
		assert.Equal(t, c.want, brokenCounts(t, object, 1), name)
	}
}

func built(t *testing.T, body func(f *spagen.Func, p spagen.Ptr[spagen.I32], n spagen.I32)) (object simtest.Object) {
	t.Helper()
	for level, code := range map[int]*[]byte{0: &object.Twin, 2: &object.Code} {
		m := spagen.NewModule()
		m.Level = level
		f := m.Func("f")
		body(f, spagen.PtrParam[spagen.I32](f, "p"), spagen.Param[spagen.I32](f, "n"))
		var err error
		*code, err = m.Object()
		require.NoError(t, err)
	}
	return object
}

func TestACountOfZeroIsCaughtBeforeTheLoopRunsAway(t *testing.T) {
	object := built(t, func(f *spagen.Func, p spagen.Ptr[spagen.I32], n spagen.I32) {
		f.Loop(n, func(l *spagen.Loop) {
			l.MinTrip(1)
			p.Store(0, l.Index())
		})
	})
	assert.Equal(t, []int{-1, 0}, brokenCounts(t, object, -1))
	_, err := simtest.Try(object, "f", make([]int32, 4), 0)
	assert.ErrorContains(t, err, "count_test.go")
	assert.ErrorContains(t, err, "count is 0, but it promised at least 1")
}

func TestEachCallCountsItsOwnTrips(t *testing.T) {
	object := built(t, func(f *spagen.Func, p spagen.Ptr[spagen.I32], n spagen.I32) {
		f.Loop(n, func(l *spagen.Loop) {
			l.MaxTrip(4)
			// The way past the call leads to the address that the call returns to.
			f.If(n.Gt(f.I32(2)), func() { f.Call(f, p, n.Ai(-1)) })
		})
	})
	assert.Equal(t, []int{5, 6}, brokenCounts(t, object, 0))
}

func TestAJumpToWhereARecursiveCallReturnsEndsNoRun(t *testing.T) {
	object := built(t, func(f *spagen.Func, p spagen.Ptr[spagen.I32], n spagen.I32) {
		f.Loop(f.I32(2), func(*spagen.Loop) {
			call, after := f.NewLabel("call"), f.NewLabel("after")
			address := func(l *spagen.Label, name string) spagen.U32 {
				return spagen.Addr[spagen.U8](f, f.LabelSymbol(l, name)).Addr()
			}
			f.GotoAddress(spagen.Select(n.Gt(f.I32(0)), address(call, "f.call"), address(after, "f.after")), call, after)
			f.Place(call)
			f.Call(f, p, n.Ai(-1))
			f.Place(after)
		})
	})
	assert.Empty(t, brokenCounts(t, object, 0))
}
