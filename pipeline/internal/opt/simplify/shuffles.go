package simplify

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bytemap"
	"github.com/spagen/spu/pipeline/internal/constant"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// maxNewControls limits the registers that joined shuffles take in one sweep, to an eighth of
// them. No kernel of examples/corpus needs more than 8.
const maxNewControls = 16

// mapOf is bytemap.Of, and also sees an OR of values that are zero in each other's bytes.
func (n *narrower) mapOf(v *ir.Value) (m bytemap.Map, ok bool) {
	if m, ok = bytemap.Of(v); ok || !v.Is(isa.OR) && !v.Is(isa.XOR) {
		return m, ok
	}
	x, y := v.Args[0].Resolved(), v.Args[1].Resolved()
	left, ok := bytemap.Of(x)
	if !ok {
		return m, false
	}
	right, ok := bytemap.Of(y)
	for i := range m {
		if m[i] = (bytemap.Pick{From: x, N: byte(i)}); left[i] == (bytemap.Pick{}) {
			m[i].From = y
		} else if right[i] != (bytemap.Pick{}) {
			ok = false
		}
	}
	return m, ok
}

// trace follows v's bytes back through as many of its sources as allow says, and
// as leave at most two. It returns the sources that v would no longer read.
func (n *narrower) trace(v *ir.Value, m bytemap.Map, allow func(*ir.Value) bool) (bytemap.Map, []*ir.Value) {
	wanted := n.demand[v.ID].Bytes()
	var inner []*ir.Value
	var maps []bytemap.Map
	for _, w := range m.Sources(&wanted) {
		if its, ok := bytemap.Of(w); ok && n.loops.Of(w.Block) == n.loops.Of(v.Block) && allow(w) {
			inner, maps = append(inner, w), append(maps, its)
		}
	}
	for _, span := range [...][2]int{{0, len(inner)}, {0, len(inner) / 2}, {len(inner) / 2, len(inner)}} {
		traced := m
		for i := span[0]; i < span[1]; i++ {
			traced = traced.Through(inner[i], &maps[i])
		}
		if span[0] < span[1] && len(traced.Sources(&wanted)) <= 2 {
			return traced, inner[span[0]:span[1]]
		}
	}
	return m, nil
}

func (n *narrower) countTakers(v *ir.Value) {
	m, ok := n.mapOf(v)
	if !ok {
		return
	}
	m, bypassed := n.trace(v, m, func(*ir.Value) bool { return true })
	wanted := n.demand[v.ID].Bytes()
	if sources := m.Sources(&wanted); len(sources) > 0 {
		n.savings[m.Control(sources[0], sources[len(sources)-1])] += 4 * len(bypassed)
	}
	for _, a := range v.Args {
		if slices.Contains(bypassed, a) {
			n.takers[a.ID]++
		}
	}
}

// reshuffle makes v's wanted bytes more simply, if it can: with no instruction,
// with a shift in place of a shufb, or with one shuffle in place of several.
func (n *narrower) reshuffle(v *ir.Value, m bytemap.Map) bool {
	m, bypassed := n.trace(v, m, func(w *ir.Value) bool {
		// The odd pipe must gain no work.
		return n.takers[w.ID] == n.uses[w.ID] && (v.Op.Pipe() == isa.Odd || w.Op.Pipe() == isa.Odd && n.uses[w.ID] <= 1)
	})
	wanted := n.demand[v.ID].Bytes()
	sources := m.Sources(&wanted)
	if len(sources) == 0 {
		return false
	}
	first, second := sources[0], sources[len(sources)-1]
	op, count, shifts := m.Shift(first, &wanted)
	control := m.Control(first, second)
	switch loop := n.loops.Of(v.Block); {
	case shifts && count == 0:
		n.drop(v, sources[0])
	case shifts && (len(bypassed) > 0 || v.Op == isa.SHUFB):
		v.Op, v.Imm, v.Args = op, count, sources[:1:1]
	case len(bypassed) > 0 && (n.masks[control] || len(n.masks) < maxNewControls) &&
		(loop != nil || n.savings[control] >= constant.Cheapest(control).Bytes()):
		n.masks[control] = true
		loop.Record(v, "joined "+bypassed[0].Op.String()+" and "+v.Op.String()+" into one shuffle")
		v.Op, v.Imm, v.Args = isa.SHUFB, 0, []*ir.Value{first, second, v.Block.Add(n.f.NewConst(control, v.Pos))}
	case len(bypassed) == 0 && len(sources) == 1 && v.Op == isa.SHUFB && readsInVain(v, sources[0]):
		v.Args[0], v.Args[1] = sources[0], sources[0]
	default:
		return false
	}
	n.changed = true
	return true
}

// readsInVain reports whether a shuffle has a variable operand besides its source.
func readsInVain(shuffle, source *ir.Value) bool {
	return slices.ContainsFunc(shuffle.Args[:2], func(a *ir.Value) bool { return a.Resolved() != source && !form.TermOf(a).IsConst() })
}
