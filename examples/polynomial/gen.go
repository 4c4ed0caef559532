//go:build ignore

// This program generates the polynomials.
package main

import "github.com/spagen/spu/spagen"

func main() {
	m := spagen.NewModule()
	polynomial[spagen.F32x4](m.Func("exp_coarse"), expSeries(4))
	polynomial[spagen.F32x4](m.Func("exp_float"), expSeries(10))
	polynomial[spagen.F64x2](m.Func("exp_double"), expSeries(17))
	m.Main()
}

func expSeries(degree int) []float64 {
	coefficients := []float64{1}
	for n := range degree {
		coefficients = append(coefficients, coefficients[n]/float64(n+1))
	}
	return coefficients
}

// polynomial defines out[i] = c[0] + c[1]*x[i] + c[2]*x[i]^2 + ..., by Horner's rule.
// Its chain of dependent instructions is long, and the pipeliner overlaps the trips.
func polynomial[T spagen.Arith[T]](f *spagen.Func, c []float64) {
	out := spagen.PtrParam[T](f, "out", f.MemGroup("out"))
	in := spagen.PtrParam[T](f, "in", f.MemGroup("in"))

	f.Loop(spagen.Param[spagen.I32](f, "vectors"), func(l *spagen.Loop) {
		x, y := in.Walk(l, 1).Load(0), spagen.Const[T](f, c[len(c)-1])
		for i := len(c) - 2; i >= 0; i-- {
			y = y.MulAdd(x, spagen.Const[T](f, c[i]))
		}
		out.Walk(l, 1).Store(0, y)
	})
}
