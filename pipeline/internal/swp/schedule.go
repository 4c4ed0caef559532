package swp

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/deps"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/mach"
)

const (
	// exactSteps is the budget of one exact search, and alternativeSteps that for all
	// the shapes after the first.
	exactSteps, alternativeSteps = 4000, 3000
	// spareStages is how far a schedule may start before its longest path must, and
	// roomyStages the same once that has proved too little.
	spareStages, roomyStages = 2, 4
	// maxStages keeps trips that were taken to be far apart from overlapping.
	maxStages = alias.Far - 2*deps.MaxLag
)

// effort scales a budget to the level.
func (s *search) effort(steps int) int {
	if s.level >= 3 {
		return 4 * steps
	}
	return steps
}

// loosen lets a problem's schedules start as early as is ever worth it.
func (s *search) loosen(p *modulo.Problem) bool {
	return p.Limit(max(-maxStages, firstStage(p.Latest(), p.Interval)-s.spare) * p.Interval)
}

// tighten looks for a schedule of fewer stages than the given one.
func (s *search) tighten(p *modulo.Problem, times modulo.Schedule, thorough bool) modulo.Schedule {
	for first := firstStage(times, p.Interval); first < -1 && p.Limit((first+1)*p.Interval); first = firstStage(times, p.Interval) {
		shorter := s.schedule(p, times, thorough)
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

// schedule runs the schedulers, the cheapest first, until one succeeds. Unless it is
// thorough, it stops after the first that is turned on, which may start from a draft.
func (s *search) schedule(p *modulo.Problem, draft modulo.Schedule, thorough bool) modulo.Schedule {
	n := len(p.Nodes)
	p.Steps = n
	defer func() { s.steps -= p.Steps }()
	if !s.Settings.NoExact && p.Hopeless() {
		return s.note("exact", p, nil)
	}
	if !s.Settings.NoIMS {
		for i, order := range s.orders {
			times := s.note("ims", p, p.Repair(draft, order, s.iterativeSteps(n)))
			if times != nil {
				s.orders[0], s.orders[i] = order, s.orders[0]
			}
			if draft = nil; times != nil || !thorough {
				return times
			}
		}
	}
	if !s.Settings.NoSMS {
		for dir, name := range [...]string{modulo.BottomUp: "sms-bu", modulo.TopDown: "sms-td"} {
			if times := s.note(name, p, p.Swing(modulo.Direction(dir))); times != nil || !thorough {
				return times
			}
		}
	}
	// A search that meets no trouble takes about n*n steps.
	if steps := s.effort(exactSteps); !s.Settings.NoExact && steps > n*n {
		times, _ := p.Exact(steps)
		return s.note("exact", p, times)
	}
	return nil
}

func (s *search) iterativeSteps(nodes int) int { return s.effort(5*nodes + 32) }

// note keeps each scheduler's best result at each interval, for the report.
func (s *search) note(scheduler string, p *modulo.Problem, times modulo.Schedule) modulo.Schedule {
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
	return times
}
