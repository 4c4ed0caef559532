//go:build ignore

// This program generates the filters.
package main

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
)

func main() {
	m := spagen.NewModule()
	eight := func(f *spagen.Func) spagen.I32 { return f.I32(8) }
	given := func(f *spagen.Func) spagen.I32 { return spagen.Param[spagen.I32](f, "taps") }
	fir(m.Func("fir8"), eight)
	fir(m.Func("fir"), given)
	scalar(m.Func("fir8_scalar"), eight)
	scalar(m.Func("fir_scalar"), given)
	m.Main()
}

func fir(f *spagen.Func, taps func(*spagen.Func) spagen.I32) {
	f.Doc = "Sets out[i] to the sum of h[j] * in[i+j] over the taps, for i below n."
	out, in, h, n := parameters(f)
	vec.For(n, func(l *vec.Loop, i vec.Index) {
		sum := vec.NewVar(l, vec.Const[spagen.F32](0))
		l.For(taps(f), func(j vec.Index) {
			sum.Set(vec.Load(h, j).MulAdd(vec.Load(in, i.Add(j)), sum.Get()))
		})
		vec.Store(out, i, sum.Get())
	})
}

func parameters(f *spagen.Func) (out, in, h spagen.Ptr[spagen.F32], n spagen.I32) {
	array := func(name string) spagen.Ptr[spagen.F32] {
		return spagen.PtrParam[spagen.F32](f, name, f.MemGroup(name))
	}
	return array("out"), array("in"), array("h"), spagen.Param[spagen.I32](f, "n")
}

func scalar(f *spagen.Func, count func(*spagen.Func) spagen.I32) {
	f.Doc = "Is the same filter, an element at a time, to compare with."
	out, in, h, n := parameters(f)
	taps := count(f)
	f.Loop(n, func(l *spagen.Loop) {
		in, sum := in.Walk(l, 1), spagen.NewVar(f.F32(0))
		tap := func(weight, x spagen.F32) { sum.Set(weight.MulAdd(x, sum.Get())) }
		if n, constant := taps.Constant(); constant {
			for j := range int(n) {
				tap(h.Load(j), in.Load(j))
			}
		} else {
			f.Loop(taps, func(l *spagen.Loop) { tap(h.Walk(l, 1).Load(0), in.Walk(l, 1).Load(0)) })
		}
		out.Walk(l, 1).Store(0, sum.Get())
	})
}
