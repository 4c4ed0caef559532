package vec

import (
	"slices"

	"github.com/spagen/spu/spagen"
)

// A group is stored in one of three ways. If it covers its part of the array, it
// streams: whole quadwords, none of them read but the first and the last. If it is
// very sparse, it is scattered. Otherwise each quadword is merged with what is there.
//
// Arrays may lie end to end, and so share a quadword. Whatever reads a quadword to
// store it again is therefore in the memory groups of all the arrays that are written.
// The neighbour may be written by another For, so it is also in a group that all the
// function's loops have in common, as is every store that may cover a neighbour's bytes.
const edgeGroup = "vec.edges"

// withEdges is p, for a quadword that an array of any loop may have a part of.
func withEdges(p spagen.Ptr[spagen.U8], groups []spagen.Group) spagen.Ptr[spagen.U8] {
	if len(p.Groups()) == 0 { // it keeps its order with everything already
		return p
	}
	return p.In(append(slices.Clone(groups), p.Func().MemGroup(edgeGroup))...)
}

// quadAt points to the quadword that p lies in.
func quadAt(p spagen.Ptr[spagen.U8]) spagen.Ptr[spagen.Quad] { return spagen.Cast[spagen.Quad](p) }

// store plans a group, and gives the step that stores it.
func (p *plan) store(g *group) step {
	lead := g.members[0]
	defer p.at(lead.site)()
	s := p.streamOf(lead)
	p.forget(lead.array)
	if p.canStream(g, s) {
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
	for trip := range p.lanes {
		for _, m := range g.members {
			offset := s.offset(m, trip)
			steps = append(steps, p.storeOne(m, trip, func(e *emitter) spagen.Ptr[spagen.U8] { return s.shared(e).Add(wrapped(offset)) }))
		}
	}
	return func(e *emitter) { e.run(steps) }
}

// storeOne stores one trip's element, if that trip is made and its guard holds.
func (p *plan) storeOne(a *access, trip int, address func(*emitter) spagen.Ptr[spagen.U8]) step {
	data, holds := p.inSlot(a.value, trip), p.inEveryByte(a.mask, trip)
	p.spent[a.block.depth()].odd += 3
	return p.located(func(e *emitter) {
		at, value := address(e), e.value(data)
		store := func() { a.array.store(at, value) }
		if holds == nil {
			e.ifActive(trip, store)
			return
		}
		c := e.value(holds).NonZero()
		if !e.full {
			c = c.And(e.active.Cgti(trip))
		}
		e.f.If(c, store)
	})
}

// inSlot has one trip's value of a node in its preferred slot.
func (p *plan) inSlot(n *node, trip int) *vector {
	var q quad
	copy(q[n.kind.slot():], p.bytes(n)[trip*n.kind.size():][:n.kind.size()])
	v := p.gather(q)
	p.need(v)
	return v
}

// inEveryByte fills a vector with one trip's mask, if there is one.
func (p *plan) inEveryByte(mask *node, trip int) *vector {
	if mask == nil {
		return nil
	}
	v := p.gather(quad(slices.Repeat(p.bytes(mask)[trip*mask.kind.size():][:1], quadBytes)))
	p.need(v)
	return v
}

// image gives a group's values as memory has them, trip by trip, and where each lies
// among them. Gaps are in it only where that can save the shuffles.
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

// canStream reports whether a group is dense and comes last in a trip. If it is not
// aligned, it also counts on the bytes before it to stay as they are until its first
// store. They do if every other group streams too.
func (p *plan) canStream(g *group, s *stream) bool {
	if s.isAlignedAt(s.offset(g.members[0], 0)) {
		return p.isDenseAndLast(g)
	}
	return !slices.ContainsFunc(p.groups, func(g *group) bool { return !p.isDenseAndLast(g) || !p.canLag(g) })
}

func (s *schedule) isDenseAndLast(g *group) bool {
	return len(g.members) == g.members[0].i && !g.isGuarded() && slices.Contains(s.deferred, g)
}

// canLag reports whether the bytes that do not fill a quadword can wait for the next
// trip, with nothing to miss them.
func (s *schedule) canLag(g *group) bool {
	return !slices.ContainsFunc(s.accesses, func(a *access) bool {
		return a.array == g.members[0].array && s.rank[a] != 0 && !slices.Contains(g.members, a) && (a.isStore || g.reaches(a, 2*s.lanes))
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

// outflow stores whole quadwords. If they are not aligned, each is the end of one
// vector and the start of the next, and the vector before the first is what memory
// holds there. So only the last trip needs code of its own.
type outflow struct {
	stream    *stream
	data      []*vector
	offset    int // from the stream's pointer
	tripBytes int // of a scalar trip
	lags      bool

	skew     spagen.I32
	control  spagen.Quad
	previous *spagen.Var[spagen.Quad]
}

func (p *plan) streamOut(g *group, s *stream) step {
	picks, _ := p.image(g)
	o := &outflow{stream: s, data: p.vectorsOf(picks), offset: s.offset(g.members[0], 0), tripBytes: len(picks) / p.lanes}
	p.need(o.data...)
	p.spent[s.depth].odd += len(o.data)
	if !s.isAlignedAt(o.offset) {
		o.lags, p.lags = true, true
		p.spent[s.depth].odd += len(o.data)
	}
	p.before = append(p.before, p.located(o.begin))
	return p.located(func(e *emitter) {
		if e.full {
			o.storeAll(e)
		} else {
			o.finish(e, p.outer.count, len(p.groups) > 1)
		}
	})
}

func (o *outflow) begin(*emitter) {
	first := o.stream.start.Add(o.offset)
	if o.skew = skew(first); o.lags {
		o.control, o.previous = slide(o.skew), spagen.NewVar(o.bytesBefore(withEdges(first, first.Groups())))
	}
}

// bytesBefore is a vector that ends with what comes before a pointer in its quadword.
func (o *outflow) bytesBefore(at spagen.Ptr[spagen.U8]) spagen.Quad {
	return quadAt(at).Load(0).Rotqby(o.skew.Quad())
}

// realign moves vectors to where the quadwords of memory have them.
func (o *outflow) realign(quads []spagen.Quad) []spagen.Quad {
	last := o.previous.Get()
	for i, q := range quads {
		quads[i], last = last.Shufb(q, o.control), q
	}
	o.previous.Set(last)
	return quads
}

func (o *outflow) storeAll(e *emitter) {
	at, quads := o.stream.pointer(e).Add(o.offset), e.all(o.data)
	if o.lags {
		at, quads = withEdges(at, at.Groups()), o.realign(quads)
	}
	for i, q := range quads {
		quadAt(at).Store(i, q)
	}
}

// finish stores the last trip of a loop over n elements.
func (o *outflow) finish(e *emitter, n spagen.I32, hasNeighbours bool) {
	at, quads := o.stream.shared(e).Add(o.offset), e.all(o.data)
	if o.lags {
		if hasNeighbours { // if this is also the first trip, one may just have stored there
			o.previous.Set(spagen.Select(n.Cgti(e.lanes), o.previous.Get(), o.bytesBefore(at)))
		}
		quads = o.realign(append(quads, quads[len(quads)-1]))
	}
	storeFirst(e.active.Mpy(e.f.I32(int32(o.tripBytes))).Add(o.skew), quadAt(at), quads)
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
