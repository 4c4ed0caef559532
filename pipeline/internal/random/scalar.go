package random

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

// A scalar program is f(a, b, out, n, stride, x), written as a user of the typed builder
// would write it: scalars of every size, unaligned memory, nests and rare paths. Each piece is
// built beside a Go closure that does the same, so the two share nothing but the choices.
//
// Its promises are rash, and may be broken. The twin must then say so, or the result be right.

// generateScalar returns the scalar program that a seed stands for.
func generateScalar(seed int) Program { return rapid.Custom(drawScalar).Example(seed) }

var (
	scalarOutside = style{4, [...]int{compute: 3, load: 2, store: 3, moveBytes: 1, branch: 2, loop: 2, nest: 1, call: 1, choice: 1, effect: 1}}
	scalarArm     = style{5, [...]int{compute: 8, load: 3, store: 4, bump: 2, moveBytes: 1, branch: 1, leave: 1, call: 1, effect: 1}}
	scalarRareArm = style{3, [...]int{compute: 2, store: 1, call: 2, effect: 2}}
	scalarCases   = style{14, [...]int{compute: 12, load: 2, store: 3, bump: 1, effect: 0}}
	scalarBodies  = [...]style{
		{2, [...]int{compute: 3, load: 4, effect: 0}},
		{5, [...]int{compute: 3, load: 3, store: 3, effect: 0}},
		{3, [...]int{compute: 2, load: 3, leave: 2, effect: 0}},
		{2, [...]int{moveBytes: 1, effect: 0}},
		{2, [...]int{moveBytes: 1, effect: 0}},
		{8, [...]int{compute: 4, load: 3, store: 3, bump: 2, moveBytes: 2, branch: 1, leave: 1, effect: 0}},
		{6, [...]int{compute: 4, load: 3, store: 2, bump: 1, branch: 4, effect: 0}},
		{4, [...]int{compute: 2, load: 3, store: 1, choice: 3, effect: 0}},
		{5, [...]int{compute: 2, load: 2, store: 2, bump: 1, branch: 1, loop: 4, effect: 0}},
	}
)

// simpleBodies is how many of scalarBodies hold no loop.
const simpleBodies = len(scalarBodies) - 1

func drawScalar(t *rapid.T) Program {
	p := Program{scalar: true, values: make([]int, 3+even(t, 5)), kept: 1 + even(t, 3), tail: even(t, 8) == 0, modes: drawModes(t)}
	for i := range p.values {
		p.values[i] = even(t, 1<<24)
	}
	p.unpromised = even(t, 4) == 0
	if even(t, 3) == 0 {
		p.body = drawScalarBlock(t, scalarOutside, 0)
	}
	p.body = slices.Insert(p.body, even(t, len(p.body)+1), drawScalarStatement(t, pick(even(t, 2), loop, nest), 0))
	return p
}

func drawScalarBlock(t *rapid.T, s style, depth int) []statement {
	const deepest = 3
	kinds := s.kinds(depth < deepest)
	block := make([]statement, 1+even(t, s.length))
	for i := range block {
		block[i] = drawScalarStatement(t, kinds[even(t, len(kinds))], depth)
	}
	return block
}

func drawScalarStatement(t *rapid.T, kind statementKind, depth int) statement {
	s := drawStatement(t, compute, depth)
	switch s.kind = kind; kind {
	case branch:
		if s.n[0]%3 == 0 {
			s.n[1] |= 4 // a test of several bits
			s.body = drawScalarBlock(t, scalarRareArm, depth+1)
		} else if s.body = drawScalarBlock(t, scalarArm, depth+1); even(t, 2) == 0 {
			s.otherwise = drawScalarBlock(t, scalarArm, depth+2)
		}
	case choice:
		s.body, s.otherwise = drawScalarBlock(t, scalarCases, depth+2), drawScalarBlock(t, scalarArm, depth+2)[1:]
	case loop:
		s.body = drawScalarBlock(t, scalarBodies[even(t, len(scalarBodies))], depth+1)
	case nest:
		s.body = drawScalarBlock(t, scalarBodies[pick(even(t, 8), 0, 0, 0, 1, 2, 2, even(t, simpleBodies), even(t, simpleBodies))], depth+2)
		if even(t, 3) == 0 {
			s.otherwise = drawScalarBlock(t, scalarBodies[1], depth+1)
		}
	default:
	}
	return s
}

// A word is a number in the kernel and in Go.
type word struct {
	spagen.U32
	eval func() uint32
}

// A variable holds one, in the kernel and in Go.
type variable struct {
	*spagen.Var[spagen.U32]
	now *uint32
}

// flow is where Go goes on after a statement.
type flow int

const (
	onward flow = iota
	broke
	continued
	returned
)

type action func() flow

func nothing() flow { return onward }

// simply is an action that cannot leave.
func simply(do func()) action { return func() flow { do(); return onward } }

func inOrder(actions ...action) action {
	return func() flow {
		for _, a := range actions {
			if f := a(); f != onward {
				return f
			}
		}
		return onward
	}
}

// scalarWriter turns statements into a function of the builder, and into Go.
type scalarWriter struct {
	Program
	f      *spagen.Func
	callee *spagen.Func
	*goMachine

	bases         [buffers]spagen.Ptr[spagen.U8]
	count, stride word
	result        variable
	cursors       [buffers]cursor
	vector        *spagen.Var[spagen.U32x4]
	vectorNow     isa.Quad
	scalarScope
}

// scalarScope is what holds at a statement.
type scalarScope struct {
	readable, writable []variable
	loops              []*scalarLoop
	runs               int  // the most times that it runs
	ownRows            bool // it stores only to rows of out that belong to the outer trip
}

// write builds f, and returns the same in Go.
func (w *scalarWriter) write(m *spagen.Module) action {
	w.f, w.runs = m.Func("f"), 1
	for i, name := range [...]string{"a", "b", "out"} {
		if w.bases[i] = spagen.PtrParam[spagen.U8](w.f, name); !w.unpromised && (w.modes[i] != readOnly || w.values[i]%2 == 0) {
			w.bases[i] = w.bases[i].In(w.f.MemGroup(name))
		}
		if w.values[i]%3 == 0 {
			w.bases[i] = w.bases[i].Aligned()
		}
	}
	param := func(i int, name string) word {
		return word{spagen.Param[spagen.U32](w.f, name), func() uint32 { return w.args[buffers+i] }}
	}
	w.count, w.stride = param(0, "n"), param(1, "stride")
	x, start := param(2, "x"), []action{}
	if w.tail || contains(w.body, call) {
		w.callee = buildScalarCallee(m)
	}
	for _, n := range w.values {
		v, set := w.declare(w.binary(n, pick(n/32, x, w.count), w.constant(pick(n/64, 0, 1, noise(n)))))
		w.readable, start = append(w.readable, v), append(start, set)
	}
	w.writable, w.result = w.readable, w.readable[0]
	w.vector = spagen.NewVar(x.Splat())
	start = append(start, w.startCursors(), simply(func() { w.vectorNow = isa.Splat(x.eval()) }))
	return inOrder(append(start, w.block(w.body), w.finish())...)
}

// finish stores some of the state, and returns.
func (w *scalarWriter) finish() action {
	var kept []action
	for i, v := range w.readable {
		if i > 0 && i%w.kept == 0 {
			kept = append(kept, w.storeWord(w.fixed(buffers-1, -64+4*i), 2, w.get(v)))
		}
	}
	if contains(w.body, moveBytes) {
		kept = append(kept, w.storeVector(w.fixed(buffers-1, -96), true))
	}
	if !w.tail {
		return inOrder(append(kept, w.leaveWith(w.get(w.result)))...)
	}
	at, x := w.fixed(0, 8), w.get(w.result)
	w.f.TailCall(w.callee, spagen.Cast[spagen.U32](at.Ptr), x.U32)
	return inOrder(append(kept, simply(func() { w.value = w.exchange(at.eval(), x.eval()) }))...)
}

func (w *scalarWriter) leaveWith(x word) action {
	w.f.Return(x.U32)
	return func() flow { w.value = x.eval(); return returned }
}

// buildScalarCallee adds x to the word at p, and returns what was there.
func buildScalarCallee(m *spagen.Module) *spagen.Func {
	g := m.Func("g")
	p, x := spagen.PtrParam[spagen.U32](g, "p"), spagen.Param[spagen.U32](g, "x")
	old := p.Load(0)
	p.Store(0, old.Add(x))
	g.Return(old)
	return g
}

func (m *goMachine) exchange(at, x uint32) uint32 {
	old := m.load(at, 4)
	m.store(at, 4, old+x)
	return old
}

func (w *scalarWriter) declare(first word) (variable, action) {
	v := variable{spagen.NewVar(first.U32), new(uint32)}
	return v, simply(func() { *v.now = first.eval() })
}

func (w *scalarWriter) get(v variable) word { return word{v.Get(), func() uint32 { return *v.now }} }

func (w *scalarWriter) set(v variable, to word) action {
	v.Set(to.U32)
	return simply(func() { *v.now = to.eval() })
}

func (w *scalarWriter) block(block []statement) action {
	actions := make([]action, len(block))
	for i := range block {
		actions[i] = w.statement(&block[i])
	}
	return inOrder(actions...)
}

func (w *scalarWriter) statement(s *statement) action {
	n := s.n
	to := pick(n[0], w.writable...)
	switch s.kind {
	case load:
		return w.set(to, w.binary(n[1], w.get(to), w.loadWord(n[2])))
	case store:
		size := pick(n[1], 0, 1, 2, 2, 3)
		return w.storeWord(w.place(n[2], size, true), size, w.expression(n[3], 1))
	case bump:
		return w.advance(n)
	case moveBytes:
		return w.vectorStatement(n)
	case branch:
		return w.branch(s)
	case choice:
		return w.choice(s)
	case loop:
		return w.loop(n, !contains(s.body, loop), func() action { return w.block(s.body) })
	case nest:
		return w.nest(s)
	case leave:
		return w.exit(n)
	case call:
		at, x := w.place(n[1], 2, true), w.expression(n[2], 1)
		got := spagen.Result[spagen.U32](w.f.Call(w.callee, spagen.Cast[spagen.U32](at.Ptr), x.U32))
		return w.set(to, word{got, func() uint32 { return w.exchange(at.eval(), x.eval()) }})
	case effect:
		x := w.expression(n[1], 1)
		w.f.Wrch(writeTagMask, x.U32)
		return simply(func() { w.channel = append(w.channel, x.eval()) })
	default:
		return w.set(to, w.binary(n[1], w.get(pick(n[2], to, to, pick(n[2]/4, w.readable...))), w.expression(n[3], n[4]%3)))
	}
}
