package opt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// byteMap says where each byte of a value comes from.
type byteMap [16]pick

// pick is byte number n of a value or, if that is nil, the byte n itself: one of
// the three that shufb can make.
type pick struct {
	from *ir.Value
	n    byte
}

// inOrder is the bytes that count up from first, a multiple of 16.
func inOrder(first uint32) isa.Quad {
	return or(isa.Quad{0x00010203, 0x04050607, 0x08090a0b, 0x0c0d0e0f}, isa.Splat(first*0x01010101))
}

// byteMapOf describes an instruction that only moves, clears and sets whole bytes.
// It finds the map by running the instruction on numbered bytes.
func byteMapOf(v *ir.Value) (m byteMap, ok bool) {
	f := formOf(v)
	data := dataOperands(&f)
	if data == 0 || len(v.Args) < data {
		return m, false
	}
	args := [3]isa.Quad{inOrder(0x20), inOrder(0x30)}
	args[data] = f.args[data].quad
	for i, b := range eval(f.op, args[:data+1]...).Bytes() {
		if m[i].n = b; b>>5 == 1 {
			m[i] = pickOf(v.Args[b>>4&1].Resolved(), b&15)
		}
	}
	return m, true
}

func pickOf(v *ir.Value, n byte) pick {
	if v.Kind == ir.Const {
		if b := v.Quad.Bytes()[n]; b == 0 || b == 0xff || b == 0x80 {
			return pick{n: b}
		}
	}
	return pick{v, n}
}

// dataOperands counts the operands before the constant that says how f treats
// whole bytes. It is 0 if f is no such instruction.
func dataOperands(f *form) int {
	n := len(f.operands()) - 1
	if n < 1 || !f.args[n].isConst() {
		return 0
	}
	var whole bool
	switch control := f.args[n].quad; f.op {
	case isa.SHUFB, isa.ROTQBY, isa.SHLQBY, isa.ROTQMBY:
		whole = true
	case isa.SHL, isa.ROT, isa.ROTM:
		whole = disjoint(control, isa.Splat(7))
	case isa.SHLH, isa.ROTH, isa.ROTHM:
		whole = disjoint(control, isa.Splat(0x00070007))
	case isa.AND, isa.OR, isa.SELB:
		whole = control == eachWord(control, func(w uint32) uint32 { return w & 0x01010101 * 0xff })
	default:
	}
	if !whole {
		return 0
	}
	return n
}

// sources lists the values that the wanted bytes come from.
func (m *byteMap) sources(wanted *[16]byte) (list []*ir.Value) {
	for i, p := range m {
		if wanted[i] != 0 && p.from != nil && !slices.Contains(list, p.from) {
			list = append(list, p.from)
		}
	}
	return list
}

// through is m with the bytes of inner traced on to where they came from.
func (m byteMap) through(inner *ir.Value, its *byteMap) byteMap {
	for i, p := range m {
		if p.from == inner {
			m[i] = its[p.n]
		}
	}
	return m
}

// control is the shufb control that makes the wanted bytes from two sources.
func (m *byteMap) control(first, second *ir.Value) isa.Quad {
	var control [16]byte
	for i, p := range m {
		switch {
		case p.from == first:
			control[i] = p.n
		case p.from == second:
			control[i] = 16 + p.n
		case p == pick{n: 0xff}:
			control[i] = 0xc0
		case p == pick{n: 0x80}:
			control[i] = 0xe0
		default:
			control[i] = 0x80
		}
	}
	return isa.QuadFromBytes(control)
}

// shift finds a quadword rotation or shift of source that makes the wanted bytes.
func (m *byteMap) shift(source *ir.Value, wanted *[16]byte) (op isa.Op, count int32, ok bool) {
	for i, p := range m {
		if wanted[i] != 0 && p.from == source {
			count = int32(p.n) - int32(i)
		}
	}
	rotates, shifts := true, true
	for i, p := range m {
		if at := int32(i) + count; wanted[i] != 0 {
			same := p == pick{source, byte(at & 15)}
			rotates = rotates && same
			shifts = shifts && (at == at&15 && same || at != at&15 && p == pick{})
		}
	}
	switch {
	case rotates:
		return isa.ROTQBYI, count & 15, true
	case count < 0:
		return isa.ROTQMBYI, count, shifts
	}
	return isa.SHLQBYI, count, shifts
}
