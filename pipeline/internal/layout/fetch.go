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
		if runs[i] = c.words(); c.falls && !ends(c) {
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
		var busy []int // the items of the current run
		for i, left := 0, runs[c.index]; i < len(c.items) && left+left/growth > ahead; i, left = i+1, left-1 {
			if !c.items[i].Op.UsesPort() {
				continue
			}
			if len(busy) > 0 && c.restsPort(busy[len(busy)-1], i) {
				busy = busy[:0]
			}
			if busy = append(busy, i); len(busy) > isa.FetchWindow && (c.block.Loop != nil || c.staysBusy(i)) {
				i, busy = l.breakRun(c, busy)
			}
		}
	}
}

// restsPort reports whether a cycle surely passes between two items that use the
// port, with none between. A kernel's idle cycle does not, unless an operand is late.
func (c *chunk) restsPort(i, j int) bool {
	if !c.block.Kernel {
		return c.items[j].cycle > c.items[i].cycle+1
	}
	return j > i+2 || j == i+2 && c.items[i+1].Op.Pipe() == isa.Odd
}

// staysBusy reports whether the port is in use for a whole window from item i on.
// A shorter run is seldom where a line starts, so outside loops it costs less than
// the cure.
func (c *chunk) staysBusy(i int) bool {
	busy := 1
	for j := i + 1; j < len(c.items) && busy < isa.FetchWindow; j++ {
		if c.items[j].Op.UsesPort() {
			if c.restsPort(i, j) {
				break
			}
			i, busy = j, busy+1
		}
	}
	return busy == isa.FetchWindow
}

// breakRun puts an hbrp in the last idle slot of a run, or else before its last
// item. It returns that item's new index, and the run since the hbrp.
func (l *layout) breakRun(c *chunk, run []int) (int, []int) {
	last := run[len(run)-1]
	for k := len(run) - 1; k > 0; k-- {
		at := run[k]
		if c.items[at-1].cycle == c.items[at].cycle {
			at--
		}
		if g, ok := l.gapBefore(c, at); ok && g.idle && !c.nearHint(g) {
			c.insert(g, l.filler(isa.HBRP, c.items[last].Pos))
			for i := range run[k:] {
				run[i] = run[k+i] + 1
			}
			return last + 1, run[:len(run)-k]
		}
	}
	op := isa.HBRP
	if c.nearHint(gap{at: last, cycle: c.items[last].cycle - 1}) || c.items[last].Op.IsHint() {
		op = isa.LNOP
	}
	last = l.delay(c, last, op)
	return last, append(run[:0], last)
}

// The processor can hang if hangRun instructions run in sequence after a hinted
// branch lands, unless there is an hbrp early in each of two windows.
const (
	hangRun      = 48
	firstWindow  = 6
	secondWindow = 22
)

// guardLandings puts the two hbrp where there are idle slots, or anywhere if the
// function asks. A caller may have hinted the entry, and a callee its return. Padding
// can make a run long enough, so it reports whether it found one that is new.
func (l *layout) guardLandings() (changed bool) {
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
		if landing[i] && runs[i] >= hangRun && !c.guarded {
			c.guarded, changed = true, true
			first := l.prefetch(c, 0, firstWindow)
			l.prefetch(c, first+1, secondWindow)
		}
	}
	return changed
}

// prefetch puts an hbrp between two counts of words from c's top, and says where.
func (l *layout) prefetch(c *chunk, from, to int) int {
	var best site
	top, place := c, from
	for words := 0; words < to && !best.idle; c = l.chunks[min(c.index+1, len(l.chunks)-1)] {
		for i := 0; i < len(c.items) && words < to && !best.idle; i++ {
			if g, ok := l.gapBefore(c, i); ok && words >= from && !c.nearHint(g) && (g.idle || best.host == nil) {
				best, place = site{host: c, gap: g}, words
			}
			words += 1 + c.mayPad(i)
		}
	}
	switch always := l.Source.Settings.Fetch; {
	case best.idle || best.host != nil && always:
		best.host.insert(best.gap, l.filler(isa.HBRP, best.host.items[best.at].Pos))
	case always && from == 0: // a hint is too near to every gap
		top.insert(gap{}, l.filler(isa.LNOP, l.Source.Pos))
		top.insert(gap{}, l.filler(isa.HBRP, l.Source.Pos))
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
