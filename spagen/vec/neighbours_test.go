package vec_test

import (
	"encoding/binary"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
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
