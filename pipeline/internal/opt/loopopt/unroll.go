package loopopt

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/counted"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// maxFactor is the most trips that become one, and maxUnrolled the most
// instructions that they may hold together.
const (
	maxFactor   = 1024
	maxUnrolled = isa.LocalStoreSize / 4
)

// Unroll puts several trips of a loop into one, where the source asks for that or,
// at level 3, where it pays.
//
// A counted loop becomes two, of which only one is unrolled and neither tests its
// count more than once a trip. The first has a counter of its own, and the second
// ends by the source's test. Where a mask gives the trips left over, those run
// first, so that the fast loop is just what one would have written. Otherwise the
// fast loop runs while enough trips remain, and the slow one finishes. Any other
// loop keeps all its tests.
func Unroll(f *ir.Func, t estimate.Target) (changed bool) {
	automatic := cost.PolicyOf(f).Grow
	if !automatic && !slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return b.Loop != nil && b.Loop.Unroll > 1 }) {
		return false
	}
	loops, status := cfg.ShapeLoops(f), f.ReadsStatus()
	profile := cost.Estimate(loops)
	factors, room := map[*ir.Loop]int{}, t.Room(f, loops)
	chosen := cfg.Choose(loops, func(l *ir.Loop) bool {
		info := l.Header.Loop
		if info.Unrolled > 0 {
			return false
		}
		factor := info.Unroll
		if factor == 0 && automatic && !profile.IsCold(l.Header) {
			factor = bestFactor(t, f, l, counted.Of(f, l, status), room[l.Header.ID])
			if factor > 1 && t.MayUnroll != nil && !t.MayUnroll(info.Pos.Plain()) {
				return false
			}
		}
		factors[l] = min(factor, maxFactor, maxUnrolled/max(estimate.Size(l.Blocks...), 1))
		return factors[l] > 1
	})
	if len(chosen) == 0 {
		f.RemoveDead()
		return false
	}
	cfg.RebuildLoops(f, loops, chosen, func(l *ir.Loop) {
		(&unroller{f: f, loop: l, count: counted.Of(f, l, status), factor: factors[l]}).build()
	})
	return true
}

// The limits of automatic unrolling, and the share of a trip, as its inverse, that a
// greater factor must save. Over examples/corpus, doubling the instructions or the inverse gains
// 0.01% of the cycles for 1% of the bytes; half the instructions, or a third of the inverse, loses
// about 0.5% of the cycles.
const (
	maxAutoFactor       = 8
	maxAutoInstructions = 256
	maxAutoCycles       = isa.HintMaxReach / 8 // so that a hint before the loop reaches its branch
	minGain             = 192
)

// bestFactor is the factor with the fewest cycles a trip, by the model. Unrolling
// shares the branch and the bump, and lets the pipes be balanced more finely.
func bestFactor(t estimate.Target, f *ir.Func, l *ir.Loop, c *counted.Loop, room int) int {
	if !estimate.IsPipelinable(f, l) || room < 0 {
		return 1
	}
	m, limit := t.Model(f, l, c != nil), min(maxAutoFactor, maxAutoInstructions/max(estimate.Size(l.Blocks...), 1))
	if c != nil && c.Trips() > 0 {
		limit = min(limit, c.Trips()/4)
	} else if trips, known := cost.Trips(l); known {
		limit = min(limit, int(trips)/4)
	}
	best := 1
	for factor := 2; factor <= limit && (factor == 2 || m.Interval(factor) <= maxAutoCycles); factor *= 2 {
		if now := m.Interval(best) * factor / best; (now-m.Interval(factor))*minGain >= now {
			best = factor
		}
	}
	if cost.IsBrief(l) && !repaysEntry(l, c, best, best*m.Interval(1)-m.Interval(best)) {
		return 1
	}
	return best
}

// repaysEntry reports whether a loop that is entered often gains more by unrolling,
// at so many cycles for each unrolled trip, than a second loop costs to enter and leave.
func repaysEntry(l *ir.Loop, c *counted.Loop, factor, gain int) bool {
	const entryCycles = 3 * isa.MispredictCycles
	if c == nil || l.Exits() > 1 { // each copy's exit needs code of its own, and finds more trips begun
		return false
	}
	if c.Trips() > 0 && c.Trips()%factor == 0 {
		return true
	}
	trips, _ := cost.Trips(l)
	return int(trips)/factor*gain > entryCycles
}

type unroller struct {
	f      *ir.Func
	loop   *ir.Loop
	count  *counted.Loop // nil if it is not counted
	factor int
	pos    *ir.Pos
}

func (u *unroller) build() {
	u.pos = u.loop.Latch().End.Pos
	fast, slow := u.describe()
	c, factor := u.count, int32(u.factor)
	switch {
	case c == nil:
		pre, first := cfg.Enter(u.loop)
		u.lastLoop(pre, first, u.factor, fast)
	case counted.IsPowerOfTwo(factor) && counted.IsPowerOfTwo(c.Stride):
		left := c.Emit(isa.AND, c.GapPlus(2*c.Stride-1), c.Constant(uint32((factor-1)*c.Stride)))
		at, carried := u.firstLoop(countdown{start: left, step: c.Stride, once: factor == 2}, 1, slow)
		u.lastLoop(at, carried, u.factor, fast)
	default:
		fast.MinTrip = 0
		at, carried := u.firstLoop(countdown{start: c.GapPlus(c.Stride), step: factor * c.Stride, least: true}, u.factor, fast)
		u.lastLoop(at, carried, 1, slow)
	}
}

func (u *unroller) describe() (fast, slow *ir.LoopInfo) {
	old := u.loop.Header.Loop
	// With a region each, the two loops keep their order, whatever their pointers show.
	slow = &ir.LoopInfo{Pos: old.Pos, Region: new(*u.loop.Region()), Unrolled: 1, Remainder: true, Name: old.Name, Form: old.Form}
	u.loop.Record(u.loop.Latch().End, fmt.Sprintf("unrolled %d times", u.factor))
	fast = new(*old)
	fast.Unrolled, fast.MinTrip = u.factor, max(old.MinTrip-u.factor+1, 0)/u.factor
	fast.MaxTrip, fast.UsualTrip = u.divide(old.MaxTrip), u.divide(old.UsualTrip)
	return fast, slow
}

// divide is the unrolled trips that hold so many of the source's.
func (u *unroller) divide(trips int) int { return trips/u.factor + min(trips%u.factor, 1) }

// countdown is a counter that loses step a trip. A trip may start while it is not
// zero or, with least, while it holds at least a step.
type countdown struct {
	start *ir.Value
	step  int32
	least bool
	once  bool // there is one trip at most
}

// branch ends b: on to more if the counter allows a trip, and else to done.
func (u *unroller) branch(b *ir.Block, d countdown, counter *ir.Value, more, done *ir.Block) {
	w := cfg.NewWriter(u.f, b, u.pos)
	if d.least {
		counter = w.Inst(isa.CLGT, counter, w.Word(d.step-1))
	}
	w.Branch(counter, more, done)
}

// firstLoop makes a loop of n trips in one that runs as long as d says, if at all,
// and leaves if the source's test then says so. It returns the open block where the
// work goes on, and the state there.
func (u *unroller) firstLoop(d countdown, n int, info *ir.LoopInfo) (rest *ir.Block, carried []*ir.Value) {
	pre, first := cfg.Enter(u.loop)
	header := u.f.NewBlock()
	state := cfg.NewPhis(u.f, header, u.loop.Header)
	t := u.trips(header, state, n, info.Region)
	check := u.f.NewBlock()
	rest = u.f.NewBlock()

	counter := header.Add(u.f.NewValue(ir.Phi, u.pos))
	u.branch(pre, d, d.start, header, rest)
	cfg.Feed(header, append(slices.Clip(first), d.start))
	if pre.Likely = rest; d.least {
		pre.Likely = header
	}
	if d.once {
		cfg.Jump(u.f, t.Last, check, u.pos, nil)
	} else {
		next := cfg.NewWriter(u.f, t.Last, u.pos).Plus(counter, -d.step)
		u.branch(t.Last, d, next, header, check)
		cfg.Feed(header, append(t.Carried(), next))
		header.Loop = info
	}
	carried = cfg.NewPhis(u.f, rest, u.loop.Header)
	cfg.Feed(rest, first)
	t.Last = check
	t.CloseLatch(rest)
	return rest, carried
}

// lastLoop continues the open block at with a loop of n trips in one.
func (u *unroller) lastLoop(at *ir.Block, first []*ir.Value, n int, info *ir.LoopInfo) {
	header := u.f.NewBlock()
	header.Loop = info
	state := cfg.NewPhis(u.f, header, u.loop.Header)
	cfg.Jump(u.f, at, header, u.pos, first)
	u.trips(header, state, n, info.Region).CloseLatch(header)
}

// trips continues the open block at with n trips, and returns the last, still open.
func (u *unroller) trips(at *ir.Block, carried []*ir.Value, n int, home *ir.Region) *cfg.TripCopy {
	t := cfg.CopyTrip(u.f, u.loop, home, at, carried)
	for range n - 1 {
		if at = t.Last; u.count == nil {
			at = u.f.NewBlock()
			t.CloseLatch(at)
		}
		t = cfg.CopyTrip(u.f, u.loop, home, at, t.Carried())
	}
	return t
}
