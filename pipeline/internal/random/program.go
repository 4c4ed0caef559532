// Package random makes programs that test the compiler, and runs them.
//
// A Program is a tree of statements that can be written out for either front end.
// Any such tree is sound: it ends, stays inside its buffers, reads nothing undefined
// and keeps the promises that it makes about memory. So a failing one is cut down
// just by dropping statements.
package random

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/spagen/spu/isa"
)

// Program is a function f(p0, p1, p2, results, count, stride).
type Program struct {
	values   []int // how each variable starts
	physical int   // every so many of them is a physical register; 0 for none
	kept     int   // every so many of them is stored at the end
	minCount int   // the least count that it is called with
	local    int   // where its local memory is
	modes    modes
	scalar   bool // it is of the second kind: see generateScalar
	// unpromised drops all promises, and lets the buffers overlap at some counts.
	unpromised bool
	untyped    bool // its parameters are all quadwords
	custom     bool // some of its calls are of h
	tail       bool // it ends by calling g
	body       []statement
}

type statementKind int

const (
	compute statementKind = iota
	moveBytes
	load
	store
	bump
	constant
	rotate
	sweep
	local
	branch
	loop
	leave
	call
	choice // among many ways, by one value
	wait   // for another processor
	nest   // only in a scalar program
	effect
)

// statement has the fields of every kind. Each takes those it needs, and reduces the
// numbers to their range.
type statement struct {
	kind            statementKind
	n               [8]int
	modes           modes
	body, otherwise []statement
}

// mode is how a loop, or the code outside the innermost loops, uses a buffer.
type mode int

const (
	grouped    mode = iota // any pointers, all in the buffer's group
	onePointer             // no group, and one pointer, with any steps and a ring of less than quadwords beside it
	readOnly               // no group
	oneStore               // no group, and a single instruction that may store anywhere
	ownGroup               // a group that no other loop has, where the language allows
	modeCount
)

const buffers = 3

type modes [buffers]mode

// Generate returns the program that a seed stands for.
func Generate(seed int) Program { return rapid.Custom(drawProgram).Example(seed) }

// even draws from [0, n), without rapid's liking for small numbers.
func even(t *rapid.T, n int) int {
	x := rapid.Uint64().Draw(t, "high")<<32 ^ rapid.Uint64().Draw(t, "low")
	return int((x + 1) * 0x9e3779b97f4a7c15 >> 33 % uint64(n))
}

func drawProgram(t *rapid.T) Program {
	most := [...]int{4, 4, 6, 6, 8, 8, 12, 12, 20, 40, 100, 198}[even(t, 12)]
	p := Program{
		values: make([]int, 3+even(t, most)), physical: max(0, even(t, 12)-8), kept: max(1, even(t, 6)-1),
		minCount: max(1, even(t, 12)-6), local: even(t, places), modes: drawModes(t),
		unpromised: even(t, 4) == 0, untyped: even(t, 4) == 0, tail: even(t, 10) == 0, custom: even(t, 2) == 0,
	}
	for i := range p.values {
		p.values[i] = even(t, 1<<16)
	}
	p.body = drawBlock(t, outside, 0)
	p.body = slices.Insert(p.body, even(t, len(p.body)+1), drawStatement(t, loop, 0))
	return p
}

func drawModes(t *rapid.T) (m modes) {
	for i := range m {
		m[i] = mode(even(t, int(modeCount)))
	}
	return m
}

// style is the shape of a block: its most statements, and the weight of each kind.
type style struct {
	length  int
	weights [effect + 1]int
}

var (
	outside = style{5, [...]int{compute: 6, moveBytes: 2, load: 3, store: 3, bump: 2, constant: 2, rotate: 1, sweep: 1, local: 2, branch: 3, loop: 3, leave: 1, call: 1, choice: 1, wait: 1, effect: 1}}
	arm     = style{4, [...]int{compute: 12, moveBytes: 2, load: 4, store: 5, bump: 2, constant: 2, rotate: 1, local: 1, branch: 2, loop: 1, leave: 1, call: 1, effect: 1}}
	cases   = style{16, [...]int{compute: 30, moveBytes: 2, load: 4, store: 4, bump: 2, constant: 2, leave: 1, call: 1, effect: 1}}
	bodies  = [...]style{
		{10, [...]int{compute: 8, moveBytes: 2, load: 4, store: 3, bump: 3, effect: 0}},
		{24, [...]int{compute: 16, moveBytes: 6, load: 8, store: 4, bump: 4, constant: 1, rotate: 2, effect: 0}},
		{40, [...]int{compute: 40, moveBytes: 10, load: 12, store: 6, bump: 5, constant: 2, rotate: 2, sweep: 1, local: 1, effect: 0}},
		{20, [...]int{compute: 1, moveBytes: 12, load: 5, store: 5, bump: 2, effect: 0}},
		{14, [...]int{compute: 10, moveBytes: 2, load: 5, store: 4, bump: 3, rotate: 1, leave: 3, effect: 0}},
		{14, [...]int{compute: 10, moveBytes: 2, load: 5, store: 4, bump: 3, constant: 1, rotate: 1, branch: 3, effect: 0}},
		{12, [...]int{compute: 10, moveBytes: 2, load: 5, store: 4, bump: 3, rotate: 2, sweep: 1, local: 2, branch: 1, leave: 1, call: 1, effect: 2}},
		{7, [...]int{compute: 6, load: 3, store: 3, bump: 3, constant: 1, rotate: 1, branch: 1, loop: 6, leave: 1, wait: 1, effect: 0}},
		{5, [...]int{compute: 2, load: 3, store: 2, bump: 2, constant: 2, loop: 4, effect: 0}},
		{8, [...]int{compute: 10, load: 5, store: 3, bump: 3, branch: 2, choice: 3, effect: 0}},
	}
)

const maxNesting = 4

// kinds lists each kind as often as its weight.
func (s style) kinds(mayNest bool) (kinds []statementKind) {
	for kind, weight := range s.weights {
		if k := statementKind(kind); mayNest || k != loop && k != branch && k != choice {
			kinds = append(kinds, slices.Repeat([]statementKind{k}, weight)...)
		}
	}
	return kinds
}

func drawBlock(t *rapid.T, s style, depth int) []statement {
	kinds := s.kinds(depth < maxNesting)
	block := make([]statement, even(t, s.length+1))
	for i := range block {
		block[i] = drawStatement(t, kinds[even(t, len(kinds))], depth)
	}
	return block
}

func drawStatement(t *rapid.T, kind statementKind, depth int) statement {
	s := statement{kind: kind}
	for i := range s.n {
		s.n[i] = even(t, 1<<24)
	}
	switch kind {
	case choice:
		s.body, s.otherwise = drawBlock(t, cases, depth+2), drawBlock(t, arm, depth+2)
	case branch:
		s.body, s.otherwise = drawBlock(t, arm, depth+1), drawBlock(t, arm, depth+2)
	case loop:
		s.modes, s.body = drawModes(t), drawBlock(t, bodies[even(t, len(bodies))], depth+1)
	default:
	}
	return s
}

func contains(block []statement, kind statementKind) bool {
	return slices.ContainsFunc(block, func(s statement) bool {
		return s.kind == kind || contains(s.body, kind) || contains(s.otherwise, kind)
	})
}

func hasLoop(block []statement) bool { return contains(block, loop) || contains(block, wait) }

func pick[T any](n int, choices ...T) T { return choices[n%len(choices)] }

// commonOps are those that the compiler knows most about.
var commonOps = [...]isa.Op{
	isa.A, isa.A, isa.AI, isa.SF, isa.SFI, isa.XOR, isa.XOR, isa.FA, isa.FM, isa.FMA, isa.FMA, isa.SHLI, isa.ROTI,
	isa.ROTMI, isa.ROTQBY, isa.ROTQBYI, isa.SELB, isa.SHUFB, isa.AND, isa.OR, isa.CEQ, isa.CGT, isa.MPYA, isa.ADDX,
}

// anyOp is a pure instruction that the Cell has.
func anyOp(n int) isa.Op {
	op := isa.Op(n % isa.NumOps)
	for !op.Pure() || !isa.Cell.Supports(op) {
		op = (op + 1) % isa.NumOps
	}
	return op
}

// immediate is an operand for op: often an edge or a whole number of bytes.
func immediate(op isa.Op, n int) int32 {
	if kind := op.ImmKind(); n%16 == 1 && kind.Reloc() != isa.RelocNONE && kind.Range().Contains(smallValue) {
		return symbolic
	}
	legal := op.ImmKind().WarnRange()
	if op.ImmKind() == isa.ImmI7 {
		legal = isa.Range{Min: -64, Max: 63}
	}
	if usual := pick[int32](n/2, 0, 1, -1, 4, -4, 8, -8, 12, 16, -16, 24, -24, 255, -256, legal.Min, legal.Max); n%2 == 0 && legal.Contains(int64(usual)) {
		return usual
	}
	return legal.Min + int32(n/2)%(legal.Max-legal.Min+1)
}

// noise is a number that n gives no clue to.
func noise(n int) uint32 {
	x := uint64(n+1) * 0x9e3779b97f4a7c15
	return uint32((x ^ x>>31) * 0xbf58476d1ce4e5b9 >> 32)
}

func noisyQuad(n int) isa.Quad {
	return isa.Quad{noise(4 * n), noise(4*n + 1), noise(4*n + 2), noise(4*n + 3)}
}

func byteMask(n int) isa.Quad {
	bits := pick(n, noise(n), noise(n), noise(n)&15*0x1111, 0xf000, 0x0fff)
	return isa.Eval(isa.FSMBI, int32(bits&0xffff), nil, nil)
}

// shuffleControl often keeps each byte in its place, or in its word.
func shuffleControl(n int) isa.Quad {
	control := noisyQuad(n).Bytes()
	for i, c := range control {
		at, word := byte(i), byte(noise(n+i/4))
		control[i] = pick(n, c&31, c, at|c&16, at|c&0x80, at&12|(at+byte(n/8))&3, word&28|at&3, at&3)
	}
	return isa.QuadFromBytes(control)
}

func anyConstant(n int) isa.Quad {
	rest := n / 8
	return pick(n, isa.Quad{}, isa.Splat(uint32(rest%9-4)), isa.Splat(noise(rest)), isa.Splat(noise(rest)>>14),
		byteMask(rest), shuffleControl(rest), noisyQuad(rest), isa.Eval(isa.CWD, int32(rest%16), make([]isa.Quad, 1), nil))
}
