package separation

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

const addressBits = 18

// facts are what follows from a test's verdict being zero.
type facts struct {
	*algebra
	bounds   []bound
	compares []compare
	// Each cell lists numbers that agree above the bits of a local address.
	cells map[*ir.Value][]poly
}

// A bound says that a number is unsigned, and fits so many bits.
type bound struct {
	poly
	bits int
}

// A compare says whether a is above b, as signed numbers or unsigned.
type compare struct {
	signed, holds bool
	a, b          poly
}

// learn takes in that word 0 of v fits so many bits.
func (f *facts) learn(v *ir.Value, bits int) {
	f.bounds = append(f.bounds, bound{f.of(v), bits})
	switch {
	case v.ID < f.firstOfTest:
	case v.Is(isa.OR):
		f.learn(v.Args[0], bits)
		f.learn(v.Args[1], bits)
	case v.Is(isa.ROTMI) && bits == 0:
		f.learn(v.Args[0], int(-v.Imm&63))
	case v.Is(isa.XOR) && bits <= addressBits:
		f.cells[v.Args[0]] = append(f.cells[v.Args[0]], f.of(v.Args[0]), f.of(v.Args[1]))
	case v.Is(isa.XORI) && v.Imm == -1 && bits == 0:
		f.learnCompare(v.Args[0], true)
	case bits == 0:
		f.learnCompare(v, false)
	}
}

func (f *facts) learnCompare(v *ir.Value, holds bool) {
	if v.Is(isa.CGT) || v.Is(isa.CLGT) {
		f.compares = append(f.compares, compare{v.Is(isa.CGT), holds, f.of(v.Args[0]), f.of(v.Args[1])})
	}
}

// width is the bits that p is known to fit.
func (f *facts) width(p poly) int {
	least := 32
	if n, ok := p.constant(); ok {
		least = bits.Len32(uint32(n))
	}
	for _, b := range f.bounds {
		if b.bits < least && maps.Equal(b.poly, p) {
			least = b.bits
		}
	}
	return least
}

// signedWidth is the bits that the size of p is known to fit, or just reach.
func (f *facts) signedWidth(p poly) int {
	if n, ok := p.constant(); ok {
		return bits.Len32(uint32(max(n, -n)))
	}
	if f.isHalfword(p) {
		return 15
	}
	return 32
}

func (f *facts) isHalfword(p poly) bool { return f.width(p.plus(constant(1<<15), 1)) <= 16 }

// leavesBy reports whether a loop is sure to be left in the trip of that number, or before.
func (f *facts) leavesBy(l *ir.Loop, last poly) bool {
	then := func(p poly) poly {
		first, step, ok := f.line(p, l)
		if !ok {
			return nil
		}
		return first.plus(last.times(step), 1)
	}
	isZero := func(p poly) bool { return p != nil && f.width(p) == 0 }
	return slices.ContainsFunc(l.Blocks, func(b *ir.Block) bool {
		if b.End.Kind != ir.Branch || l.Exit(b) == nil || !l.AlwaysRuns(b) {
			return false
		}
		cond := b.End.Args[0]
		ifSet := isa.Taken(b.End.Op, isa.Splat(^uint32(0))) == (b.Succs[0] == l.Exit(b))
		switch signed := cond.Is(isa.CGT) || cond.Is(isa.CGTI); {
		case cond.Ref != nil:
		case signed || cond.Is(isa.CLGT) || cond.Is(isa.CLGTI):
			x, y := then(f.operand(cond, 0)), then(f.operand(cond, 1))
			return x != nil && y != nil && slices.ContainsFunc(f.compares, func(c compare) bool {
				return c.signed == signed && c.holds == ifSet && maps.Equal(c.a, x) && maps.Equal(c.b, y)
			})
		case ifSet && (cond.Is(isa.CEQ) || cond.Is(isa.CEQI)):
			gap := then(f.operand(cond, 0).plus(f.operand(cond, 1), -1))
			return gap != nil && (isZero(gap) || isZero(poly{}.plus(gap, -1)))
		}
		left := then(f.of(cond))
		return !ifSet && left != nil && (isZero(left) || isZero(poly{}.plus(left, -1)))
	})
}
