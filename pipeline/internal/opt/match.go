package opt

import (
	"slices"

	"github.com/spagen/spu/isa"
)

// matcher binds the nodes of a pattern's left side to terms.
type matcher struct {
	*simplifier
	*pattern
	terms [maxNodes]term
}

// match reports whether the nodes from i on, and the rule's condition, fit.
func (m *matcher) match(i int8) bool {
	if int(i) == len(m.from) {
		return m.holds()
	}
	n, t := &m.from[i], m.terms[i]
	switch {
	case n.name != 0:
		return t == m.bound(n.name) && m.fits(n.name, t) && m.match(i+1)
	case n.op == isa.Invalid || n.constant:
		return t.isConst() && t.quad == m.evaluate(m.from, i) && m.match(n.end)
	case !m.isOpen(t.value):
		return false
	}
	f := formOf(t.value)
	return f.op == n.op && m.matchOperands(i, &f)
}

func (m *matcher) matchOperands(i int8, f *form) bool {
	at := m.from[i].args
	for j, t := range f.operands() {
		m.terms[at[j]] = t
	}
	if m.match(i + 1) {
		return true
	}
	if !commutes(f.op) {
		return false
	}
	m.terms[at[0]], m.terms[at[1]] = f.args[1], f.args[0]
	return m.match(i + 1)
}

// bound is the term at a name's first appearance, or zero if it has none.
func (m *matcher) bound(name byte) term {
	if name == 'I' {
		return term{quad: inOrder(0)}
	}
	for i := range m.from {
		if m.from[i].name == name {
			return m.terms[i]
		}
	}
	return term{}
}

// evaluate gives the value of a node that involves only constants.
func (m *matcher) evaluate(e expression, i int8) isa.Quad {
	switch n := &e[i]; {
	case n.name != 0:
		return m.bound(n.name).quad
	case n.op == isa.Invalid:
		return isa.Splat(n.number)
	default:
		var args [3]isa.Quad
		for j := range n.op.Reads() {
			args[j] = m.evaluate(e, n.args[j])
		}
		return eval(n.op, args[:len(n.op.Reads())]...)
	}
}

// holds reports whether the rule is true of the operands, and worth applying.
func (m *matcher) holds() bool {
	x, y, z := m.bound('x'), m.bound('y'), m.bound('z')
	return m.when.isTimely(m.lateness(x), m.lateness(y), m.lateness(z)) && m.when.isTrue(m.factsOf(x), m.factsOf(y)) && m.pays()
}

// pays reports whether the right side needs no more instructions than it lets die.
// A new constant in a register counts as one.
func (m *matcher) pays() bool {
	dying, needed := m.dying(0), 0
	if hoists := slices.ContainsFunc(m.from, node.isInvariant); dying == 1 && (hoists || m.when.isAboutCost()) ||
		hoists && m.isInvariant(m.bound('x')) {
		return false
	}
	for i := range m.to {
		if n := &m.to[i]; n.op != isa.Invalid && !n.constant && !m.to[i:n.end].isHoistable() {
			needed += 1 + m.newConstants(n)
		}
	}
	// Two instructions for two is no gain, and another rule might turn it back.
	return needed < dying || needed == dying && (needed == 1+m.newConstants(&m.to[0]) || m.when.isAboutCost())
}

func (n node) isInvariant() bool { return n.name == 'i' || n.name == 'j' }

// isHoistable reports whether e names nothing but invariants and constants.
func (e expression) isHoistable() bool {
	return !slices.ContainsFunc(e, func(n node) bool { return n.name >= 'a' && !n.isInvariant() })
}

// dying counts the instructions that go when node i does.
func (m *matcher) dying(i int8) int {
	n, count := &m.from[i], 1
	args := n.args[:len(n.op.Reads())]
	for _, j := range args {
		var reads int32
		for _, k := range args {
			if m.terms[k] == m.terms[j] {
				reads++
			}
		}
		if arg := &m.from[j]; arg.op != isa.Invalid && !arg.constant && m.diesWithUser(m.terms[j].value, reads) {
			count += m.dying(j)
		}
	}
	return count
}

func (m *matcher) newConstants(n *node) int {
	if len(n.op.Reads()) != 2 || !m.to[n.args[1]].constant {
		return 0
	}
	f := form{n.op, [3]term{{value: m.current}, {quad: m.evaluate(m.to, n.args[1])}}}
	if _, _, _, ok := f.immediate(); ok {
		return 0
	}
	return 1
}

// build makes node i of the right side.
func (m *matcher) build(i int8) term {
	switch n := &m.to[i]; {
	case n.name != 0:
		return m.bound(n.name)
	case n.op == isa.Invalid || n.constant:
		return term{quad: m.evaluate(m.to, i)}
	default:
		f := form{op: n.op}
		for j := range n.op.Reads() {
			f.args[j] = m.build(n.args[j])
		}
		return termOf(m.emit(f))
	}
}
