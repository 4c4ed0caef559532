package trip

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Reload frees the registers of up to so many invariants, those with the fewest readers
// first, by giving each reader a load of its own. It adds at most slots loads. Without
// a stack to load from, it takes only constants.
func (t *Trip) Reload(invariants, slots int, stack bool) {
	var values []*ir.Value
	readers := map[*ir.Value][]int32{}
	for i := range int32(len(t.Nodes)) {
		for _, a := range t.Nodes[i].Args {
			v := a.Value
			if v == nil || !stack && v.Kind != ir.Const || slices.Contains(readers[v], i) {
				continue
			}
			if readers[v] = append(readers[v], i); len(readers[v]) == 1 {
				values = append(values, v)
			}
		}
	}
	values = slices.DeleteFunc(values, func(v *ir.Value) bool {
		return slices.ContainsFunc(readers[v], func(n int32) bool { return t.Nodes[n].Role != Plain || t.Nodes[n].Source.IsBarrier() })
	})
	values = interleave(values, invariants)
	slices.SortStableFunc(values, func(a, b *ir.Value) int { return len(readers[a]) - len(readers[b]) })
	done := 0
	for ; done < min(invariants, len(values)) && len(readers[values[done]]) <= slots; done++ {
		for _, n := range readers[values[done]] {
			t.addReload(values[done], n)
			slots--
		}
	}
	if done > 0 {
		t.Note(t.Nodes[t.Closing].Source, fmt.Sprintf("invariants that are loaded in idle slots, for lack of registers: %d", done))
	}
}

// interleave reorders values so that the first few are spread evenly through the trip,
// as are the slots that can load them.
func interleave[T any](values []T, few int) []T {
	var first, rest []T
	for i, v := range values {
		if len(first)*len(values) <= i*few {
			first = append(first, v)
		} else {
			rest = append(rest, v)
		}
	}
	return append(first, rest...)
}

func (t *Trip) addReload(v *ir.Value, reader int32) {
	like := t.Nodes[reader]
	load := t.Add(Node{Op: isa.LQD, Args: []Operand{Invariant(v)}, Source: like.Source, Added: true, Rank: like.Rank})
	for i, a := range like.Args {
		if a.Value == v {
			like.Args[i] = Operand{Node: load}
		}
	}
}

// IsReload reports whether the node fetches its operand, an invariant, from memory.
func (n *Node) IsReload() bool { return n.Added && n.Op == isa.LQD && n.Walk == nil }
