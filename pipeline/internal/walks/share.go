package walks

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// A merge saves one bump.
type merge struct {
	kind   mergeKind
	stream *stream
}

type mergeKind uint8

const (
	shared  mergeKind = iota // the stream takes another's bump
	scaled                   // it takes the loop's counter, and brings along those merged with it
	tallied                  // the counter takes the stream's bump
)

// tallySetUp is the instructions that put a count beside a pointer, and make their steps.
const tallySetUp = 4

// findMerges lists every stream but one of each step, unless a bump of that step is
// needed anyway, and the one that can be merged with the counter.
func (p *Plan) findMerges() {
	hosted := map[int32]bool{}
	for _, n := range p.trip.Nodes {
		if n.Role == trip.Bump {
			hosted[n.Step] = true
		}
	}
	streams := p.byAccesses()
	hosts := map[int32]*stream{}
	for _, s := range streams {
		hosts[s.step] = s
	}
	counterFree := p.counterIsFree()
	var tally *stream
	for _, s := range streams {
		switch {
		case s.carrier != trip.None:
		case hosted[s.step] || hosts[s.step] != s:
			p.merges = append(p.merges, merge{shared, s})
		case !counterFree || s.accesses == 0:
		case p.canScaleCounter(s.step):
			p.merges, counterFree = append(p.merges, merge{scaled, s}), false
		case tally == nil:
			tally = s
		}
	}
	if counterFree && tally != nil {
		p.merges = append(p.merges, merge{tallied, tally})
	}
}

// counterIsFree reports whether the loop has a counter that only the last exit reads.
func (p *Plan) counterIsFree() bool {
	t := p.trip
	counter, readers := t.Counter(), 0
	for i := range t.Nodes {
		for a := range t.Nodes[i].Operands {
			if a.Node == counter {
				readers++
			}
		}
	}
	return counter != trip.None && readers == 2 && !slices.ContainsFunc(p.streams, func(s *stream) bool { return s.step == t.Nodes[counter].Step })
}

// canScaleCounter reports whether the counter, made to run by step, reaches zero in the
// same trip. An odd multiple always does. A step beyond local store is left alone, as
// the checker could not divide it out again.
func (p *Plan) canScaleCounter(step int32) bool {
	t := p.trip
	old, op := t.Nodes[t.Counter()].Step, t.Nodes[t.Closing].Op
	return -isa.LocalStoreSize <= step && step <= isa.LocalStoreSize && step%old == 0 &&
		(op == isa.BRZ || op == isa.BRNZ) && (step/old%2 != 0 || t.CanCountBy(step))
}

// Merges is the most bumps that Apply can save, and how many of them leave the
// counter alone.
func (p *Plan) Merges() (all, beforeCounter int) {
	if i := slices.IndexFunc(p.merges, func(m merge) bool { return m.kind != shared }); i >= 0 {
		return len(p.merges), i
	}
	return len(p.merges), len(p.merges)
}

// EndsInTally reports whether the last of so many merges only trades an even instruction
// for an odd one.
func (p *Plan) EndsInTally(merges int) bool { return merges > 0 && p.merges[merges-1].kind == tallied }

// SetUp is about how many instructions before the loop so many merges need. Guarded
// stores need none, since the guard is their pointer.
func (p *Plan) SetUp(merges int, guarded bool) (count int) {
	for _, m := range p.merges[:merges] {
		switch {
		case m.kind == tallied:
			count += tallySetUp
		case guarded:
			count += 1 + m.stream.loads
		default:
			count += 1 + m.stream.accesses
		}
	}
	return count
}

// Apply makes a trip in which every walk has a carrier, with so many merges.
func (p *Plan) Apply(merges int) *trip.Trip {
	t := p.trip.Clone()
	hosts, carriers := map[int32]int32{}, map[*stream]int32{}
	for i, n := range t.Nodes {
		if n.Role == trip.Bump {
			hosts[n.Step] = int32(i)
		}
	}
	for _, m := range p.merges[:merges] {
		switch s := m.stream; m.kind {
		case shared:
			carriers[s] = trip.None
			t.Note(s.source, fmt.Sprintf("%s shares another's step of %d", describe(s), s.step))
		case scaled:
			carriers[s], hosts[s.step] = trip.None, scaleCounter(t, s.step)
			t.Note(s.source, fmt.Sprintf("the loop counts in steps of %d, and its counter indexes memory", s.step))
		case tallied:
			t.Note(s.source, fmt.Sprintf("the count lies in word 1 of %s, so that one add steps both", describe(s)))
		}
	}
	for _, s := range slices.Backward(p.byAccesses()) {
		_, merged := carriers[s]
		_, hosted := hosts[s.step]
		switch {
		case merged:
			carriers[s] = hosts[s.step]
		case s.carrier != trip.None:
			carriers[s] = s.carrier
		default:
			if carriers[s] = t.AddBump(s.start, s.step, s.source); !hosted {
				hosts[s.step] = carriers[s]
			}
		}
	}
	if p.EndsInTally(merges) {
		t.AddTally(carriers[p.merges[merges-1].stream])
	}
	retarget(t, func(w *trip.Walk) int32 { return carriers[p.of[w]] })
	return t
}

func describe(s *stream) string {
	if s.source.Name == "" || s.source.IsLoad() {
		return "a pointer"
	}
	return s.source.Name
}

// scaleCounter makes the counter run by step, and reach zero in the same trip.
func scaleCounter(t *trip.Trip, step int32) int32 {
	i := t.Counter()
	old := t.Nodes[i]
	first := t.Outside.Of(old.Before[0])
	if len(first.Terms) > 1 || first.Symbol != "" {
		first = affine.Just(old.Before[0])
	}
	first, _ = affine.Form{}.Add(first, step/old.Step)
	last := t.AddBump(t.Outside.Linear(first), step, old.Source)
	t.Nodes[i], t.Nodes = t.Nodes[last], t.Nodes[:last]
	t.Nodes[i].Args[0].Node = i
	return i
}

// retarget gives each walk the carrier that pick says.
func retarget(t *trip.Trip, pick func(*trip.Walk) int32) {
	move := func(w *trip.Walk) *trip.Walk {
		if w == nil {
			return nil
		}
		moved := *w
		moved.Carrier = pick(w)
		return &moved
	}
	for i := range t.Nodes {
		n := &t.Nodes[i]
		n.Walk = move(n.Walk)
		for j := range n.Outs {
			n.Outs[j].Walk = move(n.Outs[j].Walk)
		}
	}
}

// Split gives a twin to each bump that has more readers in the odd pipe than fit
// between two of its results. The twin takes the later half, mostly the stores.
func Split(t *trip.Trip, cpu *isa.Model, interval int32) {
	readers := make([][]int32, len(t.Nodes))
	for i := range t.Nodes {
		if n := &t.Nodes[i]; n.ReadsCarrier() && n.Op.Pipe() == isa.Odd {
			readers[n.Walk.Carrier] = append(readers[n.Walk.Carrier], int32(i))
		}
	}
	for bump, list := range readers {
		room := int(interval) - cpu.Latency(isa.AI)
		if t.Counter() == int32(bump) || t.Nodes[bump].Tally != nil {
			room--
		}
		if len(list) == 0 || len(list) <= room {
			continue
		}
		twin := t.AddTwin(int32(bump))
		t.Nodes[twin].Added = true
		t.Note(t.Nodes[bump].Source, "a pointer is kept twice, so that no access waits for its bump")
		for _, n := range list[len(list)/2:] {
			w := *t.Nodes[n].Walk
			w.Carrier = twin
			t.Nodes[n].Walk = &w
		}
	}
}
