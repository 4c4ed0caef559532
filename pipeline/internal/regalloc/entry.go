package regalloc

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

// candidate is a value that is live at the top of a block.
type candidate struct {
	location    // as the likeliest edge brings it
	phi         bool
	wanted      bool // in a register
	dispensable int64
}

// enter decides where each value is at the top of b: its live phis first, and
// then the others in ascending order.
func (a *allocator) enter(b *lir.Block) []location {
	if b.Index == 0 {
		return nil
	}
	list := a.candidates(b)
	switch {
	case b.IsHeader() && b.Fixed():
		a.enterKernel(b.Loop, list)
	case b.IsHeader():
		a.enterLoop(b.Loop, list)
	case len(b.Preds) > 1 || len(b.Phis) > 0:
		a.seat(list, abi.Set{})
	}
	entry := make([]location, len(list))
	for i, c := range list {
		c.stored = (c.stored || c.at == nowhere) && a.Virtuals[c.value].Recipe == nil
		entry[i] = c.location
	}
	return entry
}

func (a *allocator) candidates(b *lir.Block) []candidate {
	best := -1
	for i, p := range b.Preds {
		if p.Index < b.Index && (best < 0 || p.EdgeWeight(b) > b.Preds[best].EdgeWeight(b)) {
			best = i
		}
	}
	list := make([]candidate, 0, len(b.Phis)+len(a.live.In[b.Index]))
	for _, phi := range b.Phis {
		c := candidate{location: location{phi.Dst, nowhere, false}, phi: true, wanted: true}
		if arg := phi.Args[best]; arg != lir.None {
			from := a.exitOf(b.Preds[best], arg)
			c.at, c.wanted = from.at, from.at != nowhere || !from.stored
		}
		if a.survives(phi.Dst) {
			list = append(list, c)
		}
	}
	for _, r := range a.live.In[b.Index] {
		c := candidate{location: a.exitOf(b.Preds[best], r)}
		c.wanted = c.at != nowhere
		for _, p := range b.Preds {
			c.stored = c.stored && (p.Index >= b.Index || a.exitOf(p, r).stored)
		}
		list = append(list, c)
	}
	return list
}

func (a *allocator) exitOf(b *lir.Block, r lir.Reg) location {
	i, _ := slices.BinarySearch(a.live.Out[b.Index], r)
	return a.blocks[b.Index].exit[i]
}

// enterLoop loads what the loop reads. If the loop will evict, it stores its
// invariants first, and gives those that it does not read only the room left over.
func (a *allocator) enterLoop(l *lir.Loop, list []candidate) {
	peak, calls := 0, false
	for _, info := range a.blocks[l.Header.Index : l.Last.Index+1] {
		peak, calls = max(peak, info.peak), calls || info.calls
	}
	excess := peak - a.file.All().Len()
	var idle []*candidate
	for i := range list {
		c := &list[i]
		if _, read := a.useIn(c.value, a.loopSpan(l)); read || c.phi {
			c.wanted = true
		} else {
			idle = append(idle, c)
		}
		if plan := a.web(c.value).plan; calls && !c.phi && (plan == nowhere || abi.Volatile().Has(plan)) {
			c.wanted = false
		}
		c.stored = c.stored || !c.phi && (calls || excess > 0) && a.Source.HasStack
	}
	if excess > 0 {
		a.mostDispensableFirst(idle)
		for _, c := range idle[:min(excess, len(idle))] {
			c.wanted = c.wanted && !a.Source.HasStack && a.Virtuals[c.value].Recipe == nil
		}
	}
	if excess > len(idle) && a.Source.HasStack {
		a.leaveRoom(list, min(excess-len(idle), a.file.All().Len()/2))
	}
	a.seat(list, abi.Set{})
	// The back edge needs no moves if the loop's values come to the same registers.
	for _, c := range list {
		if c.phi && c.at == nowhere {
			a.web(c.value).homeless = l
		}
		if w := a.web(c.value); c.at != w.plan && a.file.All().Has(c.at) {
			w.plan, a.replanned = c.at, true
		}
	}
}

// leaveRoom keeps so many registers for the values that a trip makes.
func (a *allocator) leaveRoom(list []candidate, room int) {
	wanted := onlyWanted(list)
	a.mostDispensableFirst(wanted)
	for _, c := range wanted[:max(len(wanted)+room-a.file.All().Len(), 0)] {
		c.wanted = false
	}
}

func onlyWanted(list []candidate) (wanted []*candidate) {
	for i := range list {
		if list[i].wanted {
			wanted = append(wanted, &list[i])
		} else {
			list[i].at = nowhere
		}
	}
	return wanted
}

func (a *allocator) mostDispensableFirst(list []*candidate) {
	for _, c := range list {
		c.dispensable = a.dispensability(c.value, a.now)
		if !c.wanted {
			c.dispensable = 1 << 62
		}
	}
	slices.SortStableFunc(list, func(x, y *candidate) int { return cmp.Compare(y.dispensable, x.dispensable) })
}

// seat gives each wanted candidate a register: the planned one, else the one that
// it is in, else any not taken. If there are too many, the most dispensable go.
func (a *allocator) seat(list []candidate, taken abi.Set) {
	pool := a.file.All().Minus(taken)
	waiting := onlyWanted(list)
	if len(waiting) > pool.Len() {
		a.mostDispensableFirst(waiting)
		slices.Reverse(waiting)
	}
	for _, choice := range [...]func(*candidate) isa.Reg{
		func(c *candidate) isa.Reg { return a.web(c.value).plan },
		func(c *candidate) isa.Reg { return c.at },
		func(*candidate) isa.Reg { return pool.Minus(taken).Prefer(a.cheap).First() },
	} {
		rank := 0
		waiting = slices.DeleteFunc(waiting, func(c *candidate) bool {
			at := choice(c)
			if at == nowhere || taken.Has(at) || c.phi && at == ir.LinkReg {
				rank++
				return false
			}
			if pool.Has(at) && rank >= pool.Minus(taken).Len() {
				return false // those ahead of it need all that are left
			}
			c.at, taken = at, taken.With(at)
			return true
		})
	}
	for _, c := range waiting {
		c.at = nowhere
	}
}
