package vec

import (
	"math"
	"math/bits"

	"github.com/spagen/spu/spagen"
)

// Integer is every [Element] but the float.
type Integer interface {
	spagen.Value
	spagen.I32 | spagen.I16 | spagen.U8
}

// Convert gives x as another type. An integer that does not fit loses its high
// bits, as in Go. A float is first cut towards zero, to the nearest int32.
func Convert[To, From Element](x Expr[From]) Expr[To] {
	return Expr[To]{convert(x.node(), kindOf[To]())}
}

func convert(n *node, to kind) *node {
	switch from := n.kind; {
	case from == to:
		return n
	case from == f32:
		return convert(apply(opToInt, n).as(i32), to)
	case to == f32:
		return apply(opToFloat, convert(n, i32)).as(f32)
	case from == i16 && to == i32:
		return apply(opExtend, apply(opPad, n).as(i32))
	}
	return apply(opResize, n).as(to)
}

// ShiftLeft is x << n, for an n below the width of T.
func ShiftLeft[T Integer](x Expr[T], n int) Expr[T] { return Expr[T]{shift(opShiftLeft, x.node(), n)} }

// ShiftRight is x >> n, for an n below the width of T. A signed type keeps its sign.
func ShiftRight[T Integer](x Expr[T], n int) Expr[T] {
	return Expr[T]{shift(opShiftRight, x.node(), n)}
}

func shift(o op, x *node, n int) *node {
	if width := 8 * x.kind.size(); n < 0 || n >= width {
		return apply(o, x, mistaken(x.kind, "shift %d is out of range: use 0 to %d", n, width-1))
	}
	return apply(o, x).with(n)
}

// Div is x / divisor, cut towards zero as in Go. The divisor must fit T.
func Div[T Integer](x Expr[T], divisor int) Expr[T] {
	n := x.node()
	switch least, most := n.kind.limits(); {
	case divisor == 0, float64(divisor) < least, float64(divisor) > most:
		return Expr[T]{apply(opDivide, n, mistaken(n.kind, "%s cannot be divided by %d", n.kind, divisor))}
	case divisor < 0:
		return Expr[T]{apply(opNeg, divide(n, uint32(-divisor)))}
	}
	return Expr[T]{divide(n, uint32(divisor))}
}

func divide(x *node, d uint32) *node {
	k, log := x.kind, bits.Len32(d-1)
	sign := func(n *node) *node { return shift(opShiftRight, n, 8*n.kind.size()-1) }
	switch isPower := d&(d-1) == 0; {
	case d == 1:
		return x
	case isPower && k == u8:
		return shift(opShiftRight, x, log)
	case isPower:
		return shift(opShiftRight, add(x, apply(opAnd, sign(x), constant(k, d-1))), log)
	case k == i32:
		return apply(opDivide, x).with(int(d))
	}
	width := 15
	if k == u8 {
		width = 8
	}
	factor, places := reciprocal(d, width)
	floor := convert(shift(opShiftRight, multiply(convert(x, i32), constant(i32, factor)), places), k)
	if k == u8 {
		return floor
	}
	return apply(opSub, floor, sign(x))
}

// reciprocal gives a factor such that x/d is x*factor >> places, for x from 0 to
// 2^width and a d that is no power of two. See Granlund and Montgomery, "Division
// by invariant integers using multiplication".
func reciprocal(d uint32, width int) (factor uint32, places int) {
	places = width + bits.Len32(d)
	return uint32(1<<places/uint64(d) + 1), places
}

// divideWords is opDivide. It takes the high word of |x| times the reciprocal from
// four products of halfwords.
func divideWords(x spagen.I32x4, d uint32) spagen.I32x4 {
	factor, places := reciprocal(d, 31)
	f, sign := x.Func(), x.Rotmai(-31)
	size := spagen.As[spagen.U32x4](x.Xor(sign).Sub(sign))
	straight, swapped := f.U32x4(factor), f.U32x4(bits.RotateLeft32(factor, 16))
	first := size.Mpyhhau(swapped, size.Mpyu(straight).Rotmi(-16))
	second := size.Mpyu(swapped).Add(first.And(f.U32x4(math.MaxUint16)))
	high := size.Mpyhhau(straight, first.Rotmi(-16)).Add(second.Rotmi(-16))
	return spagen.As[spagen.I32x4](high.ShiftRight(places - 32)).Xor(sign).Sub(sign)
}

// multiply uses one instruction in place of five for words that fit halfwords.
func multiply(x, y *node) *node {
	if a, b := asHalf(x), asHalf(y); a != nil && b != nil {
		return apply(opMulHalves, a, b)
	}
	if x.op == opConst {
		x, y = y, x
	}
	if y.op == opConst && y.kind != f32 && bits.OnesCount32(y.imm) == 1 {
		return shift(opShiftLeft, x, bits.TrailingZeros32(y.imm))
	}
	return apply(opMul, x, y)
}

// asHalf gives a word whose low halfword, with its sign, equals n, or else nil.
func asHalf(n *node) *node {
	switch {
	case n.kind != i32:
		return nil
	case n.op == opExtend:
		return n.args[0]
	case n.op == opResize, n.op == opConst && int32(n.imm) == int32(int16(n.imm)):
		return n
	}
	return nil
}

func add(x, y *node) *node {
	if y.op == opMulHalves {
		x, y = y, x
	}
	if x.op == opMulHalves {
		return apply(opMulHalvesAdd, x.args[0], x.args[1], y)
	}
	return apply(opAdd, x, y)
}

// abs takes the distance between two widened bytes before they are widened.
func abs(x *node) *node {
	if x.op == opSub && isWidenedByte(x.args[0]) && isWidenedByte(x.args[1]) {
		return convert(apply(opDistance, x.args[0].args[0], x.args[1].args[0]), x.kind)
	}
	return apply(opAbs, x)
}

func isWidenedByte(n *node) bool { return n.op == opResize && n.args[0].kind == u8 }
