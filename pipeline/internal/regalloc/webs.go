package regalloc

import (
	"cmp"
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

// web is a set of values whose ranges are disjoint, and which would like to share
// a register. They do share a spill slot.
type web struct {
	parent   *web // that it has joined
	spans    spans
	depth    int     // of the deepest loop that it is live in
	pin      isa.Reg // where the source put it, at level 0
	plan     isa.Reg
	slot     place     // 0 until it needs one
	homeless *lir.Loop // at whose top it is a phi in memory
	kernel   *lir.Loop // the last that it was coloured for
}

func (a *allocator) web(r lir.Reg) *web {
	w := &a.values[r].own
	for w.parent != nil {
		if w.parent.parent != nil {
			w.parent = w.parent.parent
		}
		w = w.parent
	}
	return w
}

// affinity is a copy that sharing a register would save, and how often it runs.
type affinity struct {
	a, b   lir.Reg
	weight float64
}

func heaviestFirst(list []affinity) {
	slices.SortStableFunc(list, func(x, y affinity) int { return cmp.Compare(y.weight, x.weight) })
}

func (a *allocator) coalesce() {
	asWritten := !a.Policy.Optimise
	if asWritten {
		a.findPins()
	}
	var copies []affinity
	for _, b := range a.Blocks {
		for _, phi := range b.Phis {
			for i, arg := range phi.Args {
				if p := b.Preds[i]; arg != lir.None {
					copies = append(copies, affinity{phi.Dst, arg, forcedIf(p.SharesKernel(b), p.EdgeWeight(b))})
				}
			}
		}
		for _, in := range b.Insts {
			if in.Tied() || in.Kind == lir.Move && !asWritten {
				copies = append(copies, affinity{in.Dst, in.Args[0], forcedIf(b.Fixed(), b.Weight)})
			}
		}
	}
	heaviestFirst(copies)
	for _, c := range copies {
		a.web(c.a).join(a.web(c.b))
	}
}

func forcedIf(inKernel bool, weight float64) float64 {
	if inKernel {
		return math.Inf(1)
	}
	return weight
}

func (a *allocator) findPins() {
	for r, virtual := range a.Virtuals {
		if v := virtual.Value; v != nil && v.Pinned && v.Reg > ir.StackReg && a.mayWrite(v.Reg) {
			a.values[r].own.pin = v.Reg
		}
	}
}

func (a *allocator) mayWrite(r isa.Reg) bool { return a.Source.HasStack || !a.Source.Keep.Has(r) }

func (w *web) join(other *web) {
	rivals := w.pin != other.pin && w.pin != nowhere && other.pin != nowhere
	if w == other || rivals || w.spans.overlaps(other.spans) {
		return
	}
	other.parent = w
	w.spans, w.depth, w.pin = w.spans.union(other.spans), max(w.depth, other.depth), min(w.pin, other.pin)
}
