package random

import (
	"fmt"

	"github.com/spagen/spu/isa"
)

func (w *writer) branch(s *statement) {
	n := s.n
	op := pick(n[0], isa.ANDI, isa.CGT, isa.FCGT, isa.CLGTH, isa.ANDHI)
	w.compute(op, pick[int32](n[1], 1, 2, 16), "u", w.operand(n[2]), w.operand(n[3]))
	c := condition{pick(n[4], isa.BRZ, isa.BRNZ, isa.BRZ, isa.BRNZ, isa.BRHZ, isa.BRHNZ), "u"}
	outer := w.scope
	w.conditional = true
	independent := n[5]%3 == 0 && !contains(s.body, loop)
	w.choose(c, independent, func() { w.block(s.body) }, func() { w.block(s.otherwise) })
	w.scope = outer
}

// rarely is a condition that seldom holds.
func (w *writer) rarely(n [8]int) condition {
	w.inst(isa.ANDI, pick[int32](n[0], 7, 15, 0x1c), "u", []string{w.operand(n[1])})
	if n[2]%2 == 0 {
		return condition{pick(n[3], isa.BRZ, isa.BRZ, isa.BRHZ), "u"}
	}
	w.inst(isa.CEQI, 4, "u", []string{"u"})
	return condition{pick(n[3], isa.BRNZ, isa.BRNZ, isa.BRHNZ), "u"}
}

func (w *writer) loop(s *statement) {
	n, outer := s.n, w.scope
	counter := fmt.Sprint("i", w.depth)
	options := loopOptions{innermost: !contains(s.body, loop), unroll: pick(n[0], 0, 0, 0, 0, 2, 3, 4)}
	least, most := w.trips(counter, options.innermost, n[1])
	if n[2]%2 == 0 {
		options.minTrip = least
	}
	if options.innermost {
		w.enterInnermost(s.modes)
	}
	w.depth, w.runs = w.depth+1, w.runs*most
	body := func() { w.block(s.body) }
	switch n[3] % 8 {
	case 0:
		w.countWhile(options, counter, body)
	case 1:
		w.countUp(options, counter, n[4], body)
	case 2, 3:
		pointer, step := pick(n[4], pointerNames()...), pick(n[5], 1, 1, 2, -1)
		if !w.mayTravel(pointer, 16*step) {
			step = 0
		}
		w.counted(options, counter, pointer, step, body)
	default:
		w.countDown(options, counter, n[4], body)
	}
	w.scope = outer
}

// trips sets a counter, and gives its bounds.
func (w *writer) trips(counter string, innermost bool, n int) (least, most int) {
	switch fixed := n / 4; {
	case n%4 == 0 && innermost:
		least = 1 + fixed%9
	case n%4 == 0:
		least = 1 + fixed%3
	case innermost:
		w.move(counter, "count")
		return w.minCount, MaxCount
	default:
		w.inst(isa.ANDI, 1, counter, []string{"count"})
		w.inst(isa.AI, 1, counter, []string{counter})
		return 1, 2
	}
	w.constant(counter, isa.Splat(uint32(least)))
	return least, least
}

func (w *writer) enterInnermost(m modes) {
	w.uses, w.conditional = m, false
	for b, use := range m {
		if use == ownGroup && w.depth == 0 && !w.sharesGroupsAcrossLoops() {
			w.group[b] = fmt.Sprint("own", w.groups)
			w.groups++
		}
	}
}

// countDown steps the counter by -1, -4 or -16, at the top or at the bottom.
func (w *writer) countDown(options loopOptions, counter string, n int, body func()) {
	shift := pick[int32](n, 0, 0, 0, 2, 4)
	if shift > 0 {
		w.inst(isa.SHLI, shift, counter, []string{counter})
	}
	step := func() { w.inst(isa.AI, -1<<shift, counter, []string{counter}) }
	first, second := body, step
	if n/5%2 == 0 {
		first, second = step, body
	}
	w.doWhile(options, func() condition {
		first()
		second()
		return condition{pick(n/10, isa.BRNZ, isa.BRNZ, isa.BRNZ, isa.BRNZ, isa.BRHNZ), counter}
	})
}

// countWhile makes one trip fewer, and so perhaps none.
func (w *writer) countWhile(options loopOptions, counter string, body func()) {
	options.minTrip = 0
	w.inst(isa.AI, -1, counter, []string{counter})
	w.while(options, func() condition { return condition{isa.BRNZ, counter} }, func() {
		body()
		w.inst(isa.AI, -1, counter, []string{counter})
	})
}

func (w *writer) countUp(options loopOptions, counter string, n int, body func()) {
	limit := fmt.Sprint("limit", w.groups)
	w.groups++
	w.declare(limit, 0)
	w.move(limit, counter)
	w.constant(counter, isa.Quad{})
	w.doWhile(options, func() condition {
		body()
		w.inst(isa.AI, 1, counter, []string{counter})
		op := pick(n, isa.CEQ, isa.CGT, isa.CLGT)
		w.inst(op, 0, "u", []string{limit, counter})
		return condition{pick(n, isa.BRZ, isa.BRNZ, isa.BRNZ), "u"}
	})
}
