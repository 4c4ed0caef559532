package vec

import (
	"math"

	"github.com/spagen/spu/spagen"
)

// Element is the types that a loop can compute with.
type Element interface {
	spagen.Value
	spagen.F32 | spagen.F64 | spagen.I32 | spagen.U32 | spagen.I16 | spagen.U16 | spagen.I8 | spagen.U8
}

// Expr is a number in one trip of a loop. Its arithmetic is that of the builder's
// scalar T: integers wrap, singles truncate, and floats are fused only by MulAdd.
type Expr[T Element] struct{ n *node }

func (x Expr[T]) node() *node { return orMistake(x.n, kindOf[T]()) }

// Const is a constant. An integer type must hold it exactly.
func Const[T Element](value float64) Expr[T] {
	k := kindOf[T]()
	least, most := k.limits()
	if k != f64 && !(least <= value && value <= most) || !k.isFloat() && value != math.Trunc(value) {
		return Expr[T]{mistaken(k, "the constant %v does not fit %s", value, k)}
	}
	return Expr[T]{constant(k, k.bitsOf(value))}
}

// Scalar is a value of the builder, such as a parameter: the same in every trip.
func Scalar[T Element](value T) Expr[T] {
	return Expr[T]{&node{op: opScalar, kind: kindOf[T](), scalar: value}}
}

// Add is x + y.
func (x Expr[T]) Add(y Expr[T]) Expr[T] { return Expr[T]{add(x.node(), y.node())} }

// Sub is x - y.
func (x Expr[T]) Sub(y Expr[T]) Expr[T] { return x.binary(opSub, y) }

// Mul is x * y.
func (x Expr[T]) Mul(y Expr[T]) Expr[T] { return Expr[T]{multiply(x.node(), y.node())} }

// MulAdd is x*y + z, which for floats is rounded once.
func (x Expr[T]) MulAdd(y, z Expr[T]) Expr[T] {
	if !kindOf[T]().isFloat() {
		return x.Mul(y).Add(z)
	}
	return Expr[T]{apply(opMulAdd, x.node(), y.node(), z.node())}
}

// Neg is -x.
func (x Expr[T]) Neg() Expr[T] { return Expr[T]{apply(opNeg, x.node())} }

// Abs is |x|.
func (x Expr[T]) Abs() Expr[T] { return Expr[T]{abs(x.node())} }

// Min is y if x > y, and otherwise x.
func (x Expr[T]) Min(y Expr[T]) Expr[T] { return x.binary(opMin, y) }

// Max is x if x > y, and otherwise y.
func (x Expr[T]) Max(y Expr[T]) Expr[T] { return x.binary(opMax, y) }

// And has the bits that are set in both x and y.
func (x Expr[T]) And(y Expr[T]) Expr[T] { return x.binary(opAnd, y) }

// Or has the bits that are set in either x or y.
func (x Expr[T]) Or(y Expr[T]) Expr[T] { return x.binary(opOr, y) }

// Xor has the bits in which x and y differ.
func (x Expr[T]) Xor(y Expr[T]) Expr[T] { return x.binary(opXor, y) }

// Not has the bits that x has not.
func (x Expr[T]) Not() Expr[T] { return Expr[T]{apply(opNot, x.node())} }

func (x Expr[T]) binary(o op, y Expr[T]) Expr[T] { return Expr[T]{apply(o, x.node(), y.node())} }

// Cond is a condition in one trip of a loop, for [Select] and [Loop.If].
type Cond struct{ n *node }

// Eq holds if x == y.
func (x Expr[T]) Eq(y Expr[T]) Cond { return Cond{x.binary(opEq, y).n} }

// Ne holds if x != y.
func (x Expr[T]) Ne(y Expr[T]) Cond { return x.Eq(y).Not() }

// Gt holds if x > y.
func (x Expr[T]) Gt(y Expr[T]) Cond { return Cond{x.binary(opGt, y).n} }

// Lt holds if x < y.
func (x Expr[T]) Lt(y Expr[T]) Cond { return y.Gt(x) }

// Ge holds if x >= y.
func (x Expr[T]) Ge(y Expr[T]) Cond {
	if kindOf[T]() == f64 { // a NaN is neither greater nor less
		return x.Gt(y).Or(x.Eq(y))
	}
	return x.Lt(y).Not()
}

// Le holds if x <= y.
func (x Expr[T]) Le(y Expr[T]) Cond { return y.Ge(x) }

// And holds if both do.
func (c Cond) And(d Cond) Cond { return c.join(opAnd, d) }

// Or holds if either does.
func (c Cond) Or(d Cond) Cond { return c.join(opOr, d) }

// Not is the opposite condition.
func (c Cond) Not() Cond { return Cond{apply(opNot, orMistake(c.n, u8))} }

func (c Cond) join(o op, d Cond) Cond {
	k := orMistake(c.n, u8).kind
	return Cond{apply(o, c.mask(k), d.mask(k))}
}

// mask is the condition in elements as wide as those of k.
func (c Cond) mask(k kind) *node {
	n := orMistake(c.n, k)
	if n.kind.size() == k.size() {
		return n
	}
	return apply(opSpread, n).as(k)
}

// Select is yes if c holds, and otherwise no. Both are computed.
func Select[T Element](c Cond, yes, no Expr[T]) Expr[T] {
	return Expr[T]{choose(c, yes.node(), no.node())}
}

func choose(c Cond, yes, no *node) *node {
	if c.n != nil && c.n.op == opNot {
		return choose(Cond{c.n.args[0]}, no, yes)
	}
	return apply(opSelect, no, yes, c.mask(no.kind))
}
