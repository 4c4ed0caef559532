package random

import (
	"fmt"

	"github.com/spagen/spu/isa"
)

func (w *writer) branch(s *statement) {
	n := s.n
	op := pick(n[0], isa.ANDI, isa.CGT, isa.FCGT, isa.CLGTH, isa.ANDHI)
	w.compute(op, pick[int32](n[1], 1, 2, 16), "u", w.operand(n[2]), w.operand(n[3]))
	if n[6]%6 == 0 {
		w.compute(pick(n[7], isa.CEQI, isa.CGTI, isa.ORI), int32(n[1]%3), "u", pick(n[2], "count", "i0", "i1", w.value(n[3])))
	}
	c := condition{op: pick(n[4], isa.BRZ, isa.BRNZ, isa.BRZ, isa.BRNZ, isa.BRHZ, isa.BRHNZ), value: "u"}
	if c.odds = pick(n[5]/3, unsaid, unsaid, likely, unlikely); n[6]%6 == 1 {
		c = w.rarely(n)
	}
	outer := w.scope
	w.conditional = true
	independent := n[5]%3 == 0 && !hasLoop(s.body) && !w.unpromised
	w.choose(c, independent, func() { w.block(s.body) }, func() { w.block(s.otherwise) })
	w.scope = outer
}

// caseValues shares out values among arms: dense or sparse, and one or two to an arm.
func caseValues(n [8]int) (values [][]int, mask int32) {
	arms, spacing := 2+n[0]%7, pick(n[1], 1, 1, 1, 2, 9)
	for i := range arms {
		values = append(values, []int{n[2]%3 + spacing*i})
	}
	if n[3]%3 == 0 {
		values[0] = append(values[0], n[2]%3+spacing*arms)
	}
	return values, pick[int32](n[4], 3, 7, 7, 15, 63)
}

// armsOf cuts the body of a choice into so many arms, and adds the default.
func armsOf(s *statement, arms int) (blocks [][]statement) {
	for i := range arms {
		blocks = append(blocks, s.body[i*len(s.body)/arms:(i+1)*len(s.body)/arms])
	}
	return append(blocks, s.otherwise)
}

func (w *writer) choice(s *statement) {
	values, mask := caseValues(s.n)
	w.inst(isa.ANDI, mask, "u", []string{w.operand(s.n[5])})
	var arms []func()
	for _, block := range armsOf(s, len(values)) {
		arms = append(arms, func() { w.block(block) })
	}
	outer := w.scope
	w.conditional = true
	w.chooseAmong("u", values, arms)
	w.scope = outer
}

func (w *writer) exit(n [8]int) {
	how := pick(n[4], outOfLoop, outOfLoop, outOfLoop, toEnd, toCaller)
	switch {
	case w.depth == 0:
		how = max(how, toEnd)
	case w.mayRestart && n[5]%2 == 0:
		how = toNextTrip
	}
	w.leave(w.rarely(n), how)
}

// rarely is a condition that seldom holds.
func (w *writer) rarely(n [8]int) condition {
	w.inst(isa.ANDI, pick[int32](n[0], 7, 15, 0x1c), "u", []string{w.operand(n[1])})
	if n[2]%2 == 0 {
		return condition{op: pick(n[3], isa.BRZ, isa.BRZ, isa.BRHZ), value: "u", odds: pick(n[7], unsaid, unlikely)}
	}
	w.inst(isa.CEQI, 4, "u", []string{"u"})
	return condition{op: pick(n[3], isa.BRNZ, isa.BRNZ, isa.BRHNZ), value: "u", odds: pick(n[7], unsaid, unlikely, unlikely, likely)}
}

func (w *writer) loop(s *statement) {
	n, outer := s.n, w.scope
	counter := fmt.Sprint("i", w.depth)
	innermost := !hasLoop(s.body)
	options := loopOptions{
		independent: innermost && !w.unpromised, unroll: pick(n[0], 0, 0, 0, 0, 0, 0, 0, 0, 2, 3, 4), usualTrip: pick(n[0]/11, 0, 0, 0, 0, 1, 3, 100),
	}
	// Without its innermost loop, the loop around would make the promises of one.
	options.sideEntry = n[0]/77%8 == 0 && (!innermost || w.unpromised)
	least, most := w.trips(counter, innermost, n[1])
	if n[2]%2 == 0 {
		options.minTrip = least
	}
	if n[2]/2%3 == 0 {
		options.maxTrip = most
	}
	if options.usualTrip < options.minTrip || options.maxTrip > 0 && options.usualTrip > most {
		options.usualTrip = 0
	}
	if innermost {
		w.enterInnermost(s.modes)
	}
	w.depth, w.runs, w.mayRestart = w.depth+1, w.runs*most, false
	body := func() { w.block(s.body) }
	switch n[3] % 11 {
	case 0:
		w.countWhile(options, counter, n[4], body)
	case 1, 2, 3:
		w.compare(options, counter, n, body)
	case 4, 5:
		pointer, step := pick(n[4], pointerNames()...), pick(n[5], 1, 1, 2, -1)
		if !w.mayTravel(pointer, 16*step) {
			step = 0
		}
		w.walked = pointer
		w.counted(options, counter, pointer, step, body)
	default:
		w.countDown(options, counter, n[4], body)
	}
	w.scope = outer
}

// trips sets a counter, and gives its bounds.
func (w *writer) trips(counter string, innermost bool, n int) (least, most int) {
	switch fixed, isDeep := n/4, w.runs > MaxCount; {
	case n%4 == 1 && w.depth > 0 || isDeep:
		// It comes from the outer index, or from data.
		mask := pick[int32](n/4, 1, 3, 3, 7)
		if isDeep || !innermost {
			mask = 1
		}
		w.inst(isa.ANDI, mask, counter, []string{pick(n/16, fmt.Sprint("i", w.depth-1), w.value(n/32))})
		w.inst(isa.AI, 1, counter, []string{counter})
		return 1, int(mask) + 1
	case n%4 == 0 && innermost:
		least = 1 + fixed%9
	case n%4 == 0:
		least = 1 + fixed%3
	case innermost || n%4 == 1:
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
	w.uses, w.innermost, w.stored = m, true, new([buffers]bool)
	for b, use := range m {
		if use == ownGroup && w.depth == 0 && !w.sharesGroupsAcrossLoops() {
			w.group[b] = fmt.Sprint("own", w.names)
			w.names++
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
		return condition{op: pick(n/10, isa.BRNZ, isa.BRNZ, isa.BRNZ, isa.BRNZ, isa.BRHNZ), value: counter}
	})
}

// countWhile makes one trip fewer, and so perhaps none.
func (w *writer) countWhile(options loopOptions, counter string, n int, body func()) {
	options.minTrip = 0
	step := func() { w.inst(isa.AI, -1, counter, []string{counter}) }
	step()
	w.while(options, func() condition { return condition{op: isa.BRNZ, value: counter} }, func() {
		if w.mayRestart = n%2 == 0; w.mayRestart {
			step()
		}
		if body(); n%2 != 0 {
			step()
		}
	})
}

// compare steps a variable of its own towards a limit, by any of the usual tests.
func (w *writer) compare(options loopOptions, counter string, n [8]int, body func()) {
	op, step := pick(n[4], isa.CEQ, isa.CGT, isa.CLGT), pick[int32](n[5], 1, 1, 2, 3, 4, 16, -1, -2, -5, -16)
	k, limit, sign := w.newVariable(), w.newVariable(), min(max(step, -1), 1)
	start := pick(n[6], 0, 0, 1, -7, 5000)
	if op == isa.CLGT {
		start = pick(n[6], 1<<31-5, 1000, -1000)
	}
	if w.constant(k, isa.Splat(uint32(start))); n[6]%7 == 0 {
		w.move(k, "p0")
	}
	short, inclusive := int32(0), op != isa.CEQ && n[7]%2 == 0
	if op != isa.CEQ {
		// The limit may lie between two steps, or before the first.
		short, options.minTrip = int32(n[7]/2)%(sign*step)+pick[int32](n[7]/32, 0, 0, 3)*sign*step, 0
	}
	if inclusive {
		short++
	}
	w.inst(isa.MPYI, step, limit, []string{counter})
	w.inst(isa.A, 0, limit, []string{limit, k})
	w.inst(isa.AI, -sign*short, limit, []string{limit})
	test := func() condition {
		args := []string{limit, k}
		if inclusive == (step > 0) {
			args = []string{k, limit}
		}
		if w.inst(op, 0, "u", args); inclusive || op == isa.CEQ {
			return condition{op: isa.BRZ, value: "u"}
		}
		return condition{op: isa.BRNZ, value: "u"}
	}
	trip := func() {
		if start == 0 && n[6]%7 != 0 {
			w.move(counter, k)
		}
		body()
		w.inst(isa.AI, step, k, []string{k})
	}
	if n[2]%3 == 0 {
		w.while(options, test, trip)
	} else {
		w.doWhile(options, func() condition { trip(); return test() })
	}
	if n[0]%2 == 0 {
		w.move(w.value(n[1]), k)
	}
}

func (w *writer) newVariable() string {
	w.names++
	name := fmt.Sprint("k", w.names)
	w.declare(name, 0)
	return name
}
