package simplify

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// valueNote is what the simplifier knows of a value.
type valueNote struct {
	bitfacts.Facts
	visited  bool
	feedsPhi bool
	steady   bool // the same in every trip of its loop
	uses     int32
	late     int32 // cycles after the state of its loop that it is ready; 0 if it needs none
}

func (s *simplifier) note(v *ir.Value) *valueNote {
	for int(v.ID) >= len(s.notes) {
		s.notes = append(s.notes, valueNote{})
	}
	return &s.notes[v.ID]
}

func (s *simplifier) factsOf(t form.Term) bitfacts.Facts {
	if t.IsConst() {
		return bitfacts.Exactly(t.Quad)
	}
	if n := s.note(t.Value); n.visited {
		return n.Facts
	}
	return bitfacts.Unknown()
}

// isAvailable reports whether the current value may use v.
func (s *simplifier) isAvailable(v *ir.Value) bool {
	return s.loops.Dominates(v.Block, s.current.Block) && (v.IsLeaf() || s.isNear(v))
}

// isNear reports whether v lies in no loop that has ended. To use more values of
// such a loop would make its pipeline keep them for the exit.
func (s *simplifier) isNear(v *ir.Value) bool {
	l := s.loops.Of(v.Block)
	return l == nil || l.Contains(s.current.Block)
}

// isInvariant reports whether t is the same in every trip of the loop around the
// current value. Where there is no loop, everything is.
func (s *simplifier) isInvariant(t form.Term) bool {
	l := s.loops.Of(s.current.Block)
	return t.IsConst() || l == nil || !l.Contains(t.Value.Block) || s.note(t.Value).steady && s.loops.Of(t.Value.Block) == l
}

// time notes how late v is. Either processor's latencies will do for that.
func (s *simplifier) time(v *ir.Value) {
	var late int32
	for _, a := range v.Args {
		late = max(late, s.lateness(form.TermOf(a)))
	}
	if late > 0 && v.Kind == ir.Inst {
		late += int32(isa.Cell.Latency(v.Op))
	}
	s.note(v).late = late
}

func (s *simplifier) lateness(t form.Term) int32 {
	if s.isInvariant(t) {
		return 0
	}
	return s.note(t.Value).late
}

// isOpen reports whether the current value may use v's operands in place of v.
// What feeds a phi stays anyway, and is best left the last use of its operands.
func (s *simplifier) isOpen(v *ir.Value) bool {
	return v != nil && v.IsPure(s.status) && !s.note(v).feedsPhi && s.isNear(v)
}

// diesWithUser reports whether v has only the uses of one instruction, which reads it
// so many times, and runs as often as the current value.
func (s *simplifier) diesWithUser(v *ir.Value, reads int32) bool {
	return s.note(v).uses <= reads && s.loops.Of(v.Block) == s.loops.Of(s.current.Block)
}

// substitute gives v's uses to w.
func (s *simplifier) substitute(v, w *ir.Value) {
	s.count(w, s.note(v).uses)
	s.count(v, -s.note(v).uses)
	feedsPhi := s.note(v).feedsPhi
	s.note(w).feedsPhi = s.note(w).feedsPhi || feedsPhi
	s.changed = s.changed || feedsPhi && v.Kind != ir.Const && len(v.Args) > 0
	cfg.Replace(v, w)
}

// count adds n to v's uses. An instruction uses its operands only while it is used.
func (s *simplifier) count(v *ir.Value, n int32) {
	before := s.note(v).uses
	s.note(v).uses += n
	if used := before+n > 0; v.Kind == ir.Inst && used != (before > 0) {
		for _, a := range v.Args {
			s.count(a.Resolved(), min(max(n, -1), 1))
		}
	}
}

// setArg makes w the i'th operand of v.
func (s *simplifier) setArg(v *ir.Value, i int, w *ir.Value) {
	s.count(w, 1)
	s.count(v.Args[i].Resolved(), -1)
	v.Args[i] = w
}
