//go:build ignore

// This program generates the saxpy kernels.
package main

import (
	"fmt"

	"github.com/spagen/spu/spagen"
)

func main() {
	m := spagen.NewModule()
	for _, n := range []int{1, 2, 4, 8} {
		saxpy(m, n)
	}
	m.Main()
}

// saxpy defines y += a*x, n vectors a trip.
func saxpy(m *spagen.Module, n int) {
	f := m.Func(fmt.Sprintf("saxpy_x%d", n))
	a := spagen.Param[spagen.F32x4](f, "a")
	x := spagen.PtrParam[spagen.F32x4](f, "x", f.MemGroup("x"))
	y := spagen.PtrParam[spagen.F32x4](f, "y", f.MemGroup("y"))
	trips := spagen.Param[spagen.I32](f, "trips")

	f.Loop(trips, func(l *spagen.Loop) {
		x, y := x.Walk(l, n), y.Walk(l, n)
		for i := range n {
			y.Store(i, a.Fma(x.Load(i), y.Load(i)))
		}
	})
}
