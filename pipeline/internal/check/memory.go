package check

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// What a load gives is a term over its address and a version of memory. Every store and
// barrier of the reference starts a new version, and so does every back edge, since a
// loop may be waiting for another processor. Versions join like any other word. So the
// machine code may load wherever the version is the same: above a branch, below it, or twice.
//
// A load may also pass stores that it is independent of. Which those are depends on the
// promises of the reference's load, and they hold only on a path that runs it. So a load
// that comes before the reference has one waits on the path, and the reference's takes its
// result if none of the effects that it missed is in the way.

// contents is the quadword at an address, in a version of memory.
func (t *terms) contents(address, version word) (q quad) {
	for i := range q {
		q[i] = t.atom(&node{kind: loaded, imm: uint32(i), args: [4]word{address, version}}, 2)
	}
	return q
}

// earlyLoad is a load of the machine code that the reference has yet to come to.
type earlyLoad struct {
	address word
	result  quad
	origin  ir.ID
	missed  int    // the first event that had not happened
	seen    []bool // from there on, those that had
}

// maxEarly is how many events a load may come before its place in the reference. It keeps
// what each path carries small, and is far more than a load gains by.
const maxEarly = 256

// loadEarly is the result of a load that is no event of the trace.
func (m *machine) loadEarly(address word, origin ir.ID) quad {
	if m.when.loop != nil || !address.known() {
		return quad{}
	}
	missed, version := m.firstPending(), m.memory
	if missed < len(m.events) {
		version = m.events[missed].memory
	}
	// The compiler's own stores make no version, and effects out of order leave none.
	if offset, inFrame := m.frameOffset(address); inFrame && !m.arrays.holds(offset) || m.newest > missed {
		version = m.fresh()
	}
	result := m.contents(address, version)
	if v := m.origin(origin); v != nil && v.IsLoad() && len(m.early) < maxEarly {
		var seen []bool
		for j := missed; j < min(m.newest, missed+maxEarly); j++ {
			seen = append(seen, m.events[j].done)
		}
		m.early = append(m.early, earlyLoad{address, result, origin, missed, seen})
	}
	return result
}

// loadResult is what event i, a load, gives.
func (t *trace) loadResult(i int) quad {
	e := &t.events[i]
	if e.value.IsPolled() {
		t.early = nil
		return t.freshQuad()
	}
	if n := slices.IndexFunc(t.early, func(l earlyLoad) bool { return t.serves(&l, i) }); n >= 0 {
		result := t.early[n].result
		t.early = slices.Delete(t.early, n, n+1)
		t.claim(e)
		return result
	}
	switch {
	case t.repeatsLoad(i):
		return t.events[e.previous].result
	case e.loop != nil:
		return t.freshQuad() // each trip has a version of its own
	}
	return t.contents(e.address, t.memory)
}

// serves reports whether an early load has read what event i does.
func (t *trace) serves(l *earlyLoad, i int) bool {
	e := &t.events[i]
	if l.origin != e.value.ID || l.address != e.address {
		return false
	}
	for j := l.missed; j < i; j++ {
		seen := j-l.missed < len(l.seen) && l.seen[j-l.missed]
		if effect := &t.events[j]; effect.kind != load && !seen && t.ordered(effect, e) {
			return false
		}
	}
	return true
}

// handOn gives a path the events from first to end, and before those the ones that the
// early loads have missed.
func (t *trace) handOn(p *path, first, end int) {
	for _, l := range t.early {
		if end-l.missed <= maxEarly {
			p.early, first = append(p.early, l), min(first, l.missed)
		}
	}
	for i := range p.early {
		p.early[i].missed -= first
	}
	p.events = slices.Clone(t.events[min(first, end):end])
}
