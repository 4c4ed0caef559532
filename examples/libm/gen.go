//go:build ignore

// This program generates the library.
package main

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vmath"
)

type (
	floats  = spagen.F32x4
	doubles = spagen.F64x2
)

func main() {
	m := spagen.NewModule()
	for _, f := range []struct {
		name string
		of   func(floats) floats
	}{
		{"recip", vmath.Recip[floats]}, {"sqrt", vmath.Sqrt[floats]}, {"rsqrt", vmath.Rsqrt[floats]}, {"cbrt", vmath.Cbrt[floats]},
		{"floor", vmath.Floor[floats]}, {"ceil", vmath.Ceil[floats]}, {"trunc", vmath.Trunc[floats]}, {"round", vmath.Round[floats]},
		{"sin", vmath.Sin[floats]}, {"cos", vmath.Cos[floats]}, {"tan", vmath.Tan[floats]}, {"tanh", vmath.Tanh[floats]},
		{"asin", vmath.Asin[floats]}, {"acos", vmath.Acos[floats]}, {"atan", vmath.Atan[floats]},
		{"exp", vmath.Exp[floats]}, {"exp2", vmath.Exp2[floats]},
		{"log", vmath.Log[floats]}, {"log2", vmath.Log2[floats]}, {"log10", vmath.Log10[floats]},
		{"fast_recip", vmath.FastRecip[floats]}, {"fast_sqrt", vmath.FastSqrt[floats]}, {"fast_rsqrt", vmath.FastRsqrt[floats]},
		{"fast_sin", vmath.FastSin[floats]}, {"fast_cos", vmath.FastCos[floats]},
		{"fast_exp", vmath.FastExp[floats]}, {"fast_exp2", vmath.FastExp2[floats]},
		{"fast_log", vmath.FastLog[floats]}, {"fast_log2", vmath.FastLog2[floats]},
	} {
		unary(m, f.name, f.of)
	}
	binary(m, "div", vmath.Div[floats], "a", "b")
	binary(m, "mod", vmath.Mod[floats], "x", "y")
	binary(m, "pow", vmath.Pow[floats], "x", "y")
	binary(m, "atan2", vmath.Atan2[floats], "y", "x")
	binary(m, "copysign", vmath.CopySign[floats], "x", "y")
	binary(m, "fast_div", vmath.FastDiv[floats], "a", "b")
	binary(m, "fast_pow", vmath.FastPow[floats], "x", "y")

	unary(m, "recip_f64", vmath.Recip[doubles])
	unary(m, "sqrt_f64", vmath.Sqrt[doubles])
	unary(m, "rsqrt_f64", vmath.Rsqrt[doubles])
	unary(m, "floor_f64", vmath.Floor[doubles])
	binary(m, "div_f64", vmath.Div[doubles], "a", "b")

	binary(m, "div_u32", vmath.Div[spagen.U32x4], "a", "b")
	binary(m, "rem_u32", vmath.Rem[spagen.U32x4], "a", "b")
	binary(m, "div_i32", vmath.Div[spagen.I32x4], "a", "b")
	binary(m, "rem_i32", vmath.Rem[spagen.I32x4], "a", "b")

	unary(m, "from_half", vmath.FromHalf)
	unary(m, "to_half", vmath.ToHalf)
	m.Main()
}

func unary[T, R spagen.Value](m *spagen.Module, name string, of func(T) R) {
	define(m, name, func(x []T) R { return of(x[0]) }, "x")
}

func binary[T, R spagen.Value](m *spagen.Module, name string, of func(T, T) R, first, second string) {
	define(m, name, func(x []T) R { return of(x[0], x[1]) }, first, second)
}

// define adds both forms of a function.
func define[T, R spagen.Value](m *spagen.Module, name string, of func([]T) R, params ...string) {
	add := func(name string) *spagen.Func {
		f := m.Func(name)
		f.Section = ".text." + name
		return f
	}
	f := add("vmath_" + name)
	var args []T
	for _, p := range params {
		args = append(args, spagen.Param[T](f, p))
	}
	f.Return(of(args))

	f = add("vmath_" + name + "_array")
	f.Doc = "The output must not overlap an input."
	out, arrays := spagen.RestrictParam[R](f, "out"), []spagen.Ptr[T]{}
	for _, p := range params {
		arrays = append(arrays, spagen.RestrictParam[T](f, p))
	}
	f.Loop(spagen.Param[spagen.I32](f, "vectors"), func(l *spagen.Loop) {
		var args []T
		for _, a := range arrays {
			args = append(args, a.Walk(l, 1).Load(0))
		}
		out.Walk(l, 1).Store(0, of(args))
	})
}
