package ifconvert

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// maxTailDepth is how far back two tails are compared: a bump, a test, and some to spare.
const maxTailDepth = 4

// JoinTails undoes tail duplication. To save a jump, compilers and people end each arm of
// an if with its own copy of the loop's bumps and of its branch back. The arms then never
// meet, so there is nothing to select between, and the loop has no counter.
//
// Branches back that go the same two ways become one, and what their blocks compute
// alike is computed once, after them.
func JoinTails(f *ir.Func, _ estimate.Target) (changed bool) {
	loops, status := f.Loops(), f.ReadsStatus()
	for _, l := range loops.All {
		// Each join changes the graph, so the loops around this one wait for the next run.
		if changed && len(l.Children) > 0 {
			continue
		}
		if tails := twinLatches(loops, l); len(tails) > 1 {
			join := joinBranches(f, tails)
			for _, phi := range join.Phis {
				differs := func(v *ir.Value) bool { return !form.AreAlike(phi.Args[0], v, status, maxTailDepth) }
				if !slices.ContainsFunc(phi.Args, differs) {
					cfg.Replace(phi, recompute(f, join, phi.Args))
				}
			}
			l.Record(join.End, "joined the copies of the loop's end")
			changed = true
		}
	}
	if changed {
		cfg.Tidy(f)
	}
	return changed
}

// twinLatches finds some branches back to the top of a loop that also leave it for one place.
func twinLatches(loops *ir.Loops, l *ir.Loop) []*ir.Block {
	type test struct {
		exit            *ir.Block
		half, ifNonzero bool
	}
	twins := map[test][]*ir.Block{}
	var best []*ir.Block
	for _, b := range l.Header.Preds {
		if b.End.Kind != ir.Branch || loops.Of(b) != l || l.Exit(b) == nil {
			continue
		}
		t := test{l.Exit(b), form.TestsHalf(b.End.Op), form.GoesIfNonzero(b, l.Header)}
		if twins[t] = append(twins[t], b); len(twins[t]) > len(best) {
			best = twins[t]
		}
	}
	return best
}

// joinBranches leads the blocks to a new one, which branches as each of them did.
func joinBranches(f *ir.Func, tails []*ir.Block) *ir.Block {
	first, join := tails[0], f.NewBlock()
	cfg.PlaceAfter(f, tails[len(tails)-1])
	gather := func(like *ir.Value, from func(*ir.Block) *ir.Value) *ir.Value {
		phi := join.Add(f.NewValue(ir.Phi, like.Pos))
		for _, b := range tails {
			phi.Args = append(phi.Args, from(b))
		}
		phi.Name = like.Name
		return phi
	}
	end := f.CloneValue(first.End, gather(first.End.Args[0], func(b *ir.Block) *ir.Value { return b.End.Args[0].Resolved() }))
	var args [2][]*ir.Value
	for i, next := range first.Succs {
		for _, phi := range next.Phis {
			args[i] = append(args[i], gather(phi, phi.From))
		}
	}
	join.Close(end, slices.Clone(first.Succs)...)
	join.Likely, join.Chance = first.Likely, first.Chance
	for i, next := range join.Succs {
		cfg.Feed(next, args[i])
	}
	for _, b := range tails {
		jump := f.NewValue(ir.Jump, b.End.Pos)
		b.Open()
		b.Close(jump, join)
	}
	return join
}

// recompute gives in b the value that the alike ones have.
func recompute(f *ir.Func, b *ir.Block, values []*ir.Value) *ir.Value {
	v := values[0]
	if !slices.ContainsFunc(values, func(w *ir.Value) bool { return w != v }) {
		return v
	}
	args := make([]*ir.Value, len(v.Args))
	for i := range args {
		args[i] = recompute(f, b, operands(values, i))
	}
	return b.Add(f.CloneValue(v, args...))
}

func operands(values []*ir.Value, i int) (args []*ir.Value) {
	for _, v := range values {
		args = append(args, v.Args[i].Resolved())
	}
	return args
}
