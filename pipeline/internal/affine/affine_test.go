package affine

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

func TestFormsAgreeWithTheInstructions(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	ops := []isa.Op{isa.A, isa.A, isa.AI, isa.SF, isa.SFI, isa.SHLI, isa.IL, isa.ILA, isa.XOR}
	expanded := 0
	for range 100 {
		b := ir.NewBuilder("f", nil)
		values := []*ir.Value{b.Input(3), b.Input(4)}
		quads := map[*ir.Value]isa.Quad{values[0]: {r.Uint32()}, values[1]: {r.Uint32()}}
		var a Analysis
		for range 30 {
			op, imm := ops[r.IntN(len(ops))], r.Int32N(40)
			var args []*ir.Value
			var operands []isa.Quad
			for range op.Reads() {
				arg := values[r.IntN(len(values))]
				args, operands = append(args, arg), append(operands, quads[arg])
			}
			v := b.Inst(op, imm, args...)
			values, quads[v] = append(values, v), isa.Eval(op, imm, operands, nil)
			f := a.Of(v)
			word := uint32(f.Const)
			for _, term := range f.Terms {
				word += uint32(term.Scale) * quads[term.Value][0]
			}
			require.Equal(t, quads[v][0], word, op)
			if !f.SameBase(Just(v)) {
				expanded++
			}
		}
	}
	require.Greater(t, expanded, 2000)
}
