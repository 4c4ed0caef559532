package cfg

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// closer routes the values that leave loops through phis.
type closer struct {
	f     *ir.Func
	loops *ir.Loops
	home  []*ir.Loop // by block: the loop to close that holds it
	known map[valueIn]*ir.Value
}

type valueIn struct {
	value *ir.Value
	block *ir.Block
}

// CloseLoops makes each use of a chosen loop's value, outside that loop, the use
// of a phi at an exit, or of a phi that merges such phis. The loops do not nest.
// Their constants move to their preheaders, so that no phi hides one.
func CloseLoops(f *ir.Func, loops *ir.Loops, chosen []*ir.Loop) {
	c := closer{f, loops, make([]*ir.Loop, f.NumBlocks()), map[valueIn]*ir.Value{}}
	for _, l := range chosen {
		liftLeaves(l)
		for _, b := range l.Blocks {
			c.home[b.ID] = l
		}
	}
	for _, b := range f.Blocks {
		for v := range b.All {
			for i, a := range v.Args {
				if v.Kind == ir.Phi {
					v.Args[i] = c.seenFrom(b.Preds[i], a)
				} else if a.Block != b {
					v.Args[i] = c.seenFrom(b, a)
				}
			}
		}
	}
}

// seenFrom is what stands for v in b. Only a block whose immediate dominator lies
// in v's loop can be reached through different exits, so only it needs a phi.
func (c *closer) seenFrom(b *ir.Block, v *ir.Value) *ir.Value {
	l := c.home[v.Block.ID]
	if l == nil || l.Contains(b) {
		return v
	}
	for !l.Contains(c.loops.Parent(b)) {
		b = c.loops.Parent(b)
	}
	phi := c.known[valueIn{v, b}]
	if phi == nil {
		phi = b.Add(c.f.NewValue(ir.Phi, v.Pos))
		phi.Name, c.known[valueIn{v, b}] = v.Name, phi
		for _, p := range b.Preds {
			phi.Args = append(phi.Args, c.seenFrom(p, v))
		}
	}
	return phi
}

func liftLeaves(l *ir.Loop) {
	pre := l.Preheader()
	for _, b := range l.Blocks {
		b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool {
			if v.IsLeaf() {
				pre.Add(v)
			}
			return v.IsLeaf()
		})
	}
}
