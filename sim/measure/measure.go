// Package measure tells where the cycles of a simulated run went: by function, loop,
// source line and chain of calls, and by what the SPU was doing or waiting for. It
// draws that as a page, and writes it for go tool pprof.
//
// Each cycle is charged to one instruction and one [Use], so every table adds up to
// the cycles of the run.
package measure

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/internal/sites"
)

// A Use is what a cycle went to.
type Use uint8

// The uses of a cycle.
const (
	Issue      Use = iota // one or two instructions issued
	Operands              // an operand or a unit was not ready
	Doubles               // a double-precision instruction blocked the Cell
	Mispredict            // a branch was mispredicted
	Hint                  // a branch waited for its hint to load
	Fetch                 // instructions had to be fetched for another reason
	DMA                   // a channel of the MFC blocked
	Channels              // another channel blocked, such as a mailbox
	numUses
)

// String returns the use in a word, such as "operands".
func (u Use) String() string {
	return [...]string{"issue", "operands", "doubles", "mispredicts", "hints", "fetch", "DMA", "channels"}[u]
}

func useOf(stall sim.Event) Use {
	switch stall.Cause {
	case sim.StallOperand, sim.StallUnit:
		return Operands
	case sim.StallDouble:
		return Doubles
	case sim.StallBranch:
		return Mispredict
	case sim.StallHint:
		return Hint
	case sim.StallChannel:
		if ch := stall.Inst.Imm; isa.ChLSA <= ch && ch <= isa.ChRdAtomicStat {
			return DMA
		}
		return Channels
	}
	return Fetch
}

// Cycles counts cycles. Index it with a [Use].
type Cycles [numUses]uint64

// Total returns the cycles of all uses.
func (c Cycles) Total() (total uint64) {
	for _, n := range c {
		total += n
	}
	return total
}

func (c *Cycles) add(more Cycles) {
	for use, n := range more {
		c[use] += n
	}
}

// A Run is the measurements of one call or thread.
type Run struct {
	machine *sim.Machine
	sites   *sites.Table[site]
	samples []*sample // in the order of first running
	index   map[sampleKey]*sample

	calls     []*sample // in progress, the outermost first
	last      *sample   // that issued
	nextCycle uint64    // after that issue
	timeline  timeline
	transfers []sim.Transfer
}

// A site is an instruction.
type site struct {
	sim.Location
	inst   isa.Inst
	frames []sim.Frame
	loops  []sim.Loop
	latest *sample
}

type sampleKey struct {
	*site
	caller *sample // the call that led here, or nil
}

// A sample is an instruction as reached by one chain of calls.
type sample struct {
	sampleKey
	cycles               Cycles
	count, taken, missed uint64
}

// Start measures a machine from now on. Call it once a call or thread is prepared.
func Start(m *sim.Machine) *Run {
	r := &Run{machine: m, index: map[sampleKey]*sample{}}
	r.sites = sites.New(m, func(at sim.Location, inst isa.Inst) *site {
		return &site{Location: at, inst: inst, frames: m.Frames(at.PC), loops: m.Loops(at.PC)}
	})
	m.Watch(r.see)
	m.WatchTransfers(func(t sim.Transfer) { r.transfers = append(r.transfers, t) })
	return r
}

// maxDepth is the most calls that a chain keeps, so that deep recursion stays cheap.
const maxDepth = 64

func (r *Run) see(e sim.Event) {
	if depth := min(len(r.machine.Callers()), maxDepth); depth > len(r.calls) && r.last != nil {
		r.calls = append(r.calls, r.last)
	} else if depth < len(r.calls) {
		r.calls = r.calls[:depth]
	}
	s := r.sampleOf(r.sites.Of(&e))
	if e.Idle > 0 {
		use := useOf(e)
		if use == Mispredict && s == r.last {
			s.missed++
		}
		s.cycles[use] += e.Idle
		r.timeline.add(e.Cycle, e.Idle, use)
		return
	}
	if r.last != nil && e.PC != r.last.PC+4 {
		r.last.taken++
	}
	if s.count++; e.Cycle >= r.nextCycle { // a pair's cycle goes to its first instruction
		s.cycles[Issue]++
		r.timeline.add(e.Cycle, 1, Issue)
	}
	r.last, r.nextCycle = s, e.Cycle+1
}

func (r *Run) sampleOf(at *site) *sample {
	key := sampleKey{site: at}
	if n := len(r.calls); n > 0 {
		key.caller = r.calls[n-1]
	}
	if s := key.latest; s != nil && s.caller == key.caller {
		return s
	}
	if key.latest = r.index[key]; key.latest == nil {
		key.latest = &sample{sampleKey: key}
		r.index[key], r.samples = key.latest, append(r.samples, key.latest)
	}
	return key.latest
}

// chain lists the frames of a sample and of its callers, the innermost first.
func (s *sample) chain() (frames []sim.Frame) {
	for ; s != nil; s = s.caller {
		frames = append(frames, s.frames...)
	}
	return frames
}
