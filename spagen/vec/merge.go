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
	holds  *vector // the bytes whose guard holds; nil if the group has none
}

// pieces lays a group out in the vectors that start at a byte of its stream.
func (p *plan) pieces(g *group, s *stream, origin int) map[int]*piece {
	picks, place := p.image(g)
	quads, masks, pieces := map[int]*quad{}, map[int]*quad{}, map[int]*piece{}
	for trip := range p.lanes {
		for member, m := range g.members {
			for i := range s.array.kind.size() {
				at := s.offset(m, trip) + i - origin
				n := at >> 4
				if quads[n] == nil {
					quads[n], masks[n], pieces[n] = &quad{}, &quad{}, &piece{owners: noOwners()}
				}
				quads[n][at%quadBytes], pieces[n].owners[at%quadBytes] = picks[place(member, trip)+i], int8(trip)
				if masks[n][at%quadBytes] = (pick{n: 0xff, wanted: true}); m.mask != nil {
					masks[n][at%quadBytes] = p.bytes(m.mask)[trip*s.array.kind.size()+i]
				}
			}
		}
	}
	for _, n := range slices.Sorted(maps.Keys(pieces)) {
		pieces[n].data = p.gather(*quads[n])
		if p.need(pieces[n].data); g.isGuarded() {
			pieces[n].holds = p.gather(*masks[n])
			p.need(pieces[n].holds)
		}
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
	mask, needed := e.mask(p.owners)
	if p.holds != nil {
		if holds := e.value(p.holds); needed {
			mask = mask.And(holds)
		} else {
			mask = holds
		}
		storeUnlessEmpty(at, at.Load(0).Selb(data, mask), mask)
		return
	}
	if needed {
		data = at.Load(0).Selb(data, mask)
	}
	e.ifActive(int(slices.Min(p.owners[:])), func() { at.Store(0, data) })
}

// mergeUnaligned stores the quadword that has the end of one piece and the start of
// the next. Either may be nil.
func (e *emitter) mergeUnaligned(at spagen.Ptr[spagen.Quad], left, right *piece, control spagen.Quad, size int) {
	switch {
	case left == nil:
		left = &piece{right.data, noOwners(), right.holds}
	case right == nil:
		right = &piece{left.data, noOwners(), left.holds}
	}
	owner := e.f.I8x16(left.owners[:]...).Quad().Shufb(e.f.I8x16(right.owners[:]...).Quad(), control)
	mask := e.active.Low8().Splat().Quad().Cgtb(owner)
	if left.holds != nil {
		mask = mask.And(e.value(left.holds).Shufb(e.value(right.holds), control))
	}
	data := at.Load(0).Selb(e.value(left.data).Shufb(e.value(right.data), control), mask)

	sure, both := left.holds == nil, slices.Concat(left.owners[:], right.owners[:])
	for skew := 0; skew < quadBytes; skew += size {
		first := slices.Min(both[quadBytes-skew:][:quadBytes])
		sure = sure && (first == 0 || e.full && first != nobody)
	}
	if sure {
		at.Store(0, data)
	} else {
		storeUnlessEmpty(at, data, mask)
	}
}

func storeUnlessEmpty(at spagen.Ptr[spagen.Quad], data, mask spagen.Quad) {
	at.Func().If(mask.Orx().NonZero(), func() { at.Store(0, data) })
}
