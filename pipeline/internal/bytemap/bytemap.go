// Package bytemap describes the instructions that only move whole bytes, and finds other
// instructions that move them in the same way.
package bytemap

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
	"github.com/spagen/spu/pipeline/ir"
)

// Map says where each byte of a value comes from.
type Map [16]Pick

// Pick is byte number n of a value or, if that is nil, the byte n itself: one of
// the three that shufb can make.
type Pick struct {
	From *ir.Value
	N    byte
}

// Of describes an instruction that only moves, clears and sets whole bytes.
// It finds the map by running the instruction on numbered bytes.
func Of(v *ir.Value) (m Map, ok bool) {
	f := form.Of(v)
	data := dataOperands(&f)
	if data == 0 || len(v.Args) < data {
		return m, false
	}
	args := [3]isa.Quad{quad.InOrder(0x20), quad.InOrder(0x30)}
	args[data] = f.Args[data].Quad
	for i, b := range quad.Eval(f.Op, args[:data+1]...).Bytes() {
		if m[i].N = b; b>>5 == 1 {
			m[i] = pickOf(v.Args[b>>4&1].Resolved(), b&15)
		}
	}
	return m, true
}

func pickOf(v *ir.Value, n byte) Pick {
	if v.Kind == ir.Const {
		if b := v.Quad.Bytes()[n]; b == 0 || b == 0xff || b == 0x80 {
			return Pick{N: b}
		}
	}
	return Pick{v, n}
}

// dataOperands counts the operands before the constant that says how f treats
// whole bytes. It is 0 if f is no such instruction.
func dataOperands(f *form.Form) int {
	n := len(f.Operands()) - 1
	if n < 1 || !f.Args[n].IsConst() {
		return 0
	}
	var whole bool
	switch control := f.Args[n].Quad; f.Op {
	case isa.SHUFB, isa.ROTQBY, isa.SHLQBY, isa.ROTQMBY:
		whole = true
	case isa.SHL, isa.ROT, isa.ROTM:
		whole = quad.Disjoint(control, isa.Splat(7))
	case isa.SHLH, isa.ROTH, isa.ROTHM:
		whole = quad.Disjoint(control, isa.Splat(0x00070007))
	case isa.AND, isa.OR, isa.SELB:
		whole = control == quad.EachWord(control, func(w uint32) uint32 { return w & 0x01010101 * 0xff })
	default:
	}
	if !whole {
		return 0
	}
	return n
}

// Sources lists the values that the wanted bytes come from.
func (m *Map) Sources(wanted *[16]byte) (list []*ir.Value) {
	for i, p := range m {
		if wanted[i] != 0 && p.From != nil && !slices.Contains(list, p.From) {
			list = append(list, p.From)
		}
	}
	return list
}

// Through is m with the bytes of inner traced on to where they came from.
func (m Map) Through(inner *ir.Value, its *Map) Map {
	for i, p := range m {
		if p.From == inner {
			m[i] = its[p.N]
		}
	}
	return m
}

// Control is the shufb control that makes the wanted bytes from two sources.
func (m *Map) Control(first, second *ir.Value) isa.Quad {
	var control [16]byte
	for i, p := range m {
		switch {
		case p.From == first:
			control[i] = p.N
		case p.From == second:
			control[i] = 16 + p.N
		case p == Pick{N: 0xff}:
			control[i] = 0xc0
		case p == Pick{N: 0x80}:
			control[i] = 0xe0
		default:
			control[i] = 0x80
		}
	}
	return isa.QuadFromBytes(control)
}

// Shift finds a quadword rotation or shift of source that makes the wanted bytes.
func (m *Map) Shift(source *ir.Value, wanted *[16]byte) (op isa.Op, count int32, ok bool) {
	for i, p := range m {
		if wanted[i] != 0 && p.From == source {
			count = int32(p.N) - int32(i)
		}
	}
	rotates, shifts := true, true
	for i, p := range m {
		if at := int32(i) + count; wanted[i] != 0 {
			same := p == Pick{source, byte(at & 15)}
			rotates = rotates && same
			shifts = shifts && (at == at&15 && same || at != at&15 && p == Pick{})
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
