package steer

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/constant"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/marks"
)

// chooseEven makes each choice with a compare and a select.
func (k *kernel) chooseEven() (jump, hint lir.Reg) {
	top, out := k.add(k.home, isa.A, 0, k.anchor.Dst, k.distance(k.top)), k.add(k.home, isa.A, 0, k.anchor.Dst, k.distance(k.out))
	choose := func(c marks.Choice) lir.Reg {
		return k.inSlot(c.Pick, isa.SELB, 0, top.Dst, out.Dst, k.test(c, isa.CEQI, -c.Short*k.Step))
	}
	return choose(k.Jump), choose(k.Hint)
}

// chooseOdd leaves the even pipe alone, since most loops are bound by it. It rotates the
// addresses {top, top, exit, top}, so that word 0 is the jump's and word 1 the hint's. The
// bytes to rotate by come from a table in a register, which a shift by the count looks up:
// 8 for the jump to leave, 4 for the hint to, and otherwise none.
func (k *kernel) chooseOdd() (jump, hint lir.Reg) {
	var table isa.Quad
	enter := func(c marks.Choice, bytes uint32) {
		const lowByte = 3 // of word 0, where the rotate finds its count
		at := lowByte + c.Short
		table[at/4] |= bytes << (8 * (lowByte - at%4))
	}
	enter(k.Jump, 8)
	enter(k.Hint, 4)
	here := k.add(k.home, isa.SHUFB, 0, k.anchor.Dst, k.anchor.Dst, k.constant(isa.Splat(0x00010203)))
	distances := k.add(k.home, isa.SELB, 0, k.distance(k.top), k.distance(k.out), k.constant(isa.Quad{2: ^uint32(0)}))
	addresses := k.add(k.home, isa.A, 0, here.Dst, distances.Dst).Dst
	jump = k.inSlot(k.Jump.Pick, isa.ROTQBY, 0, addresses, k.test(k.Jump, isa.SHLQBY, 0, k.constant(table)))
	if hint = jump; k.Hint.Pick < k.Jump.Pick {
		hint = k.carry(jump, addresses)
	}
	return jump, k.inSlot(k.Hint.Pick, isa.ROTQBYI, 4, hint)
}

// test applies op to the counter, which is its last operand, and gives the result as the
// choice's Pick sees it.
func (k *kernel) test(c marks.Choice, op isa.Op, imm int32, args ...lir.Reg) lir.Reg {
	before, counter := k.bump.Args[0], k.bump.Dst
	if c.Test < k.bump.Place().Cycle {
		counter = before
	}
	result := k.inSlot(c.Test, op, imm, append(args, counter)...)
	if c.Test < c.Pick {
		return result
	}
	// The first pass needs the test of a pass that never ran.
	prolog := k.top.Preds[k.entry]
	first := k.top.Phis[slices.IndexFunc(k.top.Phis, func(phi lir.Phi) bool { return phi.Dst == before })].Args[k.entry]
	if counter == before {
		first = k.add(prolog, isa.AI, -k.Step, first).Dst
	}
	return k.carry(result, k.add(prolog, op, imm, append(args, first)...).Dst)
}

// distance is how far a block lies from the address that the anchor gives.
func (k *kernel) distance(to *lir.Block) lir.Reg {
	in := k.add(k.home, isa.ILA, 0)
	in.After, in.Label = k.anchor, to
	return in.Dst
}

// constant makes a quadword that takes one instruction.
func (k *kernel) constant(q isa.Quad) lir.Reg {
	recipe := constant.Cheapest(q)
	if recipe.Insts() > 1 {
		recipe = constant.Pooled
	}
	in := k.NewConstant(&q, recipe, lir.None, k.NewVirtual(nil))[0]
	in.Pos, k.home.Insts = k.anchor.Pos, append(k.home.Insts, in)
	return in.Dst
}
