package rules

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/quad"
)

// Condition is what a rule needs besides its shape: to be true, or to be worth it.
type Condition uint8

const (
	_ Condition = iota // it needs nothing

	xWithinY     // y has every bit that x may have
	xApartFromY  // no bit may be in both
	highHalfOfX  // the high halves of x are zero
	yNotNegative // no word of y has its sign bit

	innerDies // an inner instruction has no other use
	zNotLate  // it dies, and z does not come from the loop's state
	xIsLast   // it dies, and x is ready after y and z
	xKeepsUp  // it dies, and m is ready at most a shuffle after x, as in a row of pushes
)

// IsTrue reports whether the rule holds for an x and a y with these facts.
func (c Condition) IsTrue(x, y bitfacts.Facts) bool {
	switch c {
	case xWithinY:
		return quad.Within(x.High, y.Low)
	case xApartFromY:
		return quad.Disjoint(x.High, y.High)
	case highHalfOfX:
		return quad.Within(x.High, isa.Splat(0xffff))
	case yNotNegative:
		return quad.Within(y.High, isa.Splat(0x7fffffff))
	default:
		return true
	}
}

// IsAboutCost reports whether c needs an inner instruction to die, and then wants
// its rule applied even if that saves no instruction.
func (c Condition) IsAboutCost() bool { return c >= innerDies }

// IsTimely takes the lateness of x, y, z and m.
func (c Condition) IsTimely(x, y, z, m int32) bool {
	switch c {
	case zNotLate:
		return z == 0
	case xIsLast:
		return x > max(y, z)
	case xKeepsUp:
		return m > 0 && x+int32(isa.Cell.Latency(isa.SHUFB)) >= m
	default:
		return true
	}
}
