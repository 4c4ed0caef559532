//go:build ignore

// This program generates the strided loop.
package main

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
)

func main() {
	m := spagen.NewModule()
	strided(m.Func("strided"))
	scalar(m.Func("strided_scalar"))
	m.Main()
}

func strided(f *spagen.Func) {
	f.Doc = "Copies n records of four words from a to b, as {w + 5, x * 4, y >> 2, z / 3}."
	b, a, n := parameters(f)
	vec.For(n, func(_ *vec.Loop, i vec.Index) {
		w, x, y, z := i.Times(4), i.Times(4).Plus(1), i.Times(4).Plus(2), i.Times(4).Plus(3)
		vec.Store(b, w, vec.Load(a, w).Add(vec.Const[spagen.I32](5)))
		vec.Store(b, x, vec.Load(a, x).Mul(vec.Const[spagen.I32](4)))
		vec.Store(b, y, vec.ShiftRight(vec.Load(a, y), 2))
		vec.Store(b, z, vec.Div(vec.Load(a, z), 3))
	})
}

func parameters(f *spagen.Func) (b, a spagen.Ptr[spagen.I32], n spagen.I32) {
	b = spagen.PtrParam[spagen.I32](f, "b", f.MemGroup("b"))
	a = spagen.PtrParam[spagen.I32](f, "a", f.MemGroup("a"))
	return b, a, spagen.Param[spagen.I32](f, "n")
}

func scalar(f *spagen.Func) {
	f.Doc = "Is strided, an element at a time, to compare with."
	b, a, n := parameters(f)
	f.Loop(n, func(l *spagen.Loop) {
		b, a := b.Walk(l, 4), a.Walk(l, 4)
		b.Store(0, a.Load(0).Ai(5))
		b.Store(1, a.Load(1).ShiftLeft(2))
		b.Store(2, a.Load(2).ShiftRight(2))
		b.Store(3, third(a.Load(3)))
	})
}

// third is z / 3. Since 65536 is 3*21845 + 1, the high half of |z| gives 21845 for each
// of its units, and leaves them to be divided with the low half.
func third(z spagen.I32) spagen.I32 {
	f, sign := z.Func(), z.ShiftRight(31)
	size := z.Xor(sign).Sub(sign).Unsigned()
	quotient := f.U32(0)
	for range 2 {
		high := size.ShiftRight(16)
		quotient, size = quotient.Add(high.Mpyu(f.U32(21845))), high.Add(size.And(f.U32(0xffff)))
	}
	return quotient.Add(size.Mpyu(f.U32(0xaaab)).ShiftRight(17)).Signed().Xor(sign).Sub(sign)
}
