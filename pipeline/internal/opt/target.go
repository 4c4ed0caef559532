package opt

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Target is what the passes that weigh costs need to know of the machine.
type Target struct {
	CPU       *isa.Model
	Registers int // that can hold the function's values
}

// slots counts the cycles that instructions take of each pipe.
type slots [2]int

// add counts v. A terminator counts only if it is a branch.
func (s *slots) add(v *ir.Value, cpu *isa.Model) {
	if v.Kind != ir.Inst && v.Kind != ir.Branch {
		return
	}
	if blocked := cpu.Blocks(v.Op); blocked > 0 {
		s[isa.Even] += 1 + blocked
		s[isa.Odd] += 1 + blocked
	} else {
		s[v.Op.Pipe()]++
	}
}

func (s slots) cycles() int { return max(s[isa.Even], s[isa.Odd]) }

func (t Target) slots(blocks ...*ir.Block) (s slots) {
	for _, b := range blocks {
		for v := range b.All {
			s.add(v, t.CPU)
		}
	}
	return s
}

// size counts the instructions of some blocks, less their terminators.
func size(blocks ...*ir.Block) (n int) {
	for _, b := range blocks {
		for _, v := range b.Values {
			if !v.IsLeaf() {
				n++
			}
		}
	}
	return n
}

// room estimates how many more values each loop can keep in registers, by its
// header's ID. It takes a value to be live from its definition to its last use in
// reverse postorder, and leaves a share for the overlap of trips.
func (t Target) room(f *ir.Func, loops *ir.Loops) []int {
	start, end := make([]int32, f.NumBlocks()), make([]int32, f.NumBlocks())
	var at int32
	for _, b := range loops.Order {
		start[b.ID] = at
		at += int32(len(b.Values)) + 1
		end[b.ID] = at
	}
	live := liveCounts(f, loops, start, end)
	room := make([]int, f.NumBlocks())
	for _, l := range loops.All {
		var peak int32
		for _, b := range l.Blocks {
			for _, n := range live[start[b.ID]:end[b.ID]] {
				peak = max(peak, n)
			}
		}
		room[l.Header.ID] = t.Registers - t.Registers/8 - int(peak)
	}
	return room
}

// liveCounts is the number of live values at each position.
func liveCounts(f *ir.Func, loops *ir.Loops, start, end []int32) []int32 {
	lastUse := make([]int32, f.NumValues())
	use := func(v *ir.Value, b *ir.Block, at int32) {
		for l := loops.Of(b); l != nil && !l.Contains(v.Block); l = l.Parent {
			at = end[l.Blocks[len(l.Blocks)-1].ID]
		}
		lastUse[v.ID] = max(lastUse[v.ID], at)
	}
	for _, b := range loops.Order {
		for _, phi := range b.Phis {
			for i, a := range phi.Args {
				use(a, b.Preds[i], end[b.Preds[i].ID])
			}
		}
		for i, v := range b.Values {
			for _, a := range v.Args {
				use(a, b, start[b.ID]+int32(i))
			}
		}
		for _, a := range b.End.Args {
			use(a, b, end[b.ID])
		}
	}
	live := make([]int32, end[loops.Order[len(loops.Order)-1].ID]+1)
	define := func(v *ir.Value, at int32) {
		live[at]++
		live[max(at, lastUse[v.ID])]--
	}
	for _, b := range loops.Order {
		for _, phi := range b.Phis {
			define(phi, start[b.ID])
		}
		for i, v := range b.Values {
			define(v, start[b.ID]+int32(i))
		}
	}
	for i := 1; i < len(live); i++ {
		live[i] += live[i-1]
	}
	return live
}
