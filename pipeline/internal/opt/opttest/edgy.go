// Package opttest makes random values and instructions for the optimiser's tests.
package opttest

import (
	"math/rand/v2"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/quad"
)

// PickFrom is one of the choices, at random.
func PickFrom[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// EdgyWord favours the words at which arithmetic changes its ways.
func EdgyWord(r *rand.Rand) uint32 {
	switch r.IntN(6) {
	case 0:
		return PickFrom(r, 0, 1, quad.AllBits, 0x80000000, 0x7fffffff, 0xffff, 0x8000, 0xffff0000, 0xff, 0x00ff00ff,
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

// EdgyQuad is four edgy words, often equal.
func EdgyQuad(r *rand.Rand) isa.Quad {
	if r.IntN(3) == 0 {
		return isa.Splat(EdgyWord(r))
	}
	return isa.Quad{EdgyWord(r), EdgyWord(r), EdgyWord(r), EdgyWord(r)}
}

// PureOps lists the Cell's instructions that only compute.
func PureOps() (ops []isa.Op) {
	for op := range isa.Op(isa.NumOps) {
		if op.Pure() && op.Class() != isa.ClassEDP {
			ops = append(ops, op)
		}
	}
	return ops
}

// RandomImm is an immediate that op takes.
func RandomImm(r *rand.Rand, op isa.Op) int32 {
	legal := op.ImmKind().Range()
	if imm := int32(EdgyWord(r)); legal.Contains(int64(imm)) {
		return imm
	}
	return legal.Min + r.Int32N(legal.Max-legal.Min+1)
}

// ByteControl is a constant that moves or masks whole bytes for most instructions.
func ByteControl(r *rand.Rand) isa.Quad {
	var bytes [16]byte
	for i := range bytes {
		bytes[i] = PickFrom(r, byte(r.IntN(32)), byte(r.IntN(16)), byte(r.IntN(16)), byte(i), byte(r.Uint32()))
	}
	return PickFrom(r, isa.QuadFromBytes(bytes), quad.Eval(isa.FSMB, EdgyQuad(r)), quad.And(EdgyQuad(r), isa.Splat(0x00380038)))
}
