package spagen

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/lanes"
)

// Arith is the arithmetic that every vector and scalar of numbers has, so that
// one generic function serves them all. Integers wrap.
type Arith[T any] interface {
	Value
	Add(T) T
	Sub(T) T
	Mul(T) T
	MulAdd(b, c T) T
	Neg() T
	Abs() T
	Min(T) T
	Max(T) T
}

// Ordered adds comparisons to [Arith]. M is the vector's mask, or [Cond] for a
// scalar; Go infers it.
type Ordered[T, M any] interface {
	Arith[T]
	Eq(T) M
	Ne(T) M
	Gt(T) M
	Lt(T) M
	Ge(T) M
	Le(T) M
	Selb(T, M) T
}

// The generated methods call the functions below, with an operation of package lanes.

func unary(op func(lanes.Ops, *ir.Value) *ir.Value, e mach.Elem, a reg) reg {
	f := enter(a)
	return f.result(op(lanes.On(f.b, e), f.use(a)))
}

func binary(op func(lanes.Ops, *ir.Value, *ir.Value) *ir.Value, e mach.Elem, a, b reg) reg {
	f := enter(a, b)
	return f.result(op(lanes.On(f.b, e), f.use(a), f.use(b)))
}

func mulAdd(e mach.Elem, a, b, c reg) reg {
	f := enter(a, b, c)
	return f.result(lanes.On(f.b, e).MulAdd(f.use(a), f.use(b), f.use(c)))
}

func shift(op func(lanes.Ops, *ir.Value, int) *ir.Value, e mach.Elem, a reg, bits int) reg {
	f := enter(a)
	o := lanes.On(f.b, e)
	return f.result(op(o, f.use(a), f.within("shift", bits, 0, o.Bits-1)))
}

func lane(e mach.Elem, a reg, i int) reg {
	f := enter(a)
	o := lanes.On(f.b, e)
	return f.result(o.Lane(f.use(a), f.within("lane", i, 0, o.Count()-1)))
}

func withLane(e mach.Elem, a reg, i int, scalar reg) reg {
	f := enter(a, scalar)
	o := lanes.On(f.b, e)
	return f.result(o.WithLane(f.use(a), f.within("lane", i, 0, o.Count()-1), f.use(scalar)))
}

func swizzle(a reg, pattern string) reg {
	f := enter(a)
	v := f.use(a)
	return f.result(f.b.Inst(isa.SHUFB, 0, v, v, f.shuffle(pattern)))
}

func compareVectors(r lanes.Relation, e mach.Elem, a, b reg) reg {
	f := enter(a, b)
	o := lanes.On(f.b, e)
	mask, inverted := o.Compare(r, f.use(a), f.use(b))
	if inverted {
		mask = o.Not(mask)
	}
	return f.result(mask)
}

func compareScalars(r lanes.Relation, e mach.Elem, a, b reg) Cond {
	f := enter(a, b)
	o, x, y := lanes.On(f.b, e), f.use(a), f.use(b)
	if o.Bits < 32 { // a condition fills a word, and widened numbers all fit a signed one
		o, x, y = lanes.On(f.b, mach.Int32), o.Widen(x), o.Widen(y)
	}
	mask, inverted := o.Compare(r, x, y)
	return Cond{reg: f.result(mask), isMask: true, inverted: inverted}
}
