package vec

import (
	"math/bits"
	"slices"

	"github.com/spagen/spu/spagen"
)

// plan is one way to vectorise a schedule: a graph of vectors, whose cost can be
// counted, and the steps that emit it.
type plan struct {
	*schedule
	graph
	aligned bool   // it is for arrays that start at multiples of 16
	packing bool   // like statements share vectors
	variant string // what reports call its loops, if the schedule has several plans

	lags    bool // some bytes of a trip are stored by the next
	packs   map[packKey][]pick
	streams []*stream
	pass    *pass     // being planned, if any
	needed  []*vector // by the steps
	spent   [3]slots  // by the steps themselves, at each depth

	before, after []step // the loop
	body          []step // of the block being planned
	ending        []step // of a trip: emitted once for a full one, and once for the last
}

// step emits something.
type step func(*emitter)

// bestPlan packs like statements if that is cheaper.
func (s *schedule) bestPlan(aligned bool) *plan {
	best := s.plan(aligned, false)
	if slices.ContainsFunc(s.groups, func(g *group) bool { return max(g.members[0].i, len(g.members)) > 1 }) {
		if packed := s.plan(aligned, true); packed.cost() < best.cost() {
			return packed
		}
	}
	return best
}

func (s *schedule) plan(aligned, packing bool) *plan {
	p := &plan{schedule: s, graph: graph{gathers: map[quad]*vector{}}, aligned: aligned, packing: packing, packs: map[packKey][]pick{}}
	p.block(s.outer)
	p.finishTrip()
	p.buildNetworks()
	return p
}

func (p *plan) named(variant string) *plan {
	p.variant = variant
	return p
}

func (p *plan) block(b *block) {
	for _, st := range p.statements[b] {
		switch st := st.(type) {
		case *access:
			p.load(st)
		case *group:
			p.body = append(p.body, p.store(st))
		case *block:
			p.innerLoop(st)
		case *term:
			if b.isInner() {
				p.body = append(p.body, p.contribute(st))
			}
		}
	}
}

// finishTrip plans the effects that nothing else in a trip waits for.
func (p *plan) finishTrip() {
	inner := len(p.needed)
	for _, g := range p.deferred {
		p.ending = append(p.ending, p.store(g))
	}
	// A stream that lags counts on its neighbour's bytes until its first store, so these come after.
	p.ending = append(p.ending, p.storeIndexed()...)
	for _, r := range p.reductions {
		if p.isOrdered(r) {
			p.ending = append(p.ending, p.inOrder(r))
			continue
		}
		p.accumulate(r)
		for _, t := range r.terms {
			if !t.block.isInner() {
				p.ending = append(p.ending, p.contribute(t))
			}
		}
	}
	p.evaluate(p.needed[inner:]...) // once, for both endings
}

// evaluate has vectors emitted at this point, and not where they are first used.
func (p *plan) evaluate(vectors ...*vector) {
	p.body = append(p.body, func(e *emitter) { e.all(vectors) })
}

// need notes that a step uses some vectors.
func (p *plan) need(vectors ...*vector) { p.needed = append(p.needed, vectors...) }

// at ascribes what is planned to a line of the user's, until restore is called.
func (p *plan) at(site spagen.Site) (restore func()) {
	before := p.site
	if site != (spagen.Site{}) {
		p.site = site
	}
	return func() { p.site = before }
}

// located is a step whose instructions belong to the current line.
func (p *plan) located(s step) step {
	site := p.site
	return func(e *emitter) { e.f.Module().At(site, func() { s(e) }) }
}

func (s *schedule) logLanes() int { return bits.TrailingZeros(uint(s.lanes)) }
