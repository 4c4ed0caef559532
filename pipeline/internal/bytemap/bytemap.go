// Package bytemap describes the instructions that only move whole bytes, and finds other
// instructions that move them in the same way.
package bytemap

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// Map says where each byte of a value comes from.
type Map [16]Pick

// Pick is byte number N of a value or, if that is nil, the byte N itself: one of
// the three that shufb can make.
type Pick struct {
	From *ir.Value
	N    byte
}

// Of is the map of an instruction that only moves, clears and sets whole bytes.
func Of(v *ir.Value) (m Map, ok bool) {
	f := form.Of(v)
	s, sources := ShuffleOf(&f)
	if sources == 0 || len(v.Args) < sources {
		return m, false
	}
	for i, c := range s {
		switch c {
		case GiveZero:
		case giveOnes:
			m[i].N = 0xff
		case giveSign:
			m[i].N = 0x80
		default:
			m[i] = pickOf(v.Args[c/Second].Resolved(), c%Second)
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
			control[i] = Second + p.N
		case p == Pick{N: 0xff}:
			control[i] = giveOnes
		case p == Pick{N: 0x80}:
			control[i] = giveSign
		default:
			control[i] = GiveZero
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
