package swp

import (
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/expand"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
)

// The budget for the shapes near a model is alternativeSteps, and stepsPerNode more for each
// of its nodes. Each budget that is spent raises by 1/64 the gain that a shape must promise,
// up to maxBudgets. All were tuned on examples/corpus, where a larger budget gains under 0.5%.
const (
	alternativeSteps, stepsPerNode = 3000, 24
	maxBudgets                     = 3
)

// shortTrip is the most nodes at which a shape gets every variant of its scheduler. On
// examples/corpus, doing so for longer trips too adds a sixth to their time and gains little.
const shortTrip = 32

// margin is the gain below which a price cannot tell two shapes apart.
func margin(c *candidate) int64 { return c.cost / 256 }

// refine tries the shapes near a model. Those that hint the exit promise much and often fail,
// so each kind of them has a budget of its own.
func (s *search) refine(model *candidate) *candidate {
	best := s.improve(model, model, s.alternatives(model, unsteered))
	if best.Interval == model.Interval && best.shape.entry == 0 {
		model = best // it has the better schedule to forecast from
	}
	for _, steering := range s.steerings() {
		best = s.improve(best, model, s.alternatives(model, steering))
	}
	return best
}

// improve tries shapes, the most promising first.
func (s *search) improve(best, model *candidate, shapes []alternative) *candidate {
	budget := int64(s.effort(alternativeSteps + stepsPerNode*len(model.Times)))
	for spent := int64(0); len(shapes) > 0 && spent <= maxBudgets*budget; {
		i, promise := s.mostPromising(model, shapes)
		if best.cost-promise <= margin(best)+best.cost/64*spent/budget {
			break
		}
		o := s.ask(job{task: fit, shape: shapes[i].shape, by: s.leader(model), thorough: len(model.Times) <= shortTrip})
		if o.found != nil {
			best = s.better(best, s.settled(o.found))
		}
		spent, shapes = spent+int64(o.steps), slices.Delete(shapes, i, i+1)
	}
	return best
}

// An alternative is a shape, and what it comes to if its schedule is like the model's.
type alternative struct {
	shape
	size  expand.Size
	start int32 // of the first trip
	idle  int   // slots
}

// A neighbourhood collects the shapes near a model.
type neighbourhood struct {
	*search
	model            *candidate
	jumps            []bool
	guardable        bool
	chains, pointers int // that guards would need
	list             []alternative
}

func (s *search) alternatives(model *candidate, steering steering) []alternative {
	n := neighbourhood{search: s, model: model, jumps: []bool{false}}
	if (s.returnsAtOnce(model.Trip) || s.turnsParent(model.Trip.Loop)) && !model.Lagging && steering == unsteered {
		n.jumps = append(n.jumps, true)
	}
	n.countGuards()
	sh := model.shape
	sh.steering = steering
	for _, sh.interval = range s.intervalsNear(model) {
		for _, sh.merges = range s.mergesFor(sh.interval) {
			if canSteer(s.trip(sh.merges), steering, 0) {
				n.addEntries(sh)
			}
		}
	}
	return n.list
}

// maxSlower is the most cycles that a trip of a long run may give up for smaller code or,
// if the trip is long, the most sixty-fourths.
const maxSlower = 2

// intervalsNear lists the model's interval and the next few. For a loop that runs briefly
// or seldom, it adds those at which a trip has one stage, two or three.
func (l *loop) intervalsNear(model *candidate) []int32 {
	list := []int32{model.Interval}
	if l.policy.Grow && !l.brief && l.prefetchDelay(model.size.Kernel, model.holes, model.Interval) == 0 {
		return list
	}
	for i := range int32(maxSlower) {
		list = append(list, model.Interval+(i+1)*max(1, model.Interval/64))
	}
	for stages := int32(3); stages > 0 && (l.brief || l.cold); stages-- {
		if interval := (l.linear + stages - 1) / stages; interval > list[len(list)-1] {
			list = append(list, interval)
		}
	}
	return list
}

// addEntries varies the stage at which a shape's kernel starts.
func (n *neighbourhood) addEntries(sh shape) {
	first, guarded, unguarded := n.entries(n.model, sh.interval)
	if !n.guardable {
		guarded = unguarded
	}
	for entry := guarded; entry <= unguarded; entry++ {
		a := alternative{shape: sh, start: entry * sh.interval}
		if a.entry = entry; entry == unguarded {
			a.entry = 0
		}
		if entry > first {
			a.start = slices.Min(n.model.Times)
		}
		a.size.Prolog = prolog(n.model, entry, sh.interval)
		most := min(n.model.Copies+1, maxCopies)
		if sh.steering != unsteered {
			most = 1 // only one branch can be hinted
		}
		for a.copies = fewestCopies(n.model.Trip, n.CPU.Latency, sh.interval); a.copies <= most; a.copies++ {
			for _, a.jump = range n.jumps {
				n.add(a)
			}
		}
	}
}

// add keeps an alternative if its instructions fit and it is not known to fail.
func (n *neighbourhood) add(a alternative) {
	links := int(a.links()) * n.chains
	a.idle = 2*int(a.interval) - len(n.trip(a.merges).Nodes) - links - a.steering.slots()
	if a.jump {
		a.idle--
	}
	a.size.SetUp = n.plan.SetUp(a.merges, a.entry != 0) + links*int(a.copies)
	if a.entry != 0 {
		a.size.SetUp += n.pointers
	}
	if a.idle >= 0 && a.shape != n.model.shape && !n.failedLike(a.shape) {
		n.list = append(n.list, a)
	}
}

// failedLike reports whether the schedulers, trying hard, were stuck on an easier shape. If copies
// then got that one placed, it has had its turn, but a hinted exit is still new.
func (s *search) failedLike(sh shape) bool {
	return slices.ContainsFunc(s.seen, func(o *outcome) bool {
		return o.stuck && o.thorough && (o.found == nil || sh.steering == unsteered) &&
			o.shape.interval >= sh.interval && o.shape.copies >= sh.copies && o.shape.merges >= sh.merges
	})
}

// countGuards counts the chains that guards would need, and those of them that are pointers.
func (n *neighbourhood) countGuards() {
	t := n.trip(n.model.shape.merges).Clone()
	plain := len(t.Nodes)
	if n.guardable = !n.model.Lagging && expand.AddGuards(t, 1, n.scratch); !n.guardable {
		return
	}
	for _, node := range t.Nodes[plain:] {
		if n.chains++; node.Walk != nil {
			n.pointers++
		}
	}
}

// entries are the model's first stage at another interval, and the earliest at which
// the kernel can start, with guards and without.
func (s *search) entries(model *candidate, interval int32) (first, guarded, unguarded int32) {
	first = firstStage(model.Times, interval)
	guarded, unguarded = first, first
	for i := range model.Trip.Nodes {
		if n, stage := &model.Trip.Nodes[i], modulo.Stage(model.Times[i], interval); !model.Trip.CanRunEarly(n) {
			if unguarded = max(unguarded, stage); n.Role != trip.Exit && n.Role != trip.Guard && !n.Op.IsStore() {
				guarded = max(guarded, stage)
			}
		}
	}
	if unguarded != -1 {
		guarded = unguarded
	}
	return first, guarded, unguarded
}

func prolog(model *candidate, entry, interval int32) (instructions int) {
	for i := range model.Trip.Nodes {
		if role := model.Trip.Nodes[i].Role; role == trip.Plain || role == trip.Exit {
			instructions += int(max(0, entry-modulo.Stage(model.Times[i], interval)))
		}
	}
	return instructions
}

// heirsSeen is, for each number of copies of the kernel, how many idle slots were last seen
// to go on values that must outlive their registers.
func (s *search) heirsSeen() (heirs [maxCopies + 1]int) {
	for _, o := range s.seen {
		if o.found == nil {
			heirs[o.shape.copies] = max(heirs[o.shape.copies], o.heirs)
		} else if o.heirs >= 0 {
			heirs[o.shape.copies] = o.heirs
		}
	}
	return heirs
}

// holesSeen is the most holes for hbrp that a shape can be expected to get, by those like it
// that needed them and went short. Idle slots alone do not tell, since they may be even ones.
func (s *search) holesSeen(sh shape) int {
	holes := len(prefetchRows)
	for _, o := range s.seen {
		c := o.found
		if c != nil && o.shape.interval == sh.interval && o.shape.jump == sh.jump && o.shape.merges == sh.merges &&
			s.prefetchDelay(c.size.Kernel, c.holes, c.Interval) > 0 {
			holes = min(holes, c.holes)
		}
	}
	return holes
}

// mostPromising finds the alternative that should cost least, of those that have as many
// idle slots as earlier shapes needed for heirs.
func (s *search) mostPromising(model *candidate, list []alternative) (best int, cost int64) {
	cost = math.MaxInt64
	size, seen := model.size, s.heirsSeen()
	padding := size.Kernel/int(model.Copies) - len(model.Trip.Nodes)
	setUp := size.SetUp - s.plan.SetUp(model.shape.merges, false)
	for i, a := range list {
		heirs := seen[a.copies]
		if heirs > a.idle {
			continue
		}
		slots := 2 * int(a.interval)
		a.size.Kernel = int(a.copies) * min(slots, slots-a.idle+heirs+padding)
		a.size.SetUp, a.size.Pool, a.size.Epilog = a.size.SetUp+max(0, setUp), size.Pool, size.Epilog
		e := model.forecast
		e.interval, e.copies, e.start, e.jump, e.size = a.interval, a.copies, a.start, a.jump, a.size
		e.steering, e.blind = a.steering, (isa.HintCycles+a.interval-2)/a.interval
		if e.holes = min(a.idle-heirs, model.holes+int(a.interval-model.Interval)); !s.needsPrefetch(size.Kernel) {
			e.holes = a.idle - heirs
		}
		e.holes = min(e.holes, s.holesSeen(a.shape))
		if c := s.price(e); c < cost {
			best, cost = i, c
		}
	}
	return best, cost
}

// returnsAtOnce reports whether the last exit leads straight to the function's
// return. Unless it closes the kernel, it can then be the return, and the mispredicted
// exit is the only one.
func (s *search) returnsAtOnce(t *trip.Trip) bool {
	b, _ := t.Leaves(&t.Nodes[t.Closing])
	for hops := 0; len(b.Values) == 0 && b.End != nil && b.End.Kind == ir.Jump && hops < 4; hops++ {
		b = b.Succs[0]
	}
	return len(b.Values) == 0 && b.End != nil && b.End.Kind == ir.Return && len(b.End.Args) == 0
}

// turnsParent reports whether an exit that does not close the kernel can be the only
// taken branch of the loop around it, whose end is then laid out before its start.
func (u usage) turnsParent(l *ir.Loop) bool {
	return u.brief && l.Parent != nil && len(l.Parent.Children) == 1
}
