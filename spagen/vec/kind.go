package vec

import (
	"math"
	"slices"

	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vmath"
)

// kind is an Element, as a value.
type kind uint8

const (
	f32 kind = iota
	f64
	i32
	u32
	i16
	u16
	i8
	u8
)

func kindOf[T Element]() kind {
	zeros := []spagen.Value{
		f32: spagen.F32{}, f64: spagen.F64{}, i32: spagen.I32{}, u32: spagen.U32{},
		i16: spagen.I16{}, u16: spagen.U16{}, i8: spagen.I8{}, u8: spagen.U8{},
	}
	var t T
	return kind(slices.Index(zeros, spagen.Value(t)))
}

func (k kind) String() string {
	return [...]string{"F32", "F64", "I32", "U32", "I16", "U16", "I8", "U8"}[k]
}

func (k kind) size() int { return [...]int{4, 8, 4, 4, 2, 2, 1, 1}[k] }

func (k kind) isFloat() bool { return k == f32 || k == f64 }

func (k kind) isSigned() bool { return k == i32 || k == i16 || k == i8 }

// limits is the range of any kind but the double.
func (k kind) limits() (least, most float64) {
	count := math.Ldexp(1, 8*k.size())
	switch {
	case k.isFloat():
		return -math.MaxFloat32, math.MaxFloat32
	case k.isSigned():
		return -count / 2, count/2 - 1
	}
	return 0, count - 1
}

// bitsOf is a number that fits. An integer's sign is extended to a word.
func (k kind) bitsOf(value float64) uint64 {
	switch k {
	case f32:
		return uint64(math.Float32bits(float32(value)))
	case f64:
		return math.Float64bits(value)
	}
	return uint64(uint32(int64(value)))
}

// slot is the first byte of the preferred slot.
func (k kind) slot() int { return max(4-k.size(), 0) }

// lanes gives a vector the type that has lanes of this kind.
func (k kind) lanes(q spagen.Quad) spagen.Value {
	return [...]func(spagen.Quad) spagen.Value{
		f32: typed[spagen.F32x4], f64: typed[spagen.F64x2], i32: typed[spagen.I32x4], u32: typed[spagen.U32x4],
		i16: typed[spagen.I16x8], u16: typed[spagen.U16x8], i8: typed[spagen.I8x16], u8: typed[spagen.U8x16],
	}[k](q)
}

func typed[V spagen.Vector](q spagen.Quad) spagen.Value { return spagen.As[V](q) }

// compute emits an operation on vectors of this kind.
func (k kind) compute(o op, imm uint64, args ...spagen.Quad) spagen.Quad {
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
	case opExtend:
		if k == i16 {
			return a.Xsbh()
		}
		return a.Xshw()
	case opToFloat:
		return k.toFloat(a, kind(imm))
	case opToInt:
		return k.toInt(a)
	case opToDouble:
		return a.Shlqbyi(4).Fesd()
	case opToSingle:
		return a.Frds().Rotqmbyi(-4)
	}
	return [...]func(op, int64, []spagen.Quad) spagen.Value{
		f32: arithmetic[spagen.F32x4], f64: arithmetic[spagen.F64x2],
		i32: integer[spagen.I32x4], u32: integer[spagen.U32x4],
		i16: integer[spagen.I16x8], u16: integer[spagen.U16x8],
		i8: integer[spagen.I8x16], u8: integer[spagen.U8x16],
	}[k](o, int64(imm), args).Quad()
}

type integerVector[V, M any] interface {
	vmath.Integer
	spagen.Ordered[V, M]
	ShiftLeft(int) V
	ShiftRight(int) V
}

func integer[V integerVector[V, M], M spagen.Value](o op, imm int64, args []spagen.Quad) spagen.Value {
	switch o {
	case opShiftLeft:
		return spagen.As[V](args[0]).ShiftLeft(int(imm))
	case opShiftRight:
		return spagen.As[V](args[0]).ShiftRight(int(imm))
	case opDivide:
		return vmath.DivBy(spagen.As[V](args[0]), imm)
	}
	return arithmetic[V](o, imm, args)
}

func arithmetic[V spagen.Ordered[V, M], M spagen.Value](o op, _ int64, args []spagen.Quad) spagen.Value {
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
	switch size := k.size(); {
	case o == opDivide, o == opCall: // about the median of vmath
		return slots{even: 12}
	case k == f64:
		return slots{7, 7}
	case o == opMul && k != f32:
		return [...]slots{4: {even: 5}, 2: {2, 1}, 1: {7, 2}}[size]
	case size == 1 && (o == opAdd || o == opSub || o == opNeg):
		return slots{even: 4}
	case o == opMin, o == opMax, o == opAbs && k != f32, size == 1 && (o == opShiftLeft || o == opShiftRight):
		return slots{even: 2}
	}
	return slots{even: 1}
}
