package vec_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
	"github.com/spagen/spu/spagen/vmath"
)

// The SPU's doubles are IEEE's, so Go itself is their reference.
func TestDoubles(t *testing.T) {
	type F64 = spagen.F64
	m := spagen.NewModule()
	f := m.Func("f")
	x, roots, kept := spagen.RestrictParam[F64](f, "x"), spagen.RestrictParam[F64](f, "roots"), spagen.RestrictParam[F64](f, "kept")
	ints, singles := spagen.RestrictParam[spagen.I32](f, "ints"), spagen.RestrictParam[spagen.F32](f, "singles")
	table, sum := spagen.RestrictParam[F64](f, "table"), spagen.NewVar(f.F64(0.1))
	vec.For(spagen.Param[spagen.I32](f, "n"), func(l *vec.Loop, i vec.Index) {
		v, whole := vec.Load(x, i), vec.Load(ints, i)
		vec.Store(roots, i, vec.Map(vmath.Sqrt, vec.Convert[F64](vec.Convert[spagen.U32](whole))))
		l.If(v.Ge(vec.Const[F64](-500)), func() {
			looked := vec.Gather(l, table, whole.And(vec.Const[spagen.I32](3)))
			vec.Store(kept, i.Times(2), v.MulAdd(looked, vec.Convert[F64](whole)))
			vec.Store(ints, i, vec.Convert[spagen.I32](v))
			vec.Store(singles, i, vec.Convert[spagen.F32](vec.Convert[F64](vec.Load(singles, i)).Sub(v)))
			vec.Reduce(l, sum, vec.Sum, v)
		})
	})
	f.Return(sum.Get())
	object, err := m.Object()
	require.NoError(t, err)

	random, factors := rand.New(rand.NewPCG(3, 4)), []float64{0.1, -3, 1e100, 0}
	for n := 1; n < 24; n++ {
		x, roots, kept, ints, singles := make([]float64, n), make([]float64, n), make([]float64, 2*n), make([]int32, n), make([]float32, n)
		for i := range x {
			x[i], ints[i], singles[i] = random.NormFloat64()*1000, int32(random.Uint32()), random.Float32()
		}
		x[n/2] = math.NaN()
		wantRoots, wantKept, wantInts, wantSingles, wantSum := slices.Clone(roots), slices.Clone(kept), slices.Clone(ints), slices.Clone(singles), 0.1
		for i, v := range x {
			if wantRoots[i] = math.Sqrt(float64(uint32(ints[i]))); v >= -500 {
				wantKept[2*i], wantInts[i] = math.FMA(v, factors[ints[i]&3], float64(ints[i])), int32(v)
				wantSingles[i], wantSum = float32(float64(singles[i])-v), wantSum+v
			}
		}
		r := simtest.Call(t, simtest.Object{Code: object}, "f", x, roots, kept, ints, singles, factors, n,
			simtest.Misalign(x, n%2*8), simtest.Misalign(roots, n/2%2*8), simtest.Misalign(kept, n/4%2*8))
		assert.Equal(t, []any{wantRoots, wantKept, wantInts, wantSingles, wantSum}, []any{roots, kept, ints, singles, simtest.Value[float64](r)}, "n = %d", n)
	}
}

func TestMapChangesTypesAndTakesManyArguments(t *testing.T) {
	m := spagen.NewModule()
	f := m.Func("f")
	halves, points := spagen.RestrictParam[spagen.U16](f, "halves"), spagen.RestrictParam[spagen.F32](f, "points")
	vec.For(f.I32(2), func(_ *vec.Loop, i vec.Index) {
		at := func(k int) vec.Index { return i.Times(3).Plus(k) }
		x, y, z := vec.Load(points, at(0)), vec.Load(points, at(1)), vec.Load(points, at(2))
		for k := range 3 {
			unit := vec.MapN(func(v []spagen.F32x4) spagen.F32x4 { return vmath.Vec3[spagen.F32x4](v).Normalize()[k] }, x, y, z)
			vec.Store(halves, at(k), vec.Convert[spagen.U16](vec.Map(vmath.ToHalf, unit)))
		}
	})
	got := make([]uint16, 6)
	run(m, "f", got, []float32{0, -7, 0, 3, 0, 4})
	assert.Equal(t, []uint16{0, 0xbc00, 0, 0x38cd, 0, 0x3a66}, got)
}

func TestBothArmsStoringNeedNoMask(t *testing.T) {
	at := index{i: 1}
	positive := &expr{op: "gt", kind: f32, args: []*expr{load(f32, 0, at), {op: "const"}}}
	p := over(f32, statement{
		op: "if", value: positive,
		body: []statement{store(1, at, load(f32, 0, at))}, otherwise: []statement{store(1, at, plus(load(f32, 0, at), 1))},
	})
	mustWork(t, p)
	p.arrays[0].aligned, p.arrays[1].aligned = true, true
	assert.Equal(t, 3, kernels(t, p)[0].Written.Odd, "a load, a store and the branch")
}
