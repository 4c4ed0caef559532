package polling

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// mayRepeat reports whether some way round a loop leaves the addresses of all these loads
// as they were. That is so for a consumer that moves on only when its slot is full, and
// for a loop whose inner loop scans the same flags in every trip.
func mayRepeat(l *ir.Loop, loads []*ir.Value) bool {
	cursors, known := cursorsOf(l, loads)
	if !known {
		return false
	}
	w := wayBack{cursors, l, map[string]bool{}}
	return slices.ContainsFunc(l.Header.Preds, func(latch *ir.Block) bool {
		return l.Contains(latch) && w.keeps(latch, across(cursors, latch, l.Header))
	})
}

// cursorsOf lists the phis of the header that the addresses depend on. They are not known
// to be all if a channel or a call has a part in one.
func cursorsOf(l *ir.Loop, loads []*ir.Value) (cursors []*ir.Value, known bool) {
	seen := map[*ir.Value]bool{}
	for work := slices.Clone(loads); len(work) > 0; work = work[1:] {
		switch v := work[0]; {
		case seen[v] || !l.Contains(v.Block):
		case v.IsBarrier():
			return nil, false
		case l.Carries(v):
			seen[v], cursors = true, append(cursors, v)
		default:
			seen[v], work = true, append(work, v.Args...)
		}
	}
	return cursors, true
}

// wayBack searches from a latch to the header for a way on which no cursor changes.
type wayBack struct {
	cursors []*ir.Value
	loop    *ir.Loop
	tried   map[string]bool // blocks, with the values that were sought there
}

// maxTried bounds the search, for each block, since the choices of several cursors multiply.
// Beyond that a loop is taken for waiting, which is always safe.
const maxTried = 1024

// moves reports whether v is surely not what its cursor was.
func (w wayBack) moves(v *ir.Value) bool {
	return !w.loop.Contains(v.Block) || v.Kind != ir.Phi && !v.Is(isa.SELB) && !isMaskOrCopy(v)
}

func isMaskOrCopy(v *ir.Value) bool {
	return v.Kind == ir.Copy || v.Is(isa.AND) || v.Is(isa.ANDI) || v.Is(isa.ANDC) || v.Is(isa.OR) || v.Is(isa.ORI)
}

// keeps reports whether the values, at the end of b, can be those that the trip began with.
func (w wayBack) keeps(b *ir.Block, values []*ir.Value) bool {
	if slices.ContainsFunc(values, w.moves) {
		return false
	}
	key := fmt.Sprint(b, values)
	if w.tried[key] {
		return false
	}
	if w.tried[key] = true; len(w.tried) > maxTried*len(w.loop.Blocks) {
		return true
	}
	if i := slices.IndexFunc(values, func(v *ir.Value) bool { return v.Kind != ir.Phi }); i >= 0 {
		return slices.ContainsFunc(before(values, i), func(earlier []*ir.Value) bool { return w.keeps(b, earlier) })
	}
	if b == w.loop.Header {
		return slices.Equal(values, w.cursors)
	}
	return slices.ContainsFunc(b.Preds, func(p *ir.Block) bool { return w.keeps(p, across(values, p, b)) })
}

// before lists what the values may have been before the one at i was made: a select, a copy
// or a mask. A ring's mask leaves its operand as it is from the second time on.
func before(values []*ir.Value, i int) (ways [][]*ir.Value) {
	v := values[i]
	if isMaskOrCopy(v) {
		for _, a := range v.Args {
			ways = append(ways, slices.Replace(slices.Clone(values), i, i+1, a))
		}
		return ways
	}
	for arm := range 2 {
		// Selects on one condition go the same way: in a merge, one moves when another stays.
		way := slices.Clone(values)
		for k, other := range way {
			if other.Is(isa.SELB) && form.AreAlike(other.Args[2], v.Args[2], false, maxConditionDepth) {
				way[k] = other.Args[arm]
			}
		}
		ways = append(ways, way)
	}
	return ways
}

// maxConditionDepth allows for a mask that each select makes for itself from one compare.
const maxConditionDepth = 3

// across gives what values at the start of a block are at the end of a predecessor.
func across(values []*ir.Value, from, to *ir.Block) []*ir.Value {
	values = slices.Clone(values)
	for i, v := range values {
		if v.Kind == ir.Phi && v.Block == to {
			values[i] = v.From(from)
		}
	}
	return values
}
