package layout

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// straightRuns gives, for each chunk, the instructions that run in sequence from
// its top, up to a branch for which ends is true.
func (l *layout) straightRuns(ends func(*chunk) bool) []int {
	runs := make([]int, len(l.chunks)+1)
	for i := len(l.chunks) - 1; i >= 0; i-- {
		c := l.chunks[i]
		if runs[i] = len(c.items); c.falls && !ends(c) {
			runs[i] += runs[i+1]
		}
	}
	return runs
}

// feedFetch breaks each run of loads and stores that could keep fetch from the
// local store for too long. That matters only if the line that fetch is after will
// be reached with no taken branch on the way.
func (l *layout) feedFetch() {
	const (
		ahead  = (isa.FetchLines-1)*isa.FetchLineBytes/4 - isa.FetchWindow
		growth = 8 // hints and padding may yet add one word to so many
	)
	runs := l.straightRuns(func(c *chunk) bool { return c.advantage() > 0 })
	for _, c := range l.chunks {
		left, busy, lastBusy := runs[c.index], 0, -1
		for i := 0; i < len(c.items) && left+left/growth > ahead; i, left = i+1, left-1 {
			if !c.items[i].Op.UsesPort() {
				continue
			}
			if c.items[i].cycle != lastBusy+1 {
				busy = 0
			}
			if busy++; busy > isa.FetchWindow {
				i, busy = l.delay(c, i, isa.HBRP), 1
			}
			lastBusy = c.items[i].cycle
		}
	}
}

// The processor can hang if hangRun instructions run in sequence after a hinted
// branch lands, unless there is an hbrp early in each of two windows.
const (
	hangRun      = 48
	firstWindow  = 6
	secondWindow = 22
)

// guardLandings puts the two hbrp where there are idle slots, or anywhere if the
// function asks. A caller may have hinted the entry, and a callee its return.
func (l *layout) guardLandings() {
	landing := make([]bool, len(l.chunks)+1)
	landing[0] = true
	for i, c := range l.chunks {
		if c.hinted && c.target != nil {
			landing[c.target.index] = true
		}
		landing[i+1] = landing[i+1] || c.last().Kind == lir.Call
	}
	runs := l.straightRuns(func(c *chunk) bool { return c.hinted || c.last().Kind == lir.Call })
	for i, c := range l.chunks {
		if landing[i] && runs[i] >= hangRun {
			first := l.prefetch(c, 0, firstWindow)
			l.prefetch(c, first+1, secondWindow)
		}
	}
}

// prefetch puts an hbrp between two counts of words from c's top, and says where.
func (l *layout) prefetch(c *chunk, from, to int) int {
	var best site
	place := from
	for words := 0; words < to && !best.idle; c = l.chunks[min(c.index+1, len(l.chunks)-1)] {
		for i := 0; i < len(c.items) && words < to && !best.idle; i++ {
			if g, ok := l.gapBefore(c, i); ok && words >= from && !c.nearHint(g) && (g.idle || best.host == nil) {
				best, place = site{host: c, gap: g}, words
			}
			words += 1 + c.mayPad(i)
		}
	}
	if best.idle || best.host != nil && l.Source.Settings.Fetch {
		best.host.insert(best.gap, l.filler(isa.HBRP, best.host.items[best.at].Pos))
	}
	return place
}

func (c *chunk) nearHint(g gap) bool {
	for _, it := range c.items[max(g.at-2*isa.HintGap, 0):min(g.at+2*isa.HintGap, len(c.items))] {
		if it.Op.Class() == isa.ClassHINT && max(it.cycle-g.cycle, g.cycle-it.cycle) < isa.HintGap {
			return true
		}
	}
	return false
}
