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
	m := &movement{r, l, map[*ir.Value]source{}, map[stepKey]ringStep{}}
	m.spread()
	// Which phis are cursors is known only once it is known what moves at all.
	for _, phi := range l.Header.Phis {
		if m.isCursor(phi) {
			m.sources[phi] |= fromCursor
		}
	}
	m.spread()
	return m
}

// source is the set of things in a loop that a value is computed from.
type source uint8

const (
	fromTrips  source = 1 << iota // a phi of the header, or of an inner loop's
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
		from |= m.sources[t.Value]
	}
	return from
}

// spread hands each value's sources on to its readers, round the cycles of phis too.
func (m *movement) spread() {
	for changed := true; changed; {
		changed = false
		for _, b := range m.loop.Blocks {
			for v := range b.All {
				if from := m.sources[v] | m.sourceOf(v); from != m.sources[v] {
					m.sources[v], changed = from, true
				}
			}
		}
	}
}

func (m *movement) sourceOf(v *ir.Value) (from source) {
	args := v.Args
	switch {
	case v.IsLoad() || v.IsBarrier():
		return fromData
	case v.Is(isa.SELB) && !m.isInvariant(v.Args[0], v.Args[1]):
		args = args[:2] // data may say whether a cursor moves, or a ring starts again
	case m.entryArgs(v) != nil:
		from = fromTrips
	}
	for _, a := range args {
		from |= m.sources[a.Resolved()]
	}
	return from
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
