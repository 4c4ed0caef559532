package nest

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// maxExits is the most that are led through one block. Each costs every trip a select or two.
const maxExits = 3

// meet leads the exits of an inner loop to one block, if they do not meet already, as when a
// search does one thing on a hit and another on a miss. That block then branches on which
// exit was taken. Values must leave the loop only through phis.
func (fn *function) meet(l *ir.Loop) (changed bool) {
	if !estimate.IsPipelinable(fn.f, l) || l.Exits() < 2 || l.Exits() > maxExits || (&inner{Loop: l}).findWays(fn) {
		return false
	}
	f, exits := fn.f, exitsOf(l)
	c := &code{cfg.NewWriter(f, l.Preheader(), l.Latch().End.Pos)}
	undefined, flags := c.At.Add(f.NewValue(ir.Undef, c.Pos)), [...]*ir.Value{c.Word(0), c.Word(-1)}
	join, old := f.NewBlock(), len(f.Blocks)-1
	// only is a phi that has yes from the i'th exit, and no from the others.
	only := func(i int, yes, no *ir.Value) *ir.Value {
		args := slices.Repeat([]*ir.Value{no}, len(exits))
		args[i] = yes
		return join.Add(f.NewValue(ir.Phi, c.Pos, args...))
	}
	c.At = join
	for i, b := range exits {
		out, arm := l.Exit(b), f.SplitEdge(b, l.Exit(b))
		for _, phi := range out.Phis {
			phi.Args[0] = only(i, phi.Args[0], undefined)
		}
		arm.Succs[0], join.Preds, out.Preds = join, append(join.Preds, arm), nil
		if i == len(exits)-1 {
			c.At.Close(f.NewValue(ir.Jump, c.Pos), out)
		} else {
			next := f.NewBlock()
			c.Branch(only(i, flags[1], flags[0]), out, next)
			c.At = next
		}
	}
	cfg.MoveNewest(f, len(f.Blocks)-old, slices.Index(f.Blocks, l.Latch())+1)
	return true
}

func exitsOf(l *ir.Loop) []*ir.Block {
	return slices.DeleteFunc(slices.Clone(l.Blocks), func(b *ir.Block) bool { return l.Exit(b) == nil })
}
