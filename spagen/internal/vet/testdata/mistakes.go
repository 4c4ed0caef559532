package mistakes

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
	"github.com/spagen/spu/spagen/vmath"
)

const step = 512

func constants(f *spagen.Func, x spagen.I32x4, q spagen.Quad, n int) {
	_ = x.Ai(511).Ai(n).Rotmi(-3).Rotqbyi(-4).Lane(3)
	_ = x.Ai(step)              // want `ai: immediate 512 is out of range: use -512 to 511`
	_ = spagen.I32x4.Ai(x, 600) // want `immediate 600`
	_ = x.Rotmi(3)              // want `rotmi: immediate 3 is out of range: use -63 to 0`
	_ = x.Lane(4)               // want `lane 4 is out of range: use 0 to 3`
	_ = x.SplatLane(4)          // want `lane 4`
	_ = x.Ceq(x).Lane(-1)       // want `lane -1`
	_ = x.ShiftLeft(32)         // want `shift 32 is out of range: use 0 to 31`
	_ = q.Lqd(8)                // want `lqd: offset 8 is no multiple of 16`
	q.Stqd(q, 8192)             // want `stqd: immediate 8192`
	f.Wrch(128, q)              // want `wrch: immediate 128`
}

func patterns(f *spagen.Func, x spagen.F32x4, indices []int) {
	_, _, _ = f.Shuffle("AaBb"), f.ShuffleOf(0, 7, -1, 2), f.ShuffleOf(indices...)
	_ = f.Shuffle("ABC")        // want `has 3 characters`
	_ = x.Swizzle("ABCE")       // want `has 'E'`
	_ = x.Swizzle("xxxx")       // want `has 'x'`
	_ = f.ShuffleOf(0, 1, 2)    // want `not 3`
	_ = f.ShuffleOf(0, 1, 2, 8) // want `shuffle index 8 is out of range: use -1 to 7`
}

func discarded(f *spagen.Func, x spagen.F32x4, p spagen.Ptr[spagen.F32x4], c spagen.Cond) {
	spagen.Param[spagen.I32](f, "unused")
	spagen.Advance(spagen.NewVar(p), 1)
	vmath.Sin(x) // want `the result of Sin is discarded`
	f.Rdch(24)
	f.Call(f)
	p.Store(0, x)
	x.Fa(x)    // want `the result of Fa is discarded`
	p.Add(1)   // want `the result of Add is discarded`
	c.Likely() // want `the result of Likely is discarded`
}

func generic[T spagen.Arith[T]](f *spagen.Func, n spagen.I32, x T) {
	x.Add(x) // want `the result of Add is discarded`
	f.Loop(n, func(*spagen.Loop) {
		x = x.Add(x) // want `x is assigned in a loop's body`
	})
}

type tree []tree

func carried(f *spagen.Func, n spagen.I32, x spagen.F32x4, c spagen.Cond) {
	var state struct{ rows [4]spagen.F32x4 }
	var other tree
	sum, count := spagen.NewVar(x), 0
	f.Loop(n, func(*spagen.Loop) {
		y := x
		y = y.Fa(x)
		count, other = count+1, append(other, nil)
		sum.Set(sum.Get().Fa(y))
		f.Switch(n, spagen.Case(1, func() {
			y = x // want `y is assigned in a branch`
		}))
		state.rows[1] = y // want `state.rows\[1\] is assigned in a loop's body`
		f.If(c, func() {
			y = x // want `y is assigned in a branch`
		}).Else(func() {
			x = y // want `x is assigned in a loop's body`
		})
	})
}

func vectorised(n spagen.I32, p spagen.Ptr[spagen.F32]) {
	previous := vec.Const[spagen.F32](0)
	vec.For(n, func(l *vec.Loop, i vec.Index) {
		x := vec.Load(p, i)
		l.If(x.Gt(previous), func() {
			x = previous // want `x is assigned in a branch.*vec.Select`
		})
		x.Neg() // want `the result of Neg is discarded`
		x = x.Abs()
		vec.Store(p, i, x.Sub(previous))
		previous = x // want `previous is assigned in a loop's body.*vec.Reduce`
	})
}
