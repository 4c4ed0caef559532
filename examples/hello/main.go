// Hello builds a kernel, runs it in the simulator and prints its cycles.
package main

import (
	"encoding/binary"
	"fmt"
	"io"
	"log"
	"math"
	"os"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen"
)

func main() {
	if err := run(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func scale(m *spagen.Module) {
	f := m.Func("scale")
	out := spagen.PtrParam[spagen.F32x4](f, "out", f.MemGroup("out"))
	in := spagen.PtrParam[spagen.F32x4](f, "in", f.MemGroup("in"))
	by := spagen.Param[spagen.F32](f, "by").Splat()
	n := spagen.Param[spagen.I32](f, "n")

	f.Loop(n, func(l *spagen.Loop) {
		out.Walk(l, 1).Store(0, in.Walk(l, 1).Load(0).Fm(by))
	})
}

func run(w io.Writer) error {
	for _, level := range []int{0, 2, 3} {
		m := spagen.NewModule()
		m.Level = level
		scale(m)
		object, err := m.Object()
		if err != nil {
			return err
		}
		last, cycles, err := simulate(object)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "-O%d: out[%d] = %v, after %d simulated cycles\n", level, floats-1, last, cycles); err != nil {
			return err
		}
	}
	return nil
}

const floats = 4000

// simulate halves the numbers 0, 1, 2 and so on, and returns the last result.
func simulate(object []byte) (last float32, cycles uint64, err error) {
	const out, in = 0x10000, 0x20000
	program, err := sim.Load(object)
	if err != nil {
		return 0, 0, err
	}
	var numbers []byte
	for i := range floats {
		numbers = binary.BigEndian.AppendUint32(numbers, math.Float32bits(float32(i)))
	}
	spu := sim.New(program, sim.Config{})
	spu.Write(in, numbers)
	result, err := spu.Call("scale", isa.Quad{out}, isa.Quad{in}, isa.Quad{math.Float32bits(0.5)}, isa.Quad{floats / 4})
	return math.Float32frombits(binary.BigEndian.Uint32(spu.Read(out+4*(floats-1), 4))), result.Cycles, err
}
