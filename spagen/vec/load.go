package vec

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

// stream is the accesses of one loop that move along an array together. They share a
// pointer, and see the array as vectors that start there, whatever its alignment.
type stream struct {
	streamKey
	origin    int  // the byte of the array that the pointer starts at
	step      int  // bytes, in a trip of the outer loop
	innerStep int  // bytes, in a trip of the pass
	aligned   bool // the pointer is a multiple of 16 in every trip
	scalars   bool // its elements are so few, or so far apart, that each is best taken alone
	depth     depth

	start, entry spagen.Ptr[spagen.U8] // before the outer loop, and before the pass
	quads        map[int]*vector       // loaded since the last store to the array
}

type streamKey struct {
	array *array
	pass  *pass // nil in the outer loop
	i, j  int
}

func (p *plan) streamOf(a *access) *stream {
	key := streamKey{a.array, p.pass, a.i, a.j}
	if i := slices.IndexFunc(p.streams, func(s *stream) bool { return s.streamKey == key }); i >= 0 {
		return p.streams[i]
	}
	s, base := p.newStream(key, a), p.base(a.array)
	p.streams = append(p.streams, s)
	p.before = append(p.before, p.located(func(*emitter) { s.start = base.Add(s.origin) }))
	return s
}

// base is an array's pointer, with what the plan may assume of it.
func (p *plan) base(a *array) spagen.Ptr[spagen.U8] {
	if _, known := a.bytes.Misalignment(); !known && p.aligned && p.walks(a) {
		return a.bytes.Aligned()
	}
	return a.bytes
}

func (p *plan) newStream(key streamKey, a *access) *stream {
	size, unroll := a.array.kind.size(), 1
	if p.pass != nil {
		unroll = p.pass.unroll
	}
	lowest, count := a.lowest(p.lanes), 0
	for _, b := range p.accesses {
		if b.array == a.array && b.block == a.block && b.i == a.i && b.j == a.j {
			lowest, count = min(lowest, b.lowest(p.lanes)), count+1
		}
	}
	s := &stream{
		streamKey: key, quads: map[int]*vector{},
		origin: (lowest + min(0, a.j*(unroll-1))) * size, step: a.i * size * p.lanes, innerStep: a.j * size * unroll,
	}
	if a.i != 0 || a.j != 0 || a.array.firstStore != nil {
		s.depth = a.block.depth()
	}
	if skew, known := p.base(a.array).Misalignment(); known && s.innerStep%quadBytes == 0 && !p.isScalar() {
		s.origin, s.aligned = s.origin-(skew+s.origin)&(quadBytes-1), true
	}
	switch {
	case p.isScalar():
		s.scalars = true
	case a.i == 0:
		s.scalars = count*unroll <= 2 || s.innerStep%quadBytes != 0
	default:
		s.scalars = !s.aligned && count*quadBytes < max(a.i, -a.i)*size
	}
	return s
}

// enter readies the stream for its pass.
func (s *stream) enter(e *emitter) {
	s.entry = s.outerPointer(e)
	if s.pass.after > 0 && s.j != 0 {
		s.entry = s.entry.AddBytes(s.pass.skipped().Mul(e.f.I32(int32(s.innerStep))))
	}
	if s.aligned {
		s.entry = s.entry.Aligned()
	}
}

func (s *stream) outerPointer(e *emitter) spagen.Ptr[spagen.U8] {
	if s.i == 0 {
		return s.start
	}
	return s.start.Walk(e.outer, wrapped(s.step))
}

// wrapped is a distance in bytes as local store sees it. The lanes of a wide stride can lie
// further apart than that is long, though a loop of few trips never uses them.
func wrapped(bytes int) int { return bytes % isa.LocalStoreSize }

// pointer is where the stream stands in the current trip.
func (s *stream) pointer(e *emitter) spagen.Ptr[spagen.U8] {
	switch {
	case s.pass == nil:
		return s.outerPointer(e)
	case s.j == 0:
		return s.entry
	}
	return s.entry.Walk(e.inner, wrapped(s.innerStep))
}

// shared is pointer, for quadwords that another array may have a part of.
func (s *stream) shared(e *emitter) spagen.Ptr[spagen.U8] { return withEdges(s.pointer(e), e.written) }

// offset is the byte of an access in one of the lanes' trips, from the pointer.
func (s *stream) offset(a *access, trip int) int {
	element := a.c + a.i*trip
	if s.pass != nil {
		element += a.j * s.pass.copy
	}
	return element*s.array.kind.size() - s.origin
}

func (p *plan) load(a *access) {
	defer p.at(a.site)()
	if value := p.forwarded[a]; value != nil {
		p.give(a.value, p.bytes(value))
		return
	}
	s, size := p.streamOf(a), a.array.kind.size()
	if s.scalars && a.i == 0 {
		p.give(a.value, p.repeat(a.array.kind, p.element(s, s.offset(a, 0))))
		return
	}
	var picks []pick
	for trip := range p.lanes {
		var from *vector
		at := s.offset(a, trip)
		if s.scalars {
			from, at = p.element(s, at), a.array.kind.slot()
		} else {
			from, at = p.quadOf(s, at/quadBytes), at%quadBytes
		}
		for i := range size {
			picks = append(picks, from.byteAt(at+i))
		}
	}
	p.give(a.value, picks)
}

// element loads one element into the preferred slot.
func (p *plan) element(s *stream, offset int) *vector {
	v := p.add(&vector{depth: s.depth, cost: slots{odd: 2}, emit: func(e *emitter, _ []spagen.Quad) spagen.Quad {
		return s.array.load(s.pointer(e).Add(wrapped(offset))).Quad()
	}})
	p.evaluate(v)
	return v
}

// quadOf loads vector n of a stream. The compiler keeps what the next trip needs too,
// so in the steady state a vector costs one load, and a shuffle if it is not aligned.
func (p *plan) quadOf(s *stream, n int) *vector {
	if s.quads[n] != nil {
		return s.quads[n]
	}
	v := p.add(&vector{depth: s.depth, cost: slots{odd: 1}, emit: func(e *emitter, _ []spagen.Quad) spagen.Quad {
		at, n := spagen.Cast[spagen.Quad](s.pointer(e)), wrapped(16*n)/16
		if s.aligned {
			return at.Load(n)
		}
		return at.LoadUnaligned(n)
	}})
	if !s.aligned {
		v.cost.odd++
	}
	step := s.step
	if s.pass != nil {
		step = s.innerStep
	}
	for _, other := range []*vector{s.quads[n-step/quadBytes], s.quads[n+step/quadBytes]} {
		if other != nil && step%quadBytes == 0 {
			v.like = other.like
		}
	}
	s.quads[n] = v
	p.evaluate(v)
	return v
}

// forget makes later loads of an array read memory again.
func (p *plan) forget(a *array) {
	for _, s := range p.streams {
		if s.array == a {
			clear(s.quads)
		}
	}
}
