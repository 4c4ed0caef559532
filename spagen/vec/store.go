package vec

import (
	"slices"

	"github.com/spagen/spu/spagen"
)

// A group is stored in one of three ways. If it covers its part of the array, it
// streams: whole quadwords, none of them read but the first and the last. If it is
// very sparse, it is scattered. Otherwise each quadword is merged with what is there.

// store plans a group, and gives the step that stores it.
func (p *plan) store(g *group, deferred bool) step {
	lead := g.members[0]
	defer p.at(lead.site)()
	s := p.streamOf(lead)
	p.forget(lead.array)
	if deferred && p.canStream(g, s) {
		return p.streamOut(g, s)
	}
	if s.scalars {
		return p.scatter(g, s)
	}
	return p.merge(g, s)
}

// scatter stores elements one by one.
func (p *plan) scatter(g *group, s *stream) step {
	var steps []step
	k := s.array.kind
	for trip := range p.lanes {
		for _, m := range g.members {
			var q quad
			copy(q[k.slot():], p.bytes(m.value)[trip*k.size():][:k.size()])
			data, offset := p.gather(q), s.offset(m, trip)
			p.need(data)
			p.spent[s.depth].odd += 3
			steps = append(steps, func(e *emitter) {
				at, value := s.pointer(e).Add(offset), e.value(data)
				e.ifActive(trip, func() { s.array.store(at, value) })
			})
		}
	}
	return p.located(func(e *emitter) { e.run(steps) })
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
