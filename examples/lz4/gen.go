//go:build ignore

// This program generates the decoder.
package main

import "github.com/spagen/spu/spagen"

type (
	bytes  = spagen.Ptr[spagen.U8]
	cursor = *spagen.Var[bytes]
)

func main() {
	m := spagen.NewModule()
	decode(m.Func("lz4_decode"))
	m.Main()
}

func decode(f *spagen.Func) {
	f.Doc = "Decodes a valid block of so many bytes, and returns the size of its text. It may read and write 16 bytes beyond both."
	text, block := spagen.RestrictParam[spagen.U8](f, "text"), spagen.RestrictParam[spagen.U8](f, "block")
	end := block.AddBytes(spagen.Param[spagen.U32](f, "size")).Addr()
	out, in := spagen.NewVar(text), spagen.NewVar(block)

	f.Forever(func(sequences *spagen.Loop) {
		token := spagen.Advance(in, 1).Load(0).Widen()
		literals := length(in, token.ShiftRight(4))
		copyVectors(out.Get(), in.Get(), literals)
		out.Set(out.Get().AddBytes(literals))
		in.Set(in.Get().AddBytes(literals))
		sequences.BreakIf(in.Get().Addr().Ge(end))

		low, high := in.Get().Load(0).Widen(), in.Get().Load(1).Widen()
		in.Set(in.Get().Add(2))
		offset := high.ShiftLeft(8).Or(low)
		match := length(in, token.Andi(15)).Ai(4)
		from := out.Get().AddBytes(offset.Neg())
		// A match that runs into itself repeats what it has just written.
		f.If(offset.Lt(match.Min(f.U32(16))).Unlikely(), func() { copyBytes(out.Get(), from, match) }).
			Else(func() { copyVectors(out.Get(), from, match) })
		out.Set(out.Get().AddBytes(match))
	})
	f.Return(out.Get().Addr().Sub(text.Addr()))
}

// length completes the half of a token that says 15 with the bytes that follow.
func length(in cursor, half spagen.U32) spagen.U32 {
	f, total := half.Func(), spagen.NewVar(half)
	f.If(half.Eq(f.U32(15)).Unlikely(), func() {
		f.DoWhile(func(*spagen.Loop) spagen.Cond {
			more := spagen.Advance(in, 1).Load(0).Widen()
			total.Set(total.Get().Add(more))
			return more.Eq(f.U32(255)).Unlikely()
		})
	})
	return total.Get()
}

// copyVectors copies 16 bytes at a time, and so at least n.
func copyVectors(to, from bytes, n spagen.U32) {
	f := n.Func()
	f.DoWhile(func(l *spagen.Loop) spagen.Cond {
		v := spagen.Cast[spagen.U8x16](from).Walk(l, 1).LoadUnaligned(0)
		spagen.Cast[spagen.U8x16](to).Walk(l, 1).StoreUnaligned(0, v)
		return n.Gt(l.Index().Unsigned().ShiftLeft(4).Ai(16)).Unlikely()
	})
}

func copyBytes(to, from bytes, n spagen.U32) {
	n.Func().Loop(n.Signed(), func(l *spagen.Loop) {
		to.Walk(l, 1).Store(0, from.Walk(l, 1).Load(0))
	})
}
