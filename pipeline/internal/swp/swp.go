// Package swp software-pipelines innermost loops.
//
// A loop becomes a trip.Trip, and the trip takes many shapes: with more or fewer
// shared pointers (package walks), with its pipes evened out (balance), with
// copies or a longer kernel for long lives (deps), with a prolog or with guards in
// its place (expand). The search schedules the promising shapes at the shortest
// intervals (modulo, sira), and keeps the one that best weighs cycles against bytes.
//
// Evaluating a shape is a pure function (evaluate.go, with shape.go, schedule.go and
// cost.go). The policy that picks shapes is apart from it (search.go, with intervals.go and
// alternatives.go).
package swp

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/advice"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/constant"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/marks"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Target is the machine that a function's loops must fit.
type Target struct {
	CPU *isa.Model
	// Registers is how many a kernel may use; with none, no loop is pipelined. Each
	// beyond the first Free has to be saved and restored.
	Registers, Free int
}

// Run pipelines the innermost loops of a function, which above level 0 is in
// loop form. Pipelined or not, each gets
// a report, in the Place of its values.
func Run(f *ir.Func, target Target) {
	var innermost []*ir.Loop
	loops := f.Loops()
	for _, l := range slices.Backward(loops.All) {
		if len(l.Children) == 0 {
			innermost = append(innermost, l)
		}
	}
	if innermost == nil {
		return
	}
	fn := function{Func: f, Target: target, oracle: alias.New(f), profile: cost.Estimate(loops), status: f.ReadsStatus(), scratch: abi.CanScratch(f)}
	fn.otherBytes = bytesOutside(f, innermost) / len(innermost)
	old, replacements := slices.Clone(f.Blocks), map[*ir.Block][]*ir.Block{}
	for _, l := range innermost {
		if blocks := fn.pipeline(l); blocks != nil {
			replacements[l.Header] = blocks
		}
	}
	if len(replacements) == 0 {
		return
	}
	f.Blocks = f.Blocks[:0]
	for _, b := range old {
		f.Blocks = append(append(f.Blocks, replacements[b]...), b)
	}
	f.RemoveUnreachable()
	f.RemoveDead()
}

type function struct {
	*ir.Func
	Target
	oracle          *alias.Oracle
	profile         *cost.Profile
	status, scratch bool
	otherBytes      int // each loop's share of the code that is in none of them
}

func bytesOutside(f *ir.Func, loops []*ir.Loop) int {
	words := estimate.Size(f.Blocks...)
	for _, l := range loops {
		words -= estimate.Size(l.Blocks...)
	}
	bytes := 4 * words
	for v := range f.Values {
		if v.Kind == ir.Const {
			bytes += constant.Cheapest(v.Quad).Bytes()
		}
	}
	return bytes
}

// pipeline returns the blocks that replace the loop, if it is pipelined.
func (f *function) pipeline(l *ir.Loop) []*ir.Block {
	report := newReport(l)
	if !cost.PolicyOf(f.Func).Optimise {
		return leave(l, report, turnedOff)
	}
	t, err := trip.Extract(f.Func, l, f.oracle, f.status)
	if err != nil && l.Region().Fallback {
		return leave(l, report, overlapping)
	} else if err != nil {
		return leave(l, report, err.Error())
	}
	report.Written = advice.Bounds(t, f.CPU)
	report.Bounds = report.Written
	switch {
	case f.Settings.NoPipeline || f.Settings.NoIMS && f.Settings.NoSMS && f.Settings.NoExact:
		return leave(l, report, turnedOff)
	case l.Region().Fallback:
		return leave(l, report, overlapping)
	case f.Registers == 0:
		return leave(l, report, tooFewRegisters)
	}
	usage := f.usageOf(l)
	if usage.known && usage.expected < 1.5 {
		return leave(l, report, "it seldom runs a second trip")
	}
	j, best := f.searchWithSpills(t, usage)
	report.Linear, report.Attempts = int(j.linear), j.attempts()
	if best == nil {
		crowded := j.crowded(j.inOrder)
		if crowded == nil {
			return leave(l, report, "no schedule was found")
		}
		report.Advice = []mach.Advice{advice.Pressure(&crowded.Plan, crowded.graph, crowded.registers, f.Registers, 0)}
		return leave(l, report, tooFewRegisters)
	}
	j.describe(best, report)
	return best.Emit(f.Func, report)
}

const (
	turnedOff       = "pipelining is turned off"
	overlapping     = "it runs only where the arrays overlap"
	tooFewRegisters = "it needs more registers than there are"
)

func newReport(l *ir.Loop) *mach.Loop {
	info := l.Header.Loop
	if info == nil {
		info = &ir.LoopInfo{Name: l.Header.Label, Pos: l.Header.End.Pos}
	}
	return info.Report()
}

// leave marks a loop that stays as it is.
func leave(l *ir.Loop, report *mach.Loop, reason string) []*ir.Block {
	report.Reason = reason
	report.Advice = append(report.Advice, advice.NotPipelined(l, reason))
	for _, b := range l.Blocks {
		for v := range b.All {
			v.Place = marks.Place{Loop: report, Part: mach.Kernel}
		}
	}
	return nil
}
