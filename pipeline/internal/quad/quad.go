// Package quad treats a quadword as a set of bits.
package quad

import (
	"math/bits"

	"github.com/spagen/spu/isa"
)

// AllBits is a word of ones.
const AllBits = ^uint32(0)

// Ones has every bit set.
func Ones() isa.Quad { return isa.Splat(AllBits) }

// And has the bits that both have.
func And(a, b isa.Quad) isa.Quad { return isa.Quad{a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]} }

// Or has the bits that either has.
func Or(a, b isa.Quad) isa.Quad { return isa.Quad{a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]} }

// Xor has the bits in which the two differ.
func Xor(a, b isa.Quad) isa.Quad { return isa.Quad{a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2], a[3] ^ b[3]} }

// Not has the bits that a lacks.
func Not(a isa.Quad) isa.Quad { return Xor(a, Ones()) }

// Disjoint reports whether no bit is in both.
func Disjoint(a, b isa.Quad) bool { return And(a, b) == isa.Quad{} }

// Within reports whether b has every bit that a has.
func Within(a, b isa.Quad) bool { return And(a, b) == a }

// IsSplat reports whether the four words are equal.
func IsSplat(q isa.Quad) bool { return q == isa.Splat(q[0]) }

// EachWord applies f to each word.
func EachWord(q isa.Quad, f func(uint32) uint32) isa.Quad {
	return isa.Quad{f(q[0]), f(q[1]), f(q[2]), f(q[3])}
}

// EveryWord reports whether ok holds of all four words.
func EveryWord(q isa.Quad, ok func(uint32) bool) bool {
	return ok(q[0]) && ok(q[1]) && ok(q[2]) && ok(q[3])
}

// Eval is an instruction without an immediate.
func Eval(op isa.Op, args ...isa.Quad) isa.Quad { return isa.Eval(op, 0, args, nil) }

// WordZero has the given bits in the preferred word, and none elsewhere.
func WordZero(bits uint32) isa.Quad { return isa.Quad{bits} }

// SmearDown sets every bit below the highest that is set.
func SmearDown(w uint32) uint32 { return uint32(uint64(1)<<bits.Len32(w) - 1) }

// InOrder is the bytes that count up from first, a multiple of 16.
func InOrder(first uint32) isa.Quad {
	return Or(isa.Quad{0x00010203, 0x04050607, 0x08090a0b, 0x0c0d0e0f}, isa.Splat(first*0x01010101))
}
