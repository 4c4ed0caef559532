package lower

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

// blockOrder sorts the blocks topologically, ignoring the edges that close cycles.
// It finishes a loop before it leaves it, and follows each block with its likelier
// successor where it can.
func blockOrder(loops *ir.Loops) []*ir.Block {
	rank, waiting := make(map[*ir.Block]int, len(loops.Order)), make([]int, len(loops.Order))
	for i, b := range loops.Order {
		rank[b] = i
	}
	for i, b := range loops.Order {
		for _, s := range b.Succs {
			if rank[s] > i {
				waiting[rank[s]]++
			}
		}
	}
	// A block that is ready waits on the stack of the loop whose body it is part of.
	ready := map[*ir.Loop][]*ir.Block{nil: {loops.Order[0]}}
	order := make([]*ir.Block, 0, len(loops.Order))
	var current *ir.Loop
	for len(order) < len(loops.Order) {
		for len(ready[current]) == 0 {
			current = current.Parent
		}
		stack := ready[current]
		b := stack[len(stack)-1]
		ready[current] = stack[:len(stack)-1]
		order, current = append(order, b), loops.Of(b)
		for _, s := range unlikelyFirst(loops, b) {
			if rank[s] <= rank[b] {
				continue
			}
			if waiting[rank[s]]--; waiting[rank[s]] == 0 {
				in := loops.Of(s)
				if in != nil && in.Header == s {
					in = in.Parent
				}
				ready[in] = append(ready[in], s)
			}
		}
	}
	return order
}

func unlikelyFirst(loops *ir.Loops, b *ir.Block) []*ir.Block {
	if len(b.Succs) == 2 && likely(loops, b) == b.Succs[0] {
		return []*ir.Block{b.Succs[1], b.Succs[0]}
	}
	return b.Succs
}

// likely is the successor that the source expects, or else the only one that starts
// a loop, or nil.
func likely(loops *ir.Loops, b *ir.Block) *ir.Block {
	if b.Likely != nil || len(b.Succs) < 2 {
		return b.Likely
	}
	switch first, second := startsLoop(loops, b, b.Succs[0]), startsLoop(loops, b, b.Succs[1]); {
	case first == second:
		return nil
	case first:
		return b.Succs[0]
	}
	return b.Succs[1]
}

// startsLoop reports whether the edge from b to s leads straight into a loop,
// other than one for a remainder.
func startsLoop(loops *ir.Loops, b, s *ir.Block) bool {
	if len(s.Succs) == 1 && len(s.Preds) == 1 {
		s = s.Succs[0]
	}
	l := loops.Of(s)
	return l != nil && l.Header == s && !l.Contains(b) && !isRemainder(s)
}

func isRemainder(header *ir.Block) bool { return header.Loop != nil && header.Loop.Remainder }

// The guesses behind Block.Weight.
const (
	tripsOfLoop      = 16
	tripsOfRemainder = 4
	unlikely         = 1.0 / 16
)

func (l *lowerer) weigh(loops *ir.Loops, order []*ir.Block) {
	l.Blocks[0].Weight = 1
	for i, b := range l.Blocks {
		b.Cold = i > 0
		for _, p := range b.Preds {
			if p.Index < i {
				b.Weight += p.EdgeWeight(b)
				shunned := order[p.Index].Likely != nil && order[p.Index].Likely != order[i]
				b.Cold = b.Cold && (p.Cold || shunned && !leaves(p, b) && !p.Kernel)
			}
		}
		if b.IsHeader() {
			b.Weight *= trips(b.Loop)
		}
		b.Taken = takenShare(b, slices.Index(order[i].Succs, likely(loops, order[i])), order[i].Likely != nil)
	}
}

func trips(l *lir.Loop) float64 {
	if l.Info != nil && l.Info.Remainder {
		return tripsOfRemainder
	}
	return tripsOfLoop
}

// takenShare follows the loops, unless the source has stated that an exit is likely.
func takenShare(b *lir.Block, likely int, stated bool) float64 {
	switch {
	case len(b.Succs) < 2:
		return 1
	case stated && likely >= 0 && leaves(b, b.Succs[likely]):
		return [...]float64{1 - unlikely, unlikely}[likely]
	case leaves(b, b.Succs[0]):
		return 1 / trips(b.Loop)
	case leaves(b, b.Succs[1]):
		return 1 - 1/trips(b.Loop)
	case likely == 0:
		return 1 - unlikely
	case likely == 1:
		return unlikely
	}
	return 0.5
}

// leaves reports whether the edge from b to s is an exit of a loop.
func leaves(b, s *lir.Block) bool { return b.Loop != nil && !b.Loop.Contains(s) }
