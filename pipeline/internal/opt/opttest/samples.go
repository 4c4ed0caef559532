package opttest

import (
	"math/rand/v2"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// Sample is an instruction, some of whose operands are constants, and their values.
type Sample struct {
	*ir.Value
	Quads []isa.Quad
}

// Result is what the instruction gives.
func (s Sample) Result() isa.Quad { return isa.Eval(s.Op, s.Imm, s.Quads, nil) }

// QuadOf is the value of one of its operands.
func (s Sample) QuadOf(t form.Term) isa.Quad {
	if t.IsConst() {
		return t.Quad
	}
	return s.Quads[t.Value.Reg]
}

// Samples visits a few hundred of each pure instruction, the same ones every time.
func Samples(yield func(*rand.Rand, Sample) bool) {
	r, f := rand.New(rand.NewPCG(3, 3)), &ir.Func{}
	for _, op := range PureOps() {
		for range 400 {
			s := Sample{Value: f.NewInst(op, RandomImm(r, op), nil)}
			for i := range op.Reads() {
				arg := f.NewConst(PickFrom(r, EdgyQuad(r), ByteControl(r)), nil)
				s.Args, s.Quads = append(s.Args, arg), append(s.Quads, arg.Quad)
				if r.IntN(3) > 0 {
					arg.Kind, arg.Reg = ir.Input, isa.Reg(i)
				}
			}
			if !yield(r, s) {
				return
			}
		}
	}
}
