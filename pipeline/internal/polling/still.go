package polling

import (
	"slices"

	"github.com/spagen/spu/isa"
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
	w := wayBack{cursors, l, map[*ir.Block]bool{}}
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
	tried   map[*ir.Block]bool
}

// keeps reports whether the values, at the end of b, can be those that the trip began with.
func (w wayBack) keeps(b *ir.Block, values []*ir.Value) bool {
	for i := range values {
		values[i] = w.unmoved(values[i], w.cursors[i])
	}
	if w.tried[b] || slices.ContainsFunc(values, func(v *ir.Value) bool { return v.Kind != ir.Phi }) {
		return false
	}
	if w.tried[b] = true; b == w.loop.Header {
		return slices.Equal(values, w.cursors)
	}
	return slices.ContainsFunc(b.Preds, func(p *ir.Block) bool { return w.keeps(p, across(values, p, b)) })
}

// unmoved looks through copies, and through a select that may pick a lone cursor. Of several,
// as in a merge, one moves when another stays.
func (w wayBack) unmoved(v, cursor *ir.Value) *ir.Value {
	switch {
	case v.Kind == ir.Copy:
		return w.unmoved(v.Args[0], cursor)
	case v.Is(isa.SELB) && len(w.cursors) == 1 && slices.Contains(v.Args[:2], cursor):
		return cursor
	}
	return v
}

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
