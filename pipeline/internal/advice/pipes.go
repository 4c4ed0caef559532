package advice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/mach"
)

// doubles is the advice for a loop that is held by double precision. Its gain is what
// is left if the same work is done in single precision.
func doubles(t *trip.Trip, cpu *isa.Model, b mach.Bounds) mach.Advice {
	each := cpu.Blocks(isa.DFA) + 1
	n := b.Doubles / each
	a := mach.Advice{
		Kind: mach.Doubles, Gain: b.Resource() - max(b.Even-b.Doubles+n, b.Odd-b.Doubles, b.Recurrence),
		Text: fmt.Sprintf("double precision stops both pipes for %d cycles an instruction, %d in all: use single precision where it will do", each, b.Doubles),
	}
	a.Steps = repeated(t, func(n *trip.Node) bool { return cpu.Blocks(n.Op) > 0 })
	return a
}

// fullPipe says what fills the fuller pipe. It never asks to move an instruction to the
// other one: where that is possible as the data lie, the compiler has done it.
func fullPipe(t *trip.Trip, b mach.Bounds) mach.Advice {
	full, idle := isa.Even, b.Even-b.Odd
	if idle < 0 {
		full, idle = isa.Odd, -idle
	}
	a := mach.Advice{Kind: mach.FullPipe}
	switch {
	case b.Recurrence == b.Resource():
		a.Text = fmt.Sprintf("the %s pipe is full, and a recurrence takes as long", full)
		return a
	case idle == 0:
		a.Text = "both pipes are full: a cycle less takes an instruction less in each"
	default:
		a.Text = fmt.Sprintf("the %s pipe is full, with %s: each instruction less there, up to %d, saves a cycle",
			full, commonest(t, full), min(idle, b.Resource()-b.Recurrence))
		a.Steps = repeated(t, func(n *trip.Node) bool { return n.Op.Pipe() == full })
	}
	overhead := 0
	for i := range t.Nodes {
		if n := &t.Nodes[i]; n.Role != trip.Plain && (idle == 0 || n.Op.Pipe() == full) {
			overhead++
		}
	}
	if overhead*worthUnrolling >= b.Resource() && t.Loop.Header.Loop.Unrolled < 2 {
		a.Text += "; unrolling would share the " + count(overhead, "instruction") + " of loop overhead"
	}
	return a
}

// worthUnrolling is the most cycles that a trip may have for each instruction that only
// runs the loop, for unrolling to be worth a mention. It is a matter of taste.
const worthUnrolling = 16

// commonest names what a pipe has most of, as in "12 fma, 4 fm and 3 more".
func commonest(t *trip.Trip, pipe isa.Pipe) string {
	const named = 3
	var counts [isa.NumOps]int
	var ops []isa.Op
	for i := range t.Nodes {
		if op := t.Nodes[i].Op; op.Pipe() == pipe {
			if counts[op]++; counts[op] == 1 {
				ops = append(ops, op)
			}
		}
	}
	slices.SortStableFunc(ops, func(a, b isa.Op) int { return cmp.Compare(counts[b], counts[a]) })
	var parts []string
	more := 0
	for i, op := range ops {
		if i < named {
			parts = append(parts, fmt.Sprint(counts[op], " ", op))
		} else {
			more += counts[op]
		}
	}
	if more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(parts, ", "), more)
	}
	return strings.Join(parts, ", ")
}

// repeated lists the lines of source that give several of the matching instructions, as
// one in a macro does, and those with the most first.
func repeated(t *trip.Trip, matches func(*trip.Node) bool) (steps []mach.Step) {
	counts := map[mach.Pos]int{}
	for i := range t.Nodes {
		n := &t.Nodes[i]
		at := n.Source.Pos.Plain()
		if !matches(n) {
			continue
		}
		if counts[at.Alone()]++; counts[at.Alone()] == 2 {
			steps = append(steps, mach.Step{Pos: at})
		}
	}
	slices.SortStableFunc(steps, func(a, b mach.Step) int { return cmp.Compare(counts[b.Pos.Alone()], counts[a.Pos.Alone()]) })
	steps = steps[:min(len(steps), maxSteps/2)]
	for i, s := range steps {
		steps[i].Text = count(counts[s.Pos.Alone()], "instruction")
	}
	return steps
}

// maxSteps keeps a piece of advice to a few lines.
const maxSteps = 6

func few(steps []mach.Step) []mach.Step {
	if len(steps) <= maxSteps {
		return steps
	}
	return append(steps[:maxSteps-1:maxSteps-1], mach.Step{Text: fmt.Sprintf("and %d more", len(steps)-maxSteps+1)})
}
