package estimate

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/bytemap"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/ir"
)

// Trip predicts the interval that the pipeliner will reach for a loop, once it
// has merged the pointers' bumps and moved what it can to the emptier pipe.
type Trip struct {
	Each     Slots // for every trip of the source, and bound to their pipes
	Movable  int   // for every trip, and at home in either pipe
	Shared   Slots // once for any number of trips: a bump for each step, and the branch
	Accesses int
	Depth    int // cycles from the start of a trip to its end

	Recurrence int
	tangled    bool               // recurrences cross, and may want the same cycle
	OnCycle    map[*ir.Value]bool // what may lie on one
}

// IsPipelinable reports whether the model applies to l.
func IsPipelinable(f *ir.Func, l *ir.Loop) bool {
	if !l.IsChain() || f.Settings.NoPipeline {
		return false
	}
	_, barrier := l.Effects()
	return !barrier
}

// Interval is the cycles of so many trips in one.
func (m *Trip) Interval(trips int) int {
	even, odd := trips*m.Each[isa.Even]+m.Shared[isa.Even], trips*m.Each[isa.Odd]+m.Shared[isa.Odd]
	cycles := max(even, odd, (even+odd+trips*m.Movable+1)/2)
	// A kernel longer than a branch fetches must leave the port idle now and then.
	const fetched = (isa.FetchLines - 1) * isa.FetchLineBytes / 8
	if cycles > fetched {
		cycles = max(cycles, trips*m.Accesses+2+(cycles-fetched)/isa.FetchWindow+1)
	}
	if m.tangled {
		return max(cycles, trips*m.Recurrence+(trips+1)/2)
	}
	return max(cycles, trips*m.Recurrence)
}

// Model measures a loop of which IsPipelinable holds. A counted one needs only a branch
// for its test.
func (t Target) Model(f *ir.Func, l *ir.Loop, isCounted bool) *Trip {
	m, oracle := &Trip{}, alias.New(f)
	needed, steps := neededEachTrip(oracle, l, isCounted)
	m.Shared[isa.Even] = max(min(counted.Bumps(l), 1), len(steps))
	if isCounted {
		m.Shared[isa.Odd] = 1
	}
	var accesses []*ir.Value
	for _, b := range l.Blocks {
		for v := range b.All {
			switch {
			case !needed[v]:
			case isPhiOfPhi(v, l) || fitsEitherPipe(v):
				m.Movable++
			default:
				if m.Each.add(v, t.CPU); v.IsAccess() {
					accesses = append(accesses, v)
				}
			}
		}
	}
	m.Accesses = len(accesses)
	m.Depth = Depth(l, t.CPU)
	m.findCycles(l, t.CPU, cycleEnds(oracle, l, accesses))
	m.Recurrence = max(m.Recurrence, pace(l, t.CPU))
	return m
}

// neededEachTrip marks the values that every trip must compute: not those
// that only count trips, or make an address that moves by a constant step. It also
// gives those steps.
func neededEachTrip(oracle *alias.Oracle, l *ir.Loop, isCounted bool) (needed map[*ir.Value]bool, steps map[int32]bool) {
	needed, steps = map[*ir.Value]bool{}, map[int32]bool{}
	var need func(v *ir.Value)
	need = func(v *ir.Value) {
		if needed[v] || !l.Contains(v.Block) {
			return
		}
		args := v.Args
		if needed[v] = true; v.IsAccess() {
			if step, ok := counted.ConstantStep(&oracle.Analysis, oracle.Address(v), l); ok && step%16 == 0 {
				if args = args[:len(args)-len(affine.AddressArgs(v))]; step != 0 {
					steps[step] = true
				}
			}
		}
		for _, a := range args {
			need(a)
		}
	}
	for _, b := range l.Blocks {
		for v := range b.All {
			if v.IsStore() || v.Kind == ir.Phi && !counted.IsBumped(v, l) || v.Kind == ir.Branch && (b != l.Latch() || !isCounted) {
				need(v)
			}
		}
	}
	return needed, steps
}

// isPhiOfPhi reports whether v is state that must be copied to live another trip.
func isPhiOfPhi(v *ir.Value, l *ir.Loop) bool {
	return l.Carries(v) && l.Carries(v.From(l.Latch()))
}

// fitsEitherPipe reports whether v moves whole bytes in a way that the even pipe can.
func fitsEitherPipe(v *ir.Value) bool {
	m, ok := bytemap.Of(v)
	return ok && (v.Op.Pipe() == isa.Even || m.EvenCost() == 1)
}

// Depth is the cycles from the start of a trip to the start of its last instruction.
func Depth(l *ir.Loop, cpu *isa.Model) int { return finish(l.Blocks, cpu, map[*ir.Value]int{}) }

// finish is the cycle in which the last instruction of some blocks can start, given when
// some values are ready. It adds the rest to those.
func finish(blocks []*ir.Block, cpu *isa.Model, ready map[*ir.Value]int) (last int) {
	for _, b := range blocks {
		for v := range b.All {
			if v.Kind == ir.Phi || v.IsLeaf() {
				continue
			}
			start := 0
			for _, a := range v.Args {
				start = max(start, ready[a])
			}
			ready[v], last = start+cpu.Latency(v.Op), max(last, start)
		}
	}
	return last
}

// handover is a way from one trip into the next: a phi, or a store and a load.
type handover struct{ from, to *ir.Value }

func cycleEnds(oracle *alias.Oracle, l *ir.Loop, accesses []*ir.Value) (ends []handover) {
	for _, phi := range l.Header.Phis {
		if !counted.IsBumped(phi, l) {
			ends = append(ends, handover{phi.From(l.Latch()), phi})
		}
	}
	// Each pair is compared. For an estimate, the start of a very long trip will do.
	const most = 512
	accesses = accesses[:min(len(accesses), most)]
	for _, o := range oracle.Orders(accesses, l) {
		if o.Distance == 1 && accesses[o.To].IsLoad() {
			ends = append(ends, handover{accesses[o.From], accesses[o.To]})
		}
	}
	return ends
}

// findCycles measures the ways from each handover round to itself. Following only
// the longest way into each value keeps that linear.
func (m *Trip) findCycles(l *ir.Loop, cpu *isa.Model, ends []handover) {
	type path struct {
		start  *ir.Value
		length int
	}
	latency := func(v *ir.Value) int {
		if v.IsStore() {
			return 1
		}
		return cpu.Latency(v.Op)
	}
	paths, leadsOn := map[*ir.Value]path{}, map[*ir.Value]bool{}
	for _, e := range ends {
		paths[e.to], leadsOn[e.from] = path{start: e.to}, true
		if e.to.IsLoad() {
			paths[e.to] = path{e.to, latency(e.to)}
		}
	}
	var body []*ir.Value
	for _, b := range l.Blocks {
		body = append(body, b.Values...)
	}
	for _, v := range body {
		for _, a := range v.Args {
			if p := paths[a]; p.start != nil && p.length+latency(v) > paths[v].length {
				paths[v] = path{p.start, p.length + latency(v)}
			}
		}
	}
	for _, e := range ends {
		if p := paths[e.from]; p.start == e.to {
			m.Recurrence = max(m.Recurrence, p.length)
		} else if p.length > 0 && e.to.Kind == ir.Phi {
			m.tangled = true
		}
	}
	m.OnCycle = map[*ir.Value]bool{}
	for _, v := range slices.Backward(body) {
		if leadsOn[v] && paths[v].start != nil {
			m.OnCycle[v] = true
			for _, a := range v.Args {
				leadsOn[a] = true
			}
		}
	}
}

// pace is the cycles a trip that the variables of a loop allow, also where one feeds
// another. It times some trips with every instruction as early as it can be.
func pace(l *ir.Loop, cpu *isa.Model) int {
	const settle, timed = 4, 2
	ready, next := map[*ir.Value]int{}, make([]int, len(l.Header.Phis))
	var latest [settle + timed + 1]int
	for trip := range settle + timed {
		for i, phi := range l.Header.Phis {
			ready[phi] = next[i]
		}
		finish(l.Blocks, cpu, ready)
		for i, v := range l.Header.Incoming(l.Latch()) {
			next[i] = ready[v]
			latest[trip+1] = max(latest[trip+1], next[i])
		}
	}
	return (latest[settle+timed] - latest[settle] + timed - 1) / timed
}
