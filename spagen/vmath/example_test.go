package vmath_test

import (
	"fmt"
	"log"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vmath"
)

// call compiles a module and calls one of its functions in the simulator.
func call(m *spagen.Module, function string, args ...any) {
	object, err := m.Object()
	if err == nil {
		_, err = simtest.Try(simtest.Object{Code: object}, function, args...)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func Example() {
	m := spagen.NewModule()
	f := m.Func("polar")
	radius, angle := spagen.RestrictParam[spagen.F32x4](f, "radius"), spagen.RestrictParam[spagen.F32x4](f, "angle")
	xs, ys := spagen.RestrictParam[spagen.F32x4](f, "x"), spagen.RestrictParam[spagen.F32x4](f, "y")

	f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
		x, y := xs.Walk(l, 1).Load(0), ys.Walk(l, 1).Load(0)
		radius.Walk(l, 1).Store(0, vmath.Sqrt(x.MulAdd(x, y.Mul(y))))
		angle.Walk(l, 1).Store(0, vmath.Atan2(y, x))
	})

	r, a := make([]float32, 4), make([]float32, 4)
	call(m, "polar", r, a, []float32{3, 0, -1, 0}, []float32{4, -2, 0, 0}, 1)
	fmt.Printf("%.4f %.4f\n", r, a)
	// Output: [5.0000 2.0000 1.0000 0.0000] [0.9273 -1.5708 3.1416 0.0000]
}

func ExampleMat4() {
	m := spagen.NewModule()
	f := m.Func("move")
	out, in := spagen.RestrictParam[spagen.F32x4](f, "out"), spagen.RestrictParam[spagen.F32x4](f, "in")
	matrix := vmath.SplatMat4([4]spagen.F32x4{f.F32x4(0, -1, 0, 10), f.F32x4(1, 0, 0, 20), f.F32x4(0, 0, 1, 30), f.F32x4(0, 0, 0, 1)})

	f.Loop(spagen.Param[spagen.I32](f, "fours"), func(l *spagen.Loop) {
		var points [4]spagen.F32x4
		for i := range points {
			points[i] = in.Walk(l, 4).Load(i)
		}
		moved := matrix.Transform(vmath.Vec4[spagen.F32x4](spagen.Transpose(points[:]...)))
		for i, point := range spagen.Transpose(moved[:]...) {
			out.Walk(l, 4).Store(i, point)
		}
	})

	moved := make([][4]float32, 4)
	call(m, "move", moved, [][4]float32{{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 2, 3, 0}}, 1)
	fmt.Println(moved)
	// Output: [[10 21 30 1] [9 20 30 1] [10 20 31 1] [-2 1 3 0]]
}

func TestManualShowsOnlyCodeThatRuns(t *testing.T) {
	squeezed := func(path string) string { return strings.Join(strings.Fields(read(t, path)), " ") }
	blocks := regexp.MustCompile("```go (.*?) ```").FindAllStringSubmatch(squeezed("../../docs/vmath.md"), -1)
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		assert.Contains(t, squeezed("example_test.go"), block[1])
	}
}
