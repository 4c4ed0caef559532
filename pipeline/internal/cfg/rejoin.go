package cfg

import "github.com/spagen/spu/pipeline/ir"

// Rejoin restores SSA form where paths from copies of blocks have come to meet paths from
// the blocks themselves. Each use of a value then sees whichever of it and its copy was
// computed last. Copies gives the copy of each block that has one.
func (t *TripCopy) Rejoin(copies map[*ir.Block]*ir.Block) {
	order, reached := t.f.ReversePostorder(), make([]bool, t.f.NumBlocks())
	for _, b := range order {
		reached[b.ID] = true
	}
	known := map[valueIn]*ir.Value{}
	var atEnd func(v *ir.Value, b *ir.Block) *ir.Value
	atEnd = func(v *ir.Value, b *ir.Block) *ir.Value {
		for reached[b.ID] && b != v.Block && b != copies[v.Block] && len(b.Preds) == 1 {
			b = b.Preds[0]
		}
		switch phi := known[valueIn{v, b}]; {
		case b == v.Block || !reached[b.ID]:
			return v
		case b == copies[v.Block]:
			return t.Of(v)
		case phi != nil:
			return phi
		}
		phi := b.Add(t.f.NewValue(ir.Phi, v.Pos))
		phi.Name, known[valueIn{v, b}] = v.Name, phi
		for _, p := range b.Preds {
			phi.Args = append(phi.Args, atEnd(v, p))
		}
		return phi
	}
	for v := range t.f.Values {
		for i, a := range v.Args {
			if from := v.Block; copies[a.Block] != nil {
				if v.Kind == ir.Phi {
					from = from.Preds[i]
				}
				v.Args[i] = atEnd(a, from)
			}
		}
	}
}
