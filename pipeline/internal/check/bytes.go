package check

import "github.com/spagen/spu/isa"

// Shuffles, masks and shifts with a constant control only move bytes about. To see
// where the bytes go, the instruction is run on operands whose bytes are numbered
// from 1 to 32. Any other byte of its result is a constant.

// moveBytes sets the words of the result that are bytes of the operands, and says
// which those are.
func (t *terms) moveBytes(o *operation, result *quad) (moved [4]bool) {
	control := &o.b
	if o.op == isa.SHUFB || o.op == isa.SELB {
		control = &o.c
	}
	for i, w := range control {
		moved[i] = w.isConstant() && movesBytes(o.op, w.k)
	}
	if moved == [4]bool{} {
		return moved
	}
	a := isa.Quad{0x01020304, 0x05060708, 0x090a0b0c, 0x0d0e0f10}
	b := isa.Quad{0x11121314, 0x15161718, 0x191a1b1c, 0x1d1e1f20}
	if control == &o.b {
		b = control.constants()
	}
	for i, route := range evaluate(o.op, a, b, control.constants()) {
		if moved[i] {
			result[i] = t.gather(o, route)
		}
	}
	return moved
}

// movesBytes reports whether a word of op's control keeps each byte in one piece.
func movesBytes(op isa.Op, control uint32) bool {
	switch op {
	case isa.SHUFB, isa.SHLQBY, isa.ROTQBY, isa.ROTQMBY, isa.SHLQBYBI, isa.ROTQBYBI, isa.ROTQMBYBI:
		return true
	case isa.SELB, isa.AND, isa.ANDC, isa.OR:
		return control == control&0x01010101*0xff
	case isa.SHL, isa.ROT, isa.ROTM, isa.SHLQBI, isa.ROTQBI, isa.ROTQMBI:
		return control%8 == 0
	case isa.SHLH, isa.ROTH, isa.ROTHM:
		return control&0x00070007 == 0
	default:
		return false
	}
}

// gather is the word whose bytes have the numbers in route.
func (t *terms) gather(o *operation, route uint32) word {
	n := node{kind: bytesOf}
	var fixed uint32
	for i := range n.args {
		number := route >> (24 - 8*i) & 0xff
		from, at := constant(number), uint32(3)
		if index := number - 1; index < 32 {
			from, at = [...]*quad{&o.a, &o.b}[index/16][index/4%4], index%4
		}
		if from.isConstant() {
			from, at = constant(from.k>>(24-8*at)&0xff), 3
		}
		n.args[i], n.imm, fixed = from, n.imm<<2|at, fixed<<8|from.k&0xff
	}
	if (*quad)(&n.args).isConstant() {
		return constant(fixed)
	}
	switch shift, ok := leftShift(&n); {
	case !ok:
		return t.atom(&n, len(n.args))
	case shift == 0:
		return n.args[0]
	default:
		return t.scale(t.short(n.args[0], o.isData), 1<<(8*shift))
	}
}

// leftShift reports whether n moves one word left, and by how many bytes.
func leftShift(n *node) (shift int, ok bool) {
	shift = int(n.imm >> 6)
	for i, from := range n.args {
		want, at := n.args[0], shift+i
		if at > 3 {
			want, at = zero, 3
		}
		if from != want || int(n.imm>>(6-2*i)&3) != at {
			return 0, false
		}
	}
	return shift, true
}
