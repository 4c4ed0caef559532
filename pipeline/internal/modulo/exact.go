package modulo

import (
	"math"
	"math/bits"
	"slices"
)

// Exact searches all schedules within the Limit, depth first. It returns one, or
// nil; refuted says that it ran out of schedules before it ran out of steps.
//
// Every node has a window of times. A choice narrows the windows along the edges
// and past the rows that are taken, and fails as soon as one is empty. The next node
// is the one with the least room for the trouble it has caused (Boussemart and
// others, 2004), and the search restarts now and then to let that take effect.
func (p *Problem) Exact(steps int) (s Schedule, refuted bool) {
	x := newSearch(p, steps)
	defer func() { p.Steps += steps - x.steps }()
	for patience := 8; x.steps > 0; patience += patience / 4 {
		if x.start(patience) && x.descend() {
			return x.s, false
		}
		if !x.tired() {
			return nil, true
		}
	}
	return nil, false
}

// Hopeless reports whether Exact would fail before its first choice.
func (p *Problem) Hopeless() bool {
	x := newSearch(p, 0)
	return !x.start(0) && !x.overdrawn()
}

func newSearch(p *Problem, steps int) *search {
	n := len(p.Nodes)
	store := make([]int32, 4*n)
	return &search{Problem: p, steps: steps, lo: store[:n], hi: store[n : 2*n], trouble: store[2*n : 3*n], work: store[3*n : 3*n], queued: make([]bool, n)}
}

func (x *search) start(patience int) bool {
	copy(x.lo, x.early)
	copy(x.hi, x.late)
	x.s, x.trail, x.failures = x.begin(), x.trail[:0], patience
	return x.settle()
}

type search struct {
	*Problem
	s        Schedule
	lo, hi   []int32
	trail    []savedWindow
	work     []int32 // nodes whose neighbours have yet to hear of their new window
	queued   []bool
	trouble  []int32
	steps    int
	failures int // left before a restart
}

type savedWindow struct{ node, lo, hi int32 }

func (x *search) tired() bool { return x.steps <= 0 || x.failures <= 0 }

// overdrawn cuts short the consequences of one choice. Along a chain of thousands of nodes,
// windows can shrink a cycle at a time, which takes quadratic time and memory.
func (x *search) overdrawn() bool { return x.steps < -(4096 + 16*len(x.s)) }

func (x *search) descend() bool {
	n := x.choose()
	if n == nobody {
		return true
	}
	for lo, hi := x.lo[n], x.hi[n]; !x.tired(); {
		time, ok := x.table.latest(n, lo, hi)
		if !ok {
			break
		}
		mark := len(x.trail)
		x.place(x.s, n, time)
		x.narrow(n, time, time)
		if x.settle() && x.descend() {
			return true
		}
		x.table.remove(n, time)
		x.s[n], hi = unplaced, time-1
		for _, w := range slices.Backward(x.trail[mark:]) {
			x.lo[w.node], x.hi[w.node] = w.lo, w.hi
		}
		x.trail = x.trail[:mark]
	}
	return false
}

func (x *search) choose() int32 {
	best, bestRoom, bestWeight := int32(nobody), int32(0), int32(0)
	for n, t := range x.s {
		if t != unplaced {
			continue
		}
		room, weight := min(x.hi[n]-x.lo[n], 1<<12), min(x.trouble[n], 1<<12)+2
		if d := room*bestWeight - bestRoom*weight; best == nobody || d < 0 || d == 0 && x.hi[n] >= x.hi[best] {
			best, bestRoom, bestWeight = int32(n), room, weight
		}
	}
	return best
}

// narrow cuts n's window down to what fits of [lo, hi], unless nothing does.
func (x *search) narrow(n, lo, hi int32) bool {
	x.steps--
	ok := lo <= hi
	if ok && x.s[n] == unplaced {
		if hi, ok = x.table.latest(n, lo, hi); ok {
			lo, _ = x.table.earliest(n, lo, hi)
		}
	}
	if !ok {
		x.trouble[n]++
		return false
	}
	if lo != x.lo[n] || hi != x.hi[n] {
		x.trail = append(x.trail, savedWindow{n, x.lo[n], x.hi[n]})
		x.lo[n], x.hi[n] = lo, hi
		if !x.queued[n] {
			x.queued[n], x.work = true, append(x.work, n)
		}
	}
	return true
}

// settle draws the consequences of a choice, and reports whether there is hope.
func (x *search) settle() bool {
	ok := true
	for n := range int32(len(x.s)) {
		if x.s[n] == unplaced && ok {
			ok = x.narrow(n, x.lo[n], x.hi[n])
		}
	}
	for i := 0; i < len(x.work); i++ { //nolint:intrange // the list grows
		n := x.work[i]
		x.queued[n] = false
		ok = ok && !x.overdrawn() && x.spread(n)
	}
	x.work = x.work[:0]
	if ok = ok && x.enoughRows(); !ok {
		x.failures--
	}
	return ok
}

func (x *search) spread(n int32) bool {
	for _, a := range x.succs[n] {
		if t := x.lo[n] + a.gap; t > x.lo[a.node] && !x.narrow(a.node, t, x.hi[a.node]) {
			x.Blame[a.edge]++
			x.trouble[n]++
			return false
		}
	}
	for _, a := range x.preds[n] {
		if t := x.hi[n] - a.gap; t < x.hi[a.node] && !x.narrow(a.node, x.lo[a.node], t) {
			x.Blame[a.edge]++
			x.trouble[n]++
			return false
		}
	}
	return true
}

// enoughRows reports whether the windows of each pipe's waiting nodes hold as many
// idle rows as there are nodes. In a kernel whose rows do not fit a word, it counts
// all that lie between the windows too.
func (x *search) enoughRows() bool {
	var reach [2]uint64
	var waiting [2]int32
	first, last := [2]int32{math.MaxInt32, math.MaxInt32}, [2]int32{math.MinInt32, math.MinInt32}
	for n, t := range x.s {
		if t != unplaced {
			continue
		}
		pipe, lo, hi := x.Nodes[n].Pipe, x.lo[n], x.hi[n]
		waiting[pipe], first[pipe], last[pipe] = waiting[pipe]+1, min(first[pipe], lo), max(last[pipe], hi)
		if hi-lo >= x.Interval-1 {
			reach[pipe] = math.MaxUint64
		} else if x.Interval <= 64 {
			row, rows := Row(lo, x.Interval), uint64(1)<<(hi-lo+1)-1
			reach[pipe] |= rows<<row | rows>>(x.Interval-row)
		}
	}
	for pipe, count := range waiting {
		if count > 0 && last[pipe]-first[pipe]+1 < count || x.Interval <= 64 && bits.OnesCount64(reach[pipe]&x.table.idle[pipe][0]) < int(count) {
			return false
		}
	}
	return true
}
