package alias

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// ringStep is what every trip adds to a value, but for those in which it wraps or starts again.
type ringStep struct {
	bytes int32
	known bool
	wraps bool // there are such trips; a walk that has several ways round its loop has none
}

type stepKey struct{ value, since *ir.Value }

// sumStep is the step of a sum or, given a phi, how far the sum is ahead of that phi.
func (m *movement) sumStep(sum affine.Form, since *ir.Value) ringStep {
	total := ringStep{known: true}
	if since != nil {
		total = ringStep{bytes: sum.Const, known: len(sum.Terms) == 1 && sum.Terms[0].Scale == 1}
	}
	for _, t := range sum.Terms {
		if !m.isInvariant(t.Value) {
			s := m.step(t.Value, since)
			total = ringStep{total.bytes + t.Scale*s.bytes, total.known && s.known, total.wraps || s.wraps}
		}
	}
	return total
}

func (m *movement) step(v, since *ir.Value) ringStep {
	key := stepKey{v, since}
	if _, seen := m.steps[key]; !seen {
		m.steps[key] = ringStep{} // an inner loop leaves it unknown
		m.steps[key] = m.findStep(v, since)
	}
	return m.steps[key]
}

func (m *movement) findStep(v, since *ir.Value) (step ringStep) {
	if m.loop.Carries(v) {
		if since != nil {
			return ringStep{known: v == since}
		}
		since = v
	}
	var others []int // the operands that stand still
	for i, a := range passedOn(v) {
		if m.isInvariant(a) {
			others = append(others, i)
			continue
		}
		own := m.sumStep(m.Of(a), since)
		if !own.known || step.known && own.bytes != step.bytes {
			return ringStep{}
		}
		step = ringStep{own.bytes, true, step.wraps || own.wraps}
	}
	if v.Kind != ir.Phi && !v.Is(isa.SELB) {
		return m.masked(v, step)
	}
	for _, i := range others {
		if v.Kind == ir.Phi && !m.loop.Contains(v.Block.Preds[i]) {
			continue // its first value
		}
		if !m.startsAgain(v, i, since, step.bytes) {
			return ringStep{} // it may be a cursor that stops at a limit
		}
		step.wraps = true
	}
	return step
}

// masked is a step after v, an and or an or.
func (m *movement) masked(v *ir.Value, step ringStep) ringStep {
	lowest := step.bytes & -step.bytes
	switch mask, isConstant := constantMask(&m.Analysis, v); {
	case v.Is(isa.OR) || v.Is(isa.ORI): // adds a base, or copies
	case !isConstant: // it may just as well align a pointer
		isPointer := func(a *ir.Value) bool { return !m.isInvariant(a) && m.sumRank(m.Of(a)) > integer }
		step.wraps = step.wraps || !slices.ContainsFunc(v.Args, isPointer)
	case lowest&^mask != 0:
		return ringStep{} // it holds the address still for some trips
	case -lowest&^mask&(isa.LocalStoreSize-1) != 0: // more than the low bits, which aligning drops
		step.wraps = true
	}
	return step
}

// startsAgain reports whether operand i of a select or a phi is surely the start of a ring:
// the cursor began there, or it is an index of 0, or the test is against a limit well beyond it.
func (m *movement) startsAgain(v *ir.Value, i int, cursor *ir.Value, step int32) bool {
	start := m.Of(v.Args[i])
	isStart := func(first *ir.Value) bool { return m.Of(first).SameBase(start) && m.Of(first).Const == start.Const }
	if start.IsConst() && start.Const == 0 && step > 0 || cursor != nil && slices.ContainsFunc(m.entryArgs(cursor), isStart) {
		return true
	}
	return slices.ContainsFunc(m.limits(decider(v, i), maxTestDepth), func(limit affine.Form) bool {
		size, ok := limit.Add(start, -1)
		backwards := func(n int32) bool { return n != 0 && n < 0 != (step < 0) }
		return ok && size.Symbol == "" && !backwards(size.Const) &&
			!slices.ContainsFunc(size.Terms, func(t affine.Term) bool { return backwards(t.Scale) }) &&
			(len(size.Terms) > 0 || max(size.Const, -size.Const) > max(step, -step))
	})
}

// decider is the condition on which a select or a phi takes its operand i, or nil.
func decider(v *ir.Value, i int) *ir.Value {
	if v.Kind != ir.Phi {
		return v.Args[2]
	}
	b := v.Block.Preds[i]
	for b.End.Kind == ir.Jump && len(b.Preds) == 1 {
		b = b.Preds[0]
	}
	if b.End.Kind != ir.Branch {
		return nil
	}
	return b.End.Args[0]
}

// maxTestDepth allows for a compare that is turned round, and spread over a register.
const maxTestDepth = 4

// limits lists the invariants that a condition compares something with.
func (m *movement) limits(condition *ir.Value, depth int) (limits []affine.Form) {
	if condition == nil || depth == 0 || condition.Kind != ir.Inst && condition.Kind != ir.Copy {
		return nil
	}
	f := form.Of(condition)
	if !form.ComparesWords(f.Op) {
		for _, a := range condition.Args {
			limits = append(limits, m.limits(a, depth-1)...)
		}
		return limits
	}
	for _, t := range f.Args[:2] {
		if t.IsConst() {
			limits = append(limits, affine.Form{Const: int32(t.Quad[0])})
		} else if m.isInvariant(t.Value) {
			limits = append(limits, m.Of(t.Value))
		}
	}
	return limits
}
