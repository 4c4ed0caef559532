package sim_test

import (
	"fmt"
	"log"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/spa"
)

// compile returns the ELF object of .spa source.
func compile(source string) []byte {
	unit, diagnostics := spa.Parse("example.spa", []byte(source), spa.Options{})
	check(diagnostics.Err())
	module, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{})
	check(diagnostics.Err())
	object, err := emit.Object(module, emit.Options{})
	check(err)
	return object
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func ExampleMachine_Call() {
	object := compile(`
.cfunc qword twice(qword x)
    a @result, x, x
.endfunc`)

	program, err := sim.Load(object)
	check(err)
	m := sim.New(program, sim.Config{})
	result, err := m.Call("twice", isa.Quad{1, 2, 3, 4})
	check(err)
	fmt.Println(result.Value)
	// Output: 00000002000000040000000600000008
}

func ExampleRunAll() {
	program, err := sim.Load(compile(`
.cfunc void square()
    .reg n
    rdch n, $SPU_RdInMbox
    mpy n, n, n
    wrch $SPU_WrOutMbox, n
.endfunc`))
	check(err)

	main := new(sim.Memory)
	spus := make([]*sim.Machine, 6)
	for i := range spus {
		spus[i] = sim.New(program, sim.Config{Main: main})
		spus[i].WriteMailbox(uint32(i))
		check(spus[i].Enter("square"))
	}
	var sum uint32
	check(sim.RunAll(func() error {
		for _, spu := range spus {
			if word, ok := spu.ReadMailbox(); ok {
				sum += word
			}
		}
		return nil
	}, spus...))
	fmt.Println(sum)
	// Output: 55
}
