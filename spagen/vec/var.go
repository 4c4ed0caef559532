package vec

// Var is a variable of one trip of [For]: state that crosses the trips of an inner
// loop. What crosses the trips of For itself is a reduction: see [Reduce].
type Var[T Element] struct{ x *variable }

type variable struct {
	block *block
	value *node
}

// carry is a variable's values around an inner loop.
type carry struct{ before, atStart, atEnd, after *node }

// NewVar makes a variable with an initial value.
func NewVar[T Element](l *Loop, initial Expr[T]) *Var[T] {
	x := &variable{l.current, l.use(initial.node())}
	l.variables = append(l.variables, x)
	return &Var[T]{x}
}

// Get is the variable's value at this point.
func (v *Var[T]) Get() Expr[T] {
	if v == nil || v.x == nil || !v.x.block.loop.sees(v.x.block, "a Var") {
		return Expr[T]{}
	}
	return Expr[T]{v.x.value}
}

// Set gives the variable a new value.
func (v *Var[T]) Set(to Expr[T]) {
	if v == nil || v.x == nil {
		const mistake = "a Var is used before it is made: make it with NewVar"
		if to.node().block == nil {
			panic("vec: " + mistake) // there is no module to tell
		}
		to.n.block.loop.errorf(mistake)
		return
	}
	if l := v.x.block.loop; l.sees(v.x.block, "a Var") {
		if v.x.value = l.guard.choose(l.use(to.node()), v.x.value); l.guard != nil {
			v.x.value.arm = nil
		}
	}
}

// carry runs the body of an inner loop, and notes what it does to each variable.
func (l *Loop) carry(inner *block, body func()) {
	outer := l.variables
	for _, x := range outer {
		c := carry{before: x.value, atStart: &node{op: opGiven, kind: x.value.kind, block: inner}}
		x.value, inner.carried = c.atStart, append(inner.carried, c)
	}
	body()
	for i, x := range outer {
		c := &inner.carried[i]
		c.atEnd, c.after = x.value, &node{op: opGiven, kind: x.value.kind, block: l.outer}
		x.value = c.after
	}
	l.variables = outer
}
