package opt

import (
	"math/bits"

	"github.com/spagen/spu/isa"
)

// facts are what holds of a value whenever it is computed.
type facts struct {
	low, high isa.Quad // the bits that are set, and those that may be
	mask      bool     // each word is all ones or zero
	splat     bool     // the four words are equal
}

func unknown() facts { return facts{high: ones()} }

func exactly(q isa.Quad) facts {
	return facts{low: q, high: q, splat: isSplat(q), mask: everyWord(q, func(w uint32) bool { return w+1 <= 1 })}
}

func (k facts) isConst() bool { return k.low == k.high }

// either is what holds of a value that has k's facts or other's.
func (k facts) either(other facts) facts {
	return facts{and(k.low, other.low), or(k.high, other.high), k.mask && other.mask, k.splat && other.splat}
}

func (k facts) inverted() facts {
	k.low, k.high = not(k.high), not(k.low)
	return k
}

func deduceForm(f *form, factsOf func(term) facts) facts {
	if f.op == isa.Invalid {
		return unknown()
	}
	var args [3]facts
	for i, t := range f.operands() {
		args[i] = factsOf(t)
	}
	return deduce(f.op, args[:len(f.operands())])
}

// deduce finds the facts of op's result, in register form, from its operands'.
func deduce(op isa.Op, args []facts) facts {
	k := facts{mask: isBitwise(op), splat: isWordwise(op)}
	for _, a := range args {
		k.mask, k.splat = k.mask && a.mask, k.splat && a.splat
	}
	k.mask = k.mask || comparesWords(op)
	k.low, k.high = bounds(op, args)
	switch op {
	case isa.FSM:
		k.mask, k.splat = true, args[0].mask
	case isa.SHUFB:
		k.splat = args[2].splat
	default:
	}
	return k
}

// bounds gives the bits of op's result that are set, and those that may be.
func bounds(op isa.Op, args []facts) (low, high isa.Quad) {
	if n := movedOperands(op); n > 0 && (n == len(args) || args[n].isConst()) {
		return monotoneBounds(op, args)
	}
	switch op {
	case isa.ANDC:
		return monotoneBounds(isa.AND, []facts{args[0], args[1].inverted()})
	case isa.XOR:
		known := not(or(xor(args[0].low, args[0].high), xor(args[1].low, args[1].high)))
		return fromKnown(xor(args[0].low, args[1].low), known)
	case isa.SELB:
		k := args[0].either(args[1])
		return k.low, k.high
	case isa.A:
		return sumBounds(args[0], args[1])
	case isa.MPYU:
		return low, eachWord(eval(op, args[0].high, args[1].high), smearDown)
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
		return low, ones()
	}
}

// monotoneBounds serves an op whose result loses no bit when an operand gains one.
func monotoneBounds(op isa.Op, args []facts) (low, high isa.Quad) {
	var lows, highs [3]isa.Quad
	for i, a := range args {
		lows[i], highs[i] = a.low, a.high
	}
	return eval(op, lows[:len(args)]...), eval(op, highs[:len(args)]...)
}

// sumBounds knows a bit where it knows both operands' and the carry into it, which
// lies between the carries of the least sum and of the greatest.
func sumBounds(a, b facts) (low, high isa.Quad) {
	least, most := eval(isa.A, a.low, b.low), eval(isa.A, a.high, b.high)
	carries := xor(xor(least, xor(a.low, b.low)), xor(most, xor(a.high, b.high)))
	return fromKnown(least, not(or(carries, or(xor(a.low, a.high), xor(b.low, b.high)))))
}

func fromKnown(value, known isa.Quad) (low, high isa.Quad) {
	return and(value, known), or(value, not(known))
}

// smearDown sets every bit below the highest that is set.
func smearDown(w uint32) uint32 { return uint32(uint64(1)<<bits.Len32(w) - 1) }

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

// isBitwise reports whether each bit of op's result depends only on the same bit
// of its operands.
func isBitwise(op isa.Op) bool {
	switch op {
	case isa.AND, isa.OR, isa.XOR, isa.ANDC, isa.ORC, isa.NAND, isa.NOR, isa.EQV, isa.SELB:
		return true
	default:
		return false
	}
}

// isWordwise reports whether a pure op makes each word of its result in the same
// way, from the same word of its operands.
func isWordwise(op isa.Op) bool {
	switch op.Class() {
	case isa.ClassFX2, isa.ClassFX3, isa.ClassFXB, isa.ClassFP6, isa.ClassFP7:
		return op != isa.XSWD
	default:
		return op == isa.FREST || op == isa.FRSQEST
	}
}

func comparesWords(op isa.Op) bool {
	switch op {
	case isa.CEQ, isa.CGT, isa.CLGT, isa.FCEQ, isa.FCGT, isa.FCMEQ, isa.FCMGT:
		return true
	default:
		return false
	}
}
