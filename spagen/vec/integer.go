package vec

import (
	"math/bits"

	"github.com/spagen/spu/spagen"
)

// Integer is every [Element] but the floats.
type Integer interface {
	spagen.Value
	spagen.I32 | spagen.U32 | spagen.I16 | spagen.U16 | spagen.I8 | spagen.U8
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
	if least, most := n.kind.limits(); divisor == 0 || float64(divisor) < least || float64(divisor) > most {
		return Expr[T]{apply(opDivide, n, mistaken(n.kind, "%s cannot be divided by %d", n.kind, divisor))}
	}
	return Expr[T]{apply(opDivide, n).with(divisor)}
}

// multiply uses one instruction in place of five for words that fit halfwords.
func multiply(x, y *node) *node {
	if a, b := asHalf(x), asHalf(y); a != nil && b != nil {
		return apply(opMulHalves, a, b)
	}
	if x.op == opConst {
		x, y = y, x
	}
	if y.op == opConst && !y.kind.isFloat() && bits.OnesCount64(y.imm) == 1 {
		return shift(opShiftLeft, x, bits.TrailingZeros64(y.imm))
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
	case isWidenedByte(n), n.op == opConst && int32(n.imm) == int32(int16(n.imm)):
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
	if x.op == opSub && x.kind.isSigned() && isWidenedByte(x.args[0]) && isWidenedByte(x.args[1]) {
		return convert(apply(opDistance, x.args[0].args[0], x.args[1].args[0]), x.kind)
	}
	return apply(opAbs, x)
}

func isWidenedByte(n *node) bool { return n.op == opResize && n.args[0].kind == u8 && n.kind != i8 }
