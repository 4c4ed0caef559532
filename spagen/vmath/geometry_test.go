package vmath_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	. "github.com/spagen/spu/spagen/vmath"
)

// The inputs are small whole numbers, so that only the normalised vectors are inexact.
func TestGeometryMatchesGo(t *testing.T) {
	m := spagen.NewModule()
	f := m.Func("f")
	out, in := spagen.NewVar(spagen.RestrictParam[floats](f, "out")), spagen.RestrictParam[floats](f, "in")
	var a, b Mat4[floats]
	for i := range 16 {
		a[i/4][i%4], b[i/4][i%4] = in.Load(i), in.Load(16+i)
	}
	u, v := Vec3[floats](b[0][:3]), Vec3[floats](b[1][:3])
	product, whole, point, direction := a.Mul(b), a.Transform(b[0]), a.TransformPoint(u), a.TransformDirection(u)
	cross, unit, quick, unit4 := u.Cross(v), u.Normalize(), u.FastNormalize(), b[0].Normalize()
	for _, results := range [][]floats{
		product[0][:], product[1][:], product[2][:], product[3][:], whole[:], point[:], direction[:],
		{u.Dot(v), b[0].Dot(b[1])}, cross[:], unit[:], unit4[:], quick[:],
	} {
		for _, r := range results {
			spagen.Advance(out, 1).Store(0, r)
		}
	}
	object, err := m.Object()
	require.NoError(t, err)

	random, numbers, got := rand.New(rand.NewPCG(17, 18)), make([][4]float32, 32), make([][4]float32, 41)
	for i := range 4 * len(numbers) {
		if i%4 > 0 || i < 4*16 { // in the first lane, b is zero
			numbers[i/4][i%4] = float32(random.IntN(41) - 20)
		}
	}
	simtest.Call(t, simtest.Object{Code: object}, "f", got, numbers)
	for lane := range 4 {
		for i, want := range geometry(func(matrix, row, column int) float64 { return float64(numbers[16*matrix+4*row+column][lane]) }) {
			tolerance := 3e-7
			if i >= len(got)-3 {
				tolerance = 0x1p-12
			}
			assert.InDelta(t, want, got[i][lane], tolerance, "result %d in lane %d", i, lane)
		}
	}
}

func geometry(at func(matrix, row, column int) float64) (want []float64) {
	sum := func(n int, term func(k int) float64) (total float64) {
		for k := range n {
			total += term(k)
		}
		return total
	}
	each := func(n int, result func(i int) float64) {
		for i := range n {
			want = append(want, result(i))
		}
	}
	u, v := func(k int) float64 { return at(1, 0, k) }, func(k int) float64 { return at(1, 1, k) }
	row := func(i, n int) float64 { return sum(n, func(k int) float64 { return at(0, i, k) * u(k) }) }
	each(16, func(i int) float64 { return sum(4, func(k int) float64 { return at(0, i/4, k) * at(1, k, i%4) }) })
	each(4, func(i int) float64 { return row(i, 4) })
	each(3, func(i int) float64 { return row(i, 3) + at(0, i, 3) })
	each(3, func(i int) float64 { return row(i, 3) })
	each(2, func(i int) float64 { return sum(3+i, func(k int) float64 { return u(k) * v(k) }) })
	want = append(want, u(1)*v(2)-u(2)*v(1), u(2)*v(0)-u(0)*v(2), u(0)*v(1)-u(1)*v(0))
	for _, n := range []int{3, 4, 3} {
		each(n, func(i int) float64 {
			return u(i) / max(math.Sqrt(sum(n, func(k int) float64 { return u(k) * u(k) })), 1)
		})
	}
	return want
}
