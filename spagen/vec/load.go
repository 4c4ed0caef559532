package vec

import "github.com/spagen/spu/spagen"

// stream is the accesses of one block that move along an array together. They share
// a pointer, and see the array as vectors that start there, whatever its alignment.
type stream struct {
	origin  int  // the byte of the array that the pointer starts at
	aligned bool // the pointer is a multiple of 16 in every trip
	streamKey
	start spagen.Ptr[spagen.U8]
	quads map[int]*vector // loaded since the last store to the array
}

type streamKey struct {
	array *array
	block *block
	i, j  int
}

func keyOf(a *access) streamKey { return streamKey{a.array, a.block, a.i, a.j} }

func (p *plan) streamOf(a *access) *stream {
	key := keyOf(a)
	for _, s := range p.streams {
		if s.streamKey == key {
			return s
		}
	}
	lowest, size := a.lowest(p.lanes), a.array.kind.size()
	for _, b := range p.accesses {
		if keyOf(b) == key {
			lowest = min(lowest, b.lowest(p.lanes))
		}
	}
	s := &stream{streamKey: key, origin: lowest * size, quads: map[int]*vector{}}
	base := a.array.bytes
	if _, known := base.Misalignment(); !known && p.aligned && p.walks(a.array) {
		base = base.Aligned()
	}
	if skew, known := base.Misalignment(); known && a.j*size%quadBytes == 0 {
		s.origin, s.aligned = s.origin-(skew+s.origin)&(quadBytes-1), true
	}
	p.streams = append(p.streams, s)
	p.before = append(p.before, p.located(func(*emitter) { s.start = base.Add(s.origin) }))
	return s
}

// pointer is where the stream stands in the current trip.
func (s *stream) pointer(e *emitter) spagen.Ptr[spagen.U8] {
	at, size := s.start, s.array.kind.size()
	if s.i != 0 {
		at = at.Walk(e.outer, s.i*size*e.lanes)
	}
	if s.j != 0 {
		at = at.Walk(e.inner, s.j*size)
	}
	return at
}

// offset is the byte of an access in one of the lanes' trips, from the pointer.
func (s *stream) offset(a *access, trip int) int {
	return (a.c+a.i*trip)*s.array.kind.size() - s.origin
}

func (p *plan) load(a *access) {
	if value := p.forwarded[a]; value != nil {
		p.give(a.value, p.bytes(value))
		return
	}
	s, k := p.streamOf(a), a.array.kind
	if a.i == 0 {
		v := &vector{cost: slots{odd: 3}, emit: func(e *emitter, _ []spagen.Quad) spagen.Quad {
			return splat(a.array.load(s.pointer(e).Add(s.offset(a, 0))))
		}}
		if a.j != 0 || a.array.store != nil {
			v.depth = a.block.depth()
		}
		p.give(a.value, p.repeat(k, v))
		p.evaluate(v)
		return
	}
	var picks []pick
	for trip := range p.lanes {
		for i := range k.size() {
			at := s.offset(a, trip) + i
			picks = append(picks, p.quadOf(s, at>>4).byteAt(at&(quadBytes-1)))
		}
	}
	p.give(a.value, picks)
}

// quadOf loads vector n of a stream. The compiler keeps what the next trip needs too,
// so in the steady state a vector costs one load, and a shuffle if it is not aligned.
func (p *plan) quadOf(s *stream, n int) *vector {
	if s.quads[n] != nil {
		return s.quads[n]
	}
	v := p.add(&vector{depth: s.block.depth(), cost: slots{odd: 1}, emit: func(e *emitter, _ []spagen.Quad) spagen.Quad {
		at := spagen.Cast[spagen.Quad](s.pointer(e))
		if s.aligned {
			return at.Load(n)
		}
		return at.LoadUnaligned(n)
	}})
	if !s.aligned {
		v.cost.odd++
	}
	step := s.i * s.array.kind.size() * p.lanes / quadBytes
	for _, other := range []*vector{s.quads[n-step], s.quads[n+step]} {
		if other != nil && !s.block.isInner() {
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
