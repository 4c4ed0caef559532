package vmath

import (
	"math/bits"
	"slices"

	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen"
)

// Divisor is the Go types that a constant divisor can have.
type Divisor interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// DivBy is [Div] by a Go number, done by multiplying or shifting. A divisor that is zero, or
// does not fit T, is a mistake. Integers of 64 bits gain little, but for a power of two. The
// figures are for 7, which is among the slowest.
//
//   - U32x4: exact, 9.5 cycles.
//   - I32x4: exact, 11.1 cycles.
//   - I16x8: exact, 7.2 cycles.
//   - U8x16: exact, 6.5 cycles.
func DivBy[T Integer, N Divisor](a T, divisor N) T {
	quotient, _ := divideByConstant(a, divisor)
	return result(quotient)
}

// RemBy is [Rem] by a Go number, as [DivBy] is.
//
//   - U32x4: exact, 12.8 cycles.
func RemBy[T Integer, N Divisor](a T, divisor N) T {
	_, remainder := divideByConstant(a, divisor)
	return remainder
}

// constant is a divisor.
type constant struct {
	size     uint64
	negative bool
}

func divideByConstant[T Integer, N Divisor](a T, divisor N) (quotient, remainder T) {
	f, width, d := a.Func(), laneBits[T](), constant{uint64(divisor), divisor < 0}
	if d.negative {
		d.size = -d.size
	}
	signed := slices.Contains([]mach.Elem{mach.Int8, mach.Int16, mach.Int32, mach.Int64}, elementOf[T]())
	if signed {
		width--
	}
	switch fits := d.size>>width == 0 && !d.negative || signed && d.negative && (d.size-1)>>width == 0; {
	case divisor == 0:
		f.Module().Errorf("cannot divide by zero")
		return a, a
	case !fits:
		f.Module().Errorf("the divisor %d does not fit the type of the dividend", divisor)
		return a, a
	}
	b := spagen.Const[T](f, divisor)
	switch elementOf[T]() {
	case mach.Uint64:
		return divideAs(a, b, unsigned(d, func(a spagen.U64x2) spagen.U64x2 { return Div(a, as[spagen.U64x2](b)) }))
	case mach.Int64:
		return divideAs(a, b, withSign[spagen.I64x2](d, func(a spagen.U64x2) spagen.U64x2 { return Div(a, f.U64x2(d.size)) }))
	case mach.Uint32:
		return divideAs(a, b, unsigned(d, reciprocal[words](d, width)))
	case mach.Int32:
		return divideAs(a, b, withSign[spagen.I32x4](d, reciprocal[words](d, width)))
	case mach.Uint16:
		return divideAs(a, b, unsigned(d, reciprocal[spagen.U16x8](d, width)))
	case mach.Int16:
		return divideAs(a, b, withSign[spagen.I16x8](d, reciprocal[spagen.U16x8](d, width)))
	}
	ofBytes := func(a spagen.U8x16) spagen.U8x16 {
		first, second := a.Widen()
		return unsignedBy(first, d.size, 8).Pack(unsignedBy(second, d.size, 8))
	}
	if signed {
		return divideAs(a, b, withSign[spagen.I8x16](d, ofBytes))
	}
	return divideAs(a, b, unsigned(d, ofBytes))
}

// log is the power of two that d is in size, if it is one.
func (d constant) log() (log int, exact bool) {
	return bits.TrailingZeros64(d.size), bits.OnesCount64(d.size) == 1
}

// unsigned gives the division by d, from a way to divide by what is no power of two.
func unsigned[V lanes[V]](d constant, divide func(V) V) func(a, b V) (V, V) {
	if log, exact := d.log(); exact {
		return func(a, _ V) (V, V) { return a.ShiftRight(log), a.And(spagen.Const[V](a.Func(), d.size-1)) }
	}
	return withRemainder(func(a, _ V) V { return divide(a) })
}

// withSign is unsigned for a signed V. It divides sizes, which are of type U.
func withSign[V lanes[V], U spagen.Value](d constant, divide func(U) U) func(a, b V) (V, V) {
	return withRemainder(func(a, _ V) (q V) {
		sign := signOf(a)
		if log, exact := d.log(); exact {
			q = a.Add(sign.And(spagen.Const[V](a.Func(), d.size-1))).ShiftRight(log)
		} else {
			q = negateIf(apply(negateIf(a, sign), divide), sign)
		}
		if d.negative {
			return q.Neg()
		}
		return q
	})
}

func reciprocal[V shortLanes[V]](d constant, width int) func(V) V {
	return func(a V) V { return unsignedBy(a, d.size, width) }
}

// unsignedBy divides numbers of at most 2^width by what is no power of two.
// It takes the least shift at which the
// rounded-up reciprocal is near enough. If none fits a lane, the reciprocal's top bit is added
// apart. See Granlund and Montgomery, "Division by invariant integers using multiplication".
func unsignedBy[V shortLanes[V]](a V, d uint64, width int) V {
	f, size, log := a.Func(), laneBits[V](), bits.Len64(d-1)
	for shift := range log {
		power := uint64(1) << (size + shift)
		if factor := power/d + 1; factor*d-power < power>>width {
			return a.MulHigh(spagen.Const[V](f, factor)).ShiftRight(shift)
		}
	}
	if d%2 == 0 {
		return unsignedBy(a.ShiftRight(1), d/2, width-1)
	}
	high := a.MulHigh(spagen.Const[V](f, (1<<log-d)<<size/d+1))
	return a.Sub(high).ShiftRight(1).Add(high).ShiftRight(log - 1)
}
