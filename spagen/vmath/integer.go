package vmath

import (
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vmath/internal/reduce"
)

// Rem is what [Div] leaves of a. It has the sign of a, as in Go. A zero b gives a.
//
//   - U32x4: exact, 23.2 cycles.
//   - I32x4: exact, 31.2 cycles.
func Rem[T Integer](a, b T) T {
	_, remainder := divideIntegers(a, b)
	return remainder
}

func divideIntegers[T spagen.Value](a, b T) (quotient, remainder T) {
	switch elementOf[T]() {
	case mach.Uint64:
		return divideAs(a, b, divideDoublewords)
	case mach.Int64:
		return divideAs(a, b, withSigns[spagen.I64x2](divideDoublewords))
	case mach.Uint32:
		return divideAs(a, b, divideWords)
	case mach.Int32:
		return divideAs(a, b, withSigns[spagen.I32x4](divideWords))
	case mach.Uint16:
		return divideAs(a, b, withRemainder(divideUnsignedHalves))
	case mach.Int16:
		return divideAs(a, b, withRemainder(divideSignedHalves))
	case mach.Uint8:
		return divideAs(a, b, withRemainder(widened[spagen.U8x16](divideUnsignedHalves)))
	}
	return divideAs(a, b, withRemainder(widened[spagen.I8x16](divideSignedHalves)))
}

func divideAs[T, V spagen.Value](a, b T, divide func(a, b V) (V, V)) (quotient, remainder T) {
	q, r := divide(as[V](a), as[V](b))
	return as[T](q), as[T](r)
}

// divideWords multiplies by a reciprocal that is too small by at most 2^-20, truncation
// included. The first quotient is then short by at most 4,097, and that of its remainder
// by at most one.
func divideWords(a, b words) (quotient, remainder words) {
	inverse := reduce.Recip(b.Cuflt(0), 1-0x1p-22)
	estimate := func(x words) words { return x.Cuflt(0).Fm(inverse).Cfltu(0) }
	first := estimate(a)
	rest := a.Sub(first.Mul(b))
	second := estimate(rest)
	rest = rest.Sub(b.Mpyh(second).Add(b.Mpyu(second)))
	enough := as[words](b.Clgt(rest))
	return first.Ai(1).Add(second).Add(enough), rest.Sub(b.Andc(enough))
}

// divideDoublewords works as divideWords does. Each of four steps finds over 19 bits. Its
// floats lie in the high words.
func divideDoublewords(a, b spagen.U64x2) (quotient, remainder spagen.U64x2) {
	f := a.Func()
	toFloat := func(x spagen.U64x2) floats {
		parts := as[words](x).Cuflt(0)
		return parts.Fma(f.F32x4(0x1p32), parts.Swizzle("BBDD"))
	}
	inverse := reduce.Recip(toFloat(b), 1-0x1p-21)
	quotient, remainder = f.U64x2(0), a
	for step := range 4 {
		estimate := toFloat(remainder).Fm(inverse)
		part := estimate.Cfltu(0).Swizzle("0A0C")
		if step < 2 { // it may pass 32 bits
			high := estimate.Fm(f.F32x4(0x1p-32)).Cfltu(0)
			part = high.Shufb(high.Cuflt(0).Fnms(f.F32x4(0x1p32), estimate).Cfltu(0), f.Shuffle("AaCc"))
		}
		quotient, remainder = quotient.Add(as[spagen.U64x2](part)), remainder.Sub(as[spagen.U64x2](part).Mul(b))
	}
	oneMore := as[spagen.U64x2](remainder.Ge(b))
	return quotient.Sub(oneMore), remainder.Sub(b.And(oneMore))
}

// withSigns makes the division of V from that of its unsigned type.
func withSigns[V lanes[V], U spagen.Value](divide func(a, b U) (U, U)) func(a, b V) (V, V) {
	return func(a, b V) (quotient, remainder V) {
		signA, signB := signOf(a), signOf(b)
		q, r := divideAs(negateIf(a, signA), negateIf(b, signB), divide)
		return negateIf(q, signA.Xor(signB)), negateIf(r, signA)
	}
}

// signOf has all bits set in the lanes that are negative.
func signOf[V lanes[V]](x V) V {
	if laneBits[V]() == 64 {
		return as[V](isNegative(x))
	}
	return x.ShiftRight(laneBits[V]() - 1)
}

// negateIf negates the lanes in which sign has all bits set.
func negateIf[V lanes[V]](x, sign V) V { return x.Xor(sign).Sub(sign) }

// lanes is what the vectors of integers have in common.
type lanes[V any] interface {
	spagen.Arith[V]
	And(V) V
	Xor(V) V
	ShiftRight(int) V
}

// shortLanes is those of up to 32 bits.
type shortLanes[V any] interface {
	lanes[V]
	MulHigh(V) V
}

// divideSmall divides words that fit 16 bits and a sign. The reciprocal is a little too
// large, which lifts a whole quotient over its truncation, and no other to the next.
func divideSmall(a, b spagen.I32x4) spagen.I32x4 {
	return a.Csflt(0).Fm(reduce.Recip(b.Csflt(0), 1+0x1p-21)).Cflts(0)
}

func divideSignedHalves(a, b spagen.I16x8) spagen.I16x8 {
	return widened[spagen.I16x8](divideSmall)(a, b)
}

func divideUnsignedHalves(a, b spagen.U16x8) spagen.U16x8 {
	return widened[spagen.U16x8](func(a, b words) words { return apply2(a, b, divideSmall) })(a, b)
}

// narrow is a vector that widens to two of W.
type narrow[W any] interface {
	spagen.Value
	Widen() (first, second W)
}

// widened does an operation in lanes of twice the size.
func widened[V narrow[W], W interface{ Pack(W) V }](op func(a, b W) W) func(a, b V) V {
	return func(a, b V) V {
		a0, a1 := a.Widen()
		b0, b1 := b.Widen()
		return op(a0, b0).Pack(op(a1, b1))
	}
}

func withRemainder[V spagen.Arith[V]](divide func(a, b V) V) func(a, b V) (V, V) {
	return func(a, b V) (V, V) {
		q := divide(a, b)
		return q, a.Sub(q.Mul(b))
	}
}

// MulWide is the whole products of two vectors of integers, in lanes of twice the size. The
// builder's MulHigh gives their high halves alone.
//
//   - U32x4: exact, 9.5 cycles.
//   - I32x4: exact, 12.5 cycles.
//   - I16x8: exact, 7.2 cycles.
func MulWide[V interface {
	narrow[W]
	shortLanes[V]
	Interleave(V) (V, V)
}, W spagen.Arith[W]](a, b V) (first, second W) {
	if e := elementOf[V](); e == mach.Int16 || e == mach.Uint16 { // words would be multiplied in full
		x, y := a.MulHigh(b).Interleave(a.Mul(b))
		return pair(as[W](x), as[W](y))
	}
	a0, a1 := a.Widen()
	b0, b1 := b.Widen()
	return pair(a0.Mul(b0), a1.Mul(b1))
}
