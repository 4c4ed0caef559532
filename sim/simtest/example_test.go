package simtest_test

import (
	"fmt"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen/spa"
)

const scaleSource = `.cfunc void scale(qword* out, qword* in, qword factor, int count)
    .reg x
loop:
    lqd   x, 0(in)
    fm    x, x, factor
    stqd  x, 0(out)
    ai    in, in, 16
    ai    out, out, 16
    ai    count, count, -1
    brnz  count, loop
.endfunc`

// compileScale does what "spa -O<level>" does.
func compileScale(level int) []byte {
	unit, _ := spa.Parse("scale.spa", []byte(scaleSource), spa.Options{Settings: &ir.Settings{Level: level}})
	module, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{})
	if err := diagnostics.Err(); err != nil {
		log.Fatal(err)
	}
	object, err := emit.Object(module, emit.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return object
}

func ExampleTry() {
	in, out := []float32{1, 2, 3, 4, 5, 6, 7, 8}, make([]float32, 8)
	_, err := simtest.Try(simtest.Object{Code: compileScale(2)}, "scale", out, in, [4]float32{2, 2, 2, 2}, len(in)/4)
	fmt.Println(out, err)
	// Output: [2 4 6 8 10 12 14 16] <nil>
}

func TestScale(t *testing.T) {
	object := simtest.Object{Code: compileScale(2), Twin: compileScale(0)}

	in, out := []float32{1, 2, 3, 4, 5, 6, 7, 8}, make([]float32, 8)
	r := simtest.Call(t, object, "scale", out, in, [4]float32{2, 2, 2, 2}, len(in)/4)
	assert.Equal(t, []float32{2, 4, 6, 8, 10, 12, 14, 16}, out)
	t.Log(r) // cycles, and the lines that stall most

	_, err := simtest.Try(object, "scale", out[:4], in, [4]float32{2, 2, 2, 2}, 2)
	assert.ErrorContains(t, err, "scale.spa:6: store out of bounds")
	_, err = simtest.Try(object, "scale", in[4:], in, [4]float32{2, 2, 2, 2}, 1)
	assert.NoError(t, err)
	in = make([]float32, 12)
	_, err = simtest.Try(object, "scale", in[4:], in, [4]float32{2, 2, 2, 2}, 2)
	assert.ErrorContains(t, err, "scale.spa:4: this load and the store at scale.spa:6 both touch")
}

func BenchmarkCall(b *testing.B) {
	object := simtest.Object{Code: compileScale(2), Twin: compileScale(0)}
	for _, n := range []int{4, 16 << 10} {
		b.Run(fmt.Sprint(n, "floats"), func(b *testing.B) {
			in, out := make([]float32, n), make([]float32, n)
			for b.Loop() {
				simtest.Call(b, object, "scale", out, in, [4]float32{}, n/4)
			}
		})
	}
}
