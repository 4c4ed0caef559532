package isa

import "encoding/binary"

// shufflePool holds the 32 source bytes of a shufb, then its constants.
type shufflePool [64]byte

func shufb(a, b, c Bits, _ *FPSCR) Bits {
	if picksWords(c.Hi) && picksWords(c.Lo) {
		w := [8]uint32{a.w0(), a.w1(), a.w2(), a.w3(), b.w0(), b.w1(), b.w2(), b.w3()}
		return join(w[c.w0()>>2&7], w[c.w1()>>2&7], w[c.w2()>>2&7], w[c.w3()>>2&7])
	}
	pool := shufflePool{32: 0x00, 0x00, 0xff, 0x80}
	binary.BigEndian.PutUint64(pool[0:], a.Hi)
	binary.BigEndian.PutUint64(pool[8:], a.Lo)
	binary.BigEndian.PutUint64(pool[16:], b.Hi)
	binary.BigEndian.PutUint64(pool[24:], b.Lo)
	return Bits{pool.pick(c.Hi), pool.pick(c.Lo)}
}

// picksWords reports whether a control moves whole words, as most do.
func picksWords(control uint64) bool {
	return control == control&0x0000001c0000001c*0x01010101+0x0001020300010203
}

func (p *shufflePool) pick(control uint64) uint64 {
	const each = 0x0101010101010101
	constant := octets.fill(control)
	i := control&(31*each)&^constant | (32*each|control>>5&(3*each))&constant
	return uint64(p[i>>56&63])<<56 | uint64(p[i>>48&63])<<48 | uint64(p[i>>40&63])<<40 | uint64(p[i>>32&63])<<32 |
		uint64(p[i>>24&63])<<24 | uint64(p[i>>16&63])<<16 | uint64(p[i>>8&63])<<8 | uint64(p[i&63])
}

// spread fills each element with one of the low bits of mask, the highest leftmost.
func (l lanes) spread(mask uint32) (r Bits) {
	n := 64 / l
	for i := range n {
		r.Hi |= uint64(mask>>(n+i)&1) * l.ones() << (i * l)
		r.Lo |= uint64(mask>>i&1) * l.ones() << (i * l)
	}
	return r
}

func fsm(a, _, _ Bits, _ *FPSCR) Bits {
	m := a.Word()
	return join(-(m >> 3 & 1), -(m >> 2 & 1), -(m >> 1 & 1), -(m & 1))
}

func fsmh(a, _, _ Bits, _ *FPSCR) Bits  { return halves.spread(a.Word()) }
func fsmb(a, _, _ Bits, _ *FPSCR) Bits  { return octets.spread(a.Word()) }
func fsmbi(_, b, _ Bits, _ *FPSCR) Bits { return octets.spread(b.Word()) }

// gather collects each element's lowest bit. The multiplier moves those of a
// doubleword side by side into its top bits.
func (l lanes) gather(v Bits, multiplier uint64) Bits {
	n, lows := 64/l, l.lows()
	return Bits{Hi: (v.Hi&lows*multiplier>>(64-n)<<n | v.Lo&lows*multiplier>>(64-n)) << 32}
}

func gb(a, _, _ Bits, _ *FPSCR) Bits  { return words.gather(a, 1<<62|1<<31) }
func gbh(a, _, _ Bits, _ *FPSCR) Bits { return halves.gather(a, 1<<60|1<<45|1<<30|1<<15) }
func gbb(a, _, _ Bits, _ *FPSCR) Bits { return octets.gather(a, 0x0102040810204080) }

// insertion returns the shufb control that puts a scalar of size bytes, whose
// preferred slot holds the bytes numbered in slot, at an address.
func insertion(address, size uint32, slot uint64) Bits {
	keep := Bits{0x1011121314151617, 0x18191a1b1c1d1e1f}
	shift := (16 - size - address&(16-size)) * 8
	hole := Bits{Lo: 1<<(size*8) - 1}.shl(shift)
	return keep.and(hole.not()).or(Bits{Lo: slot}.shl(shift))
}

func cbx(a, b, _ Bits, _ *FPSCR) Bits { return insertion(a.Word()+b.Word(), 1, 0x03) }
func chx(a, b, _ Bits, _ *FPSCR) Bits { return insertion(a.Word()+b.Word(), 2, 0x0203) }
func cwx(a, b, _ Bits, _ *FPSCR) Bits { return insertion(a.Word()+b.Word(), 4, 0x00010203) }
func cdx(a, b, _ Bits, _ *FPSCR) Bits { return insertion(a.Word()+b.Word(), 8, 0x0001020304050607) }
