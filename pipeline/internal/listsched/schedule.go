package listsched

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/timing"
)

// window bounds how far an instruction can move up, and so the cost of a cycle. It is
// three instructions for each register, beyond which pressure would stop the move anyway.
const window = 384

type scheduler struct {
	graph
	pressure *pressure // nil once registers are allocated
	order    []*lir.Inst

	ready    []int32 // the admitted nodes whose predecessors have all issued
	oldest   int32   // the first node that has not issued
	admitted int32   // the first node beyond the window
	cycle    int32
	clock    timing.Clock
	portBusy int // cycles in a row that kept fetch from the local store
}

func (s *scheduler) run() {
	s.ready, s.oldest, s.admitted, s.cycle, s.clock, s.portBusy = s.ready[:0], 1, 1, 0, timing.NewClock(s.cpu), 0
	for s.admit(); int(s.oldest) < len(s.nodes); s.cycle++ {
		s.fillCycle()
	}
}

func (s *scheduler) admit() {
	for int(s.oldest) < len(s.nodes) && s.nodes[s.oldest].done {
		s.oldest++
	}
	for ; int(s.admitted) < len(s.nodes) && s.admitted < s.oldest+window; s.admitted++ {
		if s.nodes[s.admitted].waiting == 0 {
			s.ready = append(s.ready, s.admitted)
		}
	}
}

func (s *scheduler) fillCycle() {
	even := s.best(isa.Even, false)
	if even != 0 && !timing.Pairs(s.cpu, s.nodes[even].Op, isa.LNOP) && s.better(s.best(isa.Odd, false), even) {
		even = 0 // it would hold up the more urgent one
	}
	if even != 0 {
		s.issue(even, isa.Even)
	}
	if next := int32(s.clock.Earliest(isa.LNOP, true)); next > s.cycle {
		s.cycle, s.portBusy = next-1, 0
		return
	}
	odd := s.best(isa.Odd, s.portBusy >= isa.FetchWindow)
	if odd == 0 && even == 0 {
		odd = s.best(isa.Odd, false)
	}
	if s.portBusy++; odd == 0 || !s.issue(odd, isa.Odd).UsesPort() {
		s.portBusy = 0
	}
}

// best is the node that the pipe should take in this cycle, or 0.
func (s *scheduler) best(pipe isa.Pipe, sparePort bool) (best int32) {
	var guest int32 // from the other pipe, if this one has nothing of its own
	for _, n := range s.ready {
		at := &s.nodes[n]
		switch {
		case at.earliest > s.cycle:
		case at.Op.Pipe() == pipe:
			if s.better(n, best) && s.fits(n, at.Op) && (!sparePort || !at.Op.UsesPort()) {
				best = n
			}
		case at.Other.Op != isa.Invalid:
			if s.better(guest, n) || guest == 0 {
				guest = n
			}
		}
	}
	if best == 0 && guest != 0 && s.fits(guest, s.nodes[guest].Other.Op) && s.gainsBySwitching(guest) {
		return guest
	}
	return best
}

func (s *scheduler) better(n, than int32) bool {
	a, b := s.nodes[n].height, s.nodes[than].height
	return n != 0 && (than == 0 || a > b || a == b && n < than)
}

func (s *scheduler) fits(n int32, op isa.Op) bool {
	return s.clock.Earliest(op, true) <= int(s.cycle) && (s.pressure == nil || n == s.oldest || s.pressure.allows(s.nodes[n].Inst))
}

// gainsBySwitching reports whether n is better off in the other pipe now than in
// its own pipe later.
func (s *scheduler) gainsBySwitching(n int32) bool {
	at := &s.nodes[n]
	loss := int32(s.cpu.Latency(at.Other.Op) - s.cpu.Latency(at.Op))
	wait := int32(1)
	for _, other := range s.ready {
		if s.nodes[other].Op.Pipe() == at.Op.Pipe() && s.better(other, n) {
			wait++
		}
	}
	return loss <= wait || at.height == 1
}

func (s *scheduler) issue(n int32, pipe isa.Pipe) isa.Op {
	at := &s.nodes[n]
	extra := -s.latency(n)
	if at.Op.Pipe() != pipe {
		at.SwitchPipe()
	}
	extra += s.latency(n)
	at.done, at.issued = true, int32(s.clock.Issue(at.Op, true, int(s.cycle)))
	i := slices.Index(s.ready, n)
	s.ready[i] = s.ready[len(s.ready)-1]
	s.ready = s.ready[:len(s.ready)-1]
	for l := at.succs; l != 0; l = s.links[l].next {
		e := s.links[l]
		if e.latency > 0 {
			e.latency += extra
		}
		next := &s.nodes[e.node]
		next.earliest = max(next.earliest, s.cycle+e.latency)
		if next.waiting--; next.waiting == 0 && e.node < s.admitted {
			s.ready = append(s.ready, e.node)
		}
	}
	s.place(at.Inst)
	s.admit()
	return at.Op
}

func (s *scheduler) place(in *lir.Inst) {
	s.order = append(s.order, in)
	if s.pressure != nil {
		s.pressure.issue(in)
	}
}
