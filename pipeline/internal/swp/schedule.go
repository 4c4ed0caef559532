package swp

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/sira"
	"github.com/spagen/spu/pipeline/mach"
)

const (
	// exactSteps is what the exact searches of one loop may take together.
	exactSteps = 120_000
	// spareStages is how far a schedule may start before its longest path must.
	spareStages = 2
	// maxStages keeps trips that were taken to be far apart from overlapping.
	maxStages = alias.Far - 2*deps.MaxLag
)

// effort scales a budget to the level.
func (f *function) effort(steps int) int {
	if f.Settings.Level >= 3 {
		return 8 * steps
	}
	return steps
}

// schedule finds times for a problem, in as few stages as it can.
func (s *search) schedule(p *modulo.Problem) modulo.Schedule {
	latest := firstStage(p.Latest(), p.Interval)
	if !p.Limit(max(-maxStages, latest-spareStages) * p.Interval) {
		return nil
	}
	times := s.anySchedule(p, modulo.ByBoth)
	for times != nil && firstStage(times, p.Interval) < latest && p.Limit((firstStage(times, p.Interval)+1)*p.Interval) {
		shorter := s.anySchedule(p, modulo.ByBoth)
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

// anySchedule runs the schedulers, the cheapest first, until one succeeds.
func (s *search) anySchedule(p *modulo.Problem, second modulo.Order) modulo.Schedule {
	if !s.Settings.NoExact && p.Hopeless() {
		s.note("exact", p, nil)
		return nil
	}
	n := len(p.Nodes)
	try := func(name string, times modulo.Schedule) modulo.Schedule {
		s.note(name, p, times)
		return times
	}
	if !s.Settings.NoIMS {
		for _, order := range [...]modulo.Order{modulo.ByPath, second} {
			if times := try("ims", p.Iterative(order, iterativeSteps(n))); times != nil {
				return times
			}
		}
	}
	if !s.Settings.NoSMS {
		for dir, name := range [...]string{modulo.BottomUp: "sms-bu", modulo.TopDown: "sms-td"} {
			if times := try(name, p.Swing(modulo.Direction(dir))); times != nil {
				return times
			}
		}
	}
	// A search that meets no trouble takes about n*n/2 steps.
	if steps := min(s.steps/2, s.effort(2000+3*n*n)); !s.Settings.NoExact && steps > n*n {
		times, _, used := p.Exact(steps)
		s.steps -= used
		return try("exact", times)
	}
	return nil
}

func iterativeSteps(nodes int) int { return 4*nodes + 32 }

// note keeps each scheduler's best result at each interval, for the report.
func (s *search) note(scheduler string, p *modulo.Problem, times modulo.Schedule) {
	attempt := mach.Attempt{Scheduler: scheduler, Interval: int(p.Interval)}
	if times != nil {
		attempt.Stages = int(modulo.Stage(slices.Max(times), p.Interval) - firstStage(times, p.Interval) + 1)
	}
	attempts := s.report.Attempts
	i := slices.IndexFunc(attempts, func(a mach.Attempt) bool { return a.Scheduler == scheduler && a.Interval == attempt.Interval })
	switch {
	case i < 0:
		s.report.Attempts = append(attempts, attempt)
	case times != nil && (attempts[i].Stages == 0 || attempt.Stages < attempts[i].Stages):
		attempts[i] = attempt
	}
}

// relieve looks for a schedule that needs fewer registers, if c needs more than are
// free: by shortening lives, by following the source, and at last under SIRA's edges.
func (s *search) relieve(c *candidate) *candidate {
	p, g := c.problem, c.graph
	best := c
	consider := func(times modulo.Schedule) {
		if times == nil {
			return
		}
		p.Compact(g.Values, times)
		other := s.judge(c.shape, c.Trip, g, p, times)
		if best = s.better(best, other); best.registers > s.Registers && other.registers < best.registers {
			best = other
		}
	}
	if c.registers <= s.Free {
		return c
	}
	start := max(-maxStages, firstStage(p.Latest(), p.Interval)-spareStages) * p.Interval
	p.Limit(start)
	consider(slices.Clone(c.Times))
	for _, order := range [...]modulo.Order{modulo.ByBoth, modulo.BySource} {
		if best.registers > s.Free && !s.Settings.NoIMS {
			consider(p.Iterative(order, iterativeSteps(len(p.Nodes))))
		}
	}
	for _, limit := range slices.Compact([]int{s.Free, s.Registers}) {
		if best.registers > limit && !s.Settings.NoSIRA {
			consider(s.underSIRA(c, limit-c.invariants, start))
		}
	}
	return best
}

func (s *search) underSIRA(c *candidate, registers int, start int32) modulo.Schedule {
	sketch := c.problem.Sketch(c.graph.Values)
	edges := sira.Edges(c.graph.Values, sketch, c.Interval, registers)
	if edges == nil {
		return nil
	}
	g := c.graph.Graph
	g.Edges = slices.Concat(g.Edges, edges)
	p := modulo.NewProblem(&g, c.problem.Reserved)
	if p.Follow(sketch); !p.Limit(start) {
		return nil
	}
	return s.anySchedule(p, modulo.ByLatest)
}
