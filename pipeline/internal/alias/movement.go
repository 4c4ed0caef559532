package alias

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// movement tells how addresses change from one trip of a loop to the next.
type movement struct {
	*affine.Analysis
	loop    *ir.Loop
	sources map[*ir.Value]source
	steps   map[stepKey]ringStep
}

func newMovement(a *affine.Analysis, l *ir.Loop) *movement {
	return &movement{a, l, map[*ir.Value]source{}, map[stepKey]ringStep{}}
}

// source is the set of things in a loop that a value is computed from.
type source uint8

const (
	fromTrips  source = 1 << iota // a phi of the header
	fromData                      // a load, a channel or a call
	fromCursor                    // a phi to which trips add different amounts
)

// isLoose reports whether an address comes from data, or goes round a ring by whole quadwords.
func (m *movement) isLoose(address affine.Form) bool {
	if _, steady := m.Step(address, m.loop); steady {
		return false
	}
	if from := m.sumSource(address); from&(fromCursor|fromData) != 0 {
		return from&fromCursor == 0
	}
	step := m.sumStep(address, nil)
	return step.known && step.wraps && step.bytes != 0 && step.bytes%16 == 0 && !m.isAlignedWalk(address)
}

// isAlignedWalk reports whether an address is a steady pointer under a mask. A ring's index
// would have a base beside it.
func (m *movement) isAlignedWalk(address affine.Form) bool {
	if address.Symbol != "" || len(address.Terms) != 1 {
		return false
	}
	v := address.Terms[0].Value
	return (v.Is(isa.AND) || v.Is(isa.ANDC)) && !slices.ContainsFunc(v.Args, func(a *ir.Value) bool {
		_, steady := m.Step(m.Of(a), m.loop)
		return !steady
	})
}

func (m *movement) sumSource(sum affine.Form) (from source) {
	for _, t := range sum.Terms {
		from |= m.source(t.Value)
	}
	return from
}

func (m *movement) source(v *ir.Value) source {
	from, known := m.sources[v]
	if known || !m.loop.Contains(v.Block) {
		return from
	}
	args := v.Args
	switch {
	case v.IsLoad() || v.IsBarrier():
		from, args = fromData, nil
	case v.Is(isa.SELB) && !m.isInvariant(v.Args[0], v.Args[1]):
		args = args[:2] // data may say whether a cursor moves, or a ring starts again
	case m.loop.Carries(v):
		from = fromTrips
	}
	m.sources[v] = from | fromTrips // until a cycle of phis is closed
	for _, a := range args {
		from |= m.source(a.Resolved())
	}
	if m.sources[v] = from; m.loop.Carries(v) && m.isCursor(v) {
		m.sources[v] |= fromCursor
	}
	return m.sources[v]
}

func (m *movement) isInvariant(values ...*ir.Value) bool {
	return !slices.ContainsFunc(values, func(v *ir.Value) bool { return m.sumSource(m.Of(v)) != 0 })
}

// isCursor reports whether trips add to a phi of the header, but not all the same.
func (m *movement) isCursor(phi *ir.Value) bool {
	if _, steady := m.Step(affine.Just(phi), m.loop); steady || m.step(phi, nil).known {
		return false
	}
	seen := map[*ir.Value]bool{}
	for work := slices.Clone(phi.Args); len(work) > 0; work = work[1:] {
		for _, t := range m.Of(work[0]).Terms {
			if v := t.Value; v == phi && t.Scale == 1 {
				return true
			} else if t.Scale == 1 && !seen[v] && m.loop.Contains(v.Block) {
				seen[v], work = true, append(work, passedOn(v)...)
			}
		}
	}
	return false
}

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
		if m.comparesWith(decider(v, i), m.Of(v.Args[i]), step.bytes, maxTestDepth) {
			return ringStep{} // it stops at a limit
		}
		step.wraps = true
	}
	return step
}

// masked is a step after v, an and or an or.
func (m *movement) masked(v *ir.Value, step ringStep) ringStep {
	lowest := step.bytes & -step.bytes
	switch mask, isConstant := constantMask(m.Analysis, v); {
	case v.Is(isa.OR) || v.Is(isa.ORI): // adds a base, or copies
	case !isConstant:
		step.wraps = true
	case lowest&^mask != 0:
		return ringStep{} // it holds the address still for some trips
	case -lowest&^mask&(isa.LocalStoreSize-1) != 0: // more than the low bits, which aligning drops
		step.wraps = true
	}
	return step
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

// comparesWith reports whether a condition compares something with a value within a step of limit.
func (m *movement) comparesWith(condition *ir.Value, limit affine.Form, step int32, depth int) bool {
	if condition == nil || depth == 0 || condition.Kind != ir.Inst && condition.Kind != ir.Copy {
		return false
	}
	f := form.Of(condition)
	if !form.ComparesWords(f.Op) {
		return slices.ContainsFunc(condition.Args, func(a *ir.Value) bool { return m.comparesWith(a, limit, step, depth-1) })
	}
	return slices.ContainsFunc(f.Args[:2], func(t form.Term) bool {
		operand := affine.Form{Const: int32(t.Quad[0])}
		if !t.IsConst() {
			operand = m.Of(t.Value)
		}
		apart := operand.Const - limit.Const
		return operand.SameBase(limit) && max(apart, -apart) <= max(step, -step)
	})
}
