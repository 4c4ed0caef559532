package check

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// test is a condition: whether a word is zero.
type test struct {
	value  word
	onZero bool // the branch is taken if it is
}

func (t *terms) testOf(op isa.Op, w word) test {
	half, onZero := isa.Taken(op, isa.Quad{1 << 16}) == isa.Taken(op, isa.Quad{}), isa.Taken(op, isa.Quad{})
	for n, ok := t.nodeOf(w, zeroMask); ok; n, ok = t.nodeOf(w, zeroMask) {
		w, half, onZero = n.args[0], false, !onZero
	}
	if half {
		w = t.scale(w, 1<<16)
	}
	return test{w, onZero}
}

// branch is an instruction that goes one of two ways: a conditional branch, or a bi to an
// address that a selb has chosen.
type branch struct {
	test
	taken, otherwise int // instructions, or toCaller
}

const toCaller = -1

func (b branch) way(taken bool) int {
	if taken {
		return b.taken
	}
	return b.otherwise
}

// branchHere reads the branch at m.pc.
func (m *machine) branchHere() (b branch, err error) {
	in, ok := &m.code[m.pc], false
	switch {
	case m.hints[m.pc].Ref.Symbol != "", in.Op.DisablesInterrupts(), in.Op.EnablesInterrupts():
	case in.Op == isa.BI:
		b, ok = m.choice(m.cells[in.RA][0])
	case in.Op.IsConditional():
		b, ok = branch{m.testOf(in.Op, m.cells[in.RT][0]), m.target(m.pc), m.pc + 1}, true
		if in.Op.ImmKind() == isa.NoImm {
			b.taken, ok = m.destination(m.cells[in.RA][0])
		}
	}
	if !ok {
		return b, m.fail(m.pc, "the source has a conditional branch here")
	}
	return b, nil
}

// choice reads an address that a mask picks from two.
func (c *checker) choice(address word) (b branch, ok bool) {
	n, ok := c.nodeOf(address, lanewise)
	if !ok || n.op != isa.SELB || !c.isMask(n.args[2], maskDepth) {
		return b, false
	}
	otherwise, first := c.destination(n.args[0])
	taken, second := c.destination(n.args[1])
	return branch{c.testOf(isa.BRNZ, n.args[2]), taken, otherwise}, first && second
}

// maskDepth bounds the logic that isMask looks through.
const maskDepth = 8

// isMask reports whether w is all ones or all zeros.
func (t *terms) isMask(w word, depth int) bool {
	if _, ok := t.nodeOf(w, zeroMask); ok || w == zero || w == constant(minusOne) {
		return true
	}
	n, ok := t.nodeOf(w, lanewise)
	if !ok || depth == 0 {
		return false
	}
	switch n.op {
	case isa.CGT, isa.CLGT, isa.FCEQ, isa.FCGT, isa.FCMEQ, isa.FCMGT:
		return true
	case isa.AND, isa.ANDC, isa.NAND, isa.OR, isa.ORC, isa.NOR, isa.XOR, isa.EQV, isa.SELB:
		return t.isMask(n.args[0], depth-1) && t.isMask(n.args[1], depth-1) && t.isMask(n.args[2], depth-1)
	default:
		return false
	}
}

// destination is the instruction at an address, or toCaller.
func (c *checker) destination(address word) (pc int, ok bool) {
	if address == c.entry[ir.LinkReg][0] {
		return toCaller, true
	}
	pc = int(address.k&isa.InstAddressMask) / 4
	return pc, c.isCode(address) && pc < len(c.code)
}

// isCode reports whether w is a constant away from the function's start.
func (t *terms) isCode(w word) bool {
	return w.sum > nothing && (w.sum == t.linkedAt.sum || w.sum == t.loadedAt.sum)
}

// isDestination reports whether a branch may lead to w.
func (t *terms) isDestination(w word) bool { return t.isCode(w) || same(w, t.returnsTo) }

// target is where the relative branch or hint at pc leads.
func (c *checker) target(pc int) int {
	return (4*pc + int(c.code[pc].Imm)) & isa.InstAddressMask / 4
}

// fork is the path on which the branch at m.pc goes to pc, while the reference takes the
// edge between two blocks.
func (m *machine) fork(pc int, from, to *ir.Block, get func(*ir.Value) *quad) path {
	edge := to.PredIndex(from)
	p := m.newPath(place{pc, to}, func(v *ir.Value) *quad {
		if v.Kind == ir.Phi && v.Block == to {
			v = v.Args[edge]
		}
		return get(v)
	})
	if p.era = m.eraAfter(from, to); p.era != m.when.era {
		p.quads[memoryQuad][0] = m.fresh()
	}
	if p.leaving = pc == toCaller; p.leaving {
		p.pc = m.pc
		p.quads[len(p.quads)-len(m.cells)+int(m.code[m.pc].RA)][0] = m.entry[ir.LinkReg][0]
	}
	return p
}

func (c *checker) countWays() []int {
	ways := make([]int, len(c.code)+1)
	for pc, in := range c.code {
		jumps := in.Op.IsBranch() && !in.Op.IsCall()
		if !jumps || in.Op.IsConditional() {
			ways[pc+1]++
		}
		if jumps && in.Op.ImmKind() == isa.ImmRel && c.hints[pc].Ref.Symbol == "" {
			ways[min(c.target(pc), len(c.code))]++
		}
	}
	return ways
}
