package random

import (
	"slices"

	"github.com/spagen/spu/spagen"
)

// A scalarLoop is a loop of the kernel, and the trip that Go is in.
type scalarLoop struct {
	*spagen.Loop
	trip        uint32
	most        int
	mayContinue bool
}

func (l *scalarLoop) index() word { return word{l.Index().Unsigned(), func() uint32 { return l.trip }} }

func (w *scalarWriter) choose(c truth, then, otherwise func() action) action {
	var yes, no action
	w.f.If(c.Cond, func() { yes = then() }).Else(func() { no = otherwise() })
	return func() flow {
		if c.eval() {
			return yes()
		}
		return no()
	}
}

func (w *scalarWriter) branch(s *statement) action {
	return w.choose(w.condition(s.n[1]), func() action { return w.block(s.body) }, func() action { return w.block(s.otherwise) })
}

// choice is a Switch, or a chain of tests on one value.
func (w *scalarWriter) choice(s *statement) action {
	values, mask := caseValues(s.n)
	x, blocks := w.small(w.expression(s.n[5], 1), uint32(mask), 0), armsOf(s, len(values))
	actions, arms := make([]action, len(blocks)), make([]func(), len(blocks))
	for i, block := range blocks {
		arms[i] = func() { actions[i] = w.block(block) }
	}
	var chain func(int)
	chain = func(i int) {
		if i == len(values) {
			arms[i]()
			return
		}
		is := x.Eq(w.f.U32(uint32(values[i][0])))
		for _, other := range values[i][1:] {
			is = is.Or(x.Eq(w.f.U32(uint32(other))))
		}
		w.f.If(is, arms[i]).Else(func() { chain(i + 1) })
	}
	if s.n[6]%2 == 0 {
		buildSwitch(w.f, x.U32, values, arms)
	} else {
		chain(0)
	}
	return func() flow {
		now := int(x.eval())
		if i := slices.IndexFunc(values, func(own []int) bool { return slices.Contains(own, now) }); i >= 0 {
			return actions[i]()
		}
		return actions[len(values)]()
	}
}

func (w *scalarWriter) exit(n [8]int) action {
	return w.choose(w.condition(n[1]), func() action {
		if len(w.loops) == 0 || n[2]%8 == 0 {
			return w.leaveWith(w.expression(n[3], 0))
		}
		l := w.loops[len(w.loops)-1]
		if n[2]%8 == 1 && l.mayContinue {
			l.Continue()
			return func() flow { return continued }
		}
		l.Break()
		return func() flow { return broke }
	}, func() action { return nothing })
}

// maxScalarCount is the greatest n that a scalar program is called with.
const maxScalarCount = 17

// trips picks a count, and gives its bounds.
func (w *scalarWriter) trips(n int) (count word, least, most int) {
	kind := n % 8
	switch {
	case w.runs > maxScalarCount:
		return w.small(w.expression(more(n, 0), 0), 1, 1), 1, 2
	case kind == 0:
		least = 1 + n/8%9
		return w.constant(uint32(least)), least, least
	case kind == 1 && len(w.loops) > 0:
		outer := w.loops[len(w.loops)-1]
		return outer.index(), 0, max(outer.most, 1)
	case kind < 6 && len(w.loops) > 0 || kind == 1:
		mask, least := pick(n/8, 1, 3, 3, 7, 7, 15), n/64%2
		return w.small(w.expression(more(n, 0), 1), uint32(mask), uint32(least)), least, mask + least
	}
	return w.count, 0, maxScalarCount
}

// guessesCounts reports whether the program promises counts that are only sometimes true.
func (p Program) guessesCounts() bool { return p.values[1]%8 == 0 }

// loop writes a counted loop, or one that tests a counter of its own at its top or its bottom.
func (w *scalarWriter) loop(n [8]int, innermost bool, body func() action) action {
	count, least, most := w.trips(n[1])
	form := pick(n[2], "for", "for", "for", "for", "while", "do")
	options := loopOptions{
		unroll: pick(n[3], 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 3), maxTrip: pick(n[4], 0, 0, most), minTrip: pick(n[5], 0, least),
		independent: !w.unpromised && pick(n[6], innermost, false, false, false, false, innermost, true, false),
	}
	if w.guessesCounts() && least < most {
		options.minTrip, options.maxTrip = pick(n[5], least, least+1, 0), pick(n[4], max(most/2, least+1), most)
	}
	if usual := pick(n[7], 0, 0, 0, 1, 2, 5, most); usual >= options.minTrip && usual <= most {
		options.usualTrip = usual
	}
	l, outer := &scalarLoop{most: most, mayContinue: form != "do"}, w.scalarScope
	var trip action
	inside := func(built *spagen.Loop) {
		l.Loop, w.loops, w.runs = built, append(slices.Clip(w.loops), l), w.runs*most
		options.state(built)
		trip = body()
	}
	switch form {
	case "for":
		w.f.Loop(count.Signed(), inside)
	case "while":
		left := spagen.NewVar(count.U32)
		w.f.While(func() spagen.Cond { return left.Get().NonZero() }, func(built *spagen.Loop) {
			left.Set(left.Get().Ai(-1))
			inside(built)
		})
	default:
		w.f.DoWhile(func(built *spagen.Loop) spagen.Cond {
			inside(built)
			return pick(n[0], unsaid, unsaid, unlikely, likely).on(built.Index().Ai(1).Lt(count.Signed()))
		})
	}
	w.scalarScope = outer
	run := func() flow {
		trips := count.eval()
		if form == "do" {
			trips = max(trips, 1)
		}
		end := onward
		for l.trip = 0; l.trip < trips; l.trip++ {
			if end = trip(); end == returned || end == broke {
				break
			}
		}
		started, spare := min(l.trip+1, trips), 0
		if form == "while" { // its last trip may only test
			started, spare = l.trip+1, 1
		}
		if int(started) < options.minTrip || options.maxTrip > 0 && int(started) > options.maxTrip+spare {
			w.brokeCount = true
		}
		if end == returned {
			return returned
		}
		return onward
	}
	if n[0]/4%4 != 0 || form != "for" {
		return run
	}
	// How far it came is what a search is for.
	return inOrder(run, w.set(pick(n[0]/16, w.writable...), l.index()))
}

// recurrence is a chain of multiplications, which holds a loop back as a filter's or a hash's does.
func (w *scalarWriter) recurrence(v variable, length int) action {
	x := w.get(v)
	for range length {
		x = w.binary(multiply, x, w.constant(0x9e37))
	}
	return w.set(v, x)
}

// nest writes an outer loop whose trips start afresh, run an inner loop, and leave a result in a
// slot of their own or in a sum. Now and then it only looks so: a variable carries over, the
// slots are among the inputs, or the inner loop may store anywhere.
func (w *scalarWriter) nest(s *statement) action {
	n := s.n
	var inner [8]int
	for i := range inner {
		inner[i] = more(n[0], i)
	}
	n[1] = pick(n[1], 7, 7, 7, n[1]/4) // mostly n trips
	return w.loop(n, false, func() action {
		shared, outer := w.writable, w.loops[len(w.loops)-1]
		var (
			own   []variable
			steps []action
		)
		w.ownRows = more(n[3], 0)%6 != 0
		for i := range 1 + n[4]%3 {
			v, set := w.declare(pick(more(n[5], i), w.constant(uint32(i)), w.loadWord(more(n[6], i)), w.loadWord(more(n[7], i))))
			own, steps = append(own, v), append(steps, set)
		}
		sum := shared[0]
		if w.readable, w.writable = slices.Concat(own, own, shared[1:2]), own; more(n[3], 1)%8 == 0 {
			w.writable = w.readable
		}
		steps = append(steps, w.loop(inner, true, func() action {
			return inOrder(w.recurrence(own[0], more(n[3], 6)%4), w.block(s.body))
		}), w.block(s.otherwise))
		result := w.binary(1, w.get(own[0]), w.get(own[len(own)-1]))
		if len(own) == 1 {
			result = w.get(own[0])
		}
		slot := w.fixed(pick(more(n[3], 2), 2, 2, 2, 2, 2, 0), pick(more(n[3], 3), -0x400, -0x400, 16))
		switch more(n[3], 4) % 4 {
		case 0:
			return inOrder(append(steps, w.set(sum, w.binary(more(n[3], 5), w.get(sum), result)))...)
		case 1:
			return inOrder(append(steps, w.storeWord(slot.walk(outer, 4), 2, result))...)
		}
		w.vector.Set(result.Splat())
		fill := simply(func() { x := result.eval(); w.vectorNow = [4]uint32{x, x, x, x} })
		return inOrder(append(steps, fill, w.storeVector(slot.walk(outer, 16), true))...)
	})
}
