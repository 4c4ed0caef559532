package opt

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

type pass struct {
	name string
	run  func(*ir.Func)
}

// passes lists the package's passes in the order that the pipeline runs them.
func passes(registers int) []pass {
	t := Target{CPU: isa.Cell, Registers: registers}
	with := func(run func(*ir.Func, Target)) func(*ir.Func) { return func(f *ir.Func) { run(f, t) } }
	return []pass{
		{"clean", Clean}, {"simplify", Simplify}, {"ifconvert", with(IfConvert)}, {"rotate", Rotate},
		{"flatten", with(Flatten)}, {"forward", Forward}, {"hoist", with(Hoist)}, {"reuse", with(Reuse)},
		{"induction", with(Induction)}, {"unroll", with(Unroll)}, {"offload", with(Offload)}, {"loopform", LoopForm},
	}
}

func optimise(f *ir.Func) {
	for _, p := range passes(126) {
		p.run(f)
	}
}
