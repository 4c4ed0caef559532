package opt

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

func pickFrom[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// edgyWord favours the words at which arithmetic changes its ways.
func edgyWord(r *rand.Rand) uint32 {
	switch r.IntN(6) {
	case 0:
		return pickFrom(r, 0, 1, allBits, 0x80000000, 0x7fffffff, 0xffff, 0x8000, 0xffff0000, 0xff, 0x00ff00ff,
			0x3f800000, 0xbf800000, 0x7f800000, 0x00800000, 0x007fffff, 0x80000001, 0x00010203)
	case 1:
		return uint32(r.IntN(140) - 70)
	case 2:
		return r.Uint32() >> r.IntN(32)
	case 3:
		return r.Uint32()&0x81ffffff | 0x3e000000
	}
	return r.Uint32()
}

func edgyQuad(r *rand.Rand) isa.Quad {
	if r.IntN(3) == 0 {
		return isa.Splat(edgyWord(r))
	}
	return isa.Quad{edgyWord(r), edgyWord(r), edgyWord(r), edgyWord(r)}
}

// quadOfClass makes a value that a name of the rules may stand for.
func quadOfClass(r *rand.Rand, name byte) isa.Quad {
	q := edgyQuad(r)
	switch name {
	case 'J', 'K':
		return and(q, isa.Splat(31))
	case 'P', 'Q':
		return eval(isa.SF, and(q, isa.Splat(31)), isa.Quad{})
	case 'm':
		return eval(isa.CGT, q, edgyQuad(r))
	case 'C':
		q = byteControl(r)
		return and(q, or(isa.Splat(0xefefefef), eval(isa.CLGTB, q, isa.Splat(0x7f7f7f7f))))
	case 'w':
		return and(q, not(isa.Splat(3)))
	case 'n':
		return and(q, isa.Splat(15))
	case 's':
		return isa.Splat(q[0])
	case 'u':
		return isa.Splat(-(q[0] & 1))
	case 'f':
		return eval(isa.FM, q, edgyQuad(r))
	}
	return q
}

func TestEveryRuleHolds(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, rule := range rules {
		p, tried := rule.parse(), 0
		require.LessOrEqual(t, len(p.from), maxNodes)
		for range 3000 {
			m := matcher{pattern: &p}
			for i, n := range p.from {
				m.terms[i].quad = quadOfClass(r, n.name)
			}
			if p.when.isTrue(exactly(m.bound('x').quad), exactly(m.bound('y').quad)) {
				if tried++; m.evaluate(p.from, 0) != m.evaluate(p.to, 0) {
					t.Fatalf("%s is not %s for %v", rule.from, rule.to, m.terms[:len(p.from)])
				}
			}
		}
		require.Greater(t, tried, 30, rule.from)
	}
}

// instance builds the left side of a rule, with operands that the simplifier can
// see to be of the right class.
type instance struct {
	*ir.Builder
	random *rand.Rand
	input  func() *ir.Value
	named  map[byte]*ir.Value
}

func (in *instance) build(e expression, i int8) *ir.Value {
	n := e[i]
	switch {
	case n.name != 0:
		if in.named[n.name] == nil {
			in.named[n.name] = in.operand(n.name)
		}
		return in.named[n.name]
	case n.op == isa.Invalid:
		return in.Const(isa.Splat(n.number))
	}
	var args []*ir.Value
	for j := range n.op.Reads() {
		args = append(args, in.build(e, n.args[j]))
	}
	if commutes(n.op) && in.random.IntN(2) == 0 {
		args[0], args[1] = args[1], args[0]
	}
	return in.Inst(n.op, 0, args...)
}

func (in *instance) operand(name byte) *ir.Value {
	switch name {
	case 'A', 'B', 'C', 'J', 'K', 'P', 'Q':
		return in.Const(quadOfClass(in.random, name))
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
		return in.Inst(pickFrom(in.random, isa.AND, isa.OR), 0, in.input(), in.Const(isa.Splat(pickFrom[uint32](in.random, 0xff, 0xffff00))))
	}
	return in.input()
}

// inLoop makes a function that returns an expression, from a loop that it leaves at once.
func inLoop(r *rand.Rand, e expression) (f *ir.Func, body *ir.Block) {
	b, next := ir.NewBuilder("f", nil), isa.Reg(10)
	body, done := b.Func.NewBlock(), b.Func.NewBlock()
	b.Start(body)
	more := b.Inst(isa.RDCH, 29)
	varying := func() *ir.Value {
		if next++; r.IntN(2) == 0 {
			return b.Inst(isa.RDCH, 29) // it varies, but is none of the loop's state
		}
		x := &ir.Var{Initial: b.Input(next)}
		defer b.Set(x, more)
		return b.Get(x)
	}
	root := (&instance{b, r, varying, map[byte]*ir.Value{}}).build(e, 0)
	b.Branch(isa.BRNZ, more, body, done)
	b.Start(done)
	b.Return([]isa.Reg{3}, root)
	b.Finish()
	return b.Func, body
}

func TestEveryRuleIsReached(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for _, rule := range rules {
		p, gone := rule.parse(), false
		for try := 0; try < 20 || try < 1000 && !gone; try++ {
			f, body := inLoop(r, p.from)
			run := ir.Interpreter{}
			for i := range run.Regs {
				run.Regs[i] = edgyQuad(r)
			}
			Clean(f)
			again, before, old := run, size(body), f.NumValues()
			require.NoError(t, run.Run(f))
			Simplify(f)
			Hoist(f, Target{Registers: 126})
			require.NoError(t, again.Run(f))
			require.Equal(t, run.Regs[3], again.Regs[3], rule.from)
			result := f.Blocks[len(f.Blocks)-1].End.Args[0]
			gone = gone || formOf(result).op != p.from[0].op || p.when.isAboutCost() && int(result.ID) >= old || size(body) < before
		}
		require.True(t, gone, "nothing becomes of %s", rule.from)
	}
}
