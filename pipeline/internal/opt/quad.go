package opt

import "github.com/spagen/spu/isa"

const allBits = ^uint32(0)

func ones() isa.Quad { return isa.Splat(allBits) }

func and(a, b isa.Quad) isa.Quad { return isa.Quad{a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]} }

func or(a, b isa.Quad) isa.Quad { return isa.Quad{a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]} }

func xor(a, b isa.Quad) isa.Quad { return isa.Quad{a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2], a[3] ^ b[3]} }

func not(a isa.Quad) isa.Quad { return xor(a, ones()) }

func disjoint(a, b isa.Quad) bool { return and(a, b) == isa.Quad{} }

// within reports whether b has every bit that a has.
func within(a, b isa.Quad) bool { return and(a, b) == a }

func isSplat(q isa.Quad) bool { return q == isa.Splat(q[0]) }

func eachWord(q isa.Quad, f func(uint32) uint32) isa.Quad {
	return isa.Quad{f(q[0]), f(q[1]), f(q[2]), f(q[3])}
}

func everyWord(q isa.Quad, ok func(uint32) bool) bool {
	return ok(q[0]) && ok(q[1]) && ok(q[2]) && ok(q[3])
}

// eval is an instruction without an immediate.
func eval(op isa.Op, args ...isa.Quad) isa.Quad { return isa.Eval(op, 0, args, nil) }
