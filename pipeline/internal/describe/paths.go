package describe

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Paths multiply with each branch, and a path's length with each level of loops. These
// limits keep the report readable, and its cost small beside that of compiling.
const (
	maxPaths = 12
	maxExits = 32
	maxSteps = 4096 // of the search for the paths of one loop
	maxDepth = 6
)

// A route is a path, as the blocks that it runs. It passes through an inner loop with
// one whole trip, and then as far as an exit.
type route struct {
	blocks []*ir.Block
	inner  []passage
	next   *ir.Block // where it goes on
}

// A passage is the part of a route that lies in a loop, from blocks[from] to blocks[to].
type passage struct {
	loop     *ir.Loop
	from, to int
	trips    int  // whole ones, and the last if it comes to the loop's bottom
	deep     bool // it leaves from a loop inside
}

// routes are the ways round a loop, and one way to each of its exits.
type routes struct {
	round, out []route
	more       bool
	usual      int  // the way round that the hints and the layout expect, or else the first
	predicted  bool // there is such a way
}

// A finder searches one loop, or with a nil loop the function, depth first.
type finder struct {
	*nests
	routes
	loop  *ir.Loop
	at    route
	on    map[*ir.Block]bool
	steps int

	predicting bool // it follows only the side of a branch that is not mispredicted
}

// findRoutes looks for the usual way first. So that is listed however many others there are,
// and the ways to the exits keep to it as far as they can.
func (n *nests) findRoutes(l *ir.Loop, start *ir.Block) routes {
	s := finder{nests: n, loop: l, on: map[*ir.Block]bool{}, predicting: true}
	s.visit(start)
	predicted := s.round[:min(len(s.round), 1)]
	s.round, s.more, s.steps, s.predicting = nil, false, 0, false
	s.visit(start)
	isUsual := func(r route) bool { return len(predicted) > 0 && slices.Equal(r.blocks, predicted[0].blocks) }
	if !slices.ContainsFunc(s.round, isUsual) {
		s.round = append(s.round, predicted...)
	}
	slices.SortStableFunc(s.round, func(a, b route) int { return len(b.inner) - len(a.inner) })
	s.usual, s.predicted = max(slices.IndexFunc(s.round, isUsual), 0), len(predicted) > 0
	return s.routes
}

func (s *finder) visit(b *ir.Block) {
	if s.steps++; s.steps > maxSteps || s.on[b] { // a cycle with two ways in is no loop
		s.more = true
		return
	}
	before := s.at
	s.on[b] = true
	defer func() { s.at, s.on[b] = before, false }()
	if inner := s.loops.Of(b); inner != s.loop {
		s.passThrough(inner)
		return
	}
	s.at.blocks = append(s.at.blocks, b)
	for _, next := range s.choices(b) {
		s.goTo(next)
	}
}

// choices puts first a way that leads into a loop, since those paths matter most. It
// leaves out the exits from a prolog, which only a run of very few trips takes.
func (s *finder) choices(b *ir.Block) []*ir.Block {
	if len(b.Succs) != 2 {
		return b.Succs
	}
	first, second := b.Succs[0], b.Succs[1]
	if s.loopsAhead[second.ID] > s.loopsAhead[first.ID] {
		first, second = second, first
	}
	if s.last(b).Part == mach.Prolog {
		return []*ir.Block{first}
	}
	if s.predicting && s.last(b).Op.IsConditional() && (s.loop == nil || s.loop.Contains(first) && s.loop.Contains(second)) {
		return b.Succs[count(s.hinted[s.spans[b.ID].To-1]):][:1] // the first is the next instruction
	}
	return []*ir.Block{first, second}
}

// hintedBranches marks each instruction that a hint names.
func hintedBranches(code *mach.Func) map[int]bool {
	hinted := map[int]bool{}
	for i := range code.Insts {
		if in := &code.Insts[i]; isHint(in) {
			hinted[i+int(in.Hint)/4] = true
		}
	}
	return hinted
}

func (s *finder) passThrough(inner *ir.Loop) {
	ways, before := s.found[inner], s.at
	if len(ways.round) == 0 || len(ways.out) == 0 && ways.more {
		s.more = true
		return
	}
	trip := ways.round[ways.usual]
	for _, exit := range ways.out {
		blocks := append(append(before.blocks, trip.blocks...), exit.blocks...)
		p := passage{inner, len(before.blocks), len(blocks), 1, s.loops.Of(blocks[len(blocks)-1]) != inner}
		if 2*s.length(exit) > s.length(trip) {
			p.trips++
		}
		s.at = route{blocks: blocks, inner: append(before.inner, p)}
		s.goTo(exit.next)
	}
}

func (s *finder) goTo(next *ir.Block) {
	closes := s.loop == nil && next == s.end || s.loop != nil && next == s.loop.Header
	done := func() route { return route{slices.Clone(s.at.blocks), slices.Clone(s.at.inner), next} }
	switch {
	case closes && len(s.round) == maxPaths:
		s.more, s.steps = true, max(s.steps, maxSteps*3/4) // what is left goes to finding exits
	case closes:
		s.round = append(s.round, done())
	case s.loop == nil || s.loop.Contains(next):
		s.visit(next)
	case len(s.out) == maxExits:
		s.more = true
	case !slices.ContainsFunc(s.out, func(r route) bool { return s.sameExit(r, s.at) }):
		s.out = append(s.out, done())
	}
}

// sameExit takes the copies of one branch, in a kernel that is written out more than
// once, for one exit.
func (g *graph) sameExit(a, b route) bool {
	return g.last(a.blocks[len(a.blocks)-1]).Pos == g.last(b.blocks[len(b.blocks)-1]).Pos
}

// last is the instruction that ends a block, which must have one.
func (g *graph) last(b *ir.Block) *mach.Inst { return &g.code.Insts[g.spans[b.ID].To-1] }

func (g *graph) length(r route) (insts int) {
	for _, b := range r.blocks {
		insts += len(g.insts(b))
	}
	return insts
}

// countLoopsAhead gives, by block ID, the most loops that a path from there can still enter.
func (g *graph) countLoopsAhead() []int {
	ahead := make([]int, len(g.spans))
	for _, b := range slices.Backward(g.loops.Order) {
		for _, next := range b.Succs {
			if !g.loops.Dominates(next, b) {
				ahead[b.ID] = max(ahead[b.ID], ahead[next.ID])
			}
		}
		if l := g.loops.Of(b); l != nil && l.Header == b {
			ahead[b.ID]++
		}
	}
	return ahead
}

// landmarks gives each route a line for each stretch of it that some other route avoids.
func (g *graph) landmarks(all []route) [][]mach.Pos {
	const most = 6
	users := map[mach.Pos]int{}
	lines := make([][][]mach.Pos, len(all)) // by route and block
	for i, r := range all {
		seen := map[mach.Pos]bool{}
		for _, b := range r.blocks {
			var own []mach.Pos
			for _, in := range g.insts(b) {
				at := in.Pos
				if at.Col = 0; at.Line != 0 && !in.Op.OnlyTimes() && !seen[at] {
					seen[at], own = true, append(own, at)
					users[at]++
				}
			}
			lines[i] = append(lines[i], own)
		}
	}
	marks := make([][]mach.Pos, len(all))
	for i := range all {
		for _, own := range lines[i] {
			own = slices.DeleteFunc(own, func(at mach.Pos) bool { return users[at] == len(all) })
			if len(own) > 0 && len(marks[i]) < most {
				marks[i] = append(marks[i], slices.MinFunc(own, func(a, b mach.Pos) int { return int(a.Line - b.Line) }))
			}
		}
	}
	return marks
}

func appendNew[T comparable](list []T, x T) []T {
	if slices.Contains(list, x) {
		return list
	}
	return append(list, x)
}
