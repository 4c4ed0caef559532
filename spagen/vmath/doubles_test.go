package vmath_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/spagen"
	. "github.com/spagen/spu/spagen/vmath"
)

// double is a function of doubles. Go's own result stands for special values, and math/big's,
// if there is one, for the others.
type double struct {
	name           string
	vector, scalar body
	want           func(a, b float64) float64
	precise        func(a, b *big.Float) *big.Float
	ulps           float64
}

func doubles() []double {
	type (
		V = spagen.F64x2
		S = spagen.F64
		B = *big.Float
	)
	first := func(f func(float64) float64) func(a, b float64) float64 {
		return func(a, _ float64) float64 { return f(a) }
	}
	return []double{
		{"Recip", one(Recip[V]), one(Recip[S]), func(a, _ float64) float64 { return 1 / a }, func(a, _ B) B { return a.Quo(precise(1), a) }, 1},
		{"Div", two(Div[V]), two(Div[S]), func(a, b float64) float64 { return a / b }, func(a, b B) B { return a.Quo(a, b) }, 1},
		{"Sqrt", one(Sqrt[V]), one(Sqrt[S]), first(math.Sqrt), func(a, _ B) B { return a.Sqrt(a) }, 0.51},
		{"Rsqrt", one(Rsqrt[V]), one(Rsqrt[S]), func(a, _ float64) float64 { return 1 / math.Sqrt(a) }, func(a, _ B) B { return a.Quo(precise(1), a.Sqrt(a)) }, 0.51},
		{"Floor", one(Floor[V]), one(Floor[S]), first(math.Floor), nil, 0},
		{"Ceil", one(Ceil[V]), one(Ceil[S]), first(math.Ceil), nil, 0},
		{"Trunc", one(Trunc[V]), one(Trunc[S]), first(math.Trunc), nil, 0},
		{"CopySign", two(CopySign[V]), two(CopySign[S]), math.Copysign, nil, 0},
	}
}

func precise(x float64) *big.Float { return new(big.Float).SetPrec(100).SetFloat64(x) }

// doubleArguments gives every pair of some special numbers, and then random ones.
func doubleArguments() (a, b []float64) {
	var special []float64
	for _, x := range []float64{
		0, 5e-324, 0x1p-1040, 0x1p-1022, 0x1.8p-1022, 0.5, 1 - 0x1p-53, 1, 1 + 0x1p-52, 2 - 0x1p-52, 3, 4 - 0x1p-51, 9, 1<<20 - 0.5, 1<<21 + 0.5,
		1<<52 - 0.5, 1 << 52, 0x1p1023, math.MaxFloat64, math.Inf(1), math.NaN(), math.Float64frombits(0x7ff<<52 | 1),
	} {
		special = append(special, x, math.Copysign(x, -1))
	}
	for i := range len(special) * len(special) {
		a, b = append(a, special[i/len(special)]), append(b, special[i%len(special)])
	}
	random := rand.New(rand.NewPCG(11, 12))
	for i := range *samples / 8 {
		draw := func() float64 {
			if i%2 == 0 {
				return math.Float64frombits(random.Uint64())
			}
			return math.Ldexp(2*random.Float64()-1, random.IntN(64)-4)
		}
		a, b = append(a, draw()), append(b, draw())
	}
	return a, b
}

func flushed(x float64) float64 {
	if math.Abs(x) < 0x1p-1022 {
		return math.Copysign(0, x)
	}
	return x
}

func TestErrorsOfDoubles(t *testing.T) {
	a, b := doubleArguments()
	for _, d := range doubles() {
		worst, results, alone := 0.0, run[float64](compile(t, 2, d.vector), a, b), run[uint64](compile(t, 0, d.scalar), a[:2000], b[:2000])
		for i, got := range results {
			x, y := flushed(a[i]), flushed(b[i])
			switch d.name {
			case "CopySign":
				x = a[i]
			case "Div":
			default:
				y = 1
			}
			want := d.want(x, y)
			if i%2 == 0 && i < len(alone) && alone[i] != math.Float64bits(got) {
				t.Fatalf("%s(%v, %v) is %#x alone, and %v in a vector", d.name, a[i], b[i], alone[i], got)
			}
			if d.precise == nil || want == 0 || math.IsInf(want, 0) || math.IsNaN(want) || math.IsInf(got, 0) || math.IsNaN(got) {
				if math.Float64bits(got) != math.Float64bits(want) && (!math.IsNaN(got) || !math.IsNaN(want)) {
					t.Fatalf("%s(%v, %v) = %v, want %v", d.name, a[i], b[i], got, want)
				}
				continue
			}
			truth := d.precise(precise(x), precise(y))
			ulp := max(truth.MantExp(nil)-53, -1074)
			off, _ := truth.SetMantExp(truth.Sub(truth, precise(got)), -ulp).Float64()
			worst = max(worst, math.Abs(off))
		}
		t.Logf("%s: %.4f ulps", d.name, worst)
		assert.LessOrEqual(t, worst, d.ulps, d.name)
	}
}
