//go:build ignore

// This program generates the ciphers.
package main

import (
	"fmt"

	"github.com/spagen/spu/spagen"
)

// A word is one word of the state in each of four blocks.
type word = spagen.U32x4

func main() {
	m := spagen.NewModule()
	for _, rounds := range []int{8, 20} {
		chacha(m.Func(fmt.Sprintf("chacha%d_xor", rounds)), rounds)
	}
	m.Main()
}

func chacha(f *spagen.Func, rounds int) {
	f.Doc = "Encrypts chunks of 256 bytes in place. The state is the 16 words of the first block."
	data := spagen.Cast[word](spagen.PtrParam[spagen.U8x16](f, "data"))
	state := spagen.PtrParam[spagen.U32](f, "state").Aligned()
	chunks := spagen.Param[spagen.I32](f, "chunks")

	var initial [16]word
	for i := range initial {
		initial[i] = state.Load(i).Splat()
	}
	counter := spagen.NewVar(initial[12].Add(f.U32x4(0, 1, 2, 3)))
	f.Loop(chunks, func(l *spagen.Loop) {
		start := initial
		start[12] = counter.Get()
		counter.Set(start[12].Ai(4))

		x := mix(f, start, rounds)
		for i := range x {
			x[i] = x[i].Add(start[i])
		}
		chunk := data.Walk(l, 16)
		for quarter := range 4 {
			for block, stream := range transposeLittleEndian(f, x[4*quarter:]) {
				i := 4*block + quarter
				chunk.Store(i, chunk.Load(i).Xor(stream))
			}
		}
	})
}

func mix(f *spagen.Func, start [16]word, rounds int) (x [16]word) {
	var state [16]*spagen.Var[word]
	for i := range state {
		state[i] = spagen.NewVar(start[i])
	}
	f.Loop(f.I32(int32(rounds/2)), func(*spagen.Loop) {
		for diagonal := range 2 {
			for i := range 4 {
				at := func(row int) *spagen.Var[word] { return state[4*row+(i+diagonal*row)%4] }
				quarterRound(at(0), at(1), at(2), at(3))
			}
		}
	})
	for i := range x {
		x[i] = state[i].Get()
	}
	return x
}

func quarterRound(a, b, c, d *spagen.Var[word]) {
	step := func(sum, addend, mixed *spagen.Var[word], bits int) {
		sum.Set(sum.Get().Add(addend.Get()))
		mixed.Set(mixed.Get().Xor(sum.Get()).RotateLeft(bits))
	}
	step(a, b, d, 16)
	step(c, d, b, 12)
	step(a, b, d, 8)
	step(c, d, b, 7)
}

// transposeLittleEndian turns four words of each block into 16 bytes of each.
func transposeLittleEndian(f *spagen.Func, x []word) [4]word {
	left, right := f.Shuffle("AaBb"), f.Shuffle("CcDd")
	a, b := x[0].Shufb(x[2], left), x[1].Shufb(x[3], left)
	c, d := x[0].Shufb(x[2], right), x[1].Shufb(x[3], right)
	left, right = f.Shuffle("DCBAdcbaHGFEhgfe"), f.Shuffle("LKJIlkjiPONMponm")
	return [4]word{a.Shufb(b, left), a.Shufb(b, right), c.Shufb(d, left), c.Shufb(d, right)}
}
