package structs_test

import (
	"fmt"

	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/structs"
)

func Example() {
	m := spagen.NewModule()
	const pkg = "./testdata/good" // "." in a generator

	// The package has: type Box struct{ Min, Max [4]float32 }
	box := structs.Load(m, pkg).Type("Box")
	f := m.Func("grow")
	boxes := structs.Param(f, "boxes", box)
	margin := spagen.Param[spagen.F32](f, "margin").Splat()
	f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
		b := boxes.Walk(l, 1)
		low, high := structs.Field[spagen.F32x4](b, "Min"), structs.Field[spagen.F32x4](b, "Max")
		low.Store(0, low.Load(0).Sub(margin))
		high.Store(0, high.Load(0).Add(margin))
	})

	_, err := m.Compile()
	fmt.Println(box.Size(), err)
	// Output: 32 <nil>
}
