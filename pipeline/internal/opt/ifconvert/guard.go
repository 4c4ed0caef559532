package ifconvert

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/ir"
)

// maxScratchSpan is the most bytes that stores through one selected address cover.
const maxScratchSpan = 256

// CanRunAlways reports whether Guard can take b. Status is the function's ReadsStatus, and
// scratch is abi.CanScratch.
func CanRunAlways(b *ir.Block, status, scratch bool) bool {
	return !slices.ContainsFunc(b.Values, func(v *ir.Value) bool {
		if v.IsStore() {
			return !scratch || v.Ref != nil || v.Op == isa.STQR
		}
		return v.HasEffect(status)
	})
}

// Guard makes b harmless to run when word 0 of mask is zero or, if negated, when it is all
// ones. Its stores then go to scratch.
func Guard(f *ir.Func, b *ir.Block, mask *ir.Value, negated bool) {
	values := b.Values
	b.Values = nil
	(&liner{Writer: cfg.NewWriter(f, b, mask.Pos)}).addGuarded(values, predicate{mask, negated})
}

// addGuarded adds values that should have an effect only when a predicate holds.
func (l *liner) addGuarded(values []*ir.Value, when predicate) {
	l.spans = nil
	for _, v := range values {
		if v.IsStore() {
			l.guard(v, when, values)
		}
		v.Speculate()
		l.At.Add(v)
	}
}

// span is a base address and the range of displacements that stores add to it.
type span struct {
	base      *ir.Value
	low, high int32
	selected  *ir.Value // base or scratch
}

// guard sends a store to scratch unless when holds. The stores of a block that go
// through one base share one select.
func (l *liner) guard(store *ir.Value, when predicate, block []*ir.Value) {
	var s span
	switch store.Op {
	case isa.STQX:
		s.base = l.Inst(isa.A, store.Args[1], store.Args[2])
	case isa.STQA:
		s.base, store.Imm = l.At.Add(l.F.NewConst(isa.Splat(uint32(store.Imm&^3)), store.Pos)), 0
	default:
		store.Imm &^= 15
		s = spanOf(store, block, l.spans)
	}
	if s.selected == nil {
		if 0 < s.low && s.high < maxScratchSpan { // so that all such spans share one address
			s.low, s.high = 0, maxScratchSpan-16
		}
		scratch := l.At.Add(l.F.NewValue(ir.Scratch, store.Pos))
		scratch.Imm = s.high - s.low + 16
		bias := l.At.Add(l.F.NewConst(isa.Splat(uint32(-s.low)), store.Pos))
		s.selected = l.choose(when, s.base, l.Inst(isa.A, scratch, bias), when.mask)
		l.spans = append(l.spans, s)
	}
	store.Op, store.Args = isa.STQD, []*ir.Value{store.Args[0], s.selected}
}

// spanOf finds a span of guarded that holds the store, or else makes one that also
// holds as many of the block's later stores as fit.
func spanOf(store *ir.Value, block []*ir.Value, guarded []span) span {
	s := span{base: store.Args[1].Resolved(), low: store.Imm, high: store.Imm}
	for _, old := range guarded {
		if old.base == s.base && old.low <= s.low && s.high <= old.high {
			return old
		}
	}
	for _, v := range block {
		if !v.Is(isa.STQD) || v.Args[1].Resolved() != s.base {
			continue
		}
		if low, high := min(s.low, v.Imm&^15), max(s.high, v.Imm&^15); high-low < maxScratchSpan {
			s.low, s.high = low, high
		}
	}
	return s
}
