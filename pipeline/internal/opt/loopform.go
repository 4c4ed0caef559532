package opt

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// LoopForm gives the loops the shape that the pipeliner expects. Every header,
// and no other block, has a LoopInfo. Every loop has a preheader and one latch.
// In an innermost loop, each exit leads to a block with no other predecessor, a
// value leaves only through the phis of those blocks, and no constant, or other
// invariant that is not an instruction, is left.
//
// Removing trivial phis would undo this, so it is the package's last pass.
func LoopForm(f *ir.Func) {
	loops := shapeLoops(f)
	closeLoops(f, loops, choose(loops, func(*ir.Loop) bool { return true }))
}

// describeLoops leaves a LoopInfo on the headers and nowhere else.
func describeLoops(f *ir.Func, loops *ir.Loops) {
	for _, b := range f.Blocks {
		if l := loops.Of(b); l == nil || l.Header != b {
			b.Loop = nil
		} else if b.Loop == nil {
			b.Loop = &ir.LoopInfo{Name: b.Label, Pos: b.End.Pos}
		}
	}
}

// shapeLoops adds the preheaders, latches and exit blocks of LoopForm, and returns
// the loops as they then are.
func shapeLoops(f *ir.Func) *ir.Loops {
	loops := f.Loops()
	describeLoops(f, loops)
	for _, step := range []func(*ir.Func, *ir.Loop){addPreheader, addLatch, addExitBlocks} {
		before := len(f.Blocks)
		for _, l := range loops.All {
			step(f, l)
		}
		if len(f.Blocks) > before {
			f.RemoveTrivialPhis()
			loops = f.Loops()
		}
	}
	return loops
}

func addPreheader(f *ir.Func, l *ir.Loop) {
	if l.Preheader() == nil {
		gather(f, slices.DeleteFunc(slices.Clone(l.Header.Preds), l.Contains), l.Header)
		placeBefore(f, l.Header)
	}
}

func addLatch(f *ir.Func, l *ir.Loop) {
	// A block that also closes an inner loop will not do.
	if latch := l.Latch(); latch == nil || len(latch.Succs) == 2 && exitOf(l, latch) == nil {
		latches := slices.Clone(l.Header.Preds)
		latches = slices.DeleteFunc(latches, func(b *ir.Block) bool { return !l.Contains(b) })
		gather(f, latches, l.Header)
		placeAfter(f, latches[len(latches)-1])
	}
}

func addExitBlocks(f *ir.Func, l *ir.Loop) {
	if len(l.Children) > 0 {
		return
	}
	for _, b := range l.Blocks {
		if out := exitOf(l, b); out != nil && len(out.Preds) > 1 {
			f.SplitEdge(b, out)
			if b == l.Latch() {
				placeAfter(f, b)
			} else {
				placeBefore(f, out)
			}
		}
	}
}

// exitOf is where b's branch leaves the loop, or nil.
func exitOf(l *ir.Loop, b *ir.Block) *ir.Block {
	for _, s := range b.Succs {
		if !l.Contains(s) {
			return s
		}
	}
	return nil
}

// isLeaf reports whether v is no instruction, and the same wherever it stands.
func isLeaf(v *ir.Value) bool {
	switch v.Kind {
	case ir.Const, ir.Undef, ir.PC, ir.PICOffset, ir.StackArray, ir.Scratch:
		return true
	default:
		return false
	}
}

func liftLeaves(l *ir.Loop) {
	pre := l.Preheader()
	for _, b := range l.Blocks {
		b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool {
			if isLeaf(v) {
				pre.Add(v)
			}
			return isLeaf(v)
		})
	}
}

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

// closeLoops makes each use of a chosen loop's value, outside that loop, the use
// of a phi at an exit, or of a phi that merges such phis. The loops do not nest.
// Their constants move to their preheaders, so that no phi hides one.
func closeLoops(f *ir.Func, loops *ir.Loops, chosen []*ir.Loop) {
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
