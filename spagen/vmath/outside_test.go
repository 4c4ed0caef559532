package vmath_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// What the manual says of exact results, and of arguments outside each domain.
func TestEdgesOfDomains(t *testing.T) {
	type edge struct{ a, b, least, most float64 }
	const huge, pi = 0x1.fffffep128, math.Pi
	is := func(a, b, want float64) edge { return edge{a, b, want, want} }
	near := func(a, b, want, by float64) edge { return edge{a, b, want - by, want + by} }
	minusZero := math.Copysign(0, -1)
	edges := map[string][]edge{
		"Recip": {is(1, 0, 1), is(-0.125, 0, -8), is(0, 0, huge), is(minusZero, 0, -huge), is(0x1p126, 0, 0)},
		"Div":   {is(0, 5, 0), is(0, 0, 0), is(1, 0, huge), is(-1, 0, -huge), is(1, huge, 0), is(6, 3, 2-0x1p-23), near(0x1p-120, 0x1p-120, 1, 0x1p-12)},
		"Sqrt":  {is(0, 0, 0), is(4, 0, 2-0x1p-23), {-4, 0, -huge, -1}, near(0x1p-126, 0, 0x1p-63, 0x1p-75), near(huge, 0, math.Sqrt(huge), 0x1p43)},
		"Rsqrt": {is(0, 0, huge), {-4, 0, 0.1, huge}},
		"Cbrt":  {is(0, 0, 0), near(-huge, 0, -0x1p43, 0x1p22)},
		"Floor": {is(0, 0, 0), is(minusZero, 0, 0), is(-huge, 0, -huge), is(0.5-1<<23, 0, -1<<23), is(1<<23-0.5, 0, 1<<23-1), is(1<<23+1, 0, 1<<23+1)},
		"Ceil":  {is(0, 0, 0), is(huge, 0, huge), is(0.5-1<<23, 0, 1-1<<23), is(1<<23-0.5, 0, 1<<23)},
		"Round": {is(0.5-0x1p-25, 0, 0), is(-2.5, 0, -3), is(1<<23-0.5, 0, 1<<23), is(huge, 0, huge)},
		"Mod":   {is(6, 3, 0), is(-7, 3, -1), is(7, -3, 1), is(5, 0, 5), is(0, 5, 0)},
		"Sin":   {is(0, 0, 0), near(1e-20, 0, 1e-20, 1e-26), near(6e6, 0, math.Sin(6e6), 1e-3), near(-6e6, 0, math.Sin(-6e6), 1e-3)},
		"Cos":   {is(0, 0, 1), near(6e6, 0, math.Cos(6e6), 1e-3)},
		"Tan":   {is(0, 0, 0), near(3e6, 0, math.Tan(3e6), 1e-2)},
		"Asin":  {is(0, 0, 0), near(1+0x1p-21, 0, pi/2, 0.01), near(-1-0x1p-21, 0, -pi/2, 0.01)},
		"Acos":  {is(1, 0, 0), near(1+0x1p-21, 0, 0, 0.01), near(-1-0x1p-21, 0, pi, 0.01)},
		"Atan":  {is(0, 0, 0), near(huge, 0, pi/2, 1e-6), near(-huge, 0, -pi/2, 1e-6)},
		"Atan2": {
			is(0, 0, 0), is(0, 1, 0), near(1, 0, pi/2, 1e-6), near(-1, 0, -pi/2, 1e-6), near(0, -1, pi, 1e-6), near(minusZero, -1, -pi, 1e-6),
			near(0, minusZero, pi, 1e-6), near(huge, 1e38, pi/2, 1e-6), near(0x1p-125, 0x1p-125, pi/4, 0x1p-12),
		},
		"Exp2":     {is(0, 0, 1), is(10, 0, 1024), is(-126, 0, 0x1p-126), is(-127, 0, 0), is(-huge, 0, 0), near(huge, 0, 0x1p128, 0x1p108)},
		"Exp":      {is(0, 0, 1), is(-89, 0, 0), is(-huge, 0, 0), is(90, 0, huge), is(1e5, 0, huge), is(huge, 0, huge)},
		"Log2":     {is(1, 0, 0), is(1024, 0, 10), is(0.125, 0, -3), is(0, 0, -127), near(huge, 0, 129, 1e-4)},
		"Log":      {is(1, 0, 0), near(0, 0, -88, 0.1)},
		"Log10":    {is(1, 0, 0), near(0, 0, -38, 0.3)},
		"Pow":      {is(2, 10, 1024), is(-2, 3, -8), is(-2, -2, 0.25), is(1, 1e30, 1), is(0, 0, 1), is(-7, 0, 1), is(0, 0.01, 0), is(0, -1, huge), is(10, 1e3, huge), is(10, -1e3, 0)},
		"Tanh":     {is(0, 0, 0), is(10, 0, 1), is(-huge, 0, -1), near(0x1p-120, 0, 0x1p-120, 0x1p-132)},
		"FastSqrt": {is(0, 0, 0), {-4, 0, -huge, -1}},
		"FastExp":  {is(0, 0, 1), is(-1e3, 0, 0), near(1e3, 0, 0x1p128, 0x1p116)},
		"FastPow":  {is(0, 0, 1), is(1, 5, 1), near(0, 1/2.2, 0, 1e-15)},
	}
	all := singles()
	for name, list := range edges {
		i := slices.IndexFunc(all, func(s single) bool { return s.name == name })
		require.GreaterOrEqual(t, i, 0, name)
		k := compile(t, 0, all[i].vector)
		for _, e := range list {
			got := value(run[float32](k, []float32{spuSingle(e.a)}, []float32{spuSingle(e.b)})[0])
			assert.True(t, e.least <= got && got <= e.most, "%s(%v, %v) = %v, want %v to %v", name, e.a, e.b, got, e.least, e.most)
		}
	}
}

// spuSingle undoes value.
func spuSingle(x float64) float32 {
	if math.Abs(x) > math.MaxFloat32 {
		return math.Float32frombits(math.Float32bits(float32(x/2)) + 1<<23)
	}
	return float32(x)
}

// Callers hand these results to Asin and Sqrt, or use them as weights.
func TestResultsThatCannotPassOne(t *testing.T) {
	peaks := map[string][]float32{"Sin": {math.Pi / 2, -math.Pi / 2, 21 * math.Pi / 2}, "Cos": {1e-3, math.Pi}, "Exp": {-1e-7}, "Exp2": {-1e-7}, "Tanh": {8.99}}
	for _, s := range singles() {
		var around []float32
		for _, x := range peaks[s.name] {
			for i := range uint32(4096) {
				around = append(around, math.Float32frombits(math.Float32bits(x)+(i-2048)*5))
			}
		}
		if around != nil {
			results := run[float32](compile(t, 0, s.vector), around, nil)
			assert.LessOrEqual(t, max(slices.Max(results), -slices.Min(results)), float32(1), s.name)
		}
	}
}
