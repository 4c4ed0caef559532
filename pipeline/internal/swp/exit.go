package swp

import (
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/expand"
	"github.com/spagen/spu/pipeline/internal/marks"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// A brief inner loop may have its exit hinted, as package steer explains. That takes a few
// slots in each pass. A shape keeps holes for them, and the price weighs the mispredict that
// is saved against any cycles and bytes that they add.

// steering is the pipe, if any, in which a shape works out where its closing branch goes.
type steering uint8

const (
	unsteered steering = iota
	steeredEven
	steeredOdd
)

func (s steering) pipe() isa.Pipe {
	if s == steeredEven {
		return isa.Even
	}
	return isa.Odd
}

// slots is the instructions that it adds to a pass.
func (s steering) slots() int { return [...]int{steeredEven: 5, steeredOdd: 4}[s] }

// words is the instructions and constants that it adds before the nest.
func (s steering) words() int { return [...]int{steeredEven: 5, steeredOdd: 14}[s] }

const (
	// steeringRegisters hold the addresses, and what is made of them.
	steeringRegisters = 6
	// maxSteered is the longest interval at which a mispredict is worth the search.
	maxSteered = 64
	// nearRows is how far before its branch a hint stays under isa.HintMinInsts.
	nearRows = (isa.HintMinInsts - 1) / 2
)

// steerings lists those that the loop can have.
func (l *loop) steerings() []steering {
	t := l.trip(0)
	irregular := func(n trip.Node) bool { return n.Op.IsChannel() || l.CPU.Blocks(n.Op) > 0 }
	if !l.policy.Rewrite || !l.brief || t.Loop.Parent == nil || l.bound > maxSteered || slices.ContainsFunc(t.Nodes, irregular) {
		return nil
	}
	return slices.DeleteFunc([]steering{steeredEven, steeredOdd}, func(s steering) bool { return !canSteer(t, s, 0) })
}

// canSteer reports whether a trip still has a counter that will serve, which a merge may take away.
func canSteer(t *trip.Trip, s steering, ghosts int32) bool {
	return s == unsteered || t.CountsToZero() && (s == steeredEven || fitsOddPipe(t, ghosts))
}

// fitsOddPipe reports whether the counter goes down by ones, from a count that is small
// even with so many ghost trips.
func fitsOddPipe(t *trip.Trip, ghosts int32) bool {
	most := t.Loop.Header.Loop.MaxTrip
	return t.Nodes[t.Counter()].Step == -1 && most > 0 && most <= int(marks.OddCounts-ghosts)
}

// addExitHoles keeps each slot in the rows from which its result can arrive in time. In a
// short kernel some results have to be for the next pass.
func (l *loop) addExitHoles(t *trip.Trip, sh shape) {
	const hint = -1 - nearRows
	t.AddHole(isa.Odd, trip.Rows{First: hint, Last: -2})
	latency := l.latencyOf(sh.steering)
	lasts := []int32{hint - latency, hint - 2*latency, hint - 3*latency}
	if sh.steering == steeredEven {
		lasts = []int32{-1 - latency, -1 - 2*latency, hint - latency, hint - 2*latency}
	} else if lasts[2] < -sh.interval {
		lasts = []int32{hint - latency, -1 - latency, -2}
	}
	for _, last := range lasts {
		t.AddHole(sh.steering.pipe(), trip.Rows{First: -sh.interval, Last: max(last, -sh.interval)})
	}
}

func (l *loop) latencyOf(s steering) int32 {
	return int32(l.CPU.Latency([...]isa.Op{isa.Even: isa.SELB, isa.Odd: isa.ROTQBY}[s.pipe()]))
}

// exitPlanner looks for the slots of a marks.ExitHint in a schedule.
type exitPlanner struct {
	marks.ExitHint
	interval, latency int32
	bump, bumped      int32     // the rows in which the counter's bump issues, and has finished
	busy              [2][]bool // by pipe and row
	lead              int32     // the passes from the hbr to the jump that it is for
	mayCarry          bool      // the odd pipe's hint may come from the jump's address of the pass before
}

// planExit finds the slots, or returns nil. Blind is the passes at the start of a run whose
// hints were given before the run began.
func (l *loop) planExit(p *expand.Plan, s steering) (hint *marks.ExitHint, blind int32) {
	t := p.Trip
	if s == unsteered || p.Copies > 1 || !canSteer(t, s, -1-p.First) {
		return nil, 0
	}
	counter := t.Counter()
	if modulo.Stage(p.Times[counter], p.Interval)-t.Nodes[t.Closing].Args[0].Back != -1 {
		return nil, 0 // the exit does not test the count of its own pass
	}
	e := exitPlanner{interval: p.Interval, latency: l.latencyOf(s), bump: modulo.Row(p.Times[counter], p.Interval)}
	e.Pipe, e.Step, e.bumped = s.pipe(), t.Nodes[counter].Step, e.bump+int32(l.CPU.Latency(t.Nodes[counter].Op))
	e.busy = [2][]bool{make([]bool, p.Interval), make([]bool, p.Interval)}
	for i, n := range t.Nodes {
		if n.Role != trip.Hole || n.Rows.First >= 0 {
			e.busy[n.Op.Pipe()][modulo.Row(p.Times[i], p.Interval)] = true
		}
	}
	placed := e.place()
	if !placed && e.Pipe == isa.Odd {
		e.mayCarry = true
		placed = e.place()
	}
	if !placed || !isa.ImmS10.Range().Contains(-int64(e.Step)*int64(max(e.Hint.Short, e.Jump.Short))) {
		return nil, 0
	}
	if e.Pipe == isa.Odd {
		return &e.ExitHint, e.Hint.Short - e.Jump.Short
	}
	return &e.ExitHint, e.lead
}

// take tries each idle row from last down to first, until the rest can be placed too.
func (e *exitPlanner) take(pipe isa.Pipe, first, last int32, row *int32, rest func() bool) bool {
	for *row = min(last, e.interval-1); *row >= max(first, 0); *row-- {
		if busy := &e.busy[pipe][*row]; !*busy {
			if *busy = true; rest() {
				return true
			}
			*busy = false
		}
	}
	return false
}

// takeTest finds a row for the test of a choice that is for so many passes later.
func (e *exitPlanner) takeTest(c *marks.Choice, first, last, passes int32, rest func() bool) bool {
	return e.take(e.Pipe, first, last, &c.Test, func() bool {
		if c.Short = passes; c.Test < e.bump {
			c.Short++
		}
		return (c.Test < e.bump || c.Test >= e.bumped) && rest()
	})
}

func (e *exitPlanner) place() bool {
	last, jump := e.interval-1, &e.Jump
	return e.take(isa.Odd, last-nearRows, last-1, &e.Issue, func() bool {
		e.lead = (isa.HintCycles - (last - e.Issue) + e.interval - 1) / e.interval
		return e.take(e.Pipe, 0, last-e.latency, &jump.Pick, func() bool {
			return e.takeTest(jump, 0, jump.Pick-e.latency, 0, e.placeHint) ||
				e.takeTest(jump, jump.Pick+1, jump.Pick+e.interval-e.latency, 1, e.placeHint)
		})
	})
}

func (e *exitPlanner) placeHint() bool {
	hint, last := &e.Hint, e.Issue-e.latency
	if e.Pipe == isa.Even {
		return e.take(isa.Even, 0, last, &hint.Pick, func() bool {
			return e.takeTest(hint, 0, hint.Pick-e.latency, e.lead, func() bool { return true })
		})
	}
	return e.take(isa.Odd, 0, last, &hint.Pick, func() bool {
		if hint.Short = e.Jump.Short + e.lead; hint.Pick < e.Jump.Pick {
			hint.Short++
		}
		return hint.Pick < e.Jump.Pick && e.mayCarry || hint.Pick >= e.Jump.Pick+e.latency
	})
}

// exitGain is the cycles of a run that a hinted exit saves, if a run must make more than
// blind passes for that. Counts are taken to spread evenly from the least to as far above the
// expected one.
func (l *loop) exitGain(blind int32) int64 {
	least := float64(max(l.trip(0).Loop.Header.Loop.MinTrip, 1))
	missed := min(max(float64(blind)+1-least, 0)/max(float64(2*(l.expected-least))+1, 1), 1)
	// Reading the program counter is a mispredict in each call.
	return int64(math.Round(float64((1-missed)*(isa.MispredictCycles-1)) - isa.MispredictCycles/l.entries))
}
