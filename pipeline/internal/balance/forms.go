package balance

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/ir"
)

// A form is an instruction with at most one constant operand, which comes last.
type form struct {
	op       isa.Op
	imm      int32
	args     []trip.Operand
	constant *isa.Quad
}

// A shuffle is what an instruction does if it only moves whole bytes: the operands
// of a shufb that does the same.
type shuffle struct {
	a, b    trip.Operand
	control [16]byte
}

// The bytes of a shuffle's control that give constants.
const (
	giveZero = 0x80
	giveOnes = 0xc0
	giveSign = 0xe0
)

// byteMoves are the even instructions, with their immediates, that shift or rotate
// by whole bytes or mask them. With selb, and, andc and or on a mask of whole bytes,
// they are all that the even pipe can do of what shufb does.
var byteMoves = [...]struct {
	op   isa.Op
	imms []int32
}{
	{isa.ANDI, []int32{0xff, -0x100}},
	{isa.ANDHI, []int32{0xff, -0x100}},
	{isa.ORI, []int32{0xff, -0x100}},
	{isa.ORHI, []int32{0xff, -0x100}},
	{isa.ROTI, []int32{8, 16, 24}},
	{isa.SHLI, []int32{8, 16, 24}},
	{isa.ROTMI, []int32{-8, -16, -24}},
	{isa.ROTHI, []int32{8}},
	{isa.SHLHI, []int32{8}},
	{isa.ROTHMI, []int32{-8}},
}

// otherForm is an instruction of the other pipe that gives the same 128 bits.
func otherForm(n *trip.Node) (form, bool) {
	if n.IsCopy() {
		return form{op: trip.CopyOp(1 - n.Op.Pipe()), args: n.Args}, true
	}
	s, ok := asShuffle(n)
	switch {
	case !ok:
		return form{}, false
	case n.Op.Pipe() == isa.Odd:
		return s.inEvenPipe()
	}
	control := isa.QuadFromBytes(s.control)
	return form{op: isa.SHUFB, args: []trip.Operand{s.a, s.b}, constant: &control}, true
}

func constantOf(a trip.Operand) (isa.Quad, bool) {
	if a.Value == nil || a.Value.Kind != ir.Const {
		return isa.Quad{}, false
	}
	return a.Value.Quad, true
}

func asShuffle(n *trip.Node) (shuffle, bool) {
	if n.Role != trip.Plain || n.Source.Ref != nil {
		return shuffle{}, false
	}
	switch n.Op {
	case isa.SHUFB:
		control, ok := constantOf(n.Args[2])
		return shuffle{n.Args[0], n.Args[1], control.Bytes()}, ok
	case isa.SELB:
		return masked(n.Args[0], n.Args[1], n.Args[2], func(i byte) [2]byte { return [2]byte{i, 16 + i} })
	case isa.ANDC:
		return masked(n.Args[0], n.Args[0], n.Args[1], func(i byte) [2]byte { return [2]byte{i, giveZero} })
	case isa.AND, isa.OR:
		x, mask := n.Args[0], n.Args[1]
		if _, ok := constantOf(x); ok {
			x, mask = mask, x
		}
		if n.Op == isa.OR {
			return masked(x, x, mask, func(i byte) [2]byte { return [2]byte{i, giveOnes} })
		}
		return masked(x, x, mask, func(i byte) [2]byte { return [2]byte{giveZero, i} })
	}
	for _, m := range byteMoves {
		for _, imm := range m.imms {
			if m.op == n.Op && imm == n.Imm {
				return shuffle{n.Args[0], n.Args[0], probe(m.op, imm)}, true
			}
		}
	}
	return shuffle{}, false
}

// masked is the shuffle whose byte i is one of choices(i), as that byte of a constant
// mask is clear or set.
func masked(a, b, mask trip.Operand, choices func(i byte) [2]byte) (shuffle, bool) {
	s := shuffle{a: a, b: b}
	q, ok := constantOf(mask)
	for i, m := range q.Bytes() {
		s.control[i], ok = choices(byte(i))[m&1], ok && (m == 0 || m == 0xff)
	}
	return s, ok
}

// probe finds the control for one of byteMoves by running it on numbered bytes.
func probe(op isa.Op, imm int32) [16]byte {
	numbered := isa.Quad{0x01020304, 0x05060708, 0x090a0b0c, 0x0d0e0f10}
	control := isa.Eval(op, imm, []isa.Quad{numbered}, nil).Bytes()
	for i, b := range control {
		switch b {
		case 0:
			control[i] = giveZero
		case 0xff:
			control[i] = giveOnes
		default:
			control[i] = b - 1
		}
	}
	return control
}

// simplified spells each byte of the control one way, and uses b only if it must.
func (s shuffle) simplified() shuffle {
	usesA := false
	for i, c := range s.control {
		switch {
		case c >= giveOnes:
			s.control[i] = c & giveSign
		case c >= giveZero:
			s.control[i] = giveZero
		default:
			s.control[i], usesA = c&31, usesA || c&16 == 0
		}
	}
	if !usesA {
		s.a = s.b
	}
	for i, c := range s.control {
		if c < giveZero && s.a == s.b {
			s.control[i] = c & 15
		}
	}
	return s
}

func (s shuffle) inEvenPipe() (form, bool) {
	s = s.simplified()
	for _, m := range byteMoves {
		for _, imm := range m.imms {
			if probe(m.op, imm) == s.control {
				return form{op: m.op, imm: imm, args: []trip.Operand{s.a}}, true
			}
		}
	}
	for _, f := range [...]struct {
		op    isa.Op
		args  []trip.Operand
		other func(i byte) byte // what a set byte of the mask gives
	}{
		{isa.SELB, []trip.Operand{s.a, s.b}, func(i byte) byte { return 16 + i }},
		{isa.ANDC, []trip.Operand{s.a}, func(byte) byte { return giveZero }},
		{isa.OR, []trip.Operand{s.a}, func(byte) byte { return giveOnes }},
	} {
		var mask [16]byte
		ok := true
		for i, c := range s.control {
			if c != byte(i) {
				mask[i], ok = 0xff, ok && c == f.other(byte(i))
			}
		}
		if ok {
			q := isa.QuadFromBytes(mask)
			return form{op: f.op, args: f.args, constant: &q}, true
		}
	}
	return form{}, false
}
