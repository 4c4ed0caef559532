package swp

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// A job is one question that the search can ask of a loop.
type job struct {
	task     task
	shape    shape      // to fit
	from     *candidate // to start from, for the other tasks
	by       scheduler
	thorough bool
}

type task uint8

const (
	fit     task = iota // schedule a shape
	shrink              // write the kernel out once less
	polish              // take stages off
	relieve             // use fewer registers, by SIRA
)

// An outcome is the answer to a job.
type outcome struct {
	job
	found *candidate // or nil
	// heirs is how many nodes were added so that values live long enough. If the slots ran
	// out it is one more than fitted, and if the job did not get so far it is -1.
	heirs int
	stuck bool // the graph seemed to fit, but the scheduler could not place it as it was
	steps int  // of work
}

// An evaluation is a job under way.
type evaluation struct {
	*loop
	*outcome
	scheduler scheduler // the variant that last succeeded
}

// evaluate does a job. The outcome depends on the loop and the job, and on nothing else.
func (l *loop) evaluate(j job) *outcome {
	e := evaluation{l, &outcome{job: j, heirs: -1}, j.by}
	switch j.task {
	case fit:
		if t := l.build(j.shape); t != nil {
			e.found = e.fit(t, nil)
		}
	case shrink:
		e.found = e.shrink(j.from)
	case polish:
		e.found = e.polish(j.from)
	case relieve:
		e.found = e.underSIRA(j.from)
	}
	return e.outcome
}

// shrink starts from a candidate's times, and gives copies to the readers that come too
// late for the job's shorter kernel.
func (e *evaluation) shrink(c *candidate) *candidate {
	t, times := c.Trip.Clone(), slices.Clone(c.Times)
	c.problem().Compact(c.graph.Values, times)
	g := e.graph(t)
	for _, edge := range g.Violated(times, c.Interval) {
		g.Stretch([]int32{edge}, c.Interval)
	}
	return e.fit(t, times)
}

func (e *evaluation) polish(c *candidate) *candidate {
	if times := e.tighten(c.problem(), c.Times, true); &times[0] != &c.Times[0] {
		return e.retimed(c, times, e.scheduler)
	}
	return nil
}

// graphSteps is the work of building a graph, for each node, in the schedulers' steps.
const graphSteps = 4

func (e *evaluation) graph(t *trip.Trip) *deps.Graph {
	e.steps += graphSteps * len(t.Nodes)
	g := deps.Build(t, e.CPU, e.shape.lag)
	if g.KeepParity(); e.shape.entry != 0 {
		g.Collapse(e.shape.entry)
	}
	g.LimitLifetimes(e.shape.copies)
	return g
}

// maxStretches bounds the rounds of stretch, each of which serves every cycle that it finds.
const maxStretches = 64

// stretch gives copies, in idle slots, to the values that must live longer than a
// register lasts. It returns the graph that results, or nil if the slots run out.
func (e *evaluation) stretch(t *trip.Trip) *deps.Graph {
	interval := e.shape.interval
	for range maxStretches {
		g := e.graph(t)
		if g.StretchLookBacks(interval) {
			continue
		}
		cycles := g.Overlong(interval)
		if cycles == nil {
			return g
		}
		for i, cycle := range cycles {
			if !g.Stretch(cycle, interval) && i == 0 {
				return nil
			}
		}
	}
	return nil
}

// maxBlamed is how often a shape gets copies on mere suspicion that they will help.
const maxBlamed = 2

func (e *evaluation) fit(t *trip.Trip, draft modulo.Schedule) *candidate {
	sh, plain := e.shape, len(t.Nodes)
	for round := 0; round <= maxBlamed; round++ {
		g := e.stretch(t)
		if g == nil {
			e.heirs = len(t.Nodes) - plain + 1
			return nil
		}
		reserved := g.Reserve(sh.interval, sh.copies, words(t, sh))
		if reserved == nil {
			return nil
		}
		banded := round == 0 && draft == nil && g.Band(reserved)
		p := modulo.NewProblem(&g.Graph, reserved)
		if !sh.loosen(p) {
			return nil
		}
		if times := e.schedule(p, draft, e.thorough && round != maxBlamed); times != nil {
			e.heirs = len(t.Nodes) - plain
			times = e.tighten(p, times, false)
			return e.shortenLives(e.judge(sh, t, g, reserved, times, e.scheduler), p)
		}
		if e.stuck = true; !banded && !stretchBlamed(g, p) {
			return nil
		}
	}
	return nil
}

// stretchBlamed adds copies where a scheduler that failed says they would have helped: two,
// and more in a long trip.
func stretchBlamed(g *deps.Graph, p *modulo.Problem) bool {
	stretched := 0
	for _, e := range mostBlamed(p) {
		if stretched < 2+len(p.Nodes)/32 && g.Stretch([]int32{e}, p.Interval) {
			stretched++
		}
	}
	return stretched > 0
}

func mostBlamed(p *modulo.Problem) (edges []int32) {
	for e, blame := range p.Blame {
		if blame > 0 {
			edges = append(edges, int32(e))
		}
	}
	slices.SortStableFunc(edges, func(a, b int32) int { return cmp.Compare(p.Blame[b], p.Blame[a]) })
	return edges
}
