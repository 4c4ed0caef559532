package swp

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/expand"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
)

// A candidate is a scheduled shape, with its price. It never changes.
type candidate struct {
	expand.Plan
	shape    shape
	graph    *deps.Graph
	reserved []modulo.Resources
	by       scheduler

	forecast
	cost int64
}

// A forecast is all that a price depends on.
type forecast struct {
	interval, copies int32
	start            int32 // of the first trip, ghost or not, from the end of the first whole pass
	jump             bool
	steering         steering
	blind            int32 // see planExit
	size             expand.Size
	registers        int
	holes            int     // for hbrp
	strays           float64 // the share of runs that end at an exit which has results to put in place
}

func (f *function) usageOf(l *ir.Loop) usage {
	u := usage{policy: cost.PolicyOf(f.Func), brief: cost.IsBrief(l)}
	info := l.Header.Loop
	if u.expected, u.known = cost.Trips(l); !u.known {
		u.expected = max(u.expected/float64(max(1, info.Unrolled)), float64(info.MinTrip), 1)
	}
	if u.cold, u.entries = f.profile.IsCold(l.Header), f.profile.Entries(l); info.Remainder || u.cold {
		u.policy = u.policy.Frugal()
	}
	return u
}

// weights put a price on a cycle of each trip, on a byte, and on a cycle of one run of the
// expected length. They are in proportion to the least that the loop could have of each, so
// that they trade percentages. Integers make the same choice on every machine.
type weights struct {
	interval, bytes, run int64
	laps                 int64 // trips after the first in such a run
}

// The shares were tuned on the kernels of examples/corpus. In a long loop, 1% of a trip's
// cycles counts four times as much as 1% of a run's, and in a brief one the reverse.
const (
	whole      = 1 << 32
	minorShare = whole / 4
	// maxLaps is where the way in and out has ceased to count.
	maxLaps = 255
	// leastOtherBytes is about what the rest of a small function takes.
	leastOtherBytes = 64
)

func (l *loop) weigh() weights {
	t, bound := l.trip(0), int64(l.bound)
	w := weights{laps: int64(min(l.expected-0.5, maxLaps))}
	w.bytes = int64(whole*l.policy.SizeShare()) / int64(4*len(t.Nodes)+max(leastOtherBytes, l.otherBytes))
	w.interval, w.run = whole/bound, minorShare/((w.laps+1)*bound+3*isa.MispredictCycles)
	switch info := t.Loop.Header.Loop; {
	case l.cold:
		// It is no measure of the function's speed, so its words must pay for themselves in cycles.
		w.interval, w.bytes = 0, int64(float64(w.run)*l.policy.WordPrice/4/max(l.entries, 1.0/maxLaps))
	case info.Remainder:
		w.interval = minorShare / bound
	case l.brief:
		w.interval, w.run = minorShare/bound, whole/((w.laps+1)*bound+2*isa.MispredictCycles)
		if info.MaxTrip > 0 && info.MaxTrip <= 2*int(w.laps+1) {
			w.interval = 0 // there are no long runs to provide for
		}
	}
	return w
}

// judge prices a schedule, with the length of prolog that costs least.
func (l *loop) judge(sh shape, t *trip.Trip, g *deps.Graph, reserved []modulo.Resources, times modulo.Schedule, by scheduler) *candidate {
	c := &candidate{shape: sh, graph: g, reserved: reserved, by: by}
	c.Plan = expand.NewPlan(t, times, sh.interval, sh.copies-g.SpareCopies(times, sh.interval), sh.lag > 0)
	live := slices.Max(modulo.Pressure(g.Values, times, sh.interval))
	holes, steering := countPrefetchHoles(t), unsteered
	var blind int32
	if c.Exit, blind = l.planExit(&c.Plan, sh.steering); c.Exit != nil {
		steering, live = sh.steering, live+steeringRegisters
	}
	for plan, last := c.Plan, min(c.Entry+1, max(-1, c.Entry)); plan.Entry <= last; plan.Entry++ {
		size := plan.Size()
		e := forecast{
			interval: sh.interval, copies: plan.Copies, start: plan.Entry * plan.Interval, jump: sh.jump, steering: steering, blind: blind,
			size: size, registers: live + size.Invariants, holes: holes, strays: l.strays(t, g, times, sh.interval),
		}
		if plan.Entry > plan.First {
			e.start = slices.Min(times)
		}
		if price := l.price(e); c.cost == 0 || price < c.cost {
			c.Plan, c.cost, c.forecast = plan, price, e
		}
	}
	return c
}

// retimed is c with another schedule of the same graph.
func (l *loop) retimed(c *candidate, times modulo.Schedule, by scheduler) *candidate {
	return l.judge(c.shape, c.Trip, c.graph, c.reserved, times, by)
}

// strays finds the exits that pass on a value whose register differs from one copy of the
// kernel to the next.
func (l *loop) strays(t *trip.Trip, g *deps.Graph, times modulo.Schedule, interval int32) float64 {
	if t.Loop.Parent == nil {
		return 0
	}
	renamed := make([]bool, len(t.Nodes))
	for _, v := range g.Values {
		renamed[v.Writer] = v.End(times, interval)-times[v.Writer] > interval
	}
	var some, all float64
	for i := range t.Nodes {
		if n := &t.Nodes[i]; n.Role == trip.Exit {
			out, _ := t.Leaves(n)
			chance := l.profile.Chance(n.Source.Block, out)
			if all += chance; slices.ContainsFunc(n.Outs, func(a trip.Operand) bool { return a.Node != trip.None && renamed[a.Node] }) {
				some += chance
			}
		}
	}
	return some / all
}

// price is what a loop costs in all.
func (l *loop) price(e forecast) int64 {
	// Each saved register is a store and a load.
	saves, w := 2*max(0, e.registers-l.Free), l.weights
	run, bytes := int64(e.size.SetUp/2)-int64(e.start), e.size.Bytes()+4*saves
	nested := l.trip(0).Loop.Parent != nil
	if !nested {
		run += int64(saves)
	} else if e.copies > 1 {
		// Such an exit must then jump, in all copies but one.
		run += int64(e.strays * isa.MispredictCycles)
	}
	// The way out of a kernel that ends in a jump can be the return, or the way round.
	jumps := e.jump || e.steering != unsteered && l.turnsParent(l.trip(0).Loop)
	if !jumps || saves > 0 && !nested {
		run, bytes = run+isa.MispredictCycles, bytes+4
	}
	if e.steering != unsteered {
		run, bytes = run-l.exitGain(e.blind), bytes+4*e.steering.words()
	}
	pass := int64(e.copies*e.interval) + int64(l.prefetchDelay(e.size.Kernel, e.holes, e.interval))
	return (w.interval+w.run*w.laps)*pass/int64(e.copies) + w.bytes*int64(bytes) + w.run*run
}

// fits reports whether there is a candidate, and registers for it.
func (l *loop) fits(c *candidate) bool { return c != nil && c.registers <= l.Registers }

// better is the cheaper of two candidates that fit, or the one that does, or else the one
// that comes nearer. Either may be nil, and a tie goes to the first.
func (l *loop) better(a, b *candidate) *candidate {
	switch {
	case a == nil:
		return b
	case l.fits(b) && (!l.fits(a) || b.cost < a.cost), b != nil && !l.fits(a) && b.registers < a.registers:
		return b
	}
	return a
}
