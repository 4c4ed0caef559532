package check

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
)

// valuation gives numbers to terms.
type valuation struct {
	*checker
	*rand.Rand
	variables map[id]uint32
}

func newValuation(seed uint64) valuation {
	v := valuation{&checker{}, rand.New(rand.NewPCG(seed, 0)), map[id]uint32{}}
	v.reset(0)
	return v
}

func (v valuation) of(w word) uint32 {
	if w.isConstant() {
		return w.k
	}
	n, x := v.node(w.sum), uint32(0)
	switch n.kind {
	case variable:
		x = v.variables[w.sum]
	case series:
		x = n.imm*v.of(n.args[0]) + v.of(n.args[1])
	case opaque:
		x = v.of(n.args[0])
	case product:
		x = v.of(n.args[0]) * v.of(n.args[1])
	case zeroMask:
		x = evaluate(isa.CEQ, isa.Quad{v.of(n.args[0])}, isa.Quad{}, isa.Quad{})[0]
	case bytesOf:
		for i, a := range n.args {
			x = x<<8 | v.of(a)>>(24-8*(n.imm>>(6-2*i)&3))&0xff
		}
	case lanewise:
		x = evaluate(n.op, isa.Quad{v.of(n.args[0])}, isa.Quad{v.of(n.args[1])}, isa.Quad{v.of(n.args[2])})[0]
	case whole:
		operand := func(i int) isa.Quad { return v.ofQuad(v.node(n.args[i].sum).args) }
		x = evaluate(n.op, operand(0), operand(1), operand(2))[n.imm]
	case tuple:
		panic("a tuple is no number")
	}
	return x + w.k
}

func (v valuation) ofQuad(q quad) isa.Quad {
	return isa.Quad{v.of(q[0]), v.of(q[1]), v.of(q[2]), v.of(q[3])}
}

// operand mixes variables with the constants that the special cases look for.
func (v valuation) operand() (q quad) {
	style := v.IntN(6)
	for i := range q {
		bits := v.Uint32()
		switch style {
		case 0:
			q[i] = constant(bits & 0x01010101 * 0xff)
		case 1:
			q[i] = constant(bits & 0x00380038)
		case 2:
			q[i] = constant(bits)
		default:
			q[i] = v.fresh()
			v.variables[q[i].sum] = bits >> (v.IntN(2) * v.IntN(32))
		}
		if v.IntN(8) == 0 {
			style = v.IntN(6)
		}
	}
	return q
}

func (v valuation) run(op isa.Op, imm int32, args ...quad) quad {
	o := operation{isData: v.IntN(2) == 0}
	v.begin(&o, op, imm, nil)
	for i, f := range op.Reads() {
		o.set(f, &args[i])
	}
	return v.compute(&o)
}

// Every normal form must mean what its instruction does.
func TestTermsAgreeWithTheInstructions(t *testing.T) {
	for op := range isa.Op(isa.NumOps) {
		for seed := uint64(0); op.Pure() && seed < 40; seed++ {
			v := newValuation(seed)
			pool := []quad{v.operand(), v.operand(), v.operand()}
			for _, op := range []isa.Op{[]isa.Op{isa.A, isa.SF, isa.XOR, isa.SHLI}[seed%4], op, op} {
				legal := op.ImmKind().Range()
				imm := int32(min(max(int64(v.IntN(600)-300)&^int64(7*v.IntN(2)), int64(legal.Min)), int64(legal.Max)))
				args, numbers := make([]quad, len(op.Reads())), make([]isa.Quad, len(op.Reads()))
				for i := range args {
					args[i] = pool[v.IntN(len(pool))]
					numbers[i] = v.ofQuad(args[i])
				}
				pool = append(pool, v.run(op, imm, args...))
				require.Equal(t, isa.Eval(op, imm, numbers, nil), v.ofQuad(pool[len(pool)-1]), "%v %d %v", op, imm, numbers)
			}
		}
	}
}

func TestEquivalentInstructionsShareATerm(t *testing.T) {
	v := newValuation(1)
	x, y := v.freshQuad(), v.freshQuad()
	shuffle := func(pattern string) quad {
		control, err := isa.ParseShuffle(pattern)
		require.NoError(t, err)
		return v.run(isa.SHUFB, 0, x, y, constantQuad(control))
	}
	mask := v.run(isa.FSMBI, 0x3c05)
	assert.Equal(t, shuffle("ABcdefGHIJKLMnOp"), v.run(isa.SELB, 0, x, y, mask))
	assert.Equal(t, shuffle("00CDEF0000000N0P"), v.run(isa.AND, 0, mask, x))
	assert.Equal(t, shuffle("AB0000GHIJKLM0O0"), v.run(isa.ANDC, 0, x, mask))
	assert.Equal(t, shuffle("BCD0FGH0JKL0NOP0"), v.run(isa.SHLI, 8, x))
	assert.Equal(t, shuffle("BADCFEHG"), v.run(isa.ROTI, 16, x))
	assert.Equal(t, shuffle("BCD0"), v.run(isa.SHLQBYI, 4, x))
	assert.Equal(t, v.run(isa.A, 0, x, x), v.run(isa.SHLI, 1, x))
	assert.Equal(t, x, v.run(isa.A, 0, y, v.run(isa.SF, 0, y, x)))
	assert.Equal(t, x, v.run(isa.XOR, 0, y, v.run(isa.XOR, 0, x, y)))
	assert.NotEqual(t, v.run(isa.FA, 0, x, y), v.run(isa.FA, 0, y, x))
}

func TestLongSumsStayCheapAndRight(t *testing.T) {
	v := newValuation(2)
	var want uint32
	hash := zero
	for range 5000 {
		next := v.fresh()
		v.variables[next.sum] = v.Uint32()
		want = 3*want + v.variables[next.sum]
		hash = v.add(v.scale(v.short(hash, false), 3), next)
	}
	assert.Equal(t, want, v.of(hash))
	assert.Less(t, int(v.count), 5000*maxLength)
}
