package spagen_test

import (
	"fmt"
	"log"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
)

// run compiles a module and calls one of its functions in the simulator.
func run(m *spagen.Module, function string, args ...any) simtest.Result {
	object, err := m.Object()
	if err != nil {
		log.Fatal(err)
	}
	result, err := simtest.Try(simtest.Object{Code: object}, function, args...)
	if err != nil {
		log.Fatal(err)
	}
	return result
}

func Example() {
	m := spagen.NewModule()
	f := m.Func("scale")
	out := spagen.RestrictParam[spagen.F32x4](f, "out")
	in := spagen.RestrictParam[spagen.F32x4](f, "in")
	by := spagen.Param[spagen.F32](f, "by").Splat()
	n := spagen.Param[spagen.I32](f, "n")

	f.Loop(n, func(l *spagen.Loop) {
		out.Walk(l, 1).Store(0, in.Walk(l, 1).Load(0).Fm(by))
	})

	// A generator would end here, with m.Main().
	scaled := make([]float32, 8)
	run(m, "scale", scaled, []float32{1, 2, 3, 4, 5, 6, 7, 8}, float32(0.5), 2)
	fmt.Println(scaled)
	// Output: [0.5 1 1.5 2 2.5 3 3.5 4]
}

func smoothstep[T spagen.Arith[T]](x T) T {
	number := func(n float64) T { return spagen.Const[T](x.Func(), n) }
	x = x.Max(number(0)).Min(number(1))
	return x.Mul(x).Mul(x.MulAdd(number(-2), number(3)))
}

func ExampleArith() {
	m := spagen.NewModule()
	floats, double := m.Func("floats"), m.Func("double")
	floats.Return(smoothstep(spagen.Param[spagen.F32x4](floats, "x")))
	double.Return(smoothstep(spagen.Param[spagen.F64](double, "x")))

	fmt.Println(simtest.Value[[4]float32](run(m, "floats", [4]float32{-1, 0.25, 0.5, 2})))
	fmt.Println(simtest.Value[float64](run(m, "double", 0.25)))
	// Output:
	// [0 0.15625 0.5 1]
	// 0.15625
}

func ExampleGather() {
	m := spagen.NewModule()
	f := m.Func("f")
	out, table := spagen.RestrictParam[spagen.I32](f, "out"), spagen.RestrictParam[spagen.I32](f, "table")
	keys, n := spagen.RestrictParam[spagen.U32x4](f, "keys"), spagen.Param[spagen.I32](f, "n")

	end := spagen.NewVar(out)
	f.Loop(n, func(l *spagen.Loop) {
		found := spagen.Gather(table, keys.Walk(l, 1).Load(0))
		kept, count := found.Compress(found.Gt(f.I32x4(0)))
		spagen.Cast[spagen.I32x4](end.Get()).StoreUnaligned(0, kept) // out needs three elements to spare
		end.Set(end.Get().Index(count))
	})
	f.Return(end.Get().Addr().Sub(out.Addr()).ShiftRight(2))

	positive := make([]int32, 8+3)
	result := run(m, "f", positive, []int32{10, -11, 12, 0, 14}, []uint32{4, 1, 1, 0, 3, 2, 4, 1}, 2)
	fmt.Println(positive[:simtest.Value[uint32](result)])
	// Output: [14 10 12 14]
}

func ExampleFunc_Shuffle() {
	m := spagen.NewModule()
	f := m.Func("f")

	a, b := f.I32x4(1, 2, 3, 4), f.I32x4(50, 60, 70, 80)
	mixed := a.Shufb(b, f.Shuffle("AaBb"))        // 1, 50, 2, 60
	ends := a.Shufb(b, f.ShuffleOf(0, -1, -1, 7)) // 1, 0, 0, 80
	last := a.Swizzle("DDDD")                     // 4, 4, 4, 4

	f.Return(mixed.Add(ends).Add(last))
	fmt.Println(simtest.Value[[4]int32](run(m, "f")))
	// Output: [6 54 6 144]
}

func ExampleVar() {
	m := spagen.NewModule()
	f := m.Func("largest")
	x := spagen.PtrParam[spagen.I32](f, "x")
	n := spagen.Param[spagen.I32](f, "n")

	best, where := spagen.NewVar(x.Load(0)), spagen.NewVar(f.I32(0))
	f.Loop(n, func(l *spagen.Loop) {
		next := x.Walk(l, 1).Load(0)
		f.If(next.Gt(best.Get()), func() {
			best.Set(next)
			where.Set(l.Index())
		})
	})
	f.Return(where.Get())

	fmt.Println(simtest.Value[int32](run(m, "largest", []int32{3, 1, 4, 1, 5, 9, 2, 6}, 8)))
	// Output: 5
}

func ExampleFunc_Switch() {
	m := spagen.NewModule()
	f := m.Func("evaluate")
	code := spagen.PtrParam[spagen.U8](f, "code")
	n := spagen.Param[spagen.I32](f, "n")

	x := spagen.NewVar(f.I32(0))
	f.Loop(n, func(l *spagen.Loop) {
		f.Switch(code.Walk(l, 1).Load(0).Widen(),
			spagen.Case('+', func() { x.Set(x.Get().Ai(1)) }),
			spagen.Cases([]int{'*', 'x'}, func() { x.Set(x.Get().Shli(1)) }),
			spagen.Default(func() { x.Set(f.I32(0)) }))
	})
	f.Return(x.Get())

	fmt.Println(simtest.Value[int32](run(m, "evaluate", []uint8("+?++*+x"), 7)))
	// Output: 10
}

func ExampleLoop_BreakIf() {
	m := spagen.NewModule()
	f := m.Func("first_negative")
	x := spagen.PtrParam[spagen.F32x4](f, "x")
	n := spagen.Param[spagen.I32](f, "n")

	search := f.Loop(n, func(l *spagen.Loop) {
		negative := x.Walk(l, 1).Load(0).Lt(f.F32x4(0))
		l.BreakIf(negative.Any().Unlikely())
	})
	f.Return(search.Index()) // n if no vector has a negative lane

	fmt.Println(simtest.Value[int32](run(m, "first_negative", []float32{6: -1, 11: 0}, 3)))
	// Output: 1
}

func ExampleAccumulator() {
	m := spagen.NewModule()
	f := m.Func("sum")
	x := spagen.PtrParam[spagen.F32x4](f, "x")
	n := spagen.Param[spagen.I32](f, "n")

	sum := spagen.NewAccumulator(f.F32x4(0), 3, spagen.F32x4.Add)
	f.Loop(n, func(l *spagen.Loop) {
		l.Unroll(3)
		l.MaxCycles(3) // one accumulator would take the 6 of fa's latency
		v := x.Walk(l, 1).Load(0)
		sum.Update(func(partial spagen.F32x4) spagen.F32x4 { return partial.Fa(v) })
	})
	f.Return(sum.Total().Sum())

	fmt.Println(simtest.Value[float32](run(m, "sum", []float32{1, 2, 3, 4, 5, 6, 7, 8}, 2)))
	// Output: 36
}

func ExampleAddr() {
	m := spagen.NewModule()

	squares := m.ReadOnly("squares", spagen.Values[uint8](0, 1, 4, 9, 16, 25))
	square := m.Func("square")
	square.Local = true
	i := spagen.Param[spagen.I32](square, "i")
	square.Return(spagen.Addr[spagen.U8](square, squares).Index(i).Load(0).Widen())

	f := m.Func("hypotenuse")
	a := spagen.Result[spagen.U32](f.Call(square, f.I32(3)))
	b := spagen.Result[spagen.U32](f.Call(square, f.I32(4)))
	f.Return(a.Add(b))

	fmt.Println(simtest.Value[uint32](run(m, "hypotenuse")))
	// Output: 25
}

func ExampleModule_CustomFunc() {
	m := spagen.NewModule()

	f := m.CustomFunc("sort2", spagen.ABI{In: spagen.Regs(10, 11), Out: spagen.Regs(10, 11), Keep: spagen.Regs(20, 127)})
	a, b := spagen.Input[spagen.I32x4](f, 10), spagen.Input[spagen.I32x4](f, 11)
	f.Output(10, a.Min(b))
	f.Output(11, a.Max(b))

	machine := run(m, "sort2", simtest.Prepare(func(spu *sim.Machine) {
		spu.SetReg(10, isa.Quad{1, 7, 3, 9})
		spu.SetReg(11, isa.Quad{5, 5, 5, 5})
	})).Machine
	fmt.Println([4]uint32(machine.Reg(10)), [4]uint32(machine.Reg(11)))
	// Output: [1 5 3 5] [5 7 5 9]
}

func ExampleModule_Compile() {
	m := spagen.NewModule()
	f := m.Func("power")
	x := spagen.Param[spagen.F32x4](f, "x")
	product := spagen.NewVar(f.F32x4(1))
	f.Loop(spagen.Param[spagen.I32](f, "n"), func(*spagen.Loop) { product.Set(product.Get().Fm(x)) })
	f.Return(product.Get())

	code, err := m.Compile()
	if err != nil {
		log.Fatal(err)
	}
	loop := code.Funcs[0].Loops[0]
	fmt.Println("each trip waits", loop.Written.Recurrence, "cycles for the one before")
	// Output: each trip waits 6 cycles for the one before
}
