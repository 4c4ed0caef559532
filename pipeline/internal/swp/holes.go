package swp

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/balance"
	"github.com/spagen/spu/pipeline/internal/timing"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// Layout adds hints to a long kernel, and each costs a cycle unless an odd slot is idle in the
// right place. So a shape keeps such slots: its holes.

// hintReach is the longest kernel, in instructions, that a hint before it serves, with
// room for the set-up that may stand between them.
const hintReach = isa.HintMaxReach/4 - 10

// hintRows are where the closing branch's hint is early enough, and within reach. Layout
// takes the last idle slot that will do, and that must not be one which is kept for
// instruction fetch. So unless doubles take whole runs of rows, the hole comes after those.
func hintRows(doubles bool) trip.Rows {
	const last = -1 - (isa.HintCycles + 2)
	if doubles {
		return trip.Rows{First: -hintReach / 2, Last: last}
	}
	return trip.Rows{First: last - 1, Last: last}
}

// prefetchRows are where the two hbrp of timing.HangRun can go, even if every row before
// them has two instructions and the first is padded.
var prefetchRows = [...]trip.Rows{
	{First: 0, Last: timing.FirstWindow/2 - 2},
	{First: timing.FirstWindow/2 - 2 + isa.HintGap, Last: timing.SecondWindow/2 - 2},
}

// addHoles keeps a slot for the hint, if the kernel must hold it, and for each hbrp that the
// pipes have room for.
func (l *loop) addHoles(t *trip.Trip, sh shape) {
	if sh.steering != unsteered {
		l.addExitHoles(t, sh)
	}
	length := words(t, sh)
	doubles := slices.ContainsFunc(t.Nodes, func(n trip.Node) bool { return l.CPU.Blocks(n.Op) > 0 })
	if length > hintReach {
		t.AddHole(isa.Odd, hintRows(doubles))
	}
	if !l.needsPrefetch(int(length)) || doubles || sh.bare {
		return
	}
	for _, rows := range prefetchRows[:prefetchHoles(sh.interval)] {
		if prefetchHoles(sh.interval) == 1 {
			rows.Last = min(rows.Last, prefetchRows[1].Last-sh.interval)
		}
		if t.AddHole(isa.Odd, rows); balance.Bound(t, l.CPU, !l.policy.Rewrite) > sh.interval {
			t.Nodes = t.Nodes[:len(t.Nodes)-1]
			return
		}
	}
}

func (l *loop) needsPrefetch(words int) bool {
	return words >= timing.HangRun && timing.GuardsLandings(l.Settings)
}

// prefetchHoles is how many holes a trip needs. If it is short, the next copy of the first
// serves for the second.
func prefetchHoles(interval int32) int {
	if interval <= prefetchRows[1].Last {
		return 1
	}
	return len(prefetchRows)
}

// prefetchDelay is the cycles that layout will add to a pass of a kernel with so many
// instructions and holes for hbrp.
func (l *loop) prefetchDelay(words, holes int, interval int32) int {
	if !l.needsPrefetch(words) || holes >= prefetchHoles(interval) {
		return 0
	}
	return len(prefetchRows) - max(0, holes)
}

func countPrefetchHoles(t *trip.Trip) (holes int) {
	for i := range t.Nodes {
		if n := &t.Nodes[i]; n.Role == trip.Hole && n.Rows.First >= 0 {
			holes++
		}
	}
	return holes
}
