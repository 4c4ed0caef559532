package modulo

import (
	"math/bits"
	"slices"

	"github.com/spagen/spu/isa"
)

// Exact searches all schedules within the Limit, depth first. It returns one, or
// nil; refuted says that it ran out of schedules before it ran out of steps.
//
// Every node has a window of times. A choice narrows the windows along the edges
// and past the rows that are taken, and fails as soon as one is empty. The next node
// is the one with the least room for the trouble it has caused (Boussemart and
// others, 2004), and the search restarts now and then to let that take effect.
func (p *Problem) Exact(steps int) (s Schedule, refuted bool, used int) {
	x := search{Problem: p, steps: steps, trouble: make([]int32, len(p.Nodes)), queued: make([]bool, len(p.Nodes))}
	for patience := 8; x.steps > 0; patience += patience / 4 {
		x.s, x.lo, x.hi = p.begin(), slices.Clone(p.early), slices.Clone(p.late)
		x.trail, x.failures = x.trail[:0], patience
		if x.settle() && x.descend() {
			return x.s, false, steps - x.steps
		}
		if !x.tired() {
			return nil, true, steps - x.steps
		}
	}
	return nil, false, steps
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
	for i := 0; i < len(x.work); i++ {
		n := x.work[i]
		x.queued[n] = false
		ok = ok && x.spread(n)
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
// idle rows as there are nodes. It knows only for kernels whose rows fit a word.
func (x *search) enoughRows() bool {
	if x.Interval > 64 {
		return true
	}
	var reach [2]uint64
	var waiting [2]int
	for n, t := range x.s {
		if t == unplaced {
			pipe, row := x.Nodes[n].Pipe, Row(x.lo[n], x.Interval)
			rows := uint64(1)<<min(x.hi[n]-x.lo[n]+1, x.Interval) - 1
			reach[pipe] |= rows<<row | rows>>(x.Interval-row)
			waiting[pipe]++
		}
	}
	for _, pipe := range [...]isa.Pipe{isa.Even, isa.Odd} {
		if bits.OnesCount64(reach[pipe]&x.table.idle[pipe][0]) < waiting[pipe] {
			return false
		}
	}
	return true
}
