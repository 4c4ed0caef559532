package alias

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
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
	return step.known && step.wraps && step.bytes != 0 && step.bytes%16 == 0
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
	wraps := v.Kind != ir.Phi && !v.Is(isa.SELB) // a mask
	for i, a := range passedOn(v) {
		if m.isInvariant(a) {
			wraps = wraps || v.Kind != ir.Phi || m.loop.Contains(v.Block.Preds[i])
			continue
		}
		own := m.sumStep(m.Of(a), since)
		if !own.known || step.known && own.bytes != step.bytes {
			return ringStep{}
		}
		step, wraps = own, wraps || own.wraps
	}
	step.wraps = wraps
	// A mask that drops the step's lowest bit holds an address still for some trips.
	if mask, ok := constantMask(m.Analysis, v); ok && step.bytes&-step.bytes&^mask != 0 {
		return ringStep{}
	}
	return step
}
