package opt

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/spagen/spu/isa"
)

// node is part of a rule's expression. Exactly one of op and name is set, or
// neither for the constant number.
type node struct {
	op       isa.Op
	constant bool // op is applied to constants: it was written in [...]
	name     byte
	number   uint32
	args     [3]int8 // indices of the operands
	end      int8    // index after the last node of its operands
}

// expression lists nodes in preorder.
type expression []node

const maxNodes = 16

// pattern is a rule ready for use.
type pattern struct {
	from, to expression
	when     condition
}

// patterns holds the rules by their outermost instruction. Most compilations
// meet few instructions, so each list is parsed when it is first wanted.
var patterns = sync.OnceValue(func() *[isa.NumOps]func() []pattern {
	var texts [isa.NumOps][]*rule
	for i := range rules {
		mnemonic, _, _ := strings.Cut(rules[i].from, " ")
		op, _ := isa.Lookup(mnemonic)
		texts[op] = append(texts[op], &rules[i])
	}
	var byOp [isa.NumOps]func() []pattern
	for op, list := range texts {
		if list != nil {
			byOp[op] = sync.OnceValue(func() (parsed []pattern) {
				for _, r := range list {
					parsed = append(parsed, r.parse())
				}
				return parsed
			})
		}
	}
	return &byOp
})

func patternsFor(op isa.Op) []pattern {
	if list := patterns()[op]; list != nil {
		return list()
	}
	return nil
}

func (r *rule) parse() pattern {
	from, _ := make(expression, 0, 8).parse(r.from)
	to, _ := make(expression, 0, 4).parse(r.to)
	return pattern{from, to, r.when}
}

// parse appends the first expression of text, and returns the text that is left.
// Each instruction knows its number of operands, so brackets are only for the eye.
func (e expression) parse(text string) (expression, string) {
	token, rest, _ := strings.Cut(text, " ")
	n := node{constant: token[0] == '['}
	token = strings.Trim(token, "()[]")
	switch op, isOp := isa.Lookup(token); {
	case token[0] <= '9':
		number, _ := strconv.ParseInt(token, 0, 64)
		n.number = uint32(number)
	case isOp && token != "A":
		n.op = op
	default:
		n.name = token[0]
	}
	at := len(e)
	e = append(e, n)
	for i := range n.op.Reads() {
		e[at].args[i] = int8(len(e))
		e, rest = e.parse(rest)
	}
	e[at].end = int8(len(e))
	return e, rest
}

// matcher binds the nodes of a pattern's left side to terms.
type matcher struct {
	*simplifier
	*pattern
	terms [maxNodes]term
}

// match reports whether the nodes from i on, and the rule's condition, fit.
func (m *matcher) match(i int8) bool {
	if int(i) == len(m.from) {
		return m.pays()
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

func (m *matcher) fits(name byte, t term) bool {
	switch name {
	case 'A', 'B':
		return t.isConst()
	case 'J', 'K':
		return t.isConst() && everyWord(t.quad, func(w uint32) bool { return w < 32 })
	case 'P', 'Q':
		return t.isConst() && everyWord(t.quad, func(w uint32) bool { return -w < 32 })
	case 'i', 'j':
		return m.isInvariant(t)
	case 'n':
		return within(m.factsOf(t).high, isa.Splat(15))
	case 'm':
		return m.factsOf(t).mask
	case 's':
		return m.factsOf(t).splat
	case 'u':
		return m.factsOf(t).mask && m.factsOf(t).splat
	case 'f':
		return !t.isConst() && formOf(t.value).op.Class() == isa.ClassFP6
	}
	return true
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

// pays reports whether the condition holds, and the right side needs no more
// instructions than it lets die. A new constant in a register counts as one.
func (m *matcher) pays() bool {
	dying := m.dying(0)
	if slices.ContainsFunc(m.from, node.isInvariant) && (dying == 1 || m.isInvariant(m.bound('x'))) {
		return false
	}
	needed := 0
	for i := range m.to {
		if n := &m.to[i]; n.op != isa.Invalid && !n.constant && !m.to[i:n.end].isHoistable() {
			needed += 1 + m.newConstants(n)
		}
	}
	// Two for one is no gain, and the next rule might turn it back.
	if needed > dying || needed == dying && needed > 1 && m.when != innerDies && m.newConstants(&m.to[0]) == 0 {
		return false
	}
	carried := slices.ContainsFunc(m.terms[1:len(m.from)], func(t term) bool { return m.factsOf(t).carried })
	return m.when.holds(m.factsOf(m.bound('x')), m.factsOf(m.bound('y')), dying > 1, carried)
}

func (n node) isInvariant() bool { return n.name == 'i' || n.name == 'j' }

// isHoistable reports whether e names nothing but invariants.
func (e expression) isHoistable() bool {
	return !slices.ContainsFunc(e, func(n node) bool { return n.name != 0 && !n.isInvariant() })
}

// dying counts the instructions that go when node i does.
func (m *matcher) dying(i int8) int {
	n, count := &m.from[i], 1
	for _, j := range n.args[:len(n.op.Reads())] {
		if arg := &m.from[j]; arg.op != isa.Invalid && !arg.constant && m.diesWithUser(m.terms[j].value) {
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
