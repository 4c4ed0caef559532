package vec

import "github.com/spagen/spu/spagen"

// Loop is a loop to be vectorised, while its body runs.
type Loop struct {
	f              *spagen.Func
	outer, current *block
	arrays         []*array
	accesses       []*access // in the order written
	indexed        []*access // those of Gather and Scatter, which the list above lacks
	guard          *guard    // of the statements written now
	variables      []*variable
	reductions     []*reduction
	written        int  // accesses so far
	joining        bool // the values of several branches are being brought together
	reorder        bool
	failed         bool
}

// block is the body of the loop, or of a loop inside it.
type block struct {
	loop       *Loop
	site       spagen.Site
	count      spagen.I32
	last       int // the highest that its index can be
	statements []statement
	carried    []carry
	nodes      int // made in it: a measure of its size
	closed     bool
}

// statement is an *access, a *term, a *group or the *block of an inner loop.
type statement interface{ isStatement() }

func (*access) isStatement() {}
func (*term) isStatement()   {}
func (*group) isStatement()  {}
func (*block) isStatement()  {}

const (
	quadBytes       = 16
	localStoreBytes = 256 << 10
	maxUnrolled     = 32 // trips of an inner loop
)

// For adds the loop
//
//	for i := 0; i < n; i++ { body }
//
// to the function that n belongs to, with neighbouring trips in the lanes of vectors.
//
// The body runs once, while generating. It may compute with the builder's scalars,
// for [Scalar], but not use the builder's loads, stores, branches or variables.
func For(n spagen.I32, body func(l *Loop, i Index)) {
	l := &Loop{f: n.Func()}
	if body == nil {
		l.errorf("the body is nil")
		return
	}
	l.outer = l.newBlock(n)
	l.current = l.outer
	l.f.Pure("the body of vec.For cannot use the builder's loads, stores, branches, loops or variables: "+
		"use vec.Load, vec.Store, vec.Select, Loop.For and vec.Reduce, or move this out of the loop",
		func() { body(l, Index{block: l.outer, i: 1}) })
	l.outer.closed = true
	if l.failed {
		return
	}
	if s := l.schedule(); s != nil {
		s.emit()
	}
}

// For adds an inner loop of n trips. Its trips stay in order, each for several
// values of i at once, so it may carry a [Var] or a dependence through memory.
//
// If n is a constant of at most 32 the loop is unrolled, and body runs n times.
// A loop that is not unrolled can hold only loops that are.
func (l *Loop) For(n spagen.I32, body func(j Index)) {
	trips, constant := n.Constant()
	switch {
	case !l.sees(l.outer, "the Loop"):
	case body == nil:
		l.errorf("the body is nil")
	case constant && trips <= maxUnrolled:
		for j := range int(trips) {
			body(Index{block: l.outer, c: j})
		}
	case l.current != l.outer:
		l.errorf("an inner loop can hold only loops of at most %d trips, with a constant count", maxUnrolled)
	default:
		inner := l.newBlock(n)
		l.add(inner)
		l.current = inner
		l.carry(inner, func() { body(Index{block: inner, j: 1}) })
		l.current, inner.closed = l.outer, true
	}
}

// Reorder lets [Reduce] take floats in any order. That is several times faster,
// and a sum may then differ from the scalar loop's in its rounding.
func (l *Loop) Reorder() { l.reorder = l.sees(l.outer, "the Loop") }

func (l *Loop) newBlock(n spagen.I32) *block {
	const unknown = 1<<31 - 1
	b := &block{loop: l, site: l.here(), count: n, last: unknown}
	if trips, constant := n.Constant(); constant {
		b.last = int(trips) - 1
	}
	return b
}

func (b *block) isInner() bool { return b != nil && b != b.loop.outer }

// deeper is the inner one of two blocks, where nil stands for outside the loop.
func deeper(a, b *block) *block {
	if a != nil && b != nil {
		l := a.loop
		if l.outer.closed {
			l = b.loop
		}
		l.sees(a, "a value")
		l.sees(b, "a value")
	}
	if a == nil || b.isInner() {
		return b
	}
	return a
}

// sees checks that what was made in a block can be used now.
func (l *Loop) sees(b *block, what string) bool {
	switch {
	case b == nil, b.loop == l && !b.closed:
		return true
	case b.loop == l && !l.outer.closed:
		l.errorf("%s is used after the inner loop at %s, which made it: carry a value out in a vec.Var", what, b.site)
	default:
		l.errorf("%s is used outside the loop at %s, which made it", what, b.site)
	}
	return false
}

func (l *Loop) add(s statement) { l.current.statements = append(l.current.statements, s) }

func (l *Loop) here() spagen.Site { return l.f.Module().Here() }

func (l *Loop) errorf(format string, args ...any) {
	l.failed = true
	l.f.Module().Errorf(format, args...)
}

func (l *Loop) errorAt(site spagen.Site, format string, args ...any) {
	l.f.Module().At(site, func() { l.errorf(format, args...) })
}
