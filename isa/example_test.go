package isa_test

import (
	"fmt"

	"github.com/spagen/spu/isa"
)

func ExampleEval() {
	one, tiny := isa.Splat(0x3f800000), isa.Splat(0x21800000) // 1 and 2^-60
	fmt.Println(isa.Eval(isa.FS, 0, []isa.Quad{one, tiny}, nil))
	// Output: 3f7fffff3f7fffff3f7fffff3f7fffff
}

func ExampleDecode() {
	in, _ := isa.Decode(0x34004203)
	fmt.Println(in, in.Op.Pipe(), isa.Cell.Latency(in.Op))
	// Output: lqd $3,16($4) odd 6
}
