package vec

import "slices"

// guard is the condition under which statements take effect: that of an arm of an If, within
// those of the arms around it. The nil guard always holds.
type guard struct {
	outer *guard
	holds Cond   // with all the outer ones
	other *guard // of an Else, the arm before it
}

// Branch is an If, which can still be given an Else.
type Branch struct {
	loop  *Loop
	cond  Cond
	then  *guard
	block *block
}

// If runs a part of the body only in the trips in which c holds. That part's stores,
// reductions and settings of a [Var] have no effect in the others, and no quadword is stored
// to for their sake. Its loads and arithmetic are done in every trip.
func (l *Loop) If(c Cond, then func()) Branch {
	if !l.sees(l.outer, "the Loop") {
		return Branch{}
	}
	c.n = l.use(orMistake(c.n, u8))
	return Branch{l, c, l.arm(c, nil, then), l.current}
}

// Else runs a part of the body in the trips that the If left out.
func (b Branch) Else(otherwise func()) {
	switch l := b.loop; {
	case l == nil, !l.sees(b.block, "an If"):
	case l.guard != b.then.outer:
		l.errorf("this Else is not in the same branch as its If")
	default:
		l.arm(b.cond.Not(), b.then, otherwise)
	}
}

func (l *Loop) arm(c Cond, other *guard, body func()) *guard {
	g := &guard{outer: l.guard, holds: c, other: other}
	if g.outer != nil {
		g.holds = c.And(g.outer.holds)
	}
	if body == nil {
		l.errorf("the body is nil")
		return g
	}
	l.guard = g
	body()
	l.guard = g.outer
	return g
}

// seesArm checks that a node is not used after the branch that made it, where it would seem
// to depend on the condition, and would not.
func (l *Loop) seesArm(n *node) {
	if !l.joining && !n.arm.encloses(l.guard) {
		l.errorf("a value is used outside the branch that made it: carry it out in a vec.Var")
	}
}

// choose is yes where the guard holds, and otherwise no.
func (g *guard) choose(yes, no *node) *node {
	if g == nil {
		return yes
	}
	return choose(g.holds, yes, no)
}

// mask is the guard in elements as wide as those of k, or nil.
func (g *guard) mask(k kind) *node {
	if g == nil {
		return nil
	}
	return g.holds.mask(k)
}

// or holds where either guard does. The two arms of one If make up what is around them.
func (g *guard) or(later *guard) *guard {
	switch {
	case g == nil, g.encloses(later):
		return g
	case later.other == g:
		return g.outer
	}
	return &guard{holds: g.holds.Or(later.holds)}
}

func (g *guard) encloses(inner *guard) bool {
	for inner != nil && inner != g {
		inner = inner.outer
	}
	return inner == g
}

// absorb makes one store of a guarded store and an earlier one to the same element, if nothing
// between can see that element. So an If and an Else that both store need no mask.
func (l *Loop) absorb(a *access) {
	for _, old := range slices.Backward(l.accesses) {
		switch {
		case old.array.isApartFrom(a.array):
			continue
		case old.array != a.array, old.block != a.block, old.i != a.i, old.j != a.j, old.c == a.c && !old.isStore:
			return
		case old.c != a.c:
			continue
		}
		l.joining = true
		a.value, a.guard = a.guard.choose(a.value, old.value), old.guard.or(a.guard)
		l.joining = false
		l.accesses = slices.DeleteFunc(l.accesses, func(x *access) bool { return x == old })
		a.block.statements = slices.DeleteFunc(a.block.statements, func(s statement) bool { return s == statement(old) })
		return
	}
}
