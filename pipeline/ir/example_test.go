package ir_test

import (
	"fmt"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// triangle builds a function that adds up the numbers from 1 to its argument.
func triangle() *ir.Func {
	b := ir.NewBuilder("triangle", nil)
	n, total := &ir.Var{Name: "n", Initial: b.Input(3)}, &ir.Var{Name: "total"}
	b.Set(total, b.Const(isa.Quad{}))
	loop, done := b.Func.NewBlock(), b.Func.NewBlock()
	b.Start(loop)
	b.Set(total, b.Inst(isa.A, 0, b.Get(total), b.Get(n)))
	b.Set(n, b.Inst(isa.AI, -1, b.Get(n)))
	b.Branch(isa.BRNZ, b.Get(n), loop, done)
	b.Start(done)
	b.Return([]isa.Reg{3}, b.Get(total))
	b.Finish()
	return b.Func
}

func ExampleBuilder() {
	fmt.Print(triangle())
	// Output:
	// func triangle  ; level 2
	// b1:
	// 	v1 = input $3  ; n
	// 	v2 = const 00000000000000000000000000000000  ; total
	// 	jump -> b2
	// b2: <- b1, b2
	// 	v4 = phi v2, v6  ; total
	// 	v5 = phi v1, v7  ; n
	// 	v6 = a v4, v5  ; total
	// 	v7 = ai v5, -1  ; n
	// 	brnz v7 -> b2, b3
	// b3: <- b2
	// 	return $3=v6
}

func ExampleInterpreter() {
	var in ir.Interpreter
	in.Regs[3] = isa.Quad{100}
	err := in.Run(triangle())
	fmt.Println(in.Regs[3][0], err)
	// Output: 5050 <nil>
}
