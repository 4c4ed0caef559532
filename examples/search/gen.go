//go:build ignore

// This program generates the searches.
package main

import "github.com/spagen/spu/spagen"

func main() {
	m := spagen.NewModule()
	indexByte(m.Func("index_byte"))
	stringLength(m.Func("string_length"))
	m.Main()
}

func indexByte(f *spagen.Func) {
	f.Doc = "Returns the position of the first c in so many vectors of text, or -1."
	text := spagen.PtrParam[spagen.U8x16](f, "text")
	vectors := spagen.Param[spagen.I32](f, "vectors")
	c := spagen.Param[spagen.U8](f, "c").Splat()

	f.Loop(vectors, func(l *spagen.Loop) {
		hits := text.Walk(l, 1).Load(0).Eq(c).Gbb()
		f.If(hits.NonZero().Unlikely(), func() { f.Return(position(l.Index(), hits)) })
	})
	f.Return(f.I32(-1))
}

func stringLength(f *spagen.Func) {
	f.Doc = "Returns the number of bytes before the first zero."
	text := spagen.PtrParam[spagen.U8x16](f, "text")

	f.Forever(func(l *spagen.Loop) {
		zeros := text.Walk(l, 1).Load(0).Ceqbi(0).Gbb()
		f.If(zeros.NonZero().Unlikely(), func() { f.Return(position(l.Index(), zeros)) })
	})
}

// position is that of the first byte in a vector whose bit is set in hits.
func position(vector spagen.I32, hits spagen.U32) spagen.I32 {
	return vector.ShiftLeft(4).Add(hits.Clz().Signed().Ai(-16))
}
