package isa

// An FPSCR is the floating-point status and control register, as fscrrd reads
// it. Its flags are sticky.
type FPSCR Quad

// Write sets the register as fscrwr does: bits that it lacks stay zero.
func (s *FPSCR) Write(q Quad) {
	*s = FPSCR{q[0] & 0x0f07, q[1] & 0x3f07, q[2] & 0x3f07, q[3] & 0x0f07}
}

// The flags of a float, in the word of its lane.
const (
	singleDiffers   = 1 // the result may not be IEEE's
	singleUnderflow = 2
	singleOverflow  = 4
)

// divideByZero is lane 0's flag in word 3. Those of the other lanes follow.
const divideByZero = 0x800

// The flags of a double: in word 1 for the left one, word 2 for the right.
const (
	doubleDenormal  = 0x100
	doubleNaN       = 0x200
	doubleInvalid   = 0x400
	doubleInexact   = 0x800
	doubleUnderflow = 0x1000
	doubleOverflow  = 0x2000
)

type rounding uint32

const (
	toNearest rounding = iota
	toZero
	upward
	downward
)

func (s *FPSCR) raise(word int, flags uint32) {
	if s != nil {
		s[word] |= flags
	}
}

// A doubleUnit is the part of the FPSCR that serves one of the two doubles.
type doubleUnit struct {
	mode  rounding
	flags uint32
}

// mapDoubles applies f to the left doubles, then to the right.
func (s *FPSCR) mapDoubles(a, b, c Bits, f func(u doubleUnit, x, y, z uint64) (uint64, uint32)) Bits {
	var status FPSCR
	if s != nil {
		status = *s
	}
	hi, left := f(doubleUnit{rounding(status[0] >> 10 & 3), status[1]}, a.Hi, b.Hi, c.Hi)
	lo, right := f(doubleUnit{rounding(status[0] >> 8 & 3), status[2]}, a.Lo, b.Lo, c.Lo)
	s.raise(1, left)
	s.raise(2, right)
	return Bits{hi, lo}
}
