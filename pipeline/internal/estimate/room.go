package estimate

import "github.com/spagen/spu/pipeline/ir"

// Room estimates how many more values each loop can keep in registers, by its
// header's ID. It takes a value to be live from its definition to its last use in
// reverse postorder, and leaves an eighth for the overlap of trips. Over examples/corpus a
// sixteenth gains nothing, and a quarter loses 0.2% of the cycles at level 3.
func (t Target) Room(f *ir.Func, loops *ir.Loops) []int {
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
