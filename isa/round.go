package isa

import "math/bits"

// An unrounded is the number digits * 2^exponent, with a sign. It holds a
// product of doubles exactly, with 20 zero bits to spare at the bottom. A sum
// ORs whatever it shifts out into the lowest bit, which is enough to round
// correctly: terms that cancel are too close for any bit to be shifted out.
type unrounded struct {
	negative bool
	exponent int
	digits   Bits
}

// exactProduct multiplies two normal doubles.
func exactProduct(x, y uint64) unrounded {
	digits := func(v uint64) uint64 { return (v%doubleLeast | doubleLeast) << 10 }
	exponent := func(v uint64) int { return int(v>>52&0x7ff) - 1023 - 52 - 10 }
	hi, lo := bits.Mul64(digits(x), digits(y))
	return unrounded{(x^y)&doubleSign != 0, exponent(x) + exponent(y), Bits{hi, lo}}
}

// sticky shifts right, and sets the lowest bit if any one is lost.
func (v Bits) sticky(n int) Bits {
	count := uint32(min(n, 128))
	r := v.shr(count)
	if r.shl(count) != v {
		r.Lo |= 1
	}
	return r
}

func (p unrounded) plus(q unrounded) unrounded {
	if p.exponent < q.exponent {
		p, q = q, p
	}
	x, y := p.digits, q.digits.sticky(p.exponent-q.exponent)
	if p.negative == q.negative {
		lo, carry := bits.Add64(x.Lo, y.Lo, 0)
		p.digits = Bits{x.Hi + y.Hi + carry, lo}
		return p
	}
	if x.Hi < y.Hi || x.Hi == y.Hi && x.Lo < y.Lo {
		x, y, p.negative = y, x, q.negative
	}
	lo, borrow := bits.Sub64(x.Lo, y.Lo, 0)
	p.digits = Bits{x.Hi - y.Hi - borrow, lo}
	return p
}

// A format is one of IEEE's, by its width in bits.
type format int

const (
	binary32 format = 32
	binary64 format = 64
)

func (f format) layout() (fractionBits, bias int) {
	if f == binary32 {
		return 23, 127
	}
	return 52, 1023
}

// round encodes v, which is not zero, and raises the flags that this deserves.
func (u *doubleUnit) round(v unrounded, f format) uint64 {
	fractionBits, bias := f.layout()
	spare := bits.LeadingZeros64(v.digits.Hi)
	if spare == 64 {
		spare += bits.LeadingZeros64(v.digits.Lo)
	}
	exponent := v.exponent + 127 - spare + bias
	const guardBits = 2
	kept := v.digits.shl(uint32(spare)).sticky(127 - fractionBits - guardBits + max(1-exponent, 0)).Lo
	guard := kept % (1 << guardBits)
	// The leading one carries into the exponent, as does rounding up.
	r := uint64(min(max(exponent-1, 0), 2*bias))<<fractionBits + kept>>guardBits

	away := u.mode == upward && !v.negative || u.mode == downward && v.negative
	if guard != 0 {
		u.flags |= doubleInexact
		if exponent < 1 {
			u.flags |= doubleUnderflow
		}
		if away || u.mode == toNearest && guard+r&1 > 2 {
			r++
		}
	}
	if infinity := uint64(2*bias+1) << fractionBits; r >= infinity {
		u.flags |= doubleOverflow | doubleInexact
		if r = infinity; !away && u.mode != toNearest {
			r--
		}
	}
	if v.negative {
		r |= 1 << (f - 1)
	}
	return r
}
