package loopopt

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// steady finds the operands of which only such low bits are read as a constant
// step never changes, and gives them their first value. So the mask that inserts a
// word through a pointer that moves by quadwords becomes an invariant.
func steady(f *ir.Func, loops *ir.Loops, status bool) (changed bool) {
	var forms affine.Analysis
	demand := bitfacts.Demands(f, loops.Order, status)
	for _, l := range loops.All {
		first := counted.NewFirstTrip(f, l, status)
		for v := range l.OwnValues() {
			if !v.IsPure(status) || int(v.ID) >= len(demand) || !readsLowBits(v.Op) {
				continue
			}
			read := bitfacts.OperandDemands(v, demand[v.ID])
			for i, a := range v.Args {
				step, ok := counted.ConstantStep(&forms, forms.Of(a), l)
				if ok && step != 0 && quad.Within(read[i], quad.WordZero(uint32(step&-step-1))) && first.Of(a) != nil {
					l.Record(v, "found that "+v.Op.String()+" reads the same low bits in every trip")
					v.Args[i], changed = first.Of(a), true
				}
			}
		}
	}
	return changed
}

func readsLowBits(op isa.Op) bool {
	return op == isa.ANDI || op.Class() == isa.ClassSHUF && op != isa.SHUFB
}
