package sweep_test

import (
	"fmt"
	"io"

	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/sweep"
)

func negate(f *spagen.Func, unroll int) {
	x := spagen.PtrParam[spagen.F32x4](f, "x")
	f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
		l.Unroll(unroll)
		x := x.Walk(l, 1)
		x.Store(0, x.Load(0).Neg())
	})
}

func Example() {
	m := spagen.NewModule()

	sweep.Family[int]{
		Name:     "negate",
		Params:   []int{1, 2, 4, 8},
		Build:    negate, // func(f *spagen.Func, unroll int)
		Args:     func(int) []any { return []any{make([]float32, 1024), 1024 / 4} },
		Elements: 1024,
		Table:    io.Discard, // leave this out to see the table
	}.Emit(m, 400) // the fastest of at most 400 bytes

	code, err := m.Compile()
	fmt.Println(code.Funcs[0].Name, err)
	// Output: negate <nil>
}
