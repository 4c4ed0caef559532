package swp

import (
	"fmt"

	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// maxSpillRounds bounds the searches with more and more carried values in the stack.
const maxSpillRounds = 3

// searchWithSpills searches a trip as it is and, if registers keep it from its bound, with
// some of its carried values in the stack. It leaves the loop in the form that did best.
func (f *function) searchWithSpills(t *trip.Trip, u usage) (*journal, *candidate) {
	plain := newJournal(newLoop(f, t, u))
	best := plain.best()
	j, count := plain, 0
	for range maxSpillRounds {
		crowded := j.crowded(j.inOrder)
		if crowded == nil || !f.scratch || best != nil && !clearlyQuicker(crowded, best) {
			break
		}
		// A load and the result that it leads to take registers while they are under way.
		excess := max(0, crowded.leastRegisters()-f.Registers)
		more := count + excess + min(excess, spillsInFlight) + max(2, count/8)
		spilled, undo := trip.Spill(f.Func, t.Loop, more)
		if spilled <= count {
			undo()
			break
		}
		count = spilled
		other, _ := trip.Extract(f.Func, t.Loop, alias.New(f.Func), f.status) // it is as fit as it was
		other.Note(t.Loop.Latch().End, fmt.Sprintf("carried values that stay in the stack, for lack of registers: %d", count))
		j = newJournal(newLoop(f, other, u))
		if c := j.best(); c != nil && (best == nil || clearlyQuicker(c, best)) {
			return j, c
		}
		undo()
	}
	return plain, best
}

// spillsInFlight is the latency of a load and of a float instruction.
const spillsInFlight = 12

// clearlyQuicker asks for a sixteenth, which pays for the code before and after the loop.
func clearlyQuicker(a, b *candidate) bool { return a.Interval < b.Interval-b.Interval/16 }
