package vec

import (
	"maps"
	"slices"

	"github.com/spagen/spu/spagen"
)

// owners tells which of the lanes' trips each byte of a vector belongs to.
type owners [quadBytes]int8

const nobody = 127

func noOwners() owners { return owners(slices.Repeat([]int8{nobody}, quadBytes)) }

// piece is a vector of a group's values, with gaps.
type piece struct {
	data   *vector
	owners owners
}

// pieces lays a group out in the vectors that start at a byte of its stream.
func (p *plan) pieces(g *group, s *stream, origin int) map[int]*piece {
	picks, place := p.image(g)
	quads, pieces := map[int]*quad{}, map[int]*piece{}
	for trip := range p.lanes {
		for member, m := range g.members {
			for i := range s.array.kind.size() {
				at := s.offset(m, trip) + i - origin
				n := at >> 4
				if quads[n] == nil {
					quads[n], pieces[n] = &quad{}, &piece{owners: noOwners()}
				}
				quads[n][at%quadBytes], pieces[n].owners[at%quadBytes] = picks[place(member, trip)+i], int8(trip)
			}
		}
	}
	for _, n := range slices.Sorted(maps.Keys(pieces)) {
		pieces[n].data = p.gather(*quads[n])
		p.need(pieces[n].data)
	}
	return pieces
}

// merge stores under masks, and skips each quadword whose mask is empty.
func (p *plan) merge(g *group, s *stream) step {
	lead := g.members[0]
	origin := lead.lowest(p.lanes)*s.array.kind.size() - s.origin
	if s.aligned {
		origin &^= quadBytes - 1
	}
	pieces := p.pieces(g, s, origin)
	order, spent := slices.Sorted(maps.Keys(pieces)), &p.spent[s.depth]
	if spent.odd += 2 * len(order); s.aligned {
		return p.located(func(e *emitter) {
			at := quadAt(s.shared(e).Add(origin))
			for _, n := range order {
				e.mergeAligned(at.Add(n), pieces[n])
			}
		})
	}
	for n := range pieces {
		order = append(order, n+1)
	}
	order = slices.Compact(slices.Sorted(slices.Values(order)))
	spent.odd += 2 * len(order)
	return p.located(func(e *emitter) {
		first := s.pointer(e)
		if s.innerStep%quadBytes == 0 {
			first = s.start
		}
		at, control := quadAt(s.shared(e).Add(origin)), slide(skew(first.Add(origin)))
		for _, n := range order {
			e.mergeUnaligned(at.Add(n), pieces[n-1], pieces[n], control, s.array.kind.size())
		}
	})
}

func (e *emitter) mergeAligned(at spagen.Ptr[spagen.Quad], p *piece) {
	data := e.value(p.data)
	if mask, needed := e.mask(p.owners); needed {
		data = at.Load(0).Selb(data, mask)
	}
	e.ifActive(int(slices.Min(p.owners[:])), func() { at.Store(0, data) })
}

// mergeUnaligned stores the quadword that has the end of one piece and the start of
// the next. Either may be nil.
func (e *emitter) mergeUnaligned(at spagen.Ptr[spagen.Quad], left, right *piece, control spagen.Quad, size int) {
	switch {
	case left == nil:
		left = &piece{right.data, noOwners()}
	case right == nil:
		right = &piece{left.data, noOwners()}
	}
	owner := e.f.I8x16(left.owners[:]...).Quad().Shufb(e.f.I8x16(right.owners[:]...).Quad(), control)
	mask := e.active.Low8().Splat().Quad().Cgtb(owner)
	data := at.Load(0).Selb(e.value(left.data).Shufb(e.value(right.data), control), mask)

	sure, both := true, slices.Concat(left.owners[:], right.owners[:])
	for skew := 0; skew < quadBytes; skew += size {
		first := slices.Min(both[quadBytes-skew:][:quadBytes])
		sure = sure && (first == 0 || e.full && first != nobody)
	}
	if sure {
		at.Store(0, data)
	} else {
		e.f.If(mask.Orx().NonZero(), func() { at.Store(0, data) })
	}
}
