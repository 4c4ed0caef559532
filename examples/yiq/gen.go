//go:build ignore

// This program generates the colour conversions.
package main

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
)

type f32 = spagen.F32

var matrix = [3][3]float64{{0.299, 0.587, 0.114}, {0.596, -0.275, -0.321}, {0.212, -0.523, 0.311}}

func main() {
	m := spagen.NewModule()
	interleaved(m.Func("yiq"))
	planar(m.Func("yiq_planar"))
	scalar(m.Func("yiq_scalar"))
	m.Main()
}

func interleaved(f *spagen.Func) {
	f.Doc = "Converts n pixels of three floats each."
	out, in := array(f, "out"), array(f, "in")
	vec.For(spagen.Param[spagen.I32](f, "n"), func(_ *vec.Loop, i vec.Index) {
		for k, row := range matrix {
			vec.Store(out, i.Times(3).Plus(k), mix(row, in, i.Times(3)))
		}
	})
}

// mix weighs the red, green and blue of a pixel.
func mix(row [3]float64, in spagen.Ptr[f32], pixel vec.Index) vec.Expr[f32] {
	r, g, b := vec.Load(in, pixel), vec.Load(in, pixel.Plus(1)), vec.Load(in, pixel.Plus(2))
	return b.MulAdd(vec.Const[f32](row[2]), g.MulAdd(vec.Const[f32](row[1]), r.Mul(vec.Const[f32](row[0]))))
}

func array(f *spagen.Func, name string) spagen.Ptr[f32] {
	return spagen.PtrParam[f32](f, name, f.MemGroup(name))
}

func planar(f *spagen.Func) {
	f.Doc = "Converts n pixels of three floats each, to an array for each of Y, I and Q."
	planes, in := []spagen.Ptr[f32]{array(f, "y"), array(f, "i"), array(f, "q")}, array(f, "in")
	vec.For(spagen.Param[spagen.I32](f, "n"), func(_ *vec.Loop, i vec.Index) {
		for k, row := range matrix {
			vec.Store(planes[k], i, mix(row, in, i.Times(3)))
		}
	})
}

func scalar(f *spagen.Func) {
	f.Doc = "Is yiq, an element at a time, to compare with."
	out, in := array(f, "out"), array(f, "in")
	f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
		out, in := out.Walk(l, 3), in.Walk(l, 3)
		r, g, b := in.Load(0), in.Load(1), in.Load(2)
		for k, row := range matrix {
			weight := func(k int) f32 { return f.F32(float32(row[k])) }
			out.Store(k, b.MulAdd(weight(2), g.MulAdd(weight(1), r.Mul(weight(0)))))
		}
	})
}
