package libm

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim/simtest"
)

func library(t *testing.T) simtest.Object {
	code, err := os.ReadFile("spu/vmath.o")
	require.NoError(t, err)
	return simtest.Object{Code: code}
}

// The tests of vmath measure the errors. This one sees that each name has its function.
func TestBothFormsOfEachFunction(t *testing.T) {
	object := library(t)
	x, y := [4]float32{0.3, 0.5, 0.625, 0.9}, [4]float32{0.2, -1.5, 2, 0.7}
	check := func(name string, want func(x, y float64) float64, args ...[4]float32) {
		names := []string{name}
		if slices.Contains(strings.Fields("recip sqrt rsqrt sin cos exp exp2 log log2 div pow"), name) {
			names = append(names, "fast_"+name)
		}
		for _, name := range names {
			var vectors, arrays []any
			for _, a := range args {
				vectors, arrays = append(vectors, a), append(arrays, [][4]float32{a, a, a})
			}
			r := simtest.Call(t, object, "vmath_"+name, vectors...)
			got, out := simtest.Value[[4]float32](r), make([][4]float32, 3)
			simtest.Call(t, object, "vmath_"+name+"_array", append(append([]any{out}, arrays...), 2)...)
			assert.Equal(t, [][4]float32{got, got, {}}, out, name)
			for i := range got {
				assert.InDelta(t, want(float64(x[i]), float64(y[i])), got[i], 3e-3, name)
			}
		}
	}
	for name, want := range map[string]func(float64) float64{
		"recip": func(x float64) float64 { return 1 / x }, "rsqrt": func(x float64) float64 { return 1 / math.Sqrt(x) },
		"sqrt": math.Sqrt, "cbrt": math.Cbrt, "floor": math.Floor, "ceil": math.Ceil, "trunc": math.Trunc, "round": math.Round,
		"sin": math.Sin, "cos": math.Cos, "tan": math.Tan, "tanh": math.Tanh, "asin": math.Asin, "acos": math.Acos, "atan": math.Atan,
		"exp": math.Exp, "exp2": math.Exp2, "log": math.Log, "log2": math.Log2, "log10": math.Log10,
	} {
		check(name, func(x, _ float64) float64 { return want(x) }, x)
	}
	for name, want := range map[string]func(x, y float64) float64{
		"div": func(x, y float64) float64 { return x / y }, "mod": math.Mod, "pow": math.Pow, "atan2": math.Atan2, "copysign": math.Copysign,
	} {
		check(name, want, x, y)
	}
}

func TestOtherTypes(t *testing.T) {
	object := library(t)
	assert.Equal(t, [2]float64{2, -1.0 / 3}, simtest.Value[[2]float64](simtest.Call(t, object, "vmath_div_f64", [2]float64{6, -1}, [2]float64{3, 3})))
	assert.Equal(t, [4]int32{1, -1, 0, 7}, simtest.Value[[4]int32](simtest.Call(t, object, "vmath_rem_i32", [4]int32{7, -7, 6, 7}, [4]int32{3, 3, 3, 0})))
	assert.Equal(t, [4]uint32{0x3c00, 0xc000, 0, 0x7c00}, simtest.Value[[4]uint32](simtest.Call(t, object, "vmath_to_half", [4]float32{1, -2, 0, 1e5})))
}
