package mach_test

import (
	"fmt"
	"log"

	"github.com/spagen/spu/spagen"
)

// A compiled module is plain data, for tools of your own to read.
func ExampleModule() {
	m := spagen.NewModule()
	f := m.Func("twice")
	x := spagen.Param[spagen.F32x4](f, "x")
	f.Return(x.Fa(x))
	module, err := m.Compile()
	if err != nil {
		log.Fatal(err)
	}
	for _, in := range module.Funcs[0].Insts {
		fmt.Println(in.Op, "on the", in.Op.Pipe(), "pipe")
	}
	// Output:
	// fa on the even pipe
	// bi on the odd pipe
}
