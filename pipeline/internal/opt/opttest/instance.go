package opttest

import (
	"math/rand/v2"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/opt/rules"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// QuadOfClass makes a value that a name of the rules may stand for.
func QuadOfClass(r *rand.Rand, name byte) isa.Quad {
	q := EdgyQuad(r)
	switch name {
	case 'J', 'K':
		return quad.And(q, isa.Splat(31))
	case 'P', 'Q':
		return quad.Eval(isa.SF, quad.And(q, isa.Splat(31)), isa.Quad{})
	case 'm':
		return quad.Eval(isa.CGT, q, EdgyQuad(r))
	case 'C':
		q = ByteControl(r)
		return quad.And(q, quad.Or(isa.Splat(0xefefefef), quad.Eval(isa.CLGTB, q, isa.Splat(0x7f7f7f7f))))
	case 'w':
		return quad.And(q, quad.Not(isa.Splat(3)))
	case 'n':
		return quad.And(q, isa.Splat(15))
	case 's':
		return isa.Splat(q[0])
	case 'u':
		return isa.Splat(-(q[0] & 1))
	case 'f':
		return quad.Eval(isa.FM, q, EdgyQuad(r))
	}
	return q
}

// instance builds the left side of a rule, with operands that the simplifier can
// see to be of the right class.
type instance struct {
	*ir.Builder
	random *rand.Rand
	input  func() *ir.Value
	named  map[byte]*ir.Value
}

func (in *instance) build(e rules.Expression, i int8) *ir.Value {
	n := e[i]
	switch {
	case n.Name != 0:
		if in.named[n.Name] == nil {
			in.named[n.Name] = in.operand(n.Name)
		}
		return in.named[n.Name]
	case n.Op == isa.Invalid:
		return in.Const(isa.Splat(n.Number))
	}
	var args []*ir.Value
	for j := range n.Op.Reads() {
		args = append(args, in.build(e, n.Args[j]))
	}
	if form.Commutes(n.Op) && in.random.IntN(2) == 0 {
		args[0], args[1] = args[1], args[0]
	}
	return in.Inst(n.Op, 0, args...)
}

func (in *instance) operand(name byte) *ir.Value {
	switch name {
	case 'A', 'B', 'C', 'J', 'K', 'P', 'Q':
		return in.Const(QuadOfClass(in.random, name))
	case 'm':
		return in.Inst(isa.CGT, 0, in.input(), in.input())
	case 'i', 'j':
		return in.Input(3 + isa.Reg(name-'i'))
	case 'w':
		return in.Inst(isa.SHLI, 2, in.input())
	case 'n':
		return in.Inst(isa.ANDI, 15, in.input())
	case 's':
		return in.Inst(isa.SHUFB, 0, in.input(), in.input(), in.Const(isa.Splat(0x04150617)))
	case 'u':
		return in.Inst(isa.FSM, 0, in.operand('m'))
	case 'f':
		return in.Inst(isa.FS, 0, in.input(), in.input())
	}
	if in.random.IntN(3) == 0 {
		return in.Inst(PickFrom(in.random, isa.AND, isa.OR), 0, in.input(), in.Const(isa.Splat(PickFrom[uint32](in.random, 0xff, 0xffff00))))
	}
	return in.input()
}

// Instance builds an expression of a rule, on operands that input gives.
func Instance(b *ir.Builder, r *rand.Rand, input func() *ir.Value, e rules.Expression) *ir.Value {
	return (&instance{b, r, input, map[byte]*ir.Value{}}).build(e, 0)
}
