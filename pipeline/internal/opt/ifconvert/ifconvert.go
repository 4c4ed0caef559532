// Package ifconvert replaces branches with selects.
package ifconvert

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// The cycles that running both sides of a branch may waste. In an innermost loop
// the branch also stands in the way of pipelining.
const (
	branchCost         = isa.MispredictCycles / 2
	likelyBranchCost   = 2
	pipelineGain       = 32
	maxConvertedCycles = 256
)

// Run runs both sides of a branch, and selects between their results, where
// that is cheaper than branching.
//
// It takes the blocks between a branch and the first block where all its paths meet,
// inner branches first, and lines them up in reverse postorder. Each gets a
// predicate, as in Park and Schlansker's "On predicated execution". Phis become
// selects. Arithmetic and loads run regardless; a store goes to scratch unless its
// predicate holds; an exit from the loop stays a branch, on the predicate of its edge.
func Run(f *ir.Func, t estimate.Target) (changed bool) {
	loops := cfg.ShapeLoops(f)
	c := converter{Target: t, f: f, loops: loops, status: f.ReadsStatus(), rank: make([]int, f.NumBlocks())}
	for i, b := range loops.Order {
		c.rank[b.ID] = i
	}
	if !slices.ContainsFunc(loops.Order, c.forks) {
		return false
	}
	c.canScratch = abi.CanScratch(f)
	for _, b := range loops.Order {
		for sinkStore(f, b) {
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
	rank       []int // by block: its place in reverse postorder
	status     bool
	canScratch bool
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
	chance int // of getting there, out of certain
}

const certain = 1 << 12

// region finds the blocks between head's branch and the block where its paths
// meet. That block is nil if they cannot, or should not, all run.
func (c *converter) region(head *ir.Block) (arms []*ir.Block, join *ir.Block) {
	loop := c.loops.Of(head)
	innermost := loop != nil && len(loop.Children) == 0
	var edge []reached
	total, waste := 0, 0
	for at := (reached{block: head, chance: certain}); ; at, edge = edge[0], edge[1:] {
		b := at.block
		if b != head {
			if at.edges != len(b.Preds) || c.loops.Of(b) != loop || !CanRunAlways(b, c.status, c.canScratch) {
				return nil, nil
			}
			cycles := c.cost(b)
			arms, total, waste = append(arms, b), total+cycles+1, waste+cycles*(certain-at.chance)
		}
		var ok bool
		if edge, ok = c.grow(edge, at, innermost); !ok || total > maxConvertedCycles {
			return nil, nil
		}
		if c.forks(b) {
			waste -= c.gain(b) * at.chance
		}
		if len(edge) == 1 {
			break
		}
	}
	if join = edge[0].block; innermost {
		waste -= pipelineGain * certain
	}
	if waste+len(join.Phis)*certain > 0 {
		return nil, nil
	}
	return arms, join
}

func (c *converter) gain(b *ir.Block) int {
	if b.Likely != nil {
		return likelyBranchCost
	}
	return branchCost + 4 // some path also has a jump, or more latency to hide
}

// cost is the cycles that b takes if it always runs.
func (c *converter) cost(b *ir.Block) int {
	load := c.Slots(b)
	load[isa.Even] += len(b.Phis)
	return load.Cycles()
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
		edge[i].chance += at.chance * c.sixteenths(b, s) / 16
	}
	return edge, len(b.Succs) > 0
}

func (c *converter) sixteenths(b, succ *ir.Block) int {
	switch {
	case !c.forks(b):
		return 16
	case b.Likely == nil:
		return 8
	case b.Likely == succ:
		return 15
	}
	return 1
}
