package describe

import (
	"cmp"
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// nests describes the loops of final code, from the inside out.
type nests struct {
	*graph
	cpu        *isa.Model
	source     *ir.Func
	origins    map[mach.Pos]*ir.Loop // the innermost loop of the source around each branch
	outer      []*ir.Loop            // those of the source that have yet to be found in the code, in order
	loopsAhead []int
	hinted     map[int]bool
	usualTrip  map[*ir.Loop]int // the cycles of its usual route, with those of inner trips
	found      map[*ir.Loop]routes
	nest       map[*ir.Loop]*mach.Nest // the function's is under nil
}

func nestOf(source *ir.Func, code *mach.Func, cpu *isa.Model) *mach.Nest {
	g := newGraph(code)
	n := &nests{
		graph: g, cpu: cpu, source: source, loopsAhead: g.countLoopsAhead(), hinted: hintedBranches(code),
		usualTrip: map[*ir.Loop]int{}, found: map[*ir.Loop]routes{}, nest: map[*ir.Loop]*mach.Nest{nil: {Pos: code.Pos}},
	}
	for _, l := range slices.Backward(g.loops.All) { // as control reaches them
		n.nest[l] = n.identify(l)
		n.nest[l.Parent].Inner = withLoop(n.nest[l.Parent].Inner, n.nest[l])
	}
	n.assignInstructions()
	for _, l := range g.loops.All {
		if height(l) <= maxDepth {
			n.describe(l, l.Header)
		}
	}
	n.describe(nil, g.f.Entry())
	return n.nest[nil]
}

// withLoop adds a loop to a list, but before any that only does what this one leaves.
func withLoop(list []*mach.Nest, l *mach.Nest) []*mach.Nest {
	at := len(list)
	for at > 0 && list[at-1].Remainder && list[at-1].Pos == l.Pos && !l.Remainder {
		at--
	}
	return slices.Insert(list, at, l)
}

func height(l *ir.Loop) (levels int) {
	for _, inner := range l.Children {
		levels = max(levels, height(inner))
	}
	return levels + 1
}

// identify finds the loop of the source that a loop of the code came from. An innermost
// one has a report that says. Any other is known by the positions of its branches.
func (n *nests) identify(l *ir.Loop) *mach.Nest {
	if report := n.kernelOf(l.Header); report != nil && len(l.Children) == 0 {
		return report.Nest()
	}
	nest := &mach.Nest{Pos: n.code.Pos}
	var outermost *ir.Loop
	for _, b := range l.Blocks {
		if len(b.Succs) < 2 && b.Succs[0] != l.Header || len(n.insts(b)) == 0 {
			continue
		}
		if from := n.origin(n.last(b).Pos); from != nil && (outermost == nil || from.Depth < outermost.Depth) {
			outermost = from
		}
	}
	if outermost == nil || outermost.Header.Loop == nil {
		return nest
	}
	// The copies of one loop share their positions, and come in the same order.
	info := outermost.Header.Loop
	if i := slices.IndexFunc(n.outer, func(copied *ir.Loop) bool { return copied.Header.Loop.Pos == info.Pos }); i >= 0 {
		info = n.outer[i].Header.Loop
		n.outer = slices.Delete(n.outer, i, i+1)
	}
	nest = info.Report().Nest()
	nest.Loop, nest.Unroll, nest.Rewrites = nil, info.Unrolled, info.Rewrites
	return nest
}

func (n *nests) origin(branch mach.Pos) *ir.Loop {
	if n.origins == nil {
		n.origins = map[mach.Pos]*ir.Loop{}
		loops := n.source.Loops()
		for _, l := range slices.Backward(loops.All) {
			if len(l.Children) > 0 && l.Header.Loop != nil {
				n.outer = append(n.outer, l)
			}
		}
		for _, b := range n.source.Blocks {
			// A counted loop's guard has its position too, and lies outside it.
			at, l := b.End.Pos.Plain(), loops.Of(b)
			if known := n.origins[at]; l != nil && (known == nil || l.Depth > known.Depth) {
				n.origins[at] = l
			}
		}
	}
	return n.origins[branch]
}

// assignInstructions gives each loop its spans, and finds what a library wrote alone.
func (n *nests) assignInstructions() {
	owners, reported := make([]*ir.Loop, len(n.code.Insts)), map[*mach.Loop]*ir.Loop{}
	for _, b := range n.f.Blocks {
		l := n.loops.Of(b)
		reported[n.nest[l].Loop] = l
		for i := n.spans[b.ID].From; i < n.spans[b.ID].To; i++ {
			owners[i] = l
		}
	}
	for _, nest := range n.nest {
		nest.Library = library(nest.Pos)
	}
	for i, l := range owners {
		in := &n.code.Insts[i]
		if in.Loop != nil && in.Part != mach.Kernel {
			l = cmp.Or(reported[in.Loop], l)
		}
		for ; ; l = l.Parent {
			nest := n.nest[l]
			if nest.Library != "" && in.Pos.Line != 0 && library(in.Pos) == "" {
				nest.Library = ""
			}
			if l == nil {
				break
			}
			nest.Spans = mach.Extend(nest.Spans, i)
		}
	}
}

func library(at mach.Pos) string {
	if at.In != nil && at.In.Kind == mach.LibraryCall {
		return at.In.Name
	}
	return ""
}

func (n *nests) describe(l *ir.Loop, start *ir.Block) {
	found, nest := n.findRoutes(l, start), n.nest[l]
	n.found[l], nest.More = found, found.more
	for i, through := range n.landmarks(found.round) {
		path, whole := n.price(found.round[i], nest, warmUps(nest, l))
		if nest.Paths = append(nest.Paths, path); i == found.usual {
			n.usualTrip[l], nest.Paths[i].Usual = whole, found.predicted
		}
		for _, p := range found.round[i].inner {
			if len(n.found[p.loop].out) > 1 { // which exit was taken shows in no line that was run
				through = appendNew(through, n.last(found.round[i].blocks[p.to-1]).Pos)
			}
		}
		nest.Paths[i].Through = through
	}
}

// warmUps is how often a loop's route runs before it is timed, so that it has its own results
// and hints in flight. A kernel's first passes can be quicker than the rest, until the results
// that it was entered with are used up. That shows only where [mach.Nest.Trip] reads a path.
func warmUps(nest *mach.Nest, l *ir.Loop) int {
	switch {
	case l == nil:
		return 0
	case nest.Loop != nil && nest.Loop.Copies > 1:
		return nest.Loop.Stages + 1
	}
	return 1
}

// price times a route, and takes off the trips of the loops that it passes through. The
// first route through a loop also says what entering and leaving it costs.
func (n *nests) price(r route, nest *mach.Nest, warmUps int) (p mach.Path, whole int) {
	passages, ramps := make([]tally, len(r.inner)), map[*mach.Loop]tally{}
	k := 0
	for _, c := range n.time(r, warmUps) {
		whole, p.Mispredicts, p.Calls = whole+c.cycles, p.Mispredicts+count(c.missed), p.Calls+count(c.calls)
		for k < len(r.inner) && c.block >= r.inner[k].to {
			k++
		}
		in := &n.code.Insts[c.index]
		own := tally{c.cycles, count(in.Op.IsConditional() || steers(in))}
		if k < len(r.inner) && c.block >= r.inner[k].from {
			passages[k] = passages[k].plus(own)
		} else if in.Loop != nil {
			ramps[in.Loop] = ramps[in.Loop].plus(own)
		}
	}
	p.Cycles = whole
	for k, through := range r.inner {
		inner := n.nest[through.loop]
		spent := passages[k].plus(ramps[inner.Loop])
		trips, missed := n.trips(through, spent)
		p.Cycles, p.Mispredicts = p.Cycles-trips, p.Mispredicts-missed
		p.Loops = append(p.Loops, slices.Index(nest.Inner, inner))
		if inner.Entry == 0 {
			inner.Entry = max(spent.cycles-trips, 0)
		}
	}
	return p, whole
}

// A tally is what a route spends on a loop, with its prolog and epilog.
type tally struct{ cycles, tests int }

func (t tally) plus(more tally) tally { return tally{t.cycles + more.cycles, t.tests + more.tests} }

// trips gives the cycles and mispredicts of a passage that the loop's trips account for.
func (n *nests) trips(through passage, spent tally) (cycles, missed int) {
	inner := n.nest[through.loop]
	report := inner.Loop
	if rare := inner.RarePath && through.deep; rare || report == nil || !report.Pipelined {
		whole, own := n.usualTrip[through.loop], inner.Paths[n.found[through.loop].usual]
		cycles, missed = through.trips*whole, through.trips*own.Mispredicts
		if rare { // The last trip takes no rare path, so only the trips of the loop inside count for it.
			cycles, missed = whole+whole-own.Cycles, own.Mispredicts
		}
		// A last trip that leaves from a loop inside can be much shorter than the usual one.
		return min(cycles, spent.cycles), missed
	}
	// Stages overlap, so only the exits that were tested tell how many trips were made.
	exits := 0
	for _, op := range report.Ops {
		exits += count(op.Op.IsConditional())
	}
	if exits == 0 {
		return spent.cycles, 0
	}
	made := (spent.tests - report.ExtraTests + exits - 1) / exits
	return int(math.Round(float64(made) * inner.Trip())), 0
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
