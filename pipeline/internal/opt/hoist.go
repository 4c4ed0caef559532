package opt

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/ir"
)

// Hoist moves what is the same in every trip out of its loop, as far as there are
// registers to hold it. Neither arithmetic nor a load can fault, so it does not
// matter whether every trip would have reached it.
func Hoist(f *ir.Func, t Target) {
	loops := shapeLoops(f)
	if len(loops.All) == 0 {
		return
	}
	h := hoister{Oracle: alias.New(f), f: f, status: f.ReadsStatus(), room: t.room(f, loops)}
	steadied := steady(f, loops, h.status)
	h.uses, h.invariant = countUses(f), make([]bool, f.NumValues())
	for _, l := range loops.All {
		h.hoist(l, loops)
	}
	if steadied {
		Simplify(f)
	}
}

type hoister struct {
	*alias.Oracle
	f         *ir.Func
	status    bool
	room      []int   // by header
	uses      []int32 // by ID, less those that have been hoisted
	invariant []bool  // by ID
}

func (h *hoister) hoist(l *ir.Loop, loops *ir.Loops) {
	room, pre := h.room[l.Header.ID], l.Preheader()
	for _, child := range l.Children {
		room = min(room, h.room[child.Header.ID])
	}
	h.findInvariants(l, loops)
	for _, b := range l.Blocks {
		b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool {
			if !h.invariant[v.ID] || slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return l.Contains(a.Block) }) {
				return false
			}
			cost := 1 - h.release(v, -1)
			if cost > max(room, 0) && (!isLeaf(v) || len(l.Children) > 0) {
				h.release(v, 1)
				return false
			}
			if room -= cost; !isLeaf(v) {
				record(l, v, "moved "+v.Op.String()+" out of the loop")
			}
			pre.Add(v)
			return true
		})
	}
	h.room[l.Header.ID] = room
}

// release adds n to the uses of v's operands, and counts those left without any.
func (h *hoister) release(v *ir.Value, n int32) (freed int) {
	for _, a := range v.Args {
		if h.uses[a.ID] += n; h.uses[a.ID] == 0 {
			freed++
		}
	}
	return freed
}

func (h *hoister) findInvariants(l *ir.Loop, loops *ir.Loops) {
	stores, barrier := effectsOf(l)
	varies := func(a *ir.Value) bool { return l.Contains(a.Block) && !h.invariant[a.ID] }
	for _, b := range l.Blocks {
		for _, v := range b.Values {
			h.invariant[v.ID] = loops.Of(b) == l && !slices.ContainsFunc(v.Args, varies) &&
				(isLeaf(v) || isPure(v, h.status) || v.IsLoad() && !barrier && h.isUntouched(v, stores, l))
		}
	}
	for _, b := range l.Blocks {
		if exitOf(l, b) != nil {
			h.keepPolling(b.End.Args[0], l)
		}
	}
}

// keepPolling leaves in the loop the loads that an exit tests, if nothing else
// that it tests varies: such a loop waits for a DMA or another processor.
func (h *hoister) keepPolling(v *ir.Value, l *ir.Loop) {
	if l.Contains(v.Block) && h.invariant[v.ID] && !isLeaf(v) {
		h.invariant[v.ID] = false
		for _, a := range v.Args {
			h.keepPolling(a, l)
		}
	}
}

func (h *hoister) isUntouched(load *ir.Value, stores []*ir.Value, l *ir.Loop) bool {
	return len(stores) <= maxLookBack && !slices.ContainsFunc(stores, func(s *ir.Value) bool {
		return h.Ordered(s, load) || h.Distance(s, load, l) < alias.Far
	})
}

// effectsOf lists a loop's stores in order, and says whether it has a barrier.
func effectsOf(l *ir.Loop) (stores []*ir.Value, barrier bool) {
	for _, b := range l.Blocks {
		for _, v := range b.Values {
			if barrier = barrier || v.IsBarrier(); v.IsStore() {
				stores = append(stores, v)
			}
		}
	}
	return stores, barrier
}
