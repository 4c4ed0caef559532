package check

import (
	"slices"

	"github.com/spagen/spu/isa"
)

// The invariant of a kernel describes a window of trips of the reference, from the
// oldest in flight on, and every cell in terms of that window.
//
// Each word is guessed from its samples. It may be the same in all, or grow by a
// fixed step, and is then a function of one variable that counts the passes. Failing
// that, a phi at the start of the window is a variable. A cell is first taken
// relative to the value that its tag names. By construction the first sample is an
// instance of the guess. One more pass, run from the guess, must end in the guess
// for the next pass. A word that does not is given up, and the pass is run again.
// What is left at the end holds by induction, and that last pass checks every pass.

// guess is a word at the sampled branch, in some pass and in the next.
type guess struct{ now, next word }

// hypothesis is one attempt at the inductive step.
type hypothesis struct {
	*loopRun // on the window, whose trip 0 is its oldest
	*samples
	sampled   *loopRun
	passes    word
	variables map[word]variableOf // by the tuple of their samples
	column    []word              // a word of each sample
}

// variableOf is a variable that stands for word i of the window's first phis.
type variableOf struct {
	word
	i int
}

// induce proves the passes from the first sample on, and gives their exits.
func (r *loopRun) induce(s *samples) ([]path, error) {
	wrongPhis, wrongCells := make([]bool, 4*len(r.carried)), make([]bool, 4*len(r.cells))
	for {
		h := &hypothesis{samples: s, sampled: r, passes: r.fresh(), variables: map[word]variableOf{}}
		h.column = make([]word, len(s.list))
		if !h.openWindow(wrongPhis) {
			continue
		}
		next := h.guessCells(wrongCells)
		if err := h.runPass(); err != nil {
			return nil, err
		}
		holds := true
		for i := range wrongCells {
			if want := wordAt(next, i); want.known() && want != wordAt(h.cells, i) {
				wrongCells[i], holds = true, false
			}
		}
		if holds {
			return h.exits, nil
		}
	}
}

// openWindow guesses the phis at the start of the window, and runs the reference
// from there. It reports whether the guesses hold a pass later, and marks the others.
func (h *hypothesis) openWindow(wrong []bool) (holds bool) {
	r := h.sampled
	phis, guesses := make([]quad, len(r.carried)), make([]guess, len(wrong))
	shares := make([]int, len(wrong))
	for i := range guesses {
		for n := range h.column {
			h.column[n] = wordAt(r.trips[h.list[n].trip-h.depth], i)
		}
		g, v := guess{}, variableOf{i: i}
		if wrong[i] {
			v.word = r.fresh()
		} else if g = r.progression(h.column, h.passes); !g.now.known() {
			v = h.variableFor(i)
		}
		if v.known() {
			g.now = v.word
		}
		phis[i/4][i%4], guesses[i], shares[i] = g.now, g, v.i
	}
	h.loopRun = r.loop.newRun(&machine{trace: r.newTrace(nil, r.when.era), pc: h.at}, phis)
	h.step = r.step
	h.extend(h.period + 1)
	holds = true
	for i, g := range guesses {
		if !g.next.known() {
			g.next = wordAt(h.trips[h.period], shares[i])
		}
		if g.next != wordAt(h.trips[h.period], i) {
			wrong[i], holds = true, false
		}
	}
	return holds
}

// variableFor is the variable of the first phi word whose samples are h.column.
func (h *hypothesis) variableFor(i int) variableOf {
	key := h.sampled.tupleOf(h.column)
	if _, seen := h.variables[key]; !seen {
		h.variables[key] = variableOf{h.sampled.fresh(), i}
	}
	return h.variables[key]
}

func (t *terms) tupleOf(words []word) word {
	all := zero
	for _, w := range words {
		all = t.pair(all, w)
	}
	return all
}

// progression is the guess for samples that have a fixed step, and else unknown.
func (t *terms) progression(column []word, passes word) guess {
	step := t.sub(column[1], column[0])
	for n := 2; n < len(column); n++ {
		if !same(t.sub(column[n], column[n-1]), step) {
			return guess{}
		}
	}
	now := t.add(column[0], t.times(passes, step))
	return guess{now, t.add(now, step)}
}

// guessCells sets the machine's state, and gives what it must be a pass later.
func (h *hypothesis) guessCells(wrong []bool) (next []quad) {
	first := &h.list[0]
	h.cells, next = make([]quad, len(first.cells)), make([]quad, len(first.cells))
	for cell := range first.cells {
		name, lead := h.nameOf(cell)
		for lane := range first.cells[cell] {
			var g guess
			if wrong[4*cell+lane] {
				continue
			}
			if name != none {
				g = h.guessNamed(cell, lane, name, lead)
			}
			if !g.now.known() {
				for n := range h.column {
					h.column[n] = h.list[n].cells[cell][lane]
				}
				g = h.guessColumn(h.column, false)
			}
			h.cells[cell][lane], next[cell][lane] = g.now, g.next
		}
	}
	return next
}

// nameOf is the value that a cell's tag names, by its index in a trip, or none.
func (h *hypothesis) nameOf(cell int) (name, lead int) {
	tags := h.list[0].tags
	if cell >= len(tags) || !tags[cell].set {
		return none, 0
	}
	name, inside := h.loop.index[tags[cell].origin]
	lead = h.lead(h.sampled, tags[cell])
	if !inside || lead > h.loop.hint.Stages {
		return none, 0
	}
	h.sampled.extend(h.list[len(h.list)-1].trip + lead + 1)
	h.extend(h.depth + lead + h.period + 1)
	return name, lead
}

func (h *hypothesis) guessNamed(cell, lane, name, lead int) guess {
	for n := range h.column {
		s := &h.list[n]
		h.column[n] = h.sub(s.cells[cell][lane], h.sampled.trips[s.trip+lead][name][lane])
	}
	gap, trip := h.progression(h.column, h.passes), h.depth+lead
	return guess{h.add(h.trips[trip][name][lane], gap.now), h.add(h.trips[trip+h.period][name][lane], gap.next)}
}

// guessColumn guesses a word from its samples alone. It looks into masks, and into the
// choice of a branch's target, which the compiler adds and no tag names.
func (h *hypothesis) guessColumn(column []word, inside bool) guess {
	if g := h.progression(column, h.passes); g.now.known() {
		return g
	}
	if v, ok := h.variables[h.tupleOf(column)]; ok {
		return guess{v.word, wordAt(h.trips[h.period], v.i)}
	}
	if inside {
		if g := h.guessTest(column); g.now.known() {
			return g
		}
	}
	now, count := *h.node(column[0].sum), 1
	switch {
	case now.kind == lanewise && now.op == isa.SELB && (h.isCode(now.args[0]) || h.isCode(now.args[1])):
		count = 3
	case now.kind == lookedUp:
		count = 2
	case now.kind != zeroMask:
		return guess{}
	}
	next, operands := now, make([]word, len(column))
	for i := range count {
		for n, w := range column {
			sampled, ok := h.nodeOf(w, now.kind)
			if operands[n] = sampled.args[i]; !ok || sampled.op != now.op {
				return guess{}
			}
		}
		g := h.guessColumn(operands, true)
		now.args[i], next.args[i] = g.now, g.next
	}
	return guess{h.atom(&now, count), h.atom(&next, count)}
}

// guessTest guesses a word whose samples are those of an exit test that is in flight.
func (h *hypothesis) guessTest(column []word) guess {
	exits, tests := h.loop.exits, h.sampled.tests
	for ahead := range len(tests) - h.list[len(h.list)-1].test {
		n := 0
		for n < len(column) && same(column[n], tests[h.list[n].test+ahead].value) {
			n++
		}
		if n == len(column) {
			now := h.sampledTest() + ahead
			h.extend(now/exits + h.period + 1)
			return guess{h.tests[now].value, h.tests[now+h.period*exits].value}
		}
	}
	return guess{}
}

// sampledTest is the test of the window that the sampled branch stands for.
func (h *hypothesis) sampledTest() int { return h.depth*h.loop.exits + h.list[0].test%h.loop.exits }

// runPass runs both programs from the sampled branch round to it again.
func (h *hypothesis) runPass() error {
	first := &h.list[0]
	h.next = h.sampledTest()
	end := h.nextTest().events
	for i := range end {
		h.happen(i)
	}
	for _, back := range first.pending {
		h.events[end-back].done = false
	}
	h.copyLoadHints(end)
	for range h.period * h.loop.exits {
		if err := h.stay(true); err != nil {
			return err
		}
		if err := h.toBranch(); err != nil {
			return err
		}
	}
	if h.pc != h.at || !slices.Equal(h.pending(), first.pending) {
		return h.fail(h.at, "the kernel does not repeat itself")
	}
	return nil
}

// copyLoadHints marks the loads that have run, as they stood at the last sample, so
// that a load from a fixed address is taken for that of the right trip.
func (h *hypothesis) copyLoadHints(end int) {
	h.extend(h.depth + h.loop.hint.Stages)
	sampled := h.sampled.events[h.sampled.nextTest().events-end:]
	for i := range min(len(h.events), len(sampled)) {
		if h.events[i].kind == load {
			h.events[i].done = sampled[i].done
		}
	}
}
