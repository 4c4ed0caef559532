package balance

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
)

var x, y = trip.Operand{Node: 0}, trip.Operand{Node: 1}

func constant(q isa.Quad) trip.Operand { return trip.Invariant(&ir.Value{Kind: ir.Const, Quad: q}) }

func node(op isa.Op, imm int32, args ...trip.Operand) *trip.Node {
	return &trip.Node{Op: op, Imm: imm, Args: args, Source: &ir.Value{}}
}

func eval(n *trip.Node, inputs [2]isa.Quad) isa.Quad {
	var args []isa.Quad
	for _, a := range n.Args {
		q := termOf(a).Quad
		if !termOf(a).IsConst() {
			q = inputs[a.Node]
		}
		args = append(args, q)
	}
	return isa.Eval(n.Op, n.Imm, args, nil)
}

func randomBytes(r *rand.Rand, choices func(i byte) []byte) isa.Quad {
	var b [16]byte
	for i := range b {
		list := choices(byte(i))
		b[i] = list[r.IntN(len(list))]
	}
	return isa.QuadFromBytes(b)
}

// flip checks n's other form against n, and returns it.
func flip(t *testing.T, r *rand.Rand, n *trip.Node) *trip.Node {
	t.Helper()
	f, ok := otherForm(n)
	if !ok {
		return nil
	}
	other := node(f.op, f.imm, f.args...)
	if f.constant != nil {
		other.Args = append(other.Args, constant(*f.constant))
	}
	require.NotEqual(t, n.Op.Pipe(), other.Op.Pipe())
	for range 20 {
		quad := func() isa.Quad {
			return randomBytes(r, func(byte) []byte { return []byte{0, 0x80, 0xff, byte(r.Uint32()), byte(r.Uint32())} })
		}
		inputs := [2]isa.Quad{quad(), quad()}
		require.Equal(t, eval(n, inputs), eval(other, inputs), "%s %d and %s %d", n.Op, n.Imm, other.Op, other.Imm)
	}
	return other
}

func TestEvenFormsGoToTheOddPipeAndBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var nodes []*trip.Node
	for _, op := range []isa.Op{isa.ANDI, isa.ANDHI, isa.ORI, isa.ORHI} {
		nodes = append(nodes, node(op, 0xff, x), node(op, -0x100, x))
	}
	for _, bits := range []int32{8, 16, 24} {
		nodes = append(nodes, node(isa.ROTI, bits, x), node(isa.SHLI, bits, x), node(isa.ROTMI, -bits, x))
	}
	nodes = append(nodes, node(isa.ROTHI, 8, x), node(isa.SHLHI, 8, x), node(isa.ROTHMI, -8, x))
	for range 30 {
		mask := constant(randomBytes(r, func(byte) []byte { return []byte{0, 0xff} }))
		nodes = append(nodes, node(isa.SELB, 0, x, y, mask), node(isa.SELB, 0, x, x, mask), node(isa.ANDC, 0, x, mask),
			node(isa.AND, 0, x, mask), node(isa.AND, 0, mask, y), node(isa.OR, 0, x, mask), node(isa.OR, 0, mask, y))
	}
	for _, n := range nodes {
		odd := flip(t, r, n)
		require.NotNil(t, odd, n.Op)
		require.NotNil(t, flip(t, r, odd), n.Op)
	}
}

func TestOnlyEqualFormsAreOffered(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	flipped := 0
	for range 2000 {
		first, second := byte(r.IntN(8)), byte(r.IntN(8))
		control := constant(randomBytes(r, func(i byte) []byte {
			kinds := []byte{i, i + 16, i + 32, i + 0x70, 0x95, 0xc3, 0xe0, i ^ 1}
			return []byte{kinds[first], kinds[second]}
		}))
		for _, n := range []*trip.Node{node(isa.SHUFB, 0, x, y, control), node(isa.SHUFB, 0, y, y, control), node(isa.SELB, 0, x, y, control), node(isa.ANDC, 0, control, x)} {
			if flip(t, r, n) != nil {
				flipped++
			}
		}
	}
	require.Greater(t, flipped, 500)
}
