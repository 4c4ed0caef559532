package isa

import "math/bits"

func first(a, _, _ Bits, _ *FPSCR) Bits  { return a }
func second(_, b, _ Bits, _ *FPSCR) Bits { return b }
func iohl(_, b, c Bits, _ *FPSCR) Bits   { return c.or(b) }

func and(a, b, _ Bits, _ *FPSCR) Bits  { return a.and(b) }
func andc(a, b, _ Bits, _ *FPSCR) Bits { return a.and(b.not()) }
func nand(a, b, _ Bits, _ *FPSCR) Bits { return a.and(b).not() }
func or(a, b, _ Bits, _ *FPSCR) Bits   { return a.or(b) }
func orc(a, b, _ Bits, _ *FPSCR) Bits  { return a.or(b.not()) }
func nor(a, b, _ Bits, _ *FPSCR) Bits  { return a.or(b).not() }
func xor(a, b, _ Bits, _ *FPSCR) Bits  { return a.xor(b) }
func eqv(a, b, _ Bits, _ *FPSCR) Bits  { return a.xor(b).not() }
func selb(a, b, c Bits, _ *FPSCR) Bits { return a.xor(b).and(c).xor(a) }
func orx(a, _, _ Bits, _ *FPSCR) Bits  { return preferred(a.w0() | a.w1() | a.w2() | a.w3()) }

func (v Bits) plus(w Bits) Bits { return Bits{addPair(v.Hi, w.Hi), addPair(v.Lo, w.Lo)} }

// addPair adds two words to two words.
func addPair(x, y uint64) uint64 { return (x>>32+y>>32)<<32 | uint64(uint32(x+y)) }

func addWords(a, b, _ Bits, _ *FPSCR) Bits { return a.plus(b) }
func addx(a, b, c Bits, _ *FPSCR) Bits     { return a.plus(b).plus(c.and(words.splat(1))) }
func sfx(a, b, c Bits, _ *FPSCR) Bits      { return addx(a.not(), b, c, nil) }
func cg(a, b, _ Bits, _ *FPSCR) Bits       { return cgx(a, b, Bits{}, nil) }
func bg(a, b, _ Bits, _ *FPSCR) Bits       { return cgx(a.not(), b, words.splat(1), nil) }
func bgx(a, b, c Bits, _ *FPSCR) Bits      { return cgx(a.not(), b, c, nil) }

func cgx(a, b, c Bits, _ *FPSCR) Bits {
	carry := func(x, y, in uint32) uint32 { return uint32((uint64(x) + uint64(y) + uint64(in&1)) >> 32) }
	return join(carry(a.w0(), b.w0(), c.w0()), carry(a.w1(), b.w1(), c.w1()), carry(a.w2(), b.w2(), c.w2()), carry(a.w3(), b.w3(), c.w3()))
}

func addHalves(a, b, _ Bits, _ *FPSCR) Bits {
	return Bits{halves.add(a.Hi, b.Hi), halves.add(a.Lo, b.Lo)}
}
func sf(a, b, _ Bits, _ *FPSCR) Bits  { return Bits{words.sub(b.Hi, a.Hi), words.sub(b.Lo, a.Lo)} }
func sfh(a, b, _ Bits, _ *FPSCR) Bits { return Bits{halves.sub(b.Hi, a.Hi), halves.sub(b.Lo, a.Lo)} }

func ceq(a, b, _ Bits, _ *FPSCR) Bits {
	return Bits{words.fill(words.equal(a.Hi, b.Hi)), words.fill(words.equal(a.Lo, b.Lo))}
}

func ceqh(a, b, _ Bits, _ *FPSCR) Bits {
	return Bits{halves.fill(halves.equal(a.Hi, b.Hi)), halves.fill(halves.equal(a.Lo, b.Lo))}
}

func ceqb(a, b, _ Bits, _ *FPSCR) Bits {
	return Bits{octets.fill(octets.equal(a.Hi, b.Hi)), octets.fill(octets.equal(a.Lo, b.Lo))}
}

func clgt(a, b, _ Bits, _ *FPSCR) Bits {
	return Bits{words.fill(words.above(a.Hi, b.Hi)), words.fill(words.above(a.Lo, b.Lo))}
}

func clgth(a, b, _ Bits, _ *FPSCR) Bits {
	return Bits{halves.fill(halves.above(a.Hi, b.Hi)), halves.fill(halves.above(a.Lo, b.Lo))}
}

func clgtb(a, b, _ Bits, _ *FPSCR) Bits {
	return Bits{octets.fill(octets.above(a.Hi, b.Hi)), octets.fill(octets.above(a.Lo, b.Lo))}
}

// flip inverts each element's sign, which turns signed order into unsigned.
func (l lanes) flip(v Bits) Bits {
	s := l.signs()
	return Bits{v.Hi ^ s, v.Lo ^ s}
}

func cgt(a, b, c Bits, _ *FPSCR) Bits  { return clgt(words.flip(a), words.flip(b), c, nil) }
func cgth(a, b, c Bits, _ *FPSCR) Bits { return clgth(halves.flip(a), halves.flip(b), c, nil) }
func cgtb(a, b, c Bits, _ *FPSCR) Bits { return clgtb(octets.flip(a), octets.flip(b), c, nil) }

func mpy(a, b, _ Bits, _ *FPSCR) Bits {
	f := func(x, y uint32) uint32 { return uint32(int32(int16(x)) * int32(int16(y))) }
	return join(f(a.w0(), b.w0()), f(a.w1(), b.w1()), f(a.w2(), b.w2()), f(a.w3(), b.w3()))
}

func mpyu(a, b, _ Bits, _ *FPSCR) Bits {
	f := func(x, y uint32) uint32 { return x & 0xffff * (y & 0xffff) }
	return join(f(a.w0(), b.w0()), f(a.w1(), b.w1()), f(a.w2(), b.w2()), f(a.w3(), b.w3()))
}

// highs moves each word's high half into its low half, and leaves noise above.
func (v Bits) highs() Bits { return Bits{v.Hi >> 16, v.Lo >> 16} }

func mpya(a, b, c Bits, _ *FPSCR) Bits    { return mpy(a, b, c, nil).plus(c) }
func mpys(a, b, c Bits, _ *FPSCR) Bits    { return xshw(mpy(a, b, c, nil).highs(), b, c, nil) }
func mpyhh(a, b, c Bits, _ *FPSCR) Bits   { return mpy(a.highs(), b.highs(), c, nil) }
func mpyhhu(a, b, c Bits, _ *FPSCR) Bits  { return mpyu(a.highs(), b.highs(), c, nil) }
func mpyhha(a, b, c Bits, _ *FPSCR) Bits  { return mpyhh(a, b, c, nil).plus(c) }
func mpyhhau(a, b, c Bits, _ *FPSCR) Bits { return mpyhhu(a, b, c, nil).plus(c) }

func mpyh(a, b, c Bits, _ *FPSCR) Bits {
	return mpyu(a.highs(), b, c, nil).shl(16).and(words.splat(0xffff0000))
}

func clz(a, b, _ Bits, _ *FPSCR) Bits {
	return mapWords(a, b, func(x, _ uint32) uint32 { return uint32(bits.LeadingZeros32(x)) })
}

func cntb(a, _, _ Bits, _ *FPSCR) Bits {
	count := func(x uint64) uint64 {
		x -= x >> 1 & 0x5555555555555555
		x = x&0x3333333333333333 + x>>2&0x3333333333333333
		return (x + x>>4) & 0x0f0f0f0f0f0f0f0f
	}
	return Bits{count(a.Hi), count(a.Lo)}
}

func avgb(a, b, _ Bits, _ *FPSCR) Bits {
	mean := func(x, y uint64) uint64 { return (x | y) - (x^y)>>1&^octets.signs() }
	return Bits{mean(a.Hi, b.Hi), mean(a.Lo, b.Lo)}
}

func absdb(a, b, c Bits, _ *FPSCR) Bits {
	swap := a.xor(b).and(clgtb(b, a, c, nil))
	larger, smaller := a.xor(swap), b.xor(swap)
	return Bits{larger.Hi - smaller.Hi, larger.Lo - smaller.Lo}
}

func sumb(a, b, _ Bits, _ *FPSCR) Bits {
	sum := func(x uint64) uint64 {
		x = x&0x00ff00ff00ff00ff + x>>8&0x00ff00ff00ff00ff
		return (x + x>>16) & 0x0000ffff0000ffff
	}
	return Bits{sum(b.Hi)<<16 | sum(a.Hi), sum(b.Lo)<<16 | sum(a.Lo)}
}

// extend sign-extends the low half of each element.
func (l lanes) extend(x uint64) uint64 {
	low := l.lows() * (l / 2).ones()
	return x&low | l.fill(x<<(l/2))&^low
}

func xsbh(a, _, _ Bits, _ *FPSCR) Bits { return Bits{halves.extend(a.Hi), halves.extend(a.Lo)} }
func xshw(a, _, _ Bits, _ *FPSCR) Bits { return Bits{words.extend(a.Hi), words.extend(a.Lo)} }
func xswd(a, _, _ Bits, _ *FPSCR) Bits { return Bits{uint64(int32(a.Hi)), uint64(int32(a.Lo))} }
