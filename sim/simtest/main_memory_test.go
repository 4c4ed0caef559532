package simtest_test

import (
	"fmt"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

// halver has a function that halves n floats in main memory.
func halver() simtest.Object {
	m := spagen.NewModule()
	f := m.Func("halve")
	s := dma.NewStream(f, "floats", 256)
	floats := dma.InOut(s, dma.Param[spagen.F32](f, "floats"))
	s.Run(spagen.Param[spagen.I32](f, "n"), func(c dma.Chunk) {
		f.Loop(c.Trips(4), func(l *spagen.Loop) {
			p := spagen.Cast[spagen.F32x4](floats.Local()).Walk(l, 1)
			p.Store(0, p.Load(0).Fm(f.F32x4(0.5)))
		})
	})
	code, err := m.Object()
	if err != nil {
		log.Fatal(err)
	}
	return simtest.Object{Code: code}
}

func ExampleInMain() {
	const address uint64 = 0x10004
	floats := []float32{1, 2, 3, 4, 5}
	_, err := simtest.Try(halver(), "halve", address, len(floats), simtest.InMain(floats, address))
	fmt.Println(floats, err)
	// Output: [0.5 1 1.5 2 2.5] <nil>
}

func TestMistakesWithMainMemory(t *testing.T) {
	object, floats := halver(), []float32{2, 2, 2, 2}
	for want, options := range map[string][]simtest.Option{
		"bad DMA":    nil,
		"overlap":    {simtest.InMain(floats, 0x108)},
		"not both":   {simtest.Main(new(sim.Memory))},
		"no meaning": {simtest.InMain([]int{1}, 0x1000)},
	} {
		_, err := simtest.Try(object, "halve", uint64(0x100), 8, simtest.InMain(floats, 0x100), options)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, []float32{2, 2, 2, 2}, floats)
	}
}
