// Package ifconvert replaces branches with selects.
package ifconvert

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// maxConvertedCycles bounds the search for the block where the paths meet.
const maxConvertedCycles = 256

// Run runs both sides of a branch, and selects between their results, where
// that is cheaper than branching.
//
// It takes the blocks between a branch and the first block where all its paths meet,
// inner branches first, and lines them up in reverse postorder. Each gets a
// predicate, as in Park and Schlansker's "On predicated execution". Phis become
// selects. Arithmetic and loads run regardless; a store goes to scratch unless its
// predicate holds; an exit from the loop stays a branch, on the predicate of its edge.
func Run(f *ir.Func, t estimate.Target) (changed bool) { return convert(f, t, true) }

// Finish is Run for the branches that it left to be outlined, and that have not been.
func Finish(f *ir.Func, t estimate.Target) (changed bool) { return convert(f, t, false) }

func convert(f *ir.Func, t estimate.Target, mayOutline bool) (changed bool) {
	loops := cfg.ShapeLoops(f)
	c := converter{Target: t, mayOutline: mayOutline, f: f, loops: loops, status: f.ReadsStatus(), rank: make([]int, f.NumBlocks())}
	for i, b := range loops.Order {
		c.rank[b.ID] = i
	}
	if !slices.ContainsFunc(loops.Order, c.forks) {
		return false
	}
	c.canScratch, c.profile, c.shapes = abi.CanScratch(f), cost.Estimate(loops), map[*ir.Loop]*loopShape{}
	for _, b := range loops.Order {
		for sinkEffect(f, b, c.status) {
			changed = true
		}
	}
	for _, b := range slices.Backward(loops.Order) {
		if !c.forks(b) {
			continue
		}
		if arms, join := c.region(b); join != nil {
			loops.Of(b).Record(b.End, "replaced a branch with selects")
			linearise(f, b, arms, join)
			changed = true
		}
	}
	if changed {
		cfg.Tidy(f)
	}
	return changed
}

type converter struct {
	estimate.Target
	f          *ir.Func
	loops      *ir.Loops
	profile    *cost.Profile // its chances stay true, as no block is added
	rank       []int         // by block: its place in reverse postorder
	status     bool
	canScratch bool
	mayOutline bool

	shapes map[*ir.Loop]*loopShape
}

// forks reports whether b ends in a branch that is no exit from a loop.
func (c *converter) forks(b *ir.Block) bool {
	l := c.loops.Of(b)
	return b.End.Kind == ir.Branch && (l == nil || l.Exit(b) == nil)
}

// reached is a block at the edge of a growing region.
type reached struct {
	block  *ir.Block
	edges  int
	chance float64 // of getting there
}

// region finds the blocks between head's branch and the block where its paths
// meet. That block is nil if they cannot, or should not, all run.
func (c *converter) region(head *ir.Block) (arms []*ir.Block, join *ir.Block) {
	loop := c.loops.Of(head)
	innermost := loop != nil && len(loop.Children) == 0
	var edge []reached
	total, waste := 0, 0.0
	for at := (reached{block: head, chance: 1}); ; at, edge = edge[0], edge[1:] {
		b := at.block
		if b != head {
			if at.edges != len(b.Preds) || c.loops.Of(b) != loop || !CanRunAlways(b, c.status, c.canScratch) {
				return nil, nil
			}
			issue, wait := c.cycles(b)
			arms, total, waste = append(arms, b), total+issue+1, waste+float64(float64(max(issue, wait))*(1-at.chance))
		}
		var ok bool
		if edge, ok = c.grow(edge, at, innermost); !ok || total > maxConvertedCycles {
			return nil, nil
		}
		if c.forks(b) {
			waste -= float64(wrongWayCycles * c.wrongWay(b) * at.chance)
		}
		if len(edge) == 1 {
			break
		}
	}
	if join = edge[0].block; waste+float64(len(join.Phis)) > c.overlapLost(head) {
		return nil, nil
	}
	return arms, join
}

// grow adds the successors of a block to the edge, which is in reverse postorder.
func (c *converter) grow(edge []reached, at reached, innermost bool) ([]reached, bool) {
	b := at.block
	for _, s := range b.Succs {
		if l := c.loops.Of(b); l != nil && !l.Contains(s) {
			if !innermost {
				return nil, false
			}
			continue
		}
		if c.rank[s.ID] <= c.rank[b.ID] {
			return nil, false
		}
		i, found := slices.BinarySearchFunc(edge, c.rank[s.ID], func(r reached, rank int) int { return c.rank[r.block.ID] - rank })
		if !found {
			edge = slices.Insert(edge, i, reached{block: s})
		}
		edge[i].edges++
		if c.forks(b) {
			edge[i].chance += float64(at.chance * c.profile.Chance(b, s))
		} else {
			edge[i].chance += at.chance
		}
	}
	return edge, b.End.Kind == ir.Jump || b.End.Kind == ir.Branch
}
