package vec_test

import (
	"encoding/binary"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
)

// Two loops in an outer one each add to an array, and the two lie end to end. Short
// constant counts leave straight code, in which the compiler is freest to reorder.
func TestArraysOfTwoLoopsMayLieEndToEnd(t *testing.T) {
	const base, steps = 0x10000, 5
	for _, c := range []struct{ n, strideA, strideB int }{{6, 1, 1}, {1, 1, 1}, {9, 1, 1}, {3, 2, 1}, {5, 1, 2}, {2, 19, 1}, {0, 1, 1}} {
		m := spagen.NewModule()
		f := m.Func("f")
		a, b := spagen.PtrParam[spagen.I32](f, "a", f.MemGroup("a")), spagen.PtrParam[spagen.I32](f, "b", f.MemGroup("b"))
		count, n := spagen.Param[spagen.I32](f, "n"), 7
		if c.n > 0 {
			a, count, n = a.Aligned(), f.I32(int32(c.n)), c.n
		}
		f.Loop(spagen.Param[spagen.I32](f, "steps"), func(*spagen.Loop) {
			add := func(p spagen.Ptr[spagen.I32], stride int, by float64) {
				vec.For(count, func(_ *vec.Loop, i vec.Index) {
					vec.Store(p, i.Times(stride), vec.Load(p, i.Times(stride)).Add(vec.Const[spagen.I32](by)))
				})
			}
			add(a, c.strideA, 1)
			add(b, c.strideB, 2)
		})
		object, err := m.Object()
		require.NoError(t, err)
		code, err := sim.Load(object)
		require.NoError(t, err)

		second := (n-1)*c.strideA + 1
		want, got := make([]int32, 64), make([]int32, 64)
		for i := range n {
			want[i*c.strideA], want[second+i*c.strideB] = steps, 2*steps
		}
		machine := sim.New(code, sim.Config{})
		_, err = machine.Call("f", isa.Quad{base}, isa.Quad{base + 4*uint32(second)}, isa.Quad{uint32(n)}, isa.Quad{steps})
		require.NoError(t, err)
		_, err = binary.Decode(machine.Read(base, 4*64), binary.BigEndian, got)
		require.NoError(t, err)
		require.Equal(t, want, got, "%+v", c)
	}
}

// cyclesFor is what out[i] = x[i]*2 takes for each further element, with out so many bytes after x.
func cyclesFor(t *testing.T, code *sim.Program, x, distance uint32) float64 {
	const n = 512
	var cycles [2]uint64
	for i := range cycles {
		r, err := sim.New(code, sim.Config{}).Call("f", isa.Quad{x + distance}, isa.Quad{x}, isa.Quad{uint32(n << i)})
		require.NoError(t, err)
		cycles[i] = r.Cycles
	}
	return float64(cycles[1]-cycles[0]) / n
}

func TestArraysWithoutGroupsAreQuickUnlessTheyOverlap(t *testing.T) {
	m := spagen.NewModule()
	f := m.Func("f")
	out, x := spagen.PtrParam[spagen.F32](f, "out"), spagen.PtrParam[spagen.F32](f, "x")
	vec.For(spagen.Param[spagen.I32](f, "n"), func(_ *vec.Loop, i vec.Index) {
		vec.Store(out, i, vec.Load(x, i).Mul(vec.Const[spagen.F32](2)))
	})
	object, err := m.Object()
	require.NoError(t, err)
	code, err := sim.Load(object)
	require.NoError(t, err)
	for _, c := range []struct{ x, distance uint32 }{{0x10000, 0x8000}, {0x10000, 0}, {0x10004, 0x8008}, {0x10004, 0}} {
		assert.LessOrEqual(t, cyclesFor(t, code, c.x, c.distance), 2.0, "%#x", c)
	}
	assert.Greater(t, cyclesFor(t, code, 0x10000, 4), 8.0, "each trip needs the one before")
	assert.Greater(t, cyclesFor(t, code, 0x10000, isa.LocalStoreSize+4), 8.0, "addresses wrap")
}

// Users' tests have a twin, which checks the alignment of vectors and the promises of groups.
func TestTheTwinFindsNothingAmiss(t *testing.T) {
	m := spagen.NewModule()
	f := m.Func("f")
	array := func(name string) spagen.Ptr[spagen.I16] { return spagen.RestrictParam[spagen.I16](f, name) }
	dense, sparse, scattered, x, n := array("dense"), array("sparse"), array("scattered"), array("x"), spagen.Param[spagen.I32](f, "n")
	vec.For(n, func(_ *vec.Loop, i vec.Index) { vec.Store(dense, i, vec.Load(x, i)) })
	vec.For(n, func(l *vec.Loop, i vec.Index) {
		k := vec.Load(x, i)
		l.If(k.Ge(vec.Const[spagen.I16](0)), func() {
			vec.Store(sparse, i, vec.Gather(l, x, k))
			vec.Scatter(l, scattered, k, vec.Convert[spagen.I16](i.Expr()))
		})
	})
	var object simtest.Object
	var err error
	object.Code, err = m.Object()
	require.NoError(t, err)
	m.Level = 0
	object.Twin, err = m.Object()
	require.NoError(t, err)
	for skew := 0; skew < 16; skew += 2 {
		x := []int16{2, -30000, 0, -1, 2, 9, 9, 9, 9, 1}
		dense, sparse, scattered := make([]int16, 10), make([]int16, 10), make([]int16, 10)
		simtest.Call(t, object, "f", dense, sparse, scattered, x, len(x),
			simtest.Misalign(dense, skew), simtest.Misalign(sparse, 14-skew), simtest.Misalign(x, skew/4*2))
		assert.Equal(t, [][]int16{x, {0, 0, 2, 0, 0, 1, 1, 1, 1, -30000}, {2, 9, 4, 0, 0, 0, 0, 0, 0, 8}}, [][]int16{dense, sparse, scattered})
	}
}
