package swp

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/modulo"
)

// A scheduler is one way to place a graph's nodes.
type scheduler uint8

const (
	byPath scheduler = iota // iterative, in three orders
	byDeadline
	byBoth
	swingUp
	swingDown
	exact
	underSIRA // one of the others, within SIRA's edges
)

func (s scheduler) String() string {
	return [...]string{"ims", "ims", "ims", "sms-bu", "sms-td", "exact", "sira"}[s]
}

func (s scheduler) isIterative() bool { return s <= byBoth }

// variants lists s, and then the others of its kind.
func (s scheduler) variants() []scheduler {
	return [...][]scheduler{
		byPath: {byPath, byDeadline, byBoth}, byDeadline: {byDeadline, byPath, byBoth}, byBoth: {byBoth, byDeadline, byPath},
		swingUp: {swingUp, swingDown}, swingDown: {swingDown, swingUp}, exact: {exact},
	}[s]
}

const (
	// exactSteps is the budget of one exact search: about 0.2 ms.
	exactSteps = 4000
	// spareStages is how far a schedule may start before its longest path must, and
	// roomyStages the same for a long trip that has failed with that.
	spareStages, roomyStages = 2, 4
	// maxStages keeps trips that were taken to be far apart from overlapping.
	maxStages = alias.Far - 2*deps.MaxLag
)

// iterativeSteps is the budget of one iterative run. Rau found two to six steps a node best.
func (l *loop) iterativeSteps(nodes int) int { return l.effort(5*nodes + 32) }

// loosen lets a problem's schedules start as early as is ever worth it.
func (sh shape) loosen(p *modulo.Problem) bool {
	spare := int32(spareStages)
	if sh.roomy {
		spare = roomyStages
	}
	return p.Limit(max(-maxStages, firstStage(p.Latest(), p.Interval)-spare) * p.Interval)
}

// problem is a fresh one for the candidate's graph.
func (c *candidate) problem() *modulo.Problem {
	p := modulo.NewProblem(&c.graph.Graph, c.reserved)
	c.shape.loosen(p)
	return p
}

// tighten looks for a schedule of fewer stages than the given one.
func (e *evaluation) tighten(p *modulo.Problem, times modulo.Schedule, thorough bool) modulo.Schedule {
	for first := firstStage(times, p.Interval); first < -1 && p.Limit((first+1)*p.Interval); first = firstStage(times, p.Interval) {
		shorter := e.schedule(p, times, thorough)
		if shorter == nil {
			break
		}
		times = shorter
	}
	return times
}

func firstStage(times modulo.Schedule, interval int32) int32 {
	return modulo.Stage(slices.Min(times), interval)
}

// schedule runs the evaluation's scheduler, which may start from a draft. If it is thorough
// it goes on to the variants, and keeps to the one that succeeds.
func (e *evaluation) schedule(p *modulo.Problem, draft modulo.Schedule, thorough bool) modulo.Schedule {
	p.Steps = len(p.Nodes)
	defer func() { e.steps += p.Steps }()
	if p.Hopeless() {
		return nil
	}
	for _, s := range e.scheduler.variants() {
		if times := e.run(s, p, draft); times != nil {
			e.scheduler = s
			return times
		}
		if draft = nil; !thorough {
			break
		}
	}
	return nil
}

func (l *loop) run(s scheduler, p *modulo.Problem, draft modulo.Schedule) (times modulo.Schedule) {
	switch n := len(p.Nodes); {
	case s.isIterative():
		order := [...]modulo.Order{byPath: modulo.ByPath, byDeadline: modulo.ByDeadline, byBoth: modulo.ByBoth}[s]
		times = p.Repair(draft, order, l.iterativeSteps(n))
	case s == swingUp:
		times = p.Swing(modulo.BottomUp)
	case s == swingDown:
		times = p.Swing(modulo.TopDown)
	case l.effort(exactSteps) > n*n: // what a search takes that meets no trouble
		times, _ = p.Exact(l.effort(exactSteps))
	case n <= longTrip && 4*l.recurrence >= 3*l.bound:
		// Near a recurrence the others are at their weakest: on the walk of examples/bvh this
		// finds 53 cycles where they find 58.
		times, _ = p.Exact(2 * n * n)
	}
	return times
}
