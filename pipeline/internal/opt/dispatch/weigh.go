package dispatch

import (
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/internal/opt/ahead"
	"github.com/spagen/spu/pipeline/ir"
)

// These are latencies of the code that build.go writes, and of a hinted jump.
const (
	selectCycles = 2
	testCycles   = 3 // a compare and its branch
	lookUpCycles = 4 + 2 + 6 + 4 + 2
	jumpCycles   = selectCycles + isa.HintCycles + 1
)

// selectsMargin is how much quicker a jump must look than selects. They leave a loop that
// can be pipelined, unrolled and interleaved, none of which is counted. The margin is
// about how far these estimates were from the simulator on fifteen small interpreters.
const selectsMargin = 1.25

// fewestMisses is how often a tree must be mispredicted to be worth a jump. Where one path is
// more usual than that, it is better to pipeline it and leave the others out of line.
const fewestMisses = 0.2

// ways are the estimated cycles of a tree and its arms, by each way of compiling them.
type ways struct {
	work    float64 // of the arm that runs
	misses  float64 // the mispredicts of its tests
	penalty float64 // all that the tests add to the work
	joining float64 // and the jumps by which the arms join again
	selects float64 // of all the arms in a row, if they can run so
	address int     // from the tests to the jump's address
	words   int     // that the jump adds
}

// pays reports whether a computed jump is the best way to compile a tree.
func (d *dispatcher) pays(root *test) bool {
	b, l := root.block, d.loops.Of(root.block)
	w, clock, tests := d.measure(root), d.BlockClock(b), 0
	root.each(func(n *test) { tests = max(tests, clock.Ready(n.block.End.Args[0])) })
	before := d.Length(b)
	branches := float64(before) + w.work + w.penalty + w.joining
	jump := float64(max(before, tests+w.address+isa.HintCycles-d.lead(root))) + w.work + w.joining
	rest, threads := d.restOfTrip(b), l != nil && l.Header == b && canThread(d.f, l, d.status)
	if threads {
		// The branches have the loop's own to hint as well, with little time for it.
		branches += float64(d.Slots(l.Latch()).Cycles() + isa.HintCycles/4)
		before, rest = d.Slots(b, l.Latch()).Cycles(), 0
		jump = max(w.work+float64(before+w.address/4), float64(d.lateness(root, l, w.address)+jumpCycles))
	}
	selects := w.selects + float64(before)
	if interval, ok := d.pipelined(l); ok {
		if selects = interval - rest; threads {
			// Selects would be chosen even where branches look a little quicker.
			branches = max(branches, min(selects, branches+isa.MispredictCycles))
		}
	}
	if w.misses < fewestMisses || float64(jump*selectsMargin) > selects {
		return false
	}
	// Reading the program counter is a mispredict.
	saved := float64(d.profile.Runs(b)*(branches-jump)) - float64(d.profile.Runs(home(d.loops, b))*isa.MispredictCycles)
	return cost.PolicyOf(d.f).Pays(saved, w.words)
}

// restOfTrip is the cycles that a trip spends before b and in its latch.
func (d *dispatcher) restOfTrip(b *ir.Block) float64 {
	l := d.loops.Of(b)
	if l == nil {
		return 0
	}
	return d.start(b, l) + float64(d.Slots(l.Latch()).Cycles()+isa.MispredictCycles/2)
}

// start is the cycles of the blocks that always run before b in a trip, with half a
// mispredict for each of their branches.
func (d *dispatcher) start(b *ir.Block, l *ir.Loop) float64 {
	if _, known := d.starts[b]; !known && b != l.Header {
		before := d.loops.Parent(b)
		d.starts[b] = d.start(before, l) + float64(d.Length(before)+isa.MispredictCycles/2*min(len(before.Succs)-1, 1))
	}
	return d.starts[b]
}

// lateness is how long after the start of a trip the next trip's address is known.
func (d *dispatcher) lateness(root *test, l *ir.Loop, address int) (cycles int) {
	next, trip := d.TripClock(l).Next(), ahead.NewTrip(d.f, d.loops, l, d.status)
	root.each(func(n *test) {
		if cond := n.block.End.Args[0]; !trip.Knows(cond) {
			cycles = max(cycles, next.Ready(cond)+address)
		}
	})
	return cycles
}

func (d *dispatcher) measure(root *test) (w ways) {
	l, longest := d.loops.Of(root.block), 0
	var arms []*ir.Block
	var tests, joins, heaviest float64
	root.each(func(n *test) {
		b := n.block
		taken := d.chance(b, b.Succs[0])
		w.misses, tests = w.misses+float64(n.reach*min(taken, 1-taken)), tests+n.reach
		for i, s := range b.Succs {
			if n.below[i] != nil || len(s.Preds) > 1 || l != nil && !l.Contains(s) {
				continue
			}
			reach := float64(n.reach * d.chance(b, s))
			arms, joins, heaviest = append(arms, s), joins+reach, max(heaviest, reach)
			length := d.Length(s)
			w.work, longest = w.work+float64(reach*float64(length)), max(longest, length)
		}
	})
	// All arms but one end in a jump, and a hint for it has only the arm to load in.
	unhidden := max(isa.MispredictCycles-w.work/max(joins, 0.5)/2, 0)
	w.penalty = float64(w.misses*isa.MispredictCycles) + float64(tests*testCycles)
	w.joining = float64((joins - heaviest) * unhidden)
	w.address, w.words = root.addressCost()
	w.selects = math.Inf(1)
	if d.canRunAlways(arms) && !slices.ContainsFunc(arms, d.startsLoop) {
		w.selects = float64(max(d.selectSlots(arms), longest))
	}
	return w
}

// addressCost is the cycles from the tests to the address, and the words that it takes
// beyond the branches: a table's entries, or a label's two instructions.
func (n *test) addressCost() (cycles, words int) {
	switch {
	case n == nil:
		return 0, 2
	case n.table != nil:
		return lookUpCycles, len(n.table.entries) + 8 - 2*n.count()
	}
	left, leftWords := n.below[0].addressCost()
	right, rightWords := n.below[1].addressCost()
	return max(left, right, selectCycles) + selectCycles, leftWords + rightWords + 1
}
