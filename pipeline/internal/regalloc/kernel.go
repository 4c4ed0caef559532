package regalloc

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// enterKernel settles the register of every web that a kernel touches, by the plan
// if that holds, and afresh if not. Values that only pass through get what is left.
func (a *allocator) enterKernel(l *lir.Loop, list []candidate) {
	webs := a.kernelWebs(l)
	used, ok := a.planHolds(l, webs)
	if !ok {
		used, ok = a.colourKernel(l, webs)
	}
	if !ok {
		a.broken = true
		return
	}
	var through []candidate
	for _, c := range list {
		if a.web(c.value).kernel != l {
			through = append(through, c)
		}
	}
	a.seat(through, used)
	for i := range list {
		if w := a.web(list[i].value); w.kernel == l {
			list[i].at = w.plan
		} else {
			list[i], through = through[0], through[1:]
		}
	}
}

// kernelWebs marks and lists the webs of a kernel: those that cross the back edge,
// and then the rest as they start.
func (a *allocator) kernelWebs(l *lir.Loop) []*web {
	var crossing, inner []*web
	top := a.loopSpan(l).from
	note := func(r lir.Reg) {
		if !r.IsVirtual() || a.web(r).kernel == l {
			return
		}
		w := a.web(r)
		if w.kernel = l; w.spans.covers(top) {
			crossing = append(crossing, w)
		} else {
			inner = append(inner, w)
		}
	}
	for _, b := range a.Blocks[l.Header.Index : l.Last.Index+1] {
		for _, phi := range b.Phis {
			note(phi.Dst)
		}
		for in := range b.All {
			for _, r := range in.Args {
				note(r)
			}
			note(in.Dst)
		}
	}
	return slices.Concat(crossing, inner)
}

func (a *allocator) planHolds(l *lir.Loop, webs []*web) (used abi.Set, ok bool) {
	if !a.replanned {
		for _, w := range webs {
			if w.plan == nowhere {
				return used, false
			}
			used = used.With(w.plan)
		}
		return used, true
	}
	busy := newOccupancy(a.loopSpan(l))
	for _, w := range webs {
		if w.plan == nowhere || busy.taken(w.spans.after(busy.from)...).Has(w.plan) {
			return used, false
		}
		a.reserve(busy, w, w.plan)
	}
	return busy.taken(busy.span), true
}

// colourKernel colours circular arcs: those across the back edge all differ, so
// each can keep its plan, and the others fill the gaps that they leave.
func (a *allocator) colourKernel(l *lir.Loop, webs []*web) (used abi.Set, ok bool) {
	a.replanned = true
	busy := newOccupancy(a.loopSpan(l))
	for _, w := range webs {
		if w.plan == nowhere || !w.spans.covers(busy.from) || busy.taken(busy.span).Has(w.plan) {
			w.plan = nowhere
		}
		a.reserve(busy, w, w.plan)
	}
	for _, w := range webs {
		if w.plan == nowhere {
			a.reserve(busy, w, a.choose(busy, w, true))
		}
		if w.plan == nowhere {
			return used, false
		}
	}
	return busy.taken(busy.span), true
}
