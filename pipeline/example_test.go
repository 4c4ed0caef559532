package pipeline_test

import (
	"fmt"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
)

func ExampleCompile() {
	b := ir.NewBuilder("square", nil)
	b.StandardABI()
	x := b.Input(ir.FirstArg)
	b.Return([]isa.Reg{ir.FirstArg}, b.Inst(isa.FM, 0, x, x))
	b.Finish()

	code, diagnostics := pipeline.Compile(&ir.Module{Funcs: []*ir.Func{b.Func}}, pipeline.Options{})
	if err := diagnostics.Err(); err != nil {
		fmt.Println(err)
		return
	}
	for _, in := range code.Funcs[0].Insts {
		fmt.Println(in.Inst)
	}
	// Output:
	// fm $3,$3,$3
	// bi $0
}
