package spagen

import (
	"cmp"
	"math"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Loop is a loop of the kernel. The Go function that is its body runs once, while
// generating. Its settings can be given anywhere in that body.
type Loop struct {
	f            *Func
	info         *ir.LoopInfo
	outer, inner *scope

	guard        *ir.Block // skips a counted loop; nil if there is none
	before       *ir.Block // the only way in
	header, exit *ir.Block
	next         *ir.Block // where Continue goes; nil until it is needed
	latch        *ir.Block // the only way round; nil until the body is done

	known   int // the count, if it is a constant
	walks   []*walk
	index   *walk
	hoisted map[*ir.Value]*ir.Value
}

// DefaultTrips is the trips that a loop is taken to make, unless [Loop.UsualTrip] or its code
// says otherwise.
const DefaultTrips = ir.DefaultTrips

// Loop runs body n times, or not at all if n is zero or less.
func (f *Func) Loop(n I32, body func(*Loop)) *Loop {
	count := f.enter().use(n.reg)
	l := f.newLoop()
	if count.Kind == ir.Const && int32(count.Quad[0]) > 0 {
		l.known, l.info.MaxTrip = int(count.Quad[0]), int(count.Quad[0])
	} else {
		l.info.MaxTrip = math.MaxInt32
		l.addGuard(count)
	}
	var left *walk
	l.run(func() {
		left = l.newWalk(count, -1, nil)
		l.runBody(body)
	}, func() { f.b.Branch(isa.BRNZ, left.next, l.header, l.exit) })
	return l
}

// DoWhile runs body, and again for as long as the condition that it returns holds.
func (f *Func) DoWhile(body func(*Loop) Cond) *Loop {
	if !f.enter().given("body", body != nil) {
		return f.Forever((*Loop).Break)
	}
	l := f.newLoop()
	var again Cond
	l.run(func() { again = body(l) }, func() {
		if l.next != nil {
			f.errorf("Continue would skip the condition of this DoWhile: use If")
		}
		f.branch(again, l.header, l.exit)
	})
	return l
}

// While runs body for as long as the condition holds, which it tests before each trip.
func (f *Func) While(condition func() Cond, body func(*Loop)) *Loop {
	return f.Forever(func(l *Loop) {
		if f.given("condition", condition != nil) {
			l.BreakIf(condition().Not())
		}
		l.runBody(body)
	})
}

// Forever runs body until it breaks or returns.
func (f *Func) Forever(body func(*Loop)) *Loop {
	l := f.enter().newLoop()
	l.run(func() { l.runBody(body) }, func() { f.b.Jump(l.header) })
	l.info.AddTestTrip()
	return l
}

func (f *Func) newLoop() *Loop {
	info := &ir.LoopInfo{Name: f.site.Name, Pos: f.b.Pos, Region: &ir.Region{Parent: f.b.Region, Loop: true}}
	l := &Loop{f: f, info: info, outer: f.scope, header: f.ir.NewBlock(), exit: f.ir.NewBlock()}
	l.header.Loop, l.hoisted = info, map[*ir.Value]*ir.Value{}
	return l
}

func (l *Loop) addGuard(count *ir.Value) {
	b, enter := l.f.b, l.f.ir.NewBlock()
	l.guard = b.Block()
	b.Branch(isa.BRZ, b.Inst(isa.CGTI, 0, count), l.exit, enter)
	l.guard.Likely = enter
	b.Start(enter)
}

// dropGuard takes the guard's branch out again, once the body has promised a trip.
func (l *Loop) dropGuard() {
	g := l.guard
	l.info.Guard, g.Succs, g.Likely = g.End.Args[0].ID, g.Succs[1:], nil
	g.End.Kind, g.End.Op, g.End.Args = ir.Jump, isa.Invalid, nil
	l.exit.Preds = slices.DeleteFunc(l.exit.Preds, func(b *ir.Block) bool { return b == g })
	l.guard = nil
}

// run builds the body, then moves the walks on and lets repeat close the loop.
func (l *Loop) run(body, repeat func()) {
	f, b := l.f, l.f.b
	l.before, b.Region = b.Block(), l.info.Region
	b.Start(l.header)
	f.nest("loop", func() {
		l.inner = f.scope
		body()
		b.Pos = l.info.Pos
		if l.next != nil {
			b.Start(l.next)
		}
		l.latch = b.Block()
		for _, w := range l.walks {
			w.advance(l)
		}
		b.Pos = l.info.Pos
		repeat()
	})
	if l.known > 0 && !l.leavesEarly() {
		l.info.MinTrip = max(l.info.MinTrip, l.known)
	}
	f.checkTrips(l.info)
	if l.guard != nil && l.info.MinTrip > 0 {
		l.dropGuard()
	}
	b.Region = l.info.Region.Parent
	b.Start(l.exit)
}

// leavesEarly reports whether some way through the body misses the latch: by a Break, a Return,
// a jump to a place outside, or an inner loop that never ends.
func (l *Loop) leavesEarly() bool {
	body := map[*ir.Block]bool{}
	for work := []*ir.Block{l.latch}; len(work) > 0; work = work[1:] {
		if b := work[0]; !body[b] {
			if body[b] = true; b != l.header {
				work = append(work, b.Preds...)
			}
		}
	}
	for b := range body {
		if b != l.latch && slices.ContainsFunc(b.Succs, func(to *ir.Block) bool { return !body[to] }) {
			return true
		}
	}
	return !body[l.header]
}

func (f *Func) checkTrips(info *ir.LoopInfo) {
	if err := info.CheckTrips(); err != nil {
		f.m.report(ir.Errorf(info.Pos, "%v", err))
	}
}

func (l *Loop) runBody(body func(*Loop)) {
	if l.f.given("body", body != nil) {
		body(l)
	}
}

// isMade reports a loop that is not there yet, in the function of a value.
func (l *Loop) isMade(near reg) bool {
	if l == nil || l.f == nil {
		enter(near).errorf("a Loop is used before it is made: use the one that its body is given")
		return false
	}
	return true
}

// inside starts an operation that only the loop's body can ask for.
func (l *Loop) inside(what string) bool {
	if l == nil { // with no module to report to
		panic("spagen: " + what + " is called on a nil Loop: use the one that its body is given")
	}
	if l.f.enter(); l.inner.closed {
		l.f.errorf("%s is used after its loop, which is at %s", what, l.info.Pos)
	}
	return !l.inner.closed
}

// Break leaves the loop.
func (l *Loop) Break() {
	if l.inside("Break") {
		l.f.b.Jump(l.exit)
	}
}

// BreakIf leaves the loop if c holds.
func (l *Loop) BreakIf(c Cond) {
	if l.inside("BreakIf") {
		l.f.jumpIf(c, l.exit)
	}
}

// Continue goes on to the next trip.
func (l *Loop) Continue() {
	if l.inside("Continue") {
		if l.next == nil {
			l.next = l.f.ir.NewBlock()
		}
		l.f.b.Jump(l.next)
	}
}

// MinTrip promises that the loop makes at least n trips, which saves the test for
// none and some of the code around a pipelined loop.
func (l *Loop) MinTrip(n int) {
	if l.inside("MinTrip") {
		l.info.MinTrip = max(l.info.MinTrip, l.f.within("trip count", n, 0, math.MaxInt32))
	}
}

// MaxTrip promises that the loop makes at most n trips, so that a short one can become
// straight-line code. A While or Forever may start one more, to find that it must leave.
func (l *Loop) MaxTrip(n int) {
	if l.inside("MaxTrip") {
		n = l.f.within("trip count", n, 1, math.MaxInt32)
		l.info.MaxTrip = min(n, cmp.Or(l.info.MaxTrip, n))
	}
}

// UsualTrip advises that the loop mostly makes about n trips. The compiler then makes a run
// of that length quick, in place of each trip of a long one. Any other count stays right.
func (l *Loop) UsualTrip(n int) {
	if l.inside("UsualTrip") {
		l.info.UsualTrip = l.f.within("trip count", n, 1, math.MaxInt32)
	}
}

// Unroll asks for n trips in one. The loop stays right for every count. Unroll(1)
// keeps the compiler from unrolling by itself.
func (l *Loop) Unroll(n int) {
	const most = 256
	if l.inside("Unroll") {
		l.info.Unroll = l.f.within("unroll factor", n, 1, most)
	}
}

// MaxCycles makes it an error if a trip takes more than n cycles in the steady
// state, so that a change which slows the loop fails go generate.
func (l *Loop) MaxCycles(n int) {
	if l.inside("MaxCycles") {
		l.info.MaxCycles = l.f.within("cycle limit", n, 1, math.MaxInt32)
	}
}

// SetName names the loop in listings and reports.
func (l *Loop) SetName(name string) {
	if l.inside("SetName") {
		l.f.m.checkName("loop", name, ".$")
		l.info.Name, l.header.Label = name, name
	}
}

// Independent promises that, over all the trips of one run of the loop, accesses
// that share no memory group never touch the same quadword. Accesses through one
// pointer keep their order all the same.
func (l *Loop) Independent() {
	if l.inside("Independent") {
		l.info.Region.Independent, l.f.independent = true, l.f.b.Pos
	}
}
