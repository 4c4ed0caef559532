package togo_test

import (
	"fmt"
	"log"

	"github.com/spagen/spu/spagen/spa"
	"github.com/spagen/spu/spagen/spa/togo"
)

func ExampleGenerate() {
	unit, diagnostics := spa.Parse("halve.spa", []byte(`// Halves count vectors in place.
.cfunc void halve(vec_float4* p, int count)
    .reg half, x
    ilf32   half, 0.5f
loop:
    lqd     x, 0(p)
    fm      x, x, half  // exact
    stqd    x, 0(p)
    ai      p, p, 16
    ai      count, count, -1
    brnz    count, loop : $mintrip<4>, $usualtrip<8>, $likely
.endfunc`), spa.Options{})
	if err := diagnostics.Err(); err != nil {
		log.Fatal(err)
	}
	generator, err := togo.Generate(unit)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", generator)
	// Output:
	// //go:build ignore
	//
	// // This generator was translated from halve.spa.
	// package main
	//
	// import "github.com/spagen/spu/spagen"
	//
	// func main() {
	// 	m := spagen.NewModule()
	// 	halve(m)
	// 	m.Main()
	// }
	//
	// // Halves count vectors in place.
	// func halve(m *spagen.Module) {
	// 	f := m.Func("halve")
	// 	f.LegacyAliasing()
	// 	p := spagen.NewVar(spagen.Param[spagen.Ptr[spagen.F32x4]](f, "p").Quad())
	// 	count := spagen.NewVar(spagen.Param[spagen.I32](f, "count").Quad())
	//
	// 	half := f.F32x4(0.5).Quad()
	// 	f.DoWhile(func(loop *spagen.Loop) spagen.Cond {
	// 		loop.SetName("loop")
	// 		loop.MinTrip(4)
	// 		loop.UsualTrip(8)
	// 		x := p.Get().Lqd(0)
	// 		// exact
	// 		x = x.Fm(half)
	// 		x.Stqd(p.Get(), 0)
	// 		p.Set(p.Get().Ai(16))
	// 		count.Set(count.Get().Ai(-1))
	// 		return count.Get().NonZero().Likely()
	// 	})
	// }
}
