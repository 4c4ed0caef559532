package constant_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/constant"
)

func TestCheapestRecipeMakesTheQuadword(t *testing.T) {
	for q, bytes := range map[isa.Quad]int{
		isa.Splat(0): 4, isa.Splat(0x7fff): 4, isa.Splat(0x8000): 4, isa.Splat(0xffff8000): 4, isa.Splat(0x3ffff): 4,
		isa.Splat(0x40001): 8, isa.Splat(0xffff7fff): 8, isa.Splat(0x80808080): 4, isa.Splat(0x3f800000): 4,
		isa.Splat(0xff0000ff): 4, {0xffffffff}: 4, {1}: 20, {1, 1, 1, 2}: 20,
	} {
		r := constant.Cheapest(q)
		assert.Equal(t, bytes, r.Bytes(), q)
		if r == constant.Pooled {
			continue
		}
		made := isa.Eval(r.First.Op, r.First.Imm, nil, nil)
		if r.Insts() == 2 {
			made = isa.Eval(r.Second.Op, r.Second.Imm, []isa.Quad{made}, nil)
		}
		assert.Equal(t, q, made)
	}
}

func TestInsertionFindsEveryMaskAndNoOther(t *testing.T) {
	aligned := []isa.Quad{{0x3ffd0}}
	for _, op := range []isa.Op{isa.CBD, isa.CHD, isa.CWD, isa.CDD} {
		for offset := range int32(16) {
			mask := isa.Eval(op, offset, aligned, nil)
			step, ok := constant.Insertion(mask)
			if assert.True(t, ok, mask) {
				assert.Equal(t, mask, isa.Eval(step.Op, step.Imm, aligned, nil))
			}
			mask[3] ^= 0x40
			_, ok = constant.Insertion(mask)
			assert.False(t, ok, mask)
		}
	}
}
