// Package dispatch replaces branches that are hard to predict with computed jumps.
//
// The SPU predicts nothing by itself, but a hint can take its target from a register. So a
// tree of tests, down to a single one, can become an address and one jump: selects between
// labels, or a look-up in a table where many tests read one value. That jump costs nothing
// if its address is known isa.HintCycles ahead, and one mispredict at worst.
//
// Run and Rest make the jumps. Thread then gives the jump at the top of a loop its time: it closes
// the loop too, each arm gets a copy, and its address is worked out a trip ahead.
package dispatch

import (
	"slices"
	"sync"

	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// Run makes the computed jumps that are quicker than both branches and selects.
func Run(f *ir.Func, t estimate.Target) (changed bool) { return run(f, t, true) }

// Rest makes the computed jumps that are quicker than the branches which other passes have left.
func Rest(f *ir.Func, t estimate.Target) (changed bool) { return run(f, t, false) }

func run(f *ir.Func, t estimate.Target, maySelect bool) (changed bool) {
	// A loop of one block is the commonest case, and has nothing to choose between.
	if !slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return b.End.Kind == ir.Branch && !slices.Contains(b.Succs, b) }) {
		return false
	}
	d := &dispatcher{Target: t, f: f, loops: cfg.ShapeLoops(f), status: f.ReadsStatus(), maySelect: maySelect}
	d.steps, d.intervals, d.starts = map[*ir.Block][]*ir.Value{}, map[*ir.Loop]float64{}, map[*ir.Block]float64{}
	d.isChain = map[*ir.Loop]bool{}
	for _, l := range d.loops.All {
		d.isChain[l] = l.IsChain()
	}
	d.scratch = sync.OnceValue(func() bool { return abi.CanScratch(f) })
	var chosen []*test
	taken := make([]bool, f.NumBlocks())
	for _, b := range d.loops.Order {
		if taken[b.ID] || b.End.Kind != ir.Branch || !d.mayJump(b) {
			continue
		}
		if root := d.grow(b); root.forks(d.loops.Of(b)) && d.pays(root) {
			chosen = append(chosen, root)
			root.each(func(n *test) { taken[n.block.ID] = true })
		}
	}
	// Backwards, since a tree may move work up into a test of an earlier one.
	for _, root := range slices.Backward(chosen) {
		d.replace(root)
	}
	if chosen != nil {
		cfg.TidyCut(f, d.loops) // a table leaves out the cases that its index cannot reach
	}
	return chosen != nil
}

type dispatcher struct {
	estimate.Target
	f         *ir.Func
	loops     *ir.Loops
	isChain   map[*ir.Loop]bool
	status    bool
	maySelect bool // the branches that stay may yet become selects

	// These are made on demand, since most functions have no use for them.
	profile   *cost.Profile
	facts     []bitfacts.Facts
	scratch   func() bool
	steps     map[*ir.Block][]*ir.Value
	intervals map[*ir.Loop]float64  // see pipelined
	starts    map[*ir.Block]float64 // see start
}

func (d *dispatcher) chance(b, succ *ir.Block) float64 {
	if d.profile == nil {
		d.profile = cost.Estimate(d.loops)
	}
	return d.profile.Chance(b, succ)
}

func (d *dispatcher) factsOf(v *ir.Value) bitfacts.Facts {
	if d.facts == nil {
		d.facts = bitfacts.Known(d.f, d.loops.Order, nil)
	}
	return d.facts[v.ID]
}

// mayJump leaves alone a loop without forks, which is pipelined, and any that the source
// wants unrolled or timed: a loop with a computed jump can be neither.
func (d *dispatcher) mayJump(b *ir.Block) bool {
	l := d.loops.Of(b)
	if l != nil && (l.Latch() == b || d.isChain[l]) {
		return false
	}
	for ; l != nil; l = l.Parent {
		if info := l.Header.Loop; info.Unroll > 1 || info.MaxCycles > 0 {
			return false
		}
	}
	return true
}

// home is where the addresses of a jump's labels are made: outside every loop.
func home(loops *ir.Loops, b *ir.Block) *ir.Block {
	for l := loops.Of(b); l != nil; l = l.Parent {
		b = l.Preheader()
	}
	return b
}
