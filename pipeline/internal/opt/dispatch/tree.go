package dispatch

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/opt/ahead"
	"github.com/spagen/spu/pipeline/ir"
)

// test is a branch in a tree of them. All but the root's block have one way in, and
// little in them, which can run before the root's branch.
type test struct {
	block *ir.Block
	steps []*ir.Value // of what it tests
	reach float64     // the chance of coming to it from the root
	below [2]*test    // by successor; nil for an arm
	table *table      // if one stands for this test and all below it
}

// edge is a way out of a tree.
type edge struct{ from, to *ir.Block }

const (
	// maxEarly is the most instructions that a test may need of its own. A load, the
	// extraction of a field and a compare come to about so many.
	maxEarly = 6
	// maxSelects is the most tests that are joined by selects. Beyond three, a table's
	// look-up takes fewer instructions.
	maxSelects = 3
)

// grow finds the tree whose root is b's branch, and cuts it to what one jump can do.
func (d *dispatcher) grow(b *ir.Block) *test {
	left := maxEntries - 1 // each test takes an entry at least
	var visit func(*ir.Block, float64) *test
	visit = func(b *ir.Block, reach float64) *test {
		if d.steps[b] == nil {
			d.steps[b] = steps(b.End.Args[0])
		}
		n := &test{block: b, steps: d.steps[b], reach: reach}
		for i, s := range b.Succs {
			if left > 0 && d.isTest(s, d.loops.Of(b)) {
				left--
				n.below[i] = visit(s, float64(reach*d.chance(b, s)))
			}
		}
		return n
	}
	root := visit(b, 1)
	// The tests nearest the root are the ones most often run.
	selects := 0
	for queue := []**test{&root}; len(queue) > 0; queue = queue[1:] {
		n := *queue[0]
		switch {
		case n == nil:
		case d.findTable(n):
		case selects == maxSelects:
			*queue[0] = nil
		default:
			selects, queue = selects+1, append(queue, &n.below[0], &n.below[1])
		}
	}
	return root
}

func (d *dispatcher) isTest(b *ir.Block, l *ir.Loop) bool {
	return b.End.Kind == ir.Branch && len(b.Preds) == 1 && len(b.Phis) == 0 && d.loops.Of(b) == l && (l == nil || l.Latch() != b) &&
		estimate.Size(b) <= maxEarly && !slices.ContainsFunc(b.Values, func(v *ir.Value) bool { return !ahead.MayRunEarly(v, d.status) })
}

// each visits the tests, every one before those below it.
func (n *test) each(visit func(*test)) {
	if n != nil {
		visit(n)
		n.below[0].each(visit)
		n.below[1].each(visit)
	}
}

func (n *test) count() (tests int) {
	n.each(func(*test) { tests++ })
	return tests
}

// forks reports whether the tree does more than leave the loop l, which may be nil.
func (n *test) forks(l *ir.Loop) (forks bool) {
	n.each(func(t *test) { forks = forks || l == nil || l.Exit(t.block) == nil })
	return forks
}
