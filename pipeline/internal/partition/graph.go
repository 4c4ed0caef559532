// Package partition chooses overlays, so that a program's code fits in a limit and as
// few bytes as possible are loaded while it runs.
//
// The frequencies of a call graph's edges do not say what a layout costs. Two functions
// that main calls a thousand times each may share a region for nothing if they have a
// loop each, and thrash if they are in the same one. So the graph is first turned into
// tours: the order in which one trip of a loop visits functions, with how often that
// trip repeats. A layout's cost is the bytes that playing the tours on it would load,
// which is exact for a program without branches.
//
// The search starts from the best of some clusterings in the manner of Pettis and
// Hansen, and goes on by threshold accepting (Dueck and Scheuer), which is annealing
// without the exponentials. Its steps are counted, so its result is the same anywhere.
package partition

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/ir"
)

// A function is the calls that one of the module's functions makes.
type function struct {
	calls []call // in order, those of its loops included
	loops []loop
}

// A call happens with some chance in one run of a function, or in one trip of a loop.
// The chance is at most 1, since a loop's other trips are tours of their own.
type call struct {
	callee int
	chance float64
	runs   float64 // in one run of the function
}

type loop struct {
	calls   []call
	repeats float64 // its trips after the first, in one run of the function
}

// callGraph reads the calls within a module. One through a pointer goes to any function
// whose address is taken, with equal chances.
func callGraph(m *ir.Module) []function {
	index := map[string]int{}
	for i, f := range m.Funcs {
		index[f.Name] = i
	}
	pointed := addressesTaken(m, index)
	callees := func(v *ir.Value) []int {
		if v.Ref == nil {
			return pointed
		}
		if i, ok := index[v.Ref.Symbol]; ok {
			return []int{i}
		}
		return nil
	}
	graph := make([]function, len(m.Funcs))
	for i, f := range m.Funcs {
		graph[i] = callsOf(f, callees)
	}
	return graph
}

func isCall(v *ir.Value) bool { return v.Kind == ir.Call || v.Kind == ir.TailCall }

func addressesTaken(m *ir.Module, index map[string]int) (taken []int) {
	add := func(name string) {
		if i, ok := index[name]; ok {
			taken = append(taken, i)
		}
	}
	for _, d := range m.Data {
		for _, r := range d.Relocs {
			add(r.Ref.Symbol)
		}
	}
	for _, f := range m.Funcs {
		for v := range f.Values {
			if v.Ref != nil && (v.Is(isa.ILA) || v.Is(isa.IOHL)) {
				add(v.Ref.Symbol)
			}
		}
	}
	slices.Sort(taken)
	return slices.Compact(taken)
}

func callsOf(f *ir.Func, callees func(*ir.Value) []int) (result function) {
	loops := f.Loops()
	profile := cost.Estimate(loops)
	// chance is that of reaching b at least once in a trip of outer, or in the function.
	chance := func(b *ir.Block, outer *ir.Loop) float64 {
		p, runs := 1.0, profile.Runs(b)
		for l := loops.Of(b); l != outer; l = l.Parent {
			entries := profile.Entries(l)
			p, runs = float64(p*min(runs/entries, 1)), entries
		}
		if outer != nil {
			runs /= profile.Runs(outer.Header)
		}
		return float64(p * min(runs, 1))
	}
	collect := func(blocks []*ir.Block, outer *ir.Loop) (calls []call) {
		for _, b := range blocks {
			for _, v := range append(slices.Clip(b.Values), b.End) {
				if !isCall(v) || profile.Runs(b) == 0 {
					continue
				}
				targets := callees(v)
				for _, callee := range targets {
					share := float64(len(targets))
					calls = append(calls, call{callee, chance(b, outer) / share, profile.Runs(b) / share})
				}
			}
		}
		return calls
	}
	result.calls = collect(loops.Order, nil)
	for _, l := range loops.All {
		if calls := collect(l.Blocks, l); calls != nil {
			result.loops = append(result.loops, loop{calls, profile.Runs(l.Header) - profile.Entries(l)})
		}
	}
	return result
}
