//go:build ignore

// This program generates the squared norms.
package main

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/sweep"
)

type shape struct{ Accumulators, Unroll int }

func main() {
	m := spagen.NewModule()
	sqnorm(m.Func("sqnorm_serial"), shape{1, 1})

	const sample, maxBytes = 4096, 512
	sweep.Family[shape]{
		Name:     "sqnorm",
		Params:   []shape{{1, 1}, {2, 1}, {2, 2}, {3, 3}, {4, 4}, {6, 6}, {8, 8}, {16, 16}},
		Build:    sqnorm,
		Args:     func(shape) []any { return []any{make([]float32, sample), sample} },
		Elements: sample,
	}.Emit(m, maxBytes)
	m.Main()
}

func sqnorm(f *spagen.Func, s shape) {
	f.Doc = "Returns the sum of the squares of n floats."
	x := spagen.PtrParam[spagen.F32x4](f, "x")
	n := spagen.Param[spagen.U32](f, "n").Signed()

	sums := spagen.NewAccumulator(f.F32x4(0), s.Accumulators, spagen.F32x4.Add)
	vectors := f.Loop(n.ShiftRight(2), func(l *spagen.Loop) {
		l.Unroll(s.Unroll)
		v := x.Walk(l, 1).Load(0)
		sums.Update(func(sum spagen.F32x4) spagen.F32x4 { return v.Fma(v, sum) })
	})

	total, rest := spagen.NewVar(sums.Total().Sum()), spagen.Cast[spagen.F32](x.After(vectors))
	f.Loop(n.Andi(3), func(l *spagen.Loop) {
		v := rest.Walk(l, 1).Load(0)
		total.Set(v.Fma(v, total.Get()))
	})
	f.Return(total.Get())
}
