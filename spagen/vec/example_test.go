package vec_test

import (
	"fmt"

	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vec"
	"github.com/spagen/spu/spagen/vmath"
)

// run calls a module's function in the simulator.
func run(m *spagen.Module, function string, args ...any) simtest.Result {
	object, err := m.Object()
	if err != nil {
		panic(err)
	}
	result, err := simtest.Try(simtest.Object{Code: object}, function, args...)
	if err != nil {
		panic(err)
	}
	return result
}

func Example() {
	m := spagen.NewModule()
	f := m.Func("saxpy")
	a := spagen.Param[spagen.F32](f, "a")
	x := spagen.RestrictParam[spagen.F32](f, "x")
	y := spagen.RestrictParam[spagen.F32](f, "y")
	n := spagen.Param[spagen.I32](f, "n")

	vec.For(n, func(_ *vec.Loop, i vec.Index) {
		vec.Store(y, i, vec.Scalar(a).MulAdd(vec.Load(x, i), vec.Load(y, i)))
	})

	ys := []float32{1, 1, 1, 1, 1, 1}
	run(m, "saxpy", float32(10), []float32{1, 2, 3, 4, 5}, ys, 5, simtest.Misalign(ys, 4))
	fmt.Println(ys)
	// Output: [11 21 31 41 51 1]
}

// This turns pixels of three bytes to grey, and the dark ones to black.
func ExampleConvert() {
	m := spagen.NewModule()
	f := m.Func("grey")
	out := spagen.PtrParam[spagen.U8](f, "out", f.MemGroup("out"))
	rgb := spagen.PtrParam[spagen.U8](f, "rgb", f.MemGroup("rgb"))
	n := spagen.Param[spagen.I32](f, "n")

	vec.For(n, func(_ *vec.Loop, i vec.Index) {
		sum := vec.Const[spagen.I32](128)
		for k, weight := range []float64{77, 150, 29} {
			channel := vec.Convert[spagen.I32](vec.Load(rgb, i.Times(3).Plus(k)))
			sum = channel.MulAdd(vec.Const[spagen.I32](weight), sum)
		}
		grey := vec.Convert[spagen.U8](vec.ShiftRight(sum, 8))
		dark := grey.Lt(vec.Const[spagen.U8](32))
		vec.Store(out, i, vec.Select(dark, vec.Const[spagen.U8](0), grey))
	})

	grey := make([]uint8, 3)
	run(m, "grey", grey, []uint8{255, 255, 255, 255, 0, 0, 0, 0, 255}, 3)
	fmt.Printf("%d\n", grey)
	// Output: [255 77 0]
}

// This replaces each element of a table with the sum of its column down to there.
func ExampleLoop_For() {
	const width = 16
	m := spagen.NewModule()
	f := m.Func("columns")
	table := spagen.PtrParam[spagen.I32](f, "table", f.MemGroup("table"))
	rows := spagen.Param[spagen.I32](f, "rows")

	vec.For(f.I32(width), func(l *vec.Loop, i vec.Index) {
		sum := vec.NewVar(l, vec.Const[spagen.I32](0))
		l.For(rows, func(j vec.Index) {
			cell := j.Times(width).Add(i)
			sum.Set(sum.Get().Add(vec.Load(table, cell)))
			vec.Store(table, cell, sum.Get())
		})
	})

	cells := [][width]int32{{1, 2}, {10, 20}, {100, 200}}
	run(m, "columns", cells, len(cells))
	fmt.Println(cells[0][:2], cells[1][:2], cells[2][:2])
	// Output: [1 2] [11 22] [111 222]
}

func ExampleMap() {
	m := spagen.NewModule()
	f := m.Func("fade")
	out, x := spagen.RestrictParam[spagen.F32](f, "out"), spagen.RestrictParam[spagen.F32](f, "x")
	n := spagen.Param[spagen.I32](f, "n")

	vec.For(n, func(_ *vec.Loop, i vec.Index) {
		t := vec.Load(x, i)
		vec.Store(out, i, vec.Map2(vmath.Div, vec.Map(vmath.Sin, t), t))
	})

	sinc := make([]float32, 3)
	run(m, "fade", sinc, []float32{0.5, 1, 2}, 3)
	fmt.Printf("%.5f\n", sinc)
	// Output: [0.95885 0.84147 0.45465]
}

// This draws a sprite through its palette. Colour 0 is clear.
func ExampleLoop_If() {
	m := spagen.NewModule()
	f := m.Func("draw")
	screen, sprite := spagen.RestrictParam[spagen.U32](f, "screen"), spagen.RestrictParam[spagen.U8](f, "sprite")
	palette, n := spagen.RestrictParam[spagen.U32](f, "palette"), spagen.Param[spagen.I32](f, "n")

	vec.For(n, func(l *vec.Loop, i vec.Index) {
		colour := vec.Load(sprite, i)
		l.If(colour.Ne(vec.Const[spagen.U8](0)), func() {
			vec.Store(screen, i, vec.Gather(l, palette, colour))
		})
	})

	pixels := []uint32{7, 7, 7, 7, 7}
	run(m, "draw", pixels, []uint8{0, 2, 1, 0, 2}, []uint32{0, 100, 200}, 5)
	fmt.Println(pixels)
	// Output: [7 200 100 7 200]
}

func ExampleReduce() {
	m := spagen.NewModule()
	f := m.Func("dot")
	x, y := spagen.PtrParam[spagen.F32](f, "x"), spagen.PtrParam[spagen.F32](f, "y")
	n := spagen.Param[spagen.I32](f, "n")

	total := spagen.NewVar(f.F32(0))
	vec.For(n, func(l *vec.Loop, i vec.Index) {
		l.Reorder()
		vec.Reduce(l, total, vec.Sum, vec.Load(x, i).Mul(vec.Load(y, i)))
	})
	f.Return(total.Get())

	fmt.Println(simtest.Value[float32](run(m, "dot", []float32{1, 2, 3, 4, 5}, []float32{1, 1, 1, 10, 100}, 5)))
	// Output: 546
}
