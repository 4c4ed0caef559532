package isel

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

// A copy by lqd takes its operand from memory, which frees the operand's register in
// between: a constant from the pool, and any other value from a slot of its own.

func isReload(v *ir.Value) bool { return v.Kind == ir.Copy && v.Op == isa.LQD }

func (s *selector) reload(v *ir.Value) {
	from := v.Args[0]
	if from.Kind == ir.Const {
		s.emit(v, isa.LQR, 0).Pooled = &from.Quad
		return
	}
	s.emit(v, isa.LQD, slotOf(from)).Area = lir.Slots
	if !slices.Contains(s.reloaded, from) {
		s.reloaded = append(s.reloaded, from)
	}
}

// slotOf is negative, unlike the allocator's slots.
func slotOf(v *ir.Value) int32 { return -v.ID }

// storeReloaded fills each slot as soon as its value is there.
func (s *selector) storeReloaded() {
	for _, v := range s.reloaded {
		store, b := s.NewInst(isa.STQD, slotOf(v), lir.None, s.reg(v)), s.blocks[v.Block.ID]
		store.Area, store.Pos = lir.Slots, v.Pos
		at := 1 + slices.IndexFunc(b.Insts, func(in *lir.Inst) bool { return in.Dst == s.reg(v) })
		for at < len(b.Insts) && b.Insts[at].Kind == lir.Arrive {
			at++
		}
		b.Insts = slices.Insert(b.Insts, at, store)
	}
}
