// Package polling finds the loops that may be waiting for a DMA or another processor.
//
// A loop may be waiting if it has no exit, or if an exit depends on a load whose address
// is the same in every trip: through operands, through a branch, or through memory. It
// also may if a trip can leave all the addresses that its exits depend on as they were.
// What it waits for can change any memory at any time. So no load may leave such a loop or
// one around it. The loads of all those, and of inner loops that only scan what is watched,
// are marked ir.Access.Polled: each runs once, in its turn, so that a load which follows a
// flag sees what was written before the flag.
package polling

import "github.com/spagen/spu/pipeline/ir"

// Loops is the set of the loops that may be waiting, and of those around them.
type Loops map[*ir.Loop]bool

// Mark finds them, and marks their loads. The marks last through later passes, which may
// hide why the loop waits, or take the loop away.
func Mark(f *ir.Func, loops *ir.Loops) Loops {
	waiting := Loops{}
	if len(loops.All) == 0 {
		return waiting
	}
	s := search{f: f, loops: loops, fixed: make([]*ir.Loop, f.NumValues())}
	for _, l := range loops.All {
		endless := l.Exits() == 0
		watches, scans := s.watchesMemory(l)
		for _, inner := range scans {
			for ; inner != l; inner = inner.Parent {
				markLoads(inner)
				waiting[inner] = true
			}
		}
		// An endless loop with a barrier most likely waits there, as a job loop does.
		if waiting[l] || watches || hasMarks(l) || endless && !hasBarrier(l) {
			markLoads(l)
			waiting[l], waiting[l.Parent] = true, true
		}
		if endless { // and so inside no other loop
			waiting[l] = true
		}
	}
	return waiting
}

func hasBarrier(l *ir.Loop) bool {
	_, barrier := l.Effects()
	return barrier
}

func hasMarks(l *ir.Loop) bool {
	for v := range l.OwnValues() {
		if v.IsPolled() {
			return true
		}
	}
	return false
}

func markLoads(l *ir.Loop) {
	for v := range l.OwnValues() {
		if !v.IsLoad() || v.IsPolled() {
			continue
		}
		var access ir.Access
		if v.Access != nil {
			access = *v.Access
		}
		access.Polled, v.Access = true, &access
		l.Record(v, "kept every load in its turn, since the loop may be waiting for memory to change")
	}
}
