package bitfacts

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// Known finds, by ID, the facts of every value in one pass over the blocks, which are
// in reverse postorder. Nothing is known of what comes round a loop. Weaken, unless it is
// nil, can take facts away from an instruction before its users see them.
func Known(f *ir.Func, order []*ir.Block, weaken func(*ir.Value, Facts) Facts) []Facts {
	known := slices.Repeat([]Facts{Unknown()}, f.NumValues())
	factsOf := func(t form.Term) Facts {
		if t.IsConst() {
			return Exactly(t.Quad)
		}
		return known[t.Value.ID]
	}
	for _, b := range order {
		for _, phi := range b.Phis {
			k := factsOf(form.TermOf(phi.Args[0]))
			for _, a := range phi.Args[1:] {
				k = k.Either(factsOf(form.TermOf(a)))
			}
			known[phi.ID] = k
		}
		for _, v := range b.Values {
			if v.Kind == ir.Const {
				known[v.ID] = Exactly(v.Quad)
				continue
			}
			its := form.Of(v)
			if known[v.ID] = DeduceForm(&its, factsOf); weaken != nil {
				known[v.ID] = weaken(v, known[v.ID])
			}
		}
	}
	return known
}
