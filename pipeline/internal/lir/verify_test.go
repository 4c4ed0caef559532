package lir_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/lir/lirtest"
)

const diamond = `func f
entry:
	x = input $3
	brz x -> join, arm
arm:
	y = ai x, 1
	z = a y, x
	jump -> join
join:
	r = phi x, z
	return $3=r
`

func TestVerifierFindsEachKindOfDamage(t *testing.T) {
	for want, damage := range map[string]func(entry, arm, join *lir.Block){
		"stands at":            func(_, arm, _ *lir.Block) { arm.Index = 7 },
		"has no other end":     func(_, _, join *lir.Block) { join.Preds = join.Preds[:1] },
		"chances of its edges": func(entry, _, _ *lir.Block) { entry.Chances[0] = 1 },
		"lacks an edge":        func(_, _, join *lir.Block) { join.Phis[0].Args = nil },
		"out of place":         func(_, arm, _ *lir.Block) { arm.Insts = append(arm.Insts, new(*arm.End)) },
		"takes 2 arguments":    func(_, arm, _ *lir.Block) { arm.Insts[1].Args = arm.Insts[1].Args[:1] },
		"before it is written": func(_, arm, _ *lir.Block) { arm.Insts[0], arm.Insts[1] = arm.Insts[1], arm.Insts[0] },
		"written twice":        func(_, arm, _ *lir.Block) { arm.Insts[1].Dst = arm.Insts[0].Dst },
		"never writes it":      func(_, arm, join *lir.Block) { join.End.Args[0] = arm.Insts[0].Dst },
	} {
		f := lirtest.Selected(t, diamond)
		damage(f.Blocks[0], f.Blocks[1], f.Blocks[2])
		assert.ErrorContains(t, f.Verify(), want)
	}
}

func TestVerifierFindsAVirtualRegisterAfterAllocation(t *testing.T) {
	f := lirtest.Framed(t, diamond)
	f.Blocks[1].Insts[0].Dst = f.NewVirtual(nil)
	assert.ErrorContains(t, f.Verify(), "has a virtual register")
}

func TestAPhiReadsAtTheEndOfItsPredecessor(t *testing.T) {
	f := lirtest.Selected(t, diamond)
	live, x, z := f.Liveness(), f.Blocks[0].Insts[0].Dst, f.Blocks[1].Insts[1].Dst
	assert.Equal(t, [][]lir.Reg{nil, {x}, nil}, live.In)
	assert.Equal(t, [][]lir.Reg{{x}, {z}, nil}, live.Out)
}
