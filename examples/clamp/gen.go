//go:build ignore

// This program generates the clamps.
package main

import "github.com/spagen/spu/spagen"

func main() {
	m := spagen.NewModule()
	clamp[spagen.U8x16, spagen.U8](m.Func("clamp_u8"))
	clamp[spagen.I16x8, spagen.I16](m.Func("clamp_i16"))
	clamp[spagen.U32x4, spagen.U32](m.Func("clamp_u32"))
	clamp[spagen.I64x2, spagen.I64](m.Func("clamp_i64"))
	clamp[spagen.F32x4, spagen.F32](m.Func("clamp_f32"))
	m.Main()
}

type scalarOf[V any] interface {
	spagen.Value
	Splat() V
}

func clamp[V spagen.Arith[V], S scalarOf[V]](f *spagen.Func) {
	f.Doc = "Limits each number in so many vectors to the range from low to high."
	x := spagen.PtrParam[V](f, "x")
	vectors := spagen.Param[spagen.I32](f, "vectors")
	low, high := spagen.Param[S](f, "low").Splat(), spagen.Param[S](f, "high").Splat()

	f.Loop(vectors, func(l *spagen.Loop) {
		x := x.Walk(l, 1)
		x.Store(0, x.Load(0).Max(low).Min(high))
	})
}
