package isa

import "math/bits"

func shl(a, b, _ Bits, _ *FPSCR) Bits {
	f := func(x, n uint32) uint32 { return uint32(uint64(x) << (n & 63)) }
	return join(f(a.w0(), b.w0()), f(a.w1(), b.w1()), f(a.w2(), b.w2()), f(a.w3(), b.w3()))
}

func rot(a, b, _ Bits, _ *FPSCR) Bits {
	f := func(x, n uint32) uint32 { return bits.RotateLeft32(x, int(n)) }
	return join(f(a.w0(), b.w0()), f(a.w1(), b.w1()), f(a.w2(), b.w2()), f(a.w3(), b.w3()))
}

func rotm(a, b, _ Bits, _ *FPSCR) Bits {
	f := func(x, n uint32) uint32 { return uint32(uint64(x) >> (-n & 63)) }
	return join(f(a.w0(), b.w0()), f(a.w1(), b.w1()), f(a.w2(), b.w2()), f(a.w3(), b.w3()))
}

func rotma(a, b, _ Bits, _ *FPSCR) Bits {
	f := func(x, n uint32) uint32 { return uint32(int64(int32(x)) >> (-n & 63)) }
	return join(f(a.w0(), b.w0()), f(a.w1(), b.w1()), f(a.w2(), b.w2()), f(a.w3(), b.w3()))
}

func shlh(a, b, _ Bits, _ *FPSCR) Bits {
	return mapHalves(a, b, func(x, n uint16) uint16 { return x << (n & 31) })
}

func roth(a, b, _ Bits, _ *FPSCR) Bits {
	return mapHalves(a, b, func(x, n uint16) uint16 { return bits.RotateLeft16(x, int(n)) })
}

func rothm(a, b, _ Bits, _ *FPSCR) Bits {
	return mapHalves(a, b, func(x, n uint16) uint16 { return x >> (-n & 31) })
}

func rotmah(a, b, _ Bits, _ *FPSCR) Bits {
	return mapHalves(a, b, func(x, n uint16) uint16 { return uint16(int16(x) >> (-n & 31)) })
}

// rol rotates all 128 bits left by n mod 128.
func (v Bits) rol(n uint32) Bits {
	if n&64 != 0 {
		v.Hi, v.Lo = v.Lo, v.Hi
	}
	n &= 63
	return Bits{v.Hi<<n | v.Lo>>1>>(63-n), v.Lo<<n | v.Hi>>1>>(63-n)}
}

func shlqbi(a, b, _ Bits, _ *FPSCR) Bits    { return a.shl(b.Word() & 7) }
func shlqby(a, b, _ Bits, _ *FPSCR) Bits    { return a.shl(b.Word() & 31 * 8) }
func shlqbybi(a, b, _ Bits, _ *FPSCR) Bits  { return a.shl(b.Word() >> 3 & 31 * 8) }
func rotqbi(a, b, _ Bits, _ *FPSCR) Bits    { return a.rol(b.Word() & 7) }
func rotqby(a, b, _ Bits, _ *FPSCR) Bits    { return a.rol(b.Word() * 8) }
func rotqbybi(a, b, _ Bits, _ *FPSCR) Bits  { return a.rol(b.Word() &^ 7) }
func rotqmbi(a, b, _ Bits, _ *FPSCR) Bits   { return a.shr(-b.Word() & 7) }
func rotqmby(a, b, _ Bits, _ *FPSCR) Bits   { return a.shr(-b.Word() & 31 * 8) }
func rotqmbybi(a, b, _ Bits, _ *FPSCR) Bits { return a.shr(-(b.Word() >> 3) & 31 * 8) }
