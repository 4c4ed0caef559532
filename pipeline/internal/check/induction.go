package check

import "slices"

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

// induction is one attempt at the inductive step.
type induction struct {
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
		in := &induction{samples: s, sampled: r, passes: r.fresh(), variables: map[word]variableOf{}}
		in.column = make([]word, len(s.list))
		if !in.openWindow(wrongPhis) {
			continue
		}
		next := in.guessCells(wrongCells)
		if err := in.runPass(); err != nil {
			return nil, err
		}
		holds := true
		for i := range wrongCells {
			if want := wordAt(next, i); want.known() && want != wordAt(in.cells, i) {
				wrongCells[i], holds = true, false
			}
		}
		if holds {
			return in.exits, nil
		}
	}
}

// openWindow guesses the phis at the start of the window, and runs the reference
// from there. It reports whether the guesses hold a pass later, and marks the others.
func (in *induction) openWindow(wrong []bool) (holds bool) {
	r := in.sampled
	phis, guesses := make([]quad, len(r.carried)), make([]guess, len(wrong))
	shares := make([]int, len(wrong))
	for i := range guesses {
		for n := range in.column {
			in.column[n] = wordAt(r.trips[in.list[n].trip-in.depth], i)
		}
		g, v := guess{}, variableOf{i: i}
		if wrong[i] {
			v.word = r.fresh()
		} else if g = r.progression(in.column, in.passes); !g.now.known() {
			v = in.variableFor(i)
		}
		if v.known() {
			g.now = v.word
		}
		phis[i/4][i%4], guesses[i], shares[i] = g.now, g, v.i
	}
	in.loopRun = r.loop.newRun(&machine{trace: r.newTrace(nil, r.when.era), pc: in.at}, phis)
	in.step = r.step
	in.extend(in.period + 1)
	holds = true
	for i, g := range guesses {
		if !g.next.known() {
			g.next = wordAt(in.trips[in.period], shares[i])
		}
		if g.next != wordAt(in.trips[in.period], i) {
			wrong[i], holds = true, false
		}
	}
	return holds
}

// variableFor is the variable of the first phi word whose samples are in.column.
func (in *induction) variableFor(i int) variableOf {
	key := in.sampled.tupleOf(in.column)
	if _, seen := in.variables[key]; !seen {
		in.variables[key] = variableOf{in.sampled.fresh(), i}
	}
	return in.variables[key]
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
func (in *induction) guessCells(wrong []bool) (next []quad) {
	first := &in.list[0]
	in.cells, next = make([]quad, len(first.cells)), make([]quad, len(first.cells))
	for cell := range first.cells {
		name, lead := in.nameOf(cell)
		for lane := range first.cells[cell] {
			var g guess
			if wrong[4*cell+lane] {
				continue
			}
			if name != none {
				g = in.guessNamed(cell, lane, name, lead)
			}
			if !g.now.known() {
				for n := range in.column {
					in.column[n] = in.list[n].cells[cell][lane]
				}
				g = in.guessColumn()
			}
			in.cells[cell][lane], next[cell][lane] = g.now, g.next
		}
	}
	return next
}

// nameOf is the value that a cell's tag names, by its index in a trip, or none.
func (in *induction) nameOf(cell int) (name, lead int) {
	tags := in.list[0].tags
	if cell >= len(tags) || !tags[cell].set {
		return none, 0
	}
	name, inside := in.loop.index[tags[cell].origin]
	lead = in.lead(in.sampled, tags[cell])
	if !inside || lead > in.loop.hint.Stages {
		return none, 0
	}
	in.sampled.extend(in.list[len(in.list)-1].trip + lead + 1)
	in.extend(in.depth + lead + in.period + 1)
	return name, lead
}

func (in *induction) guessNamed(cell, lane, name, lead int) guess {
	for n := range in.column {
		s := &in.list[n]
		in.column[n] = in.sub(s.cells[cell][lane], in.sampled.trips[s.trip+lead][name][lane])
	}
	gap, trip := in.progression(in.column, in.passes), in.depth+lead
	return guess{in.add(in.trips[trip][name][lane], gap.now), in.add(in.trips[trip+in.period][name][lane], gap.next)}
}

// guessColumn guesses a word from its samples alone, which it overwrites.
func (in *induction) guessColumn() guess {
	if g := in.progression(in.column, in.passes); g.now.known() {
		return g
	}
	if v, ok := in.variables[in.tupleOf(in.column)]; ok {
		return guess{v.word, wordAt(in.trips[in.period], v.i)}
	}
	for n, w := range in.column {
		mask, ok := in.nodeOf(w, zeroMask)
		if !ok {
			return guess{}
		}
		in.column[n] = mask.args[0]
	}
	g := in.guessColumn()
	return guess{in.isZero(g.now), in.isZero(g.next)}
}

// runPass runs both programs from the sampled branch round to it again.
func (in *induction) runPass() error {
	first := &in.list[0]
	in.next = in.depth*in.loop.exits + first.test%in.loop.exits
	end := in.nextTest().events
	for i := range end {
		in.happen(i)
	}
	for _, back := range first.pending {
		in.events[end-back].done = false
	}
	in.copyLoadHints(end)
	for range in.period * in.loop.exits {
		if err := in.stay(true); err != nil {
			return err
		}
		if err := in.toBranch(); err != nil {
			return err
		}
	}
	if in.pc != in.at || !slices.Equal(in.pending(), first.pending) {
		return in.fail(in.at, "the kernel does not repeat itself")
	}
	return nil
}

// copyLoadHints marks the loads that have run, as they stood at the last sample, so
// that a load from a fixed address is taken for that of the right trip.
func (in *induction) copyLoadHints(end int) {
	in.extend(in.depth + in.loop.hint.Stages)
	sampled := in.sampled.events[in.sampled.nextTest().events-end:]
	for i := range min(len(in.events), len(sampled)) {
		if in.events[i].kind == load {
			in.events[i].done = sampled[i].done
		}
	}
}
