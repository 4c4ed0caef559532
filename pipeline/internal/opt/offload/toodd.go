package offload

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bitfacts"
	"github.com/spagen/spu/pipeline/internal/bytemap"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// elementShift is a shift or rotation of words or halfwords by a constant, as a
// rotation of the whole quadword left by some bits and then a shuffle.
//
// After the rotation each byte is the low bits of one byte and the high bits of the
// next. Only the byte that straddles the end of an element gets the wrong pair.
type elementShift struct {
	op          isa.Op // shl, rot or rotm, for either size of element
	size        int    // bytes of an element
	bytes, bits int    // left, in all; bytes is negative for a shift right
}

func elementShiftOf(v *ir.Value) (s elementShift, ok bool) {
	left := int(v.Imm)
	switch v.Op {
	case isa.SHLI, isa.ROTI, isa.ROTMI:
		s.op, s.size = form.Of(v).Op, 4
	case isa.SHLHI:
		s.op, s.size = isa.SHL, 2
	case isa.ROTHI:
		s.op, s.size = isa.ROT, 2
	case isa.ROTHMI:
		s.op, s.size = isa.ROTM, 2
	default:
		return s, false
	}
	if s.op == isa.ROT {
		left &= 8*s.size - 1
	}
	s.bytes, s.bits = left>>3, left&7
	return s, v.Ref == nil && s.bits != 0 && left < 0 == (s.op == isa.ROTM) && max(left, -left) < 8*s.size
}

// seam is the control that starts each element with the pair of bytes that its
// straddling byte is made of.
func (s elementShift) seam() isa.Quad {
	var control [16]byte
	for i := range control {
		switch start, first := i-i%s.size, i%2 == 0; {
		case first && s.op != isa.ROTM:
			control[i] = byte(start + s.size - 1)
		case !first && s.op != isa.SHL:
			control[i] = byte(start)
		default:
			control[i] = bytemap.GiveZero
		}
	}
	return isa.QuadFromBytes(control)
}

// gather is the control that picks the result from the rotated operand and, if
// mended, takes the straddling bytes from the rotated seam.
func (s elementShift) gather(mended bool) isa.Quad {
	var control [16]byte
	for i := range control {
		start, at := i-i%s.size, i%s.size+s.bytes
		if s.op == isa.ROT {
			at %= s.size
		}
		switch straddles := at == -1 || at == s.size-1 && s.op != isa.ROTM; {
		case at < -1 || at >= s.size:
			control[i] = bytemap.GiveZero
		case straddles && mended:
			control[i] = byte(bytemap.Second + start)
		default:
			control[i] = byte(start+at) & 15
		}
	}
	return isa.QuadFromBytes(control)
}

// agrees reports whether another way of moving bits gives the wanted bits of v. Both
// are linear, so it is enough to try each bit that the operand may have.
func agrees(v *ir.Value, other func(isa.Quad) isa.Quad, mayHave, wanted isa.Quad) bool {
	for bit := range 128 {
		var x isa.Quad
		x[bit/32] = 1 << (bit % 32)
		if quad.Within(x, mayHave) && !quad.Disjoint(wanted, quad.Xor(other(x), isa.Eval(v.Op, v.Imm, []isa.Quad{x}, nil))) {
			return false
		}
	}
	return true
}

func (o *offloader) shiftTrades() (trades []trade) {
	for _, v := range o.values() {
		if s, ok := elementShiftOf(v); ok {
			trades = append(trades, o.shiftTrade(v, s))
		}
	}
	return trades
}

// shiftTrade is the shortest way for the odd pipe to do a shift: one instruction or
// two if no bit that crosses between elements matters, and four otherwise.
func (o *offloader) shiftTrade(v *ir.Value, s elementShift) trade {
	x, wanted, bits := v.Args[0], o.demand[v.ID], int32(s.bits)
	mayHave := o.known[x.ID].High
	whole := isa.SHLQBII
	if s.op == isa.ROTM {
		whole = isa.ROTQMBII
	}
	if imm := v.Imm; -8 < imm && imm < 8 && agrees(v, func(q isa.Quad) isa.Quad { return isa.Eval(whole, imm, []isa.Quad{q}, nil) }, mayHave, wanted) {
		return trade{gain: 1, cost: 1, make: func() { o.become(v, whole, imm, x) }}
	}
	plain, mended, seam := s.gather(false), s.gather(true), s.seam()
	if agrees(v, func(q isa.Quad) isa.Quad {
		return quad.Eval(isa.SHUFB, quad.Eval(isa.ROTQBI, q, quad.WordZero(uint32(bits))), q, plain)
	}, mayHave, wanted) {
		return trade{gain: 1, cost: 2, constants: []isa.Quad{plain}, make: func() {
			turned := o.before(v, isa.ROTQBII, bits, x)
			o.become(v, isa.SHUFB, 0, turned, turned, o.constant(plain))
		}}
	}
	return trade{gain: 1, cost: 4, constants: []isa.Quad{mended, seam}, make: func() {
		turned, pairs := o.before(v, isa.ROTQBII, bits, x), o.before(v, isa.SHUFB, 0, x, x, o.constant(seam))
		o.become(v, isa.SHUFB, 0, turned, o.before(v, isa.ROTQBII, bits, pairs), o.constant(mended))
	}}
}

// selectTrades turns the selects that share a mask of whole bytes into shuffles,
// whose control takes one select to make.
func (o *offloader) selectTrades() (trades []trade) {
	var masks []*ir.Value
	users := map[*ir.Value][]*ir.Value{}
	for _, v := range o.values() {
		// Package alias sees through a select of addresses, and not through a shuffle.
		if v.Op != isa.SELB || quad.Within(o.demand[v.ID], quad.WordZero(isa.LocalStoreSize-1)) {
			continue
		}
		if mask := v.Args[2]; mask.Kind == ir.Inst && o.isByteMask(mask) {
			if users[mask] = append(users[mask], v); len(users[mask]) == 2 {
				masks = append(masks, mask)
			}
		}
	}
	for _, mask := range masks {
		for group := range slices.Chunk(users[mask], 4) {
			if len(group) > 1 {
				trades = append(trades, o.selectTrade(mask, group))
			}
		}
	}
	return trades
}

func (o *offloader) isByteMask(v *ir.Value) bool {
	switch form.Of(v).Op {
	case isa.CEQB, isa.CEQH, isa.CGTB, isa.CGTH, isa.CLGTB, isa.CLGTH, isa.FSM, isa.FSMH, isa.FSMB:
		return true
	default:
		return bitfacts.IsMask(form.TermOf(v), 3)
	}
}

func (o *offloader) selectTrade(mask *ir.Value, selects []*ir.Value) trade {
	first, second := quad.InOrder(0), quad.InOrder(bytemap.Second)
	return trade{gain: len(selects) - 1, cost: len(selects), constants: []isa.Quad{first, second}, make: func() {
		control := o.before(selects[0], isa.SELB, 0, o.constant(first), o.constant(second), mask)
		for _, v := range selects {
			o.become(v, isa.SHUFB, 0, v.Args[0], v.Args[1], control)
		}
	}}
}
