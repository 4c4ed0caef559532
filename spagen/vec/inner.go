package vec

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/spagen/spu/spagen"
)

// An inner loop that steps along an array sees another misalignment in each trip, and
// so has to load and realign everything afresh. Unrolled until it steps by whole
// quadwords, it has the same one in all, and most of a trip's vectors are those of the
// trip before. See Nuzman and Zaks, "Outer-loop vectorization revisited for short SIMD
// architectures". A second loop takes the trips that are left.

// pass is one emitted loop, of the one or two that make an inner loop.
type pass struct {
	*block
	unroll int
	copy   int // of the body: the one being planned
	after  int // the unroll of the pass before, or 0
}

// trips and skipped are the pass's own count, and the inner loop's trips before it.
func (p *pass) trips() spagen.I32 {
	switch n := p.count; {
	case p.after > 0:
		return n.Max(n.Func().I32(0)).Andi(p.after - 1)
	case p.unroll > 1:
		return n.ShiftRight(bits.TrailingZeros(uint(p.unroll)))
	}
	return p.count
}

func (p *pass) skipped() spagen.I32 { return p.count.Andi(-p.after) }

// unrollFactor is 1 for a loop that stores, or that would grow too large.
func (b *block) unrollFactor() int {
	const maxNodes = 96
	factor := 1
	for _, st := range b.statements {
		a, ok := st.(*access)
		switch {
		case !ok:
		case a.isStore, max(a.i, -a.i) > 1:
			return 1
		case a.i != 0:
			for factor*a.j*a.array.kind.size()%quadBytes != 0 {
				factor *= 2
			}
		}
	}
	if factor*b.nodes > maxNodes {
		return 1
	}
	return factor
}

func (p *plan) innerLoop(b *block) {
	defer p.at(b.site)()
	values := p.bytesOfEach(b.carried, func(c carry) *node { return c.before })
	unroll := 1
	if !p.isScalar() {
		unroll = b.unrollFactor()
	}
	values = p.runPass(&pass{block: b, unroll: unroll}, values)
	if trips, constant := b.count.Constant(); unroll > 1 && (!constant || int(trips)%unroll != 0) {
		values = p.runPass(&pass{block: b, unroll: 1, after: unroll}, values)
	}
	for i, c := range b.carried {
		p.give(c.after, values[i])
	}
}

func (p *plan) bytesOfEach(carried []carry, which func(carry) *node) (values [][]pick) {
	for _, c := range carried {
		values = append(values, p.bytes(which(c)))
	}
	return values
}

// runPass plans a loop, which takes the carried values from those before it to those after.
func (p *plan) runPass(ps *pass, before [][]pick) (after [][]pick) {
	var variables []*spagen.Var[spagen.Quad]
	read := func(at depth) (values [][]pick) {
		count := 0
		for _, picks := range before {
			var vectors []*vector
			for range slices.Chunk(picks, quadBytes) {
				i := count
				count++
				vectors = append(vectors, p.add(&vector{depth: at, emit: func(*emitter, []spagen.Quad) spagen.Quad { return variables[i].Get() }}))
			}
			p.evaluate(vectors...)
			values = append(values, bytesOf(vectors, len(picks)))
		}
		return values
	}

	first, outer := p.vectorsOfEach(before), p.body
	p.pass, p.body = ps, nil
	values := read(ps.depth())
	for ps.copy = range ps.unroll {
		maps.DeleteFunc(p.packs, func(key packKey, _ []pick) bool {
			return slices.ContainsFunc(key.nodes[:], func(n *node) bool { return n != nil && n.block == ps.block })
		})
		for i, c := range ps.carried {
			p.give(c.atStart, values[i])
		}
		p.block(ps.block)
		values = p.bytesOfEach(ps.carried, func(c carry) *node { return c.atEnd })
	}
	next, body := p.vectorsOfEach(values), p.body

	p.pass, p.body = nil, append(outer, p.located(func(e *emitter) {
		for _, q := range e.all(first) {
			variables = append(variables, spagen.NewVar(q))
		}
		for _, s := range p.streams {
			if s.pass == ps {
				s.enter(e)
			}
		}
		e.f.Loop(ps.trips(), func(l *spagen.Loop) {
			e := e.nested()
			l.StandsFor(p.lanes*ps.unroll, p.variant)
			if e.inner = l; ps.after > 0 || p.isScalar() {
				l.Unroll(1)
			}
			e.run(body)
			for i, q := range e.all(next) {
				variables[i].Set(q)
			}
		})
	}))
	return read(p.outer.depth())
}

func (p *plan) vectorsOfEach(values [][]pick) (vectors []*vector) {
	for _, picks := range values {
		vectors = append(vectors, p.vectorsOf(picks)...)
	}
	p.need(vectors...)
	return vectors
}

// index is j in the copy of the body that is being planned.
func (p *pass) index() func(*emitter, []spagen.Quad) spagen.Quad {
	offset := p.copy
	return func(e *emitter, _ []spagen.Quad) spagen.Quad {
		j := e.inner.Index().ShiftLeft(bits.TrailingZeros(uint(p.unroll))).Ai(offset)
		if p.after > 0 {
			j = j.Add(p.skipped())
		}
		return j.Quad()
	}
}
