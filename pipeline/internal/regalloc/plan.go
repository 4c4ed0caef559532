package regalloc

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

// plan gives webs their registers: first those that the source or the ABI names
// one for, and then the rest from the innermost loops out. Within a depth they go
// in order of their starts, which is optimal for straight-line code.
func (a *allocator) plan() {
	a.busy = newOccupancy(span{0, a.end()})
	wishes := a.scanFixed()
	var webs []*web
	for r := range a.values {
		if w := &a.values[r].own; w.parent == nil && len(w.spans) > 0 && !a.isRemadeAfterCalls(lir.Reg(r)) {
			webs = append(webs, w)
			a.try(w, w.pin)
		}
	}
	for _, wish := range wishes {
		a.try(a.web(wish.a), isa.Reg(wish.b))
	}
	slices.SortStableFunc(webs, func(x, y *web) int {
		return cmp.Or(y.depth-x.depth, int(x.spans[0].from-y.spans[0].from))
	})
	peak := slices.MaxFunc(a.blocks, func(x, y blockInfo) int { return x.peak - y.peak }).peak
	// With a quarter of the registers spare, webs can be spread out and still all fit.
	tight := 4*peak > 3*a.file.Free.Len()
	for _, w := range webs {
		if w.plan == nowhere {
			a.reserve(a.busy, w, a.choose(a.busy, w, tight))
		}
	}
}

// isRemadeAfterCalls reports whether r lives across a call, and takes one instruction
// to make again: less than a register that must be saved and restored.
func (a *allocator) isRemadeAfterCalls(r lir.Reg) bool {
	v := &a.values[r]
	return len(a.Virtuals[r].Recipe) == 1 && a.Policy.Rewrite && slices.Equal(v.spans, v.own.spans) &&
		abi.Volatile().Minus(a.busy.taken(v.spans...)).Empty()
}

// scanFixed marks what calls overwrite, and lists the values that the ABI puts in
// a physical register.
func (a *allocator) scanFixed() (wishes []affinity) {
	for _, b := range a.Blocks {
		at := a.blocks[b.Index].from
		for in := range b.All {
			if at += stride; in.Kind == lir.Call {
				a.busy.take(a.Clobbers(in), span{at + 1, at + stride})
			}
			for i, fixed := range in.Fixed {
				r := in.Dst
				if in.Kind != lir.Arrive {
					r = in.Args[i]
				}
				if fixed > ir.StackReg {
					wishes = append(wishes, affinity{r, lir.Reg(fixed), b.Weight})
				}
			}
		}
	}
	heaviestFirst(wishes)
	return wishes
}

func (a *allocator) try(w *web, r isa.Reg) {
	if w.plan == nowhere && r != nowhere && !a.busy.taken(w.spans...).Has(r) {
		a.reserve(a.busy, w, r)
	}
}

func (a *allocator) reserve(busy *occupancy, w *web, r isa.Reg) {
	if w.plan = r; r != nowhere {
		busy.take(abi.Of(r), w.spans.after(busy.from)...)
		a.cheap = a.cheap.Or(a.file.Saved.And(abi.Of(r)))
	}
}

// elbowRoom is how long a register should lie unused before and after a web, so that the
// second scheduling can move instructions: the pairs that issue during a load.
const elbowRoom = 12 * stride

// choose finds a register that is free throughout w. If registers are tight it
// takes the one that is needed again soonest, which leaves the long gaps whole.
// If not, it takes one that rests for a while, so that copies can move past it.
func (a *allocator) choose(busy *occupancy, w *web, tight bool) isa.Reg {
	free := a.file.All().Minus(busy.taken(w.spans.after(busy.from)...)).Prefer(a.cheap)
	from, to := w.spans[0].from, w.spans[len(w.spans)-1].to
	if !tight {
		return free.Prefer(free.Minus(busy.taken(span{from - elbowRoom, to + elbowRoom}))).First()
	}
	if later := free.And(busy.taken(span{to, busy.to})); !later.Empty() {
		free = abi.Set{}
		for reach := stride; free.Empty(); reach *= 2 {
			free = later.And(busy.taken(span{to, to + reach}))
		}
	}
	return free.First()
}
