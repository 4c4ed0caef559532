package isa

// Bits is a [Quad] as two doublewords, which Go passes in machine registers.
type Bits struct{ Hi, Lo uint64 }

// Bits returns q as two doublewords.
func (q Quad) Bits() Bits { return join(q[0], q[1], q[2], q[3]) }

// Quad returns v as four words.
func (v Bits) Quad() Quad { return Quad{v.w0(), v.w1(), v.w2(), v.w3()} }

// Word returns the preferred word.
func (v Bits) Word() uint32 { return v.w0() }

func (v Bits) w0() uint32 { return uint32(v.Hi >> 32) }
func (v Bits) w1() uint32 { return uint32(v.Hi) }
func (v Bits) w2() uint32 { return uint32(v.Lo >> 32) }
func (v Bits) w3() uint32 { return uint32(v.Lo) }

func join(w0, w1, w2, w3 uint32) Bits {
	return Bits{uint64(w0)<<32 | uint64(w1), uint64(w2)<<32 | uint64(w3)}
}

func preferred(w uint32) Bits { return Bits{Hi: uint64(w) << 32} }

func (v Bits) not() Bits       { return Bits{^v.Hi, ^v.Lo} }
func (v Bits) and(w Bits) Bits { return Bits{v.Hi & w.Hi, v.Lo & w.Lo} }
func (v Bits) or(w Bits) Bits  { return Bits{v.Hi | w.Hi, v.Lo | w.Lo} }
func (v Bits) xor(w Bits) Bits { return Bits{v.Hi ^ w.Hi, v.Lo ^ w.Lo} }

// shl and shr shift all 128 bits, by any count.
func (v Bits) shl(n uint32) Bits { return Bits{v.Hi<<n | v.Lo>>(64-n) | v.Lo<<(n-64), v.Lo << n} }
func (v Bits) shr(n uint32) Bits { return Bits{v.Hi >> n, v.Lo>>n | v.Hi<<(64-n) | v.Hi>>(n-64)} }

// lanes is the width in bits of an element. Its methods work on all the
// elements of a doubleword at once, and fold to a few instructions when inlined.
type lanes uint

const (
	octets lanes = 8
	halves lanes = 16
	words  lanes = 32
)

func (l lanes) ones() uint64  { return 1<<l - 1 }
func (l lanes) lows() uint64  { return ^uint64(0) / l.ones() }
func (l lanes) signs() uint64 { return l.lows() << (l - 1) }

func (l lanes) splat(x uint64) Bits {
	x = x & l.ones() * l.lows()
	return Bits{x, x}
}

// fill copies each element's sign over the element.
func (l lanes) fill(x uint64) uint64 { return x >> (l - 1) & l.lows() * l.ones() }

func (l lanes) add(x, y uint64) uint64 {
	s := l.signs()
	return (x&^s + y&^s) ^ (x^y)&s
}

func (l lanes) sub(x, y uint64) uint64 {
	s := l.signs()
	return ((x | s) - y&^s) ^ (x^^y)&s
}

// above sets the sign of each element where x > y, unsigned. Other bits are noise.
func (l lanes) above(x, y uint64) uint64 {
	s := l.signs()
	return x&^y | ^(x^y)&^((y|s)-x&^s)
}

// equal sets the sign of each element where x == y. Other bits are noise.
func (l lanes) equal(x, y uint64) uint64 {
	s := l.signs()
	return ^((x^y)&^s + ^s | (x ^ y))
}

// mapWords applies f to each word of a and b.
func mapWords(a, b Bits, f func(x, y uint32) uint32) Bits {
	return join(f(a.w0(), b.w0()), f(a.w1(), b.w1()), f(a.w2(), b.w2()), f(a.w3(), b.w3()))
}

// mapHalves applies f to each halfword of a and b.
func mapHalves(a, b Bits, f func(x, y uint16) uint16) (r Bits) {
	for i := uint(0); i < 64; i += 16 {
		r.Hi |= uint64(f(uint16(a.Hi>>i), uint16(b.Hi>>i))) << i
		r.Lo |= uint64(f(uint16(a.Lo>>i), uint16(b.Lo>>i))) << i
	}
	return r
}
