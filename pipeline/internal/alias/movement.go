package alias

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

// movement tells how addresses change from one trip of a loop to the next.
type movement struct {
	*roots
	loop    *ir.Loop
	sources map[*ir.Value]source
	steps   map[stepKey]ringStep
}

func newMovement(r *roots, l *ir.Loop) *movement {
	return &movement{r, l, map[*ir.Value]source{}, map[stepKey]ringStep{}}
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
				seen[v], work = true, append(work, basesOf(v)...)
			}
		}
	}
	return false
}
