package loopopt

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/opt/forward"
	"github.com/spagen/spu/pipeline/internal/polling"
	"github.com/spagen/spu/pipeline/ir"
)

// Hoist moves what is the same in every trip out of its loop, as far as there are
// registers to hold it. Neither arithmetic nor a load can fault, so it does not
// matter whether every trip would have reached it. It reports whether it has changed an
// operand: merely moving values leaves nothing to clean up.
func Hoist(f *ir.Func, t estimate.Target) (changed bool) {
	loops := cfg.ShapeLoops(f)
	if len(loops.All) == 0 {
		return false
	}
	h := hoister{Oracle: alias.New(f), Target: t, f: f, status: f.ReadsStatus(), room: t.Room(f, loops), waiting: polling.Mark(f, loops)}
	changed = steady(f, loops, h.status)
	h.uses, h.invariant = f.CountUses(), make([]bool, f.NumValues())
	for _, l := range loops.All {
		h.hoist(l)
	}
	if len(h.waiting) > 0 {
		polling.Mark(f, loops) // loads have come out of other loops, into those
	}
	return changed
}

type hoister struct {
	*alias.Oracle
	estimate.Target
	f         *ir.Func
	status    bool
	room      []int   // by header
	uses      []int32 // by ID, less those that have been hoisted
	invariant []bool  // by ID
	waiting   polling.Loops
}

func (h *hoister) hoist(l *ir.Loop) {
	room, pre := h.room[l.Header.ID], l.Preheader()
	for _, child := range l.Children {
		room = min(room, h.room[child.Header.ID])
	}
	if h.findInvariants(l); h.registersFor(l) > room {
		h.keepUseful(l)
	}
	for _, b := range l.Blocks {
		b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool {
			if !h.invariant[v.ID] || slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return l.Contains(a.Block) }) {
				return false
			}
			cost := 1 - h.release(v, -1, room > 0)
			if cost > max(room, 0) && (!v.IsLeaf() || len(l.Children) > 0) {
				h.release(v, 1, false)
				return false
			}
			if room -= cost; !v.IsLeaf() {
				l.Record(v, "moved "+v.Op.String()+" out of the loop")
			}
			if b != l.Header {
				v.Speculate()
			}
			pre.Add(v)
			return true
		})
	}
	h.room[l.Header.ID] = room
	for v := range l.OwnValues() {
		h.invariant[v.ID] = false // what stays may well change in the loop around
	}
}

// release adds n to the uses of v's operands, and counts the registers of those left without
// any. A leaf has one only while there is room: after that it is made where it is used.
func (h *hoister) release(v *ir.Value, n int32, roomy bool) (freed int) {
	for _, a := range v.Args {
		if h.uses[a.ID] += n; h.uses[a.ID] == 0 && (roomy || !a.IsLeaf()) {
			freed++
		}
	}
	return freed
}

// registersFor counts the invariant instructions that the rest of the loop reads.
func (h *hoister) registersFor(l *ir.Loop) int {
	read := map[*ir.Value]bool{}
	for _, b := range l.Blocks {
		for v := range b.All {
			for _, a := range v.Args {
				if !h.invariant[v.ID] && h.invariant[a.ID] && !a.IsLeaf() && l.Contains(a.Block) {
					read[a] = true
				}
			}
		}
	}
	return len(read)
}

// keepUseful serves a loop whose invariants do not all fit. It leaves marked only those
// that shorten every trip, by lightening the fuller pipe, and what they are made from.
// The registers that the others would take are worth more to the scheduler.
func (h *hoister) keepUseful(l *ir.Loop) {
	load, needed := h.Slots(l.Blocks...), map[*ir.Value]bool{}
	for _, v := range slices.Backward(slices.Collect(l.OwnValues())) {
		if !h.invariant[v.ID] || v.IsLeaf() {
			continue
		}
		if pipe := v.Op.Pipe(); !needed[v] && (load[pipe] < load[1-pipe] || !l.AlwaysRuns(v.Block)) {
			h.invariant[v.ID] = false
			continue
		}
		for _, a := range v.Args {
			needed[a] = true
		}
	}
}

func (h *hoister) findInvariants(l *ir.Loop) {
	stores, barrier := l.Effects()
	loads := !barrier && !h.waiting[l]
	for v := range l.OwnValues() {
		h.invariant[v.ID] = h.hasInvariantArgs(v, l) &&
			(v.IsLeaf() || v.IsPure(h.status) || v.IsLoad() && loads && h.isUntouched(v, stores, l))
	}
}

func (h *hoister) hasInvariantArgs(v *ir.Value, l *ir.Loop) bool {
	return !slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return l.Contains(a.Block) && !h.invariant[a.ID] })
}

func (h *hoister) isUntouched(load *ir.Value, stores []*ir.Value, l *ir.Loop) bool {
	return len(stores) <= forward.MaxLookBack && !slices.ContainsFunc(stores, func(s *ir.Value) bool {
		return h.Ordered(s, load) || h.Distance(s, load, l) < alias.Far
	})
}
