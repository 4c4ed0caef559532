package vec

import (
	"maps"
	"slices"

	"github.com/spagen/spu/spagen"
)

// A group is stored in one of two ways. If it covers its part of the array, it
// streams: whole quadwords, none of them read but the first and the last. Otherwise
// each quadword is merged with what is there, under a mask.

// store plans a group, and gives the step that stores it.
func (p *plan) store(g *group, deferred bool) step {
	lead := g.members[0]
	defer p.at(lead.site)()
	s := p.streamOf(lead)
	p.forget(lead.array)
	if deferred && p.canStream(g, s) {
		return p.streamOut(g, s)
	}
	return p.merge(g, s)
}

// image gives a group's values as memory has them, trip by trip, and the length of
// each trip's part. Gaps are in it only where that can save the shuffles.
func (p *plan) image(g *group) (picks []pick, place func(member, trip int) int) {
	lead := g.members[0]
	var nodes pack
	at := make([]int, len(g.members))
	for i, m := range g.members {
		for p.packing && lead.i > 0 && lead.i <= maxPack && len(nodes) < m.c-lead.c {
			nodes = append(nodes, nil)
		}
		at[i], nodes = len(nodes), append(nodes, m.value)
	}
	for p.packing && lead.i <= maxPack && len(nodes) < lead.i {
		nodes = append(nodes, nil)
	}
	return p.bytes(nodes...), func(member, trip int) int { return (trip*len(nodes) + at[member]) * lead.array.kind.size() }
}

func (p *plan) canStream(g *group, s *stream) bool {
	lead := g.members[0]
	if len(g.members) != lead.i {
		return false
	}
	if s.isAlignedAt(s.offset(lead, 0)) {
		return true
	}
	// The bytes that do not fill a quadword wait for the next trip, where nothing may
	// miss them, and those before the array are read just once.
	return !slices.ContainsFunc(p.accesses, func(a *access) bool {
		return a.array == lead.array && p.rank[a] != 0 && !slices.Contains(g.members, a) && (a.isStore || g.reaches(a, 2*p.lanes))
	})
}

// reaches reports whether a later trip's access, within so many, meets the group.
func (g *group) reaches(a *access, trips int) bool {
	return slices.ContainsFunc(g.members, func(m *access) bool { return nearest(m, a, 1, trips, anyTrips) >= 0 })
}

func (s *stream) isAlignedAt(offset int) bool { return s.aligned && offset%quadBytes == 0 }

// skew is how far a pointer is into its quadword.
func skew(p spagen.Ptr[spagen.U8]) spagen.I32 {
	if bytes, known := p.Misalignment(); known {
		return p.Func().I32(int32(bytes))
	}
	return p.Addr().Signed().Andi(quadBytes - 1)
}

// slide is the shuffle control that gives the last n bytes of one vector, and then
// the first of the next.
func slide(n spagen.I32) spagen.Quad {
	return n.Low8().Splat().Quad().Sf(n.Func().Shuffle("abcd").Quad())
}

// streamOut stores whole quadwords. If they are not aligned, each is the end of one
// vector and the start of the next, and the vector before the first is what memory
// holds there. So only the last trip needs code of its own.
func (p *plan) streamOut(g *group, s *stream) step {
	picks, _ := p.image(g)
	data, offset := p.vectorsOf(picks), s.offset(g.members[0], 0)
	aligned, tripBytes := s.isAlignedAt(offset), len(picks)/p.lanes
	p.need(data...)
	p.spent[s.depth].odd += len(data)

	var (
		start    spagen.I32
		control  spagen.Quad
		previous *spagen.Var[spagen.Quad]
	)
	p.before = append(p.before, p.located(func(*emitter) {
		first := s.start.Add(offset)
		if start = skew(first); !aligned {
			control, previous = slide(start), spagen.NewVar(spagen.Cast[spagen.Quad](first).Load(0).Rotqby(start.Quad()))
		}
	}))
	if !aligned {
		p.lags = true
		p.spent[s.depth].odd += len(data)
	}
	return p.located(func(e *emitter) {
		at, quads := spagen.Cast[spagen.Quad](s.pointer(e).Add(offset)), e.all(data)
		if !aligned {
			last := previous.Get()
			for i, q := range quads {
				quads[i], last = last.Shufb(q, control), q
			}
			previous.Set(last)
			if !e.full {
				quads = append(quads, last.Shufb(last, control))
			}
		}
		if !e.full {
			storeFirst(e.active.Mpy(e.f.I32(int32(tripBytes))).Add(start), at, quads)
			return
		}
		for i, q := range quads {
			at.Store(i, q)
		}
	})
}

// storeFirst stores the first n bytes of some quadwords, and at least one byte.
func storeFirst(n spagen.I32, at spagen.Ptr[spagen.Quad], quads []spagen.Quad) {
	f, lastByte := n.Func(), n.Ai(-1)
	partial := spagen.NewVar(quads[0])
	for i, q := range quads[1:] {
		f.If(n.Gt(f.I32(int32(i+1)*quadBytes)), func() {
			at.Store(i, quads[i])
			partial.Set(q)
		})
	}
	if len(quads) > 1 {
		at = at.AddBytes(lastByte.Andi(-quadBytes))
	}
	beyond := f.Fsmbi(0xffff).Rotqmby(lastByte.Andi(quadBytes - 1).Not().Quad())
	at.Store(0, partial.Get().Selb(at.Load(0), beyond))
}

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
			at := spagen.Cast[spagen.Quad](s.pointer(e).Add(origin))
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
		at, control := spagen.Cast[spagen.Quad](s.pointer(e).Add(origin)), slide(skew(first.Add(origin)))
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
	if first := slices.Min(p.owners[:]); !e.full && first > 0 {
		e.f.If(e.active.Cgti(int(first)), func() { at.Store(0, data) })
		return
	}
	at.Store(0, data)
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
