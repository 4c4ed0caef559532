package simplify

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/opt/rules"
	"github.com/spagen/spu/pipeline/internal/quad"
)

// matcher binds the nodes of a pattern's left side to terms.
type matcher struct {
	*simplifier
	*rules.Pattern
	terms [rules.MaxNodes]form.Term
}

// match reports whether the nodes from i on, and the rule's condition, fit.
func (m *matcher) match(i int8) bool {
	if int(i) == len(m.From) {
		return m.holds()
	}
	n, t := &m.From[i], m.terms[i]
	switch {
	case n.Name != 0:
		return t == m.bound(n.Name) && m.fits(n.Name, t) && m.match(i+1)
	case n.Op == isa.Invalid || n.Constant:
		return t.IsConst() && t.Quad == m.evaluate(m.From, i) && m.match(n.End)
	case !m.isOpen(t.Value):
		return false
	}
	f := form.Of(t.Value)
	return f.Op == n.Op && m.matchOperands(i, &f)
}

func (m *matcher) matchOperands(i int8, f *form.Form) bool {
	at := m.From[i].Args
	for j, t := range f.Operands() {
		m.terms[at[j]] = t
	}
	if m.match(i + 1) {
		return true
	}
	if !form.Commutes(f.Op) {
		return false
	}
	m.terms[at[0]], m.terms[at[1]] = f.Args[1], f.Args[0]
	return m.match(i + 1)
}

// bound is the term at a name's first appearance, or zero if it has none.
func (m *matcher) bound(name byte) form.Term {
	if name == 'I' {
		return form.Term{Quad: quad.InOrder(0)}
	}
	for i := range m.From {
		if m.From[i].Name == name {
			return m.terms[i]
		}
	}
	return form.Term{}
}

// evaluate gives the value of a node that involves only constants.
func (m *matcher) evaluate(e rules.Expression, i int8) isa.Quad {
	switch n := &e[i]; {
	case n.Name != 0:
		return m.bound(n.Name).Quad
	case n.Op == isa.Invalid:
		return isa.Splat(n.Number)
	default:
		var args [3]isa.Quad
		for j := range n.Op.Reads() {
			args[j] = m.evaluate(e, n.Args[j])
		}
		return quad.Eval(n.Op, args[:len(n.Op.Reads())]...)
	}
}

// holds reports whether the rule is true of the operands, and worth applying.
func (m *matcher) holds() bool {
	x, y, z := m.bound('x'), m.bound('y'), m.bound('z')
	return m.When.IsTimely(m.lateness(x), m.lateness(y), m.lateness(z), m.lateness(m.bound('m'))) && m.When.IsTrue(m.factsOf(x), m.factsOf(y)) && m.pays()
}

// pays reports whether the right side needs no more instructions than it lets die.
// A new constant in a register counts as one.
func (m *matcher) pays() bool {
	dying, needed := m.dying(0), 0
	if hoists := slices.ContainsFunc(m.From, rules.Node.IsInvariant); dying == 1 && (hoists || m.When.IsAboutCost()) ||
		hoists && m.isInvariant(m.bound('x')) {
		return false
	}
	for i := range m.To {
		if n := &m.To[i]; n.Op != isa.Invalid && !n.Constant && !m.To[i:n.End].IsHoistable() {
			needed += 1 + m.newConstants(n)
		}
	}
	// Two instructions for two is no gain, and another rule might turn it back.
	return needed < dying || needed == dying && (needed == 1+m.newConstants(&m.To[0]) || m.When.IsAboutCost())
}

// dying counts the instructions that go when node i does.
func (m *matcher) dying(i int8) int {
	n, count := &m.From[i], 1
	args := n.Args[:len(n.Op.Reads())]
	for _, j := range args {
		var reads int32
		for _, k := range args {
			if m.terms[k] == m.terms[j] {
				reads++
			}
		}
		if arg := &m.From[j]; arg.Op != isa.Invalid && !arg.Constant && m.diesWithUser(m.terms[j].Value, reads) {
			count += m.dying(j)
		}
	}
	return count
}

func (m *matcher) newConstants(n *rules.Node) int {
	if len(n.Op.Reads()) != 2 || !m.To[n.Args[1]].Constant {
		return 0
	}
	f := form.Form{Op: n.Op, Args: [3]form.Term{{Value: m.current}, {Quad: m.evaluate(m.To, n.Args[1])}}}
	if _, _, _, ok := f.Immediate(); ok {
		return 0
	}
	return 1
}

// build makes node i of the right side.
func (m *matcher) build(i int8) form.Term {
	switch n := &m.To[i]; {
	case n.Name != 0:
		return m.bound(n.Name)
	case n.Op == isa.Invalid || n.Constant:
		return form.Term{Quad: m.evaluate(m.To, i)}
	default:
		f := form.Form{Op: n.Op}
		for j := range n.Op.Reads() {
			f.Args[j] = m.build(n.Args[j])
		}
		return form.TermOf(m.emit(f))
	}
}

// fits reports whether t is of the class that a rule's name stands for.
func (s *simplifier) fits(name byte, t form.Term) bool {
	switch name {
	case 'A', 'B':
		return t.IsConst()
	case 'C':
		return t.IsConst() && quad.EveryWord(t.Quad, func(w uint32) bool { return w&^(w>>3)&0x10101010 == 0 })
	case 'J', 'K':
		return t.IsConst() && quad.EveryWord(t.Quad, func(w uint32) bool { return w < 32 })
	case 'P', 'Q':
		return t.IsConst() && quad.EveryWord(t.Quad, func(w uint32) bool { return -w < 32 })
	case 'i', 'j':
		return s.isInvariant(t)
	case 'n':
		return quad.Within(s.factsOf(t).High, isa.Splat(15))
	case 'w':
		return quad.Disjoint(s.factsOf(t).High, isa.Splat(3))
	case 'm':
		return s.factsOf(t).Mask
	case 's':
		return s.factsOf(t).Splat
	case 'u':
		return s.factsOf(t).Mask && s.factsOf(t).Splat
	case 'f':
		return !t.IsConst() && form.Of(t.Value).Op.Class() == isa.ClassFP6
	}
	return true
}
