package vmath

import (
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen"
)

// Single is a vector of singles, or one alone.
type Single interface {
	spagen.Value
	spagen.F32x4 | spagen.F32
}

// Float is singles or doubles, in a vector or alone.
type Float interface {
	spagen.Value
	spagen.F32x4 | spagen.F32 | spagen.F64x2 | spagen.F64
}

// Integer is integers, in a vector or alone.
type Integer interface {
	spagen.Value
	integer
}

// Number is a [Float] or an [Integer].
type Number interface {
	spagen.Value
	spagen.F32x4 | spagen.F32 | spagen.F64x2 | spagen.F64 | integer
}

type integer interface {
	spagen.I64x2 | spagen.U64x2 | spagen.I32x4 | spagen.U32x4 | spagen.I16x8 | spagen.U16x8 | spagen.I8x16 | spagen.U8x16 |
		spagen.I64 | spagen.U64 | spagen.I32 | spagen.U32 | spagen.I16 | spagen.U16 | spagen.I8 | spagen.U8
}

type (
	floats  = spagen.F32x4
	doubles = spagen.F64x2
	words   = spagen.U32x4
	mask    = spagen.Mask32x4
)

// as reinterprets a register. A scalar lies in one of its vector's lanes, so every function
// is written once, for vectors.
func as[To spagen.Value](v spagen.Value) To { return spagen.As[To](v.Quad()) }

// result hands the user a value that was not the last to be made. Otherwise the variable that
// takes it would give its name to that one, and a trace would show the wrong value.
func result[T spagen.Value](v T) T { return as[T](v) }

// pair hands the user two results, under the names of the variables that take them.
func pair[T spagen.Value](first, second T) (T, T) {
	first.Func().Module().Here().Name(first, second)
	return first, second
}

// apply and apply2 run a function of vectors on values of a type with the same lanes.
func apply[T, V spagen.Value](x T, f func(V) V) T { return as[T](f(as[V](x))) }

func apply2[T, V spagen.Value](x, y T, f func(V, V) V) T { return as[T](f(as[V](x), as[V](y))) }

func elementOf[T spagen.Value]() mach.Elem { return spagen.CType[T]().Elem }

func laneBits[T spagen.Value]() int { return 8 * mach.Type{Elem: elementOf[T]()}.Size() }

func isDouble[T spagen.Value]() bool { return elementOf[T]() == mach.Float64 }
