package layout

import (
	"github.com/spagen/spu/isa"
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
		growth = 8 // hints and padding are still to come, and taken to add one word in so many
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
	if !c.block.Fixed() {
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
