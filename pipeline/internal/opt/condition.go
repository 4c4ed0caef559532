package opt

import "github.com/spagen/spu/isa"

// A condition is what a rule needs besides its shape: to be true, or to be worth it.
type condition uint8

const (
	_ condition = iota // it needs nothing

	xWithinY     // y has every bit that x may have
	xApartFromY  // no bit may be in both
	highHalfOfX  // the high halves of x are zero
	yNotNegative // no word of y has its sign bit

	innerDies // an inner instruction has no other use
	zNotLate  // it dies, and z does not come from the loop's state
	xIsLast   // it dies, and x is ready after y and z
)

func (c condition) isTrue(x, y facts) bool {
	switch c {
	case xWithinY:
		return within(x.high, y.low)
	case xApartFromY:
		return disjoint(x.high, y.high)
	case highHalfOfX:
		return within(x.high, isa.Splat(0xffff))
	case yNotNegative:
		return within(y.high, isa.Splat(0x7fffffff))
	default:
		return true
	}
}

// isAboutCost reports whether c needs an inner instruction to die, and then wants
// its rule applied even if that saves no instruction.
func (c condition) isAboutCost() bool { return c >= innerDies }

// isTimely takes the lateness of x, y and z.
func (c condition) isTimely(x, y, z int32) bool {
	switch c {
	case zNotLate:
		return z == 0
	case xIsLast:
		return x > max(y, z)
	default:
		return true
	}
}

// fits reports whether t is of the class that a rule's name stands for.
func (s *simplifier) fits(name byte, t term) bool {
	switch name {
	case 'A', 'B':
		return t.isConst()
	case 'C':
		return t.isConst() && everyWord(t.quad, func(w uint32) bool { return w&^(w>>3)&0x10101010 == 0 })
	case 'J', 'K':
		return t.isConst() && everyWord(t.quad, func(w uint32) bool { return w < 32 })
	case 'P', 'Q':
		return t.isConst() && everyWord(t.quad, func(w uint32) bool { return -w < 32 })
	case 'i', 'j':
		return s.isInvariant(t)
	case 'n':
		return within(s.factsOf(t).high, isa.Splat(15))
	case 'w':
		return disjoint(s.factsOf(t).high, isa.Splat(3))
	case 'm':
		return s.factsOf(t).mask
	case 's':
		return s.factsOf(t).splat
	case 'u':
		return s.factsOf(t).mask && s.factsOf(t).splat
	case 'f':
		return !t.isConst() && formOf(t.value).op.Class() == isa.ClassFP6
	}
	return true
}
