package vec

import (
	"math"

	"github.com/spagen/spu/spagen"
)

// kind is an Element, as a value.
type kind uint8

const (
	f32 kind = iota
	i32
	i16
	u8
)

func kindOf[T Element]() kind {
	var t T
	switch any(t).(type) {
	case spagen.F32:
		return f32
	case spagen.I32:
		return i32
	case spagen.I16:
		return i16
	}
	return u8
}

func (k kind) String() string { return [...]string{"F32", "I32", "I16", "U8"}[k] }

func (k kind) size() int { return [...]int{4, 4, 2, 1}[k] }

func (k kind) limits() (least, most float64) {
	return [...]float64{-math.MaxFloat32, math.MinInt32, math.MinInt16, 0}[k],
		[...]float64{math.MaxFloat32, math.MaxInt32, math.MaxInt16, math.MaxUint8}[k]
}

// slot is the first byte of the preferred slot.
func (k kind) slot() int { return 4 - k.size() }

// compute emits an operation on vectors of this kind.
func (k kind) compute(o op, imm uint32, args ...spagen.Quad) spagen.Quad {
	switch a := args[0]; o {
	case opAnd:
		return a.And(args[1])
	case opOr:
		return a.Or(args[1])
	case opXor:
		return a.Xor(args[1])
	case opNot:
		return a.Not()
	case opSelect:
		return a.Selb(args[1], args[2])
	case opMulHalves:
		return a.Mpy(args[1])
	case opMulHalvesAdd:
		return a.Mpya(args[1], args[2])
	case opDistance:
		return a.Absdb(args[1])
	case opDivide:
		return divideWords(spagen.As[spagen.I32x4](a), imm).Quad()
	case opExtend:
		return a.Xshw()
	case opToFloat:
		return a.Csflt(0)
	case opToInt:
		return a.Cflts(0)
	}
	return [...]func(op, int, []spagen.Quad) spagen.Value{
		f32: arithmetic[spagen.F32x4, spagen.Mask32x4],
		i32: shifting[spagen.I32x4, spagen.Mask32x4],
		i16: shifting[spagen.I16x8, spagen.Mask16x8],
		u8:  shifting[spagen.U8x16, spagen.Mask8x16],
	}[k](o, int(imm), args).Quad()
}

type shiftable[V, M any] interface {
	spagen.Ordered[V, M]
	ShiftLeft(int) V
	ShiftRight(int) V
}

func shifting[V shiftable[V, M], M spagen.Value](o op, imm int, args []spagen.Quad) spagen.Value {
	switch o {
	case opShiftLeft:
		return spagen.As[V](args[0]).ShiftLeft(imm)
	case opShiftRight:
		return spagen.As[V](args[0]).ShiftRight(imm)
	}
	return arithmetic[V, M](o, imm, args)
}

func arithmetic[V spagen.Ordered[V, M], M spagen.Value](o op, _ int, args []spagen.Quad) spagen.Value {
	var v [3]V
	for i, a := range args {
		v[i] = spagen.As[V](a)
	}
	switch o {
	case opAdd:
		return v[0].Add(v[1])
	case opSub:
		return v[0].Sub(v[1])
	case opMul:
		return v[0].Mul(v[1])
	case opMulAdd:
		return v[0].MulAdd(v[1], v[2])
	case opNeg:
		return v[0].Neg()
	case opAbs:
		return v[0].Abs()
	case opMin:
		return v[0].Min(v[1])
	case opMax:
		return v[0].Max(v[1])
	case opEq:
		return v[0].Eq(v[1])
	}
	return v[0].Gt(v[1])
}

// cost is about the instructions that compute takes.
func (k kind) cost(o op) slots {
	switch {
	case o == opDivide:
		return slots{even: 16}
	case o == opMul:
		return [...]slots{f32: {even: 1}, i32: {even: 5}, i16: {2, 1}, u8: {7, 2}}[k]
	case k == u8 && (o == opAdd || o == opSub || o == opNeg):
		return slots{even: 4}
	case o == opMin, o == opMax, o == opAbs && k != f32, k == u8 && (o == opShiftLeft || o == opShiftRight):
		return slots{even: 2}
	}
	return slots{even: 1}
}
