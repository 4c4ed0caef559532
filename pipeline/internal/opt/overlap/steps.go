package overlap

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// stepsOf gives a stream's steps, or nil if it does not move in a way that can be tested.
func stepsOf(a *affine.Analysis, address affine.Form, l *ir.Loop) []affine.Form {
	if step, ok := a.Step(address, l); ok && step.Symbol == "" {
		return []affine.Form{step}
	}
	moving := slices.DeleteFunc(slices.Clone(address.Terms), func(t affine.Term) bool { return !l.Contains(t.Value.Block) })
	if len(moving) != 1 || !l.Carries(moving[0].Value) || moving[0].Scale < 0 || moving[0].Scale > maxAdvance {
		return nil
	}
	phi, scale := moving[0].Value, moving[0].Scale
	least, most, ok := advance(a, phi.From(l.Latch()), phi, l, maxChoices)
	if !ok {
		return nil
	}
	return []affine.Form{{Const: least * scale}, {Const: most * scale}}
}

// A cursor is followed through so many selects, and moves by no more than so much.
const maxChoices, maxAdvance = 4, 1 << 10

// advance bounds how far v lies past a cursor: by constants, masked amounts and choices of those.
func advance(a *affine.Analysis, v, cursor *ir.Value, l *ir.Loop, choices int) (least, most int32, ok bool) {
	sum, spread := withoutMasked(a.Of(v), l)
	if len(sum.Terms) != 1 || sum.Terms[0].Scale != 1 || sum.Symbol != "" || max(sum.Const, -sum.Const, spread) > maxAdvance {
		return 0, 0, false
	}
	from := sum.Terms[0].Value
	if from == cursor || choices == 0 || !from.Is(isa.SELB) || !isWholeMask(from.Args[2]) {
		return sum.Const, sum.Const + spread, from == cursor
	}
	leastA, mostA, okA := advance(a, from.Args[0], cursor, l, choices-1)
	leastB, mostB, okB := advance(a, from.Args[1], cursor, l, choices-1)
	return sum.Const + min(leastA, leastB), sum.Const + spread + max(mostA, mostB), okA && okB
}

// isWholeMask reports whether word 0 of v is all ones or all zeros.
func isWholeMask(v *ir.Value) bool {
	switch form.Of(v).Op {
	case isa.CEQ, isa.CGT, isa.CLGT, isa.FCEQ, isa.FCGT, isa.FCMEQ, isa.FCMGT, isa.FSM:
		return true
	default:
		return false
	}
}

// withoutMasked takes out of an address the indices that a mask or a shift keeps small, as
// that of a table, and gives the most that they add.
func withoutMasked(address affine.Form, l *ir.Loop) (rest affine.Form, spread int32) {
	const widest = isa.LocalStoreSize / 4
	rest = address
	rest.Terms = slices.DeleteFunc(slices.Clone(address.Terms), func(t affine.Term) bool {
		most := uint64(greatest(t.Value)) * uint64(uint32(t.Scale))
		isSmall := l.Contains(t.Value.Block) && most <= widest
		if isSmall {
			spread += int32(most)
		}
		return isSmall
	})
	return rest, spread
}

// greatest bounds word 0 of v, as an unsigned number.
func greatest(v *ir.Value) uint32 {
	most := ^uint32(0)
	switch f := form.Of(v); {
	case v.Ref != nil: // only the linker knows the immediate
	case v.Is(isa.ROTMI):
		return most >> (-v.Imm & 63)
	case (v.Is(isa.AND) || v.Is(isa.ANDI)) && f.Args[1].IsConst():
		return f.Args[1].Quad[0]
	}
	return most
}

// onEntry is a form in the first trip of a loop, if it has nothing of the loop's but phis.
func onEntry(a *affine.Analysis, f affine.Form, l *ir.Loop) (first affine.Form, ok bool) {
	first = affine.Form{Symbol: f.Symbol, Const: f.Const}
	for _, t := range f.Terms {
		own := affine.Just(t.Value)
		if l.Carries(t.Value) {
			own = a.Of(t.Value.From(l.Preheader()))
		} else if l.Contains(t.Value.Block) {
			return first, false
		}
		if first, ok = first.Add(own, t.Scale); !ok {
			return first, false
		}
	}
	return first, true
}
