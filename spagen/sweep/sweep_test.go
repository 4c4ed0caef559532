package sweep_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/sweep"
)

func sums(table io.Writer, accumulators ...int) sweep.Family[int] {
	const vectors = 480
	return sweep.Family[int]{
		Name: "sum", Params: accumulators, Elements: vectors, Table: table,
		Args: func(int) []any { return []any{make([]float32, 4*vectors), vectors} },
		Build: func(f *spagen.Func, n int) {
			x, sum := spagen.PtrParam[spagen.F32x4](f, "x"), spagen.NewAccumulator(f.F32x4(0), n, spagen.F32x4.Add)
			f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
				l.Unroll(n)
				sum.Update(x.Walk(l, 1).Load(0).Add)
			})
			f.Return(sum.Total())
		},
	}
}

func TestEmitsTheFastestThatFits(t *testing.T) {
	variants, err := sums(nil, 1, 2, 4).Measure(2, isa.Cell)
	require.NoError(t, err)
	assert.InDelta(t, 6, variants[0].Cycles, 0.5, "one accumulator waits for each fa")
	for i, v := range variants[1:] {
		assert.Less(t, v.Cycles, variants[i].Cycles)
		assert.Greater(t, v.Bytes, variants[i].Bytes)
		assert.Greater(t, v.Registers, v.Param)
	}

	for limit, want := range map[int]int{0: 2, variants[2].Bytes: 2, variants[2].Bytes - 1: 1} {
		var table strings.Builder
		m := spagen.NewModule()
		sums(&table, 1, 2, 4).Emit(m, limit)
		object, err := m.Object()
		require.NoError(t, err)
		program, err := sim.Load(object)
		require.NoError(t, err)
		assert.EqualValues(t, variants[want].Bytes, program.Size())
		assert.Contains(t, strings.Split(table.String(), "\n")[1+want], "emitted")
	}
}

func TestUsesTheFinalLevel(t *testing.T) {
	tableAt := func(level int) string {
		var table strings.Builder
		m := spagen.NewModule()
		sums(&table, 1).Emit(m, 0)
		m.Level = level
		_, err := m.Compile()
		require.NoError(t, err)
		return table.String()
	}
	assert.NotEqual(t, tableAt(0), tableAt(2))
}

func TestFailures(t *testing.T) {
	faulty := sums(io.Discard, 2)
	faulty.Args = func(int) []any { return []any{"text"} }
	for want, family := range map[string]sweep.Family[int]{
		"no variant of sum fits in 8 bytes": sums(io.Discard, 1),
		"with 0:\nsweep_test.go:":           sums(io.Discard, 1, 0),
		"with 2:\nsum: argument 1":          faulty,
		"a family needs":                    sums(io.Discard),
	} {
		m := spagen.NewModule()
		family.Emit(m, 8)
		_, err := m.Compile()
		assert.ErrorContains(t, err, want)
		assert.Regexp(t, `^sweep_test.go:\d+:10: error`, err, "at Emit, not at Compile")
	}
}
