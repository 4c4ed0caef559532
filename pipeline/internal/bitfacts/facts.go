// Package bitfacts finds which bits of a value are known, going forwards, and which are
// demanded, going backwards. Where it can, it learns both by running isa.Eval.
package bitfacts

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/quad"
)

// Facts are what holds of a value whenever it is computed.
type Facts struct {
	Low, High isa.Quad // the bits that are set, and those that may be
	Mask      bool     // each word is all ones or zero
	Splat     bool     // the four words are equal
}

// Unknown holds of any value.
func Unknown() Facts { return Facts{High: quad.Ones()} }

// Exactly is all that holds of a constant.
func Exactly(q isa.Quad) Facts {
	return Facts{Low: q, High: q, Splat: quad.IsSplat(q), Mask: quad.EveryWord(q, func(w uint32) bool { return w+1 <= 1 })}
}

// IsConst reports whether every bit is known.
func (k Facts) IsConst() bool { return k.Low == k.High }

// Either is what holds of a value that has k's facts or other's.
func (k Facts) Either(other Facts) Facts {
	return Facts{quad.And(k.Low, other.Low), quad.Or(k.High, other.High), k.Mask && other.Mask, k.Splat && other.Splat}
}

func (k Facts) inverted() Facts {
	k.Low, k.High = quad.Not(k.High), quad.Not(k.Low)
	return k
}

// DeduceForm finds the facts of a form's result, given a way to find those of the operands
// that are no constants.
func DeduceForm(f *form.Form, factsOf func(form.Term) Facts) Facts {
	if f.Op == isa.Invalid {
		return Unknown()
	}
	var args [3]Facts
	for i, t := range f.Operands() {
		if t.IsConst() {
			args[i] = Exactly(t.Quad)
		} else {
			args[i] = factsOf(t)
		}
	}
	return Deduce(f.Op, args[:len(f.Operands())])
}

// Deduce finds the facts of op's result, in register form, from its operands'.
func Deduce(op isa.Op, args []Facts) Facts {
	k := Facts{Mask: form.IsBitwise(op), Splat: form.IsWordwise(op)}
	for _, a := range args {
		k.Mask, k.Splat = k.Mask && a.Mask, k.Splat && a.Splat
	}
	k.Mask = k.Mask || form.ComparesWords(op)
	k.Low, k.High = bounds(op, args)
	switch op {
	case isa.FSM:
		k.Mask, k.Splat = true, args[0].Mask
	case isa.ROTQBY:
		k.Mask = args[0].Mask && args[1].High[0]%4 == 0
	case isa.SHUFB:
		k.Splat = args[2].Splat
	default:
	}
	return k
}

// bounds gives the bits of op's result that are set, and those that may be.
func bounds(op isa.Op, args []Facts) (low, high isa.Quad) {
	if n := movedOperands(op); n > 0 && (n == len(args) || args[n].IsConst()) {
		return monotoneBounds(op, args)
	}
	switch op {
	case isa.ANDC:
		return monotoneBounds(isa.AND, []Facts{args[0], args[1].inverted()})
	case isa.XOR:
		known := quad.Not(quad.Or(quad.Xor(args[0].Low, args[0].High), quad.Xor(args[1].Low, args[1].High)))
		return FromKnown(quad.Xor(args[0].Low, args[1].Low), known)
	case isa.SELB:
		k := args[0].Either(args[1])
		return k.Low, k.High
	case isa.A:
		return sumBounds(args[0], args[1])
	case isa.MPYU:
		return low, quad.EachWord(quad.Eval(op, args[0].High, args[1].High), quad.SmearDown)
	case isa.MPYH:
		return low, isa.Splat(0xffff0000)
	case isa.CG, isa.CGX, isa.BG, isa.BGX:
		return low, isa.Splat(1)
	case isa.CLZ:
		return low, isa.Splat(63)
	case isa.CNTB:
		return low, isa.Splat(0x0f0f0f0f)
	case isa.SUMB:
		return low, isa.Splat(0x03ff03ff)
	default:
		return low, quad.Ones()
	}
}

// monotoneBounds serves an op whose result loses no bit when an operand gains one.
func monotoneBounds(op isa.Op, args []Facts) (low, high isa.Quad) {
	var lows, highs [3]isa.Quad
	for i, a := range args {
		lows[i], highs[i] = a.Low, a.High
	}
	return quad.Eval(op, lows[:len(args)]...), quad.Eval(op, highs[:len(args)]...)
}

// sumBounds knows a bit where it knows both operands' and the carry into it, which
// lies between the carries of the least sum and of the greatest.
func sumBounds(a, b Facts) (low, high isa.Quad) {
	least, most := quad.Eval(isa.A, a.Low, b.Low), quad.Eval(isa.A, a.High, b.High)
	carries := quad.Xor(quad.Xor(least, quad.Xor(a.Low, b.Low)), quad.Xor(most, quad.Xor(a.High, b.High)))
	return FromKnown(least, quad.Not(quad.Or(carries, quad.Or(quad.Xor(a.Low, a.High), quad.Xor(b.Low, b.High)))))
}

// FromKnown gives the bounds of a value of which only some bits are known.
func FromKnown(value, known isa.Quad) (low, high isa.Quad) {
	return quad.And(value, known), quad.Or(value, quad.Not(known))
}

// movedOperands counts the leading operands whose bits op only moves, copies,
// ANDs or ORs. An operand after them says where the bits go.
func movedOperands(op isa.Op) int {
	switch op {
	case isa.AND, isa.OR, isa.SHUFB:
		return 2
	case isa.SHL, isa.SHLH, isa.ROT, isa.ROTH, isa.ROTM, isa.ROTHM, isa.ROTMA, isa.ROTMAH,
		isa.SHLQBI, isa.SHLQBY, isa.ROTQBI, isa.ROTQBY, isa.ROTQMBI, isa.ROTQMBY,
		isa.XSBH, isa.XSHW, isa.XSWD, isa.FSM, isa.FSMH, isa.FSMB, isa.GB, isa.GBH, isa.GBB, isa.ORX:
		return 1
	default:
		return 0
	}
}

// IsMask reports whether t is compares of words, moved between words or joined by logic, to some depth.
func IsMask(t form.Term, depth int) bool {
	if t.IsConst() {
		return Exactly(t.Quad).Mask
	}
	f := form.Of(t.Value)
	if depth > 0 && f.Op == isa.ROTQBY && f.Args[1].IsConst() && f.Args[1].Quad[0]%4 == 0 {
		return IsMask(f.Args[0], depth-1)
	}
	if depth == 0 || !form.IsBitwise(f.Op) {
		return form.ComparesWords(f.Op)
	}
	return !slices.ContainsFunc(f.Operands(), func(a form.Term) bool { return !IsMask(a, depth-1) })
}
