package bytemap

import (
	"slices"
	"sync"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
)

// Shuffle is the control of a shufb, with one spelling for each of its bytes.
type Shuffle [16]byte

// The bytes of a control that do not pick from the first source.
const (
	Second   = 16 // added to the number of a byte of the second source
	GiveZero = 0x80
	giveOnes = 0xc0
	giveSign = 0xe0
)

// ShuffleOf finds the shufb that does the same as f, on f's first operand or its first two.
// Sources is 0 if there is none. It runs the instruction on numbered bytes.
func ShuffleOf(f *form.Form) (s Shuffle, sources int) {
	if sources = dataOperands(f); sources == 0 {
		return s, 0
	}
	const first = 0x20 // so that no number is one of the constants
	args := [3]isa.Quad{quad.InOrder(first), quad.InOrder(first + Second)}
	args[sources] = f.Args[sources].Quad
	for i, b := range quad.Eval(f.Op, args[:sources+1]...).Bytes() {
		switch b {
		case 0:
			s[i] = GiveZero
		case 0xff:
			s[i] = giveOnes
		case 0x80:
			s[i] = giveSign
		default:
			s[i] = b - first
		}
	}
	return s, sources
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
	case isa.AND, isa.ANDC, isa.OR, isa.SELB:
		whole = control == quad.EachWord(control, func(w uint32) uint32 { return w & 0x01010101 * 0xff })
	default:
	}
	if !whole {
		return 0
	}
	return n
}

// ReadsFirst reports whether any byte comes from the first source.
func (s Shuffle) ReadsFirst() bool {
	return slices.ContainsFunc(s[:], func(c byte) bool { return c < Second })
}

// OneSource is the shuffle for two sources that are the same.
func (s Shuffle) OneSource() Shuffle {
	for i, c := range s {
		if c < GiveZero {
			s[i] = c % Second
		}
	}
	return s
}

// Even is one instruction of the even pipe, on a shuffle's first source or on both.
type Even struct {
	Op      isa.Op
	Imm     int32
	Sources int
	Mask    *isa.Quad // its last operand, unless nil
}

// immediates holds the even instructions that move or mask whole bytes with no register
// for a constant.
var immediates = sync.OnceValue(func() map[Shuffle]Even {
	table := map[Shuffle]Even{}
	add := func(op isa.Op, imms ...int32) {
		for _, imm := range imms {
			f := form.Form{Args: [3]form.Term{form.Variable}}
			f.Set(op, imm)
			s, _ := ShuffleOf(&f)
			table[s] = Even{Op: op, Imm: imm, Sources: 1}
		}
	}
	for _, op := range []isa.Op{isa.ANDI, isa.ANDHI, isa.ORI, isa.ORHI} {
		add(op, 0xff, -0x100)
	}
	add(isa.ROTI, 8, 16, 24)
	add(isa.SHLI, 8, 16, 24)
	add(isa.ROTMI, -8, -16, -24)
	add(isa.ROTHI, 8)
	add(isa.SHLHI, 8)
	add(isa.ROTHMI, -8)
	return table
})

// InEvenPipe finds the one even instruction that does the same, if there is any.
func (s Shuffle) InEvenPipe() (Even, bool) {
	if e, ok := immediates()[s]; ok {
		return e, true
	}
	// The rest leave each byte in its place, or put there what a mask lets through.
	var mask [16]byte
	selects, clears, sets := true, true, true
	for i, c := range s {
		if c != byte(i) {
			mask[i] = 0xff
			selects, clears, sets = selects && c == Second+byte(i), clears && c == GiveZero, sets && c == giveOnes
		}
	}
	switch {
	case selects:
		return Even{Op: isa.SELB, Sources: 2, Mask: new(isa.QuadFromBytes(mask))}, true
	case clears:
		return Even{Op: isa.ANDC, Sources: 1, Mask: new(isa.QuadFromBytes(mask))}, true
	case sets:
		return Even{Op: isa.OR, Sources: 1, Mask: new(isa.QuadFromBytes(mask))}, true
	}
	return Even{}, false
}
