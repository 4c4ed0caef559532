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
	fir(m.Func("fir8"), eight)
	fir(m.Func("fir"), func(f *spagen.Func) spagen.I32 { return spagen.Param[spagen.I32](f, "taps") })
	scalar(m.Func("fir8_scalar"))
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

func scalar(f *spagen.Func) {
	f.Doc = "Is fir8, an element at a time, to compare with."
	out, in, h, n := parameters(f)
	f.Loop(n, func(l *spagen.Loop) {
		in, sum := in.Walk(l, 1), f.F32(0)
		for j := range 8 {
			sum = h.Load(j).MulAdd(in.Load(j), sum)
		}
		out.Walk(l, 1).Store(0, sum)
	})
}
