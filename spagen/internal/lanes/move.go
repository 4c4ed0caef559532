package lanes

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// ShiftLeft is a << n, for n less than the lane's bits.
func (o Ops) ShiftLeft(a *ir.Value, n int) *ir.Value {
	switch {
	case n == 0:
		return a
	case o.Bits == 8:
		a = o.imm(isa.SHLHI, a, n)
	case o.Bits == 64:
		a = o.imm(isa.SHLQBII, o.imm(isa.SHLQBYI, a, n/8), n%8)
	default:
		return o.imm(o.sized(isa.Invalid, isa.SHLHI, isa.SHLI), a, n)
	}
	return o.op(isa.AND, a, o.splat(o.Ones()<<n))
}

// ShiftRight is a >> n, for n less than the lane's bits.
func (o Ops) ShiftRight(a *ir.Value, n int) *ir.Value {
	switch {
	case n == 0:
		return a
	case o.Bits == 8:
		a = o.imm(isa.ROTHMI, a, -n)
	case o.Bits == 64:
		a = o.imm(isa.ROTQMBII, o.imm(isa.ROTQMBYI, a, -(n/8)), -(n % 8))
	case o.Signed:
		return o.imm(o.sized(isa.Invalid, isa.ROTMAHI, isa.ROTMAI), a, -n)
	default:
		return o.imm(o.sized(isa.Invalid, isa.ROTHMI, isa.ROTMI), a, -n)
	}
	a = o.op(isa.AND, a, o.splat(o.Ones()>>n))
	if !o.Signed {
		return a
	}
	sign := o.splat(1 << (o.Bits - 1 - n))
	return o.Sub(o.op(isa.XOR, a, sign), sign)
}

// RotateLeft rotates each lane by n, which is less than its bits.
func (o Ops) RotateLeft(a *ir.Value, n int) *ir.Value {
	switch {
	case n == 0:
		return a
	case o.Bits == 16, o.Bits == 32:
		return o.imm(o.sized(isa.Invalid, isa.ROTHI, isa.ROTI), a, n)
	}
	o.Signed = false
	return o.op(isa.OR, o.ShiftLeft(a, n), o.ShiftRight(a, o.Bits-n))
}

// Splat copies a scalar to every lane.
func (o Ops) Splat(scalar *ir.Value) *ir.Value {
	return o.pick(scalar, scalar, func(i int) int { return o.Slot() + i%o.Bytes() })
}

// Lane moves lane i to the preferred slot.
func (o Ops) Lane(a *ir.Value, i int) *ir.Value {
	if bytes := (i*o.Bytes() - o.Slot()) & 15; bytes != 0 {
		return o.imm(isa.ROTQBYI, a, bytes)
	}
	return a
}

// WithLane is a with a scalar in lane i.
func (o Ops) WithLane(a *ir.Value, i int, scalar *ir.Value) *ir.Value {
	return o.pick(scalar, a, func(at int) int {
		if at/o.Bytes() == i {
			return o.Slot() + at%o.Bytes()
		}
		return 16 + at
	})
}

// Sum adds up the lanes, halves first, and leaves the total in every one.
func (o Ops) Sum(a *ir.Value) *ir.Value {
	for bytes := 8; bytes >= o.Bytes(); bytes /= 2 {
		a = o.Add(a, o.imm(isa.ROTQBYI, a, bytes))
	}
	return a
}

// Widen extends a scalar byte or halfword to a word, and a word to a doubleword.
func (o Ops) Widen(scalar *ir.Value) *ir.Value {
	switch {
	case o.Bits == 32 && o.Signed:
		return o.op(isa.XSWD, o.imm(isa.ROTQBYI, scalar, 12))
	case o.Bits == 32:
		return o.imm(isa.ROTQMBYI, scalar, -4)
	case !o.Signed:
		return o.op(isa.AND, scalar, o.as(mach.Uint32).splat(o.Ones()))
	case o.Bits == 8:
		scalar = o.op(isa.XSBH, scalar)
	}
	return o.op(isa.XSHW, scalar)
}

// pick shuffles: byte i of the result is byte source(i) of a and b together.
func (o Ops) pick(a, b *ir.Value, source func(i int) int) *ir.Value {
	return o.op(isa.SHUFB, a, b, o.bytes(source))
}

// bytes is the constant whose byte i is value(i).
func (o Ops) bytes(value func(i int) int) *ir.Value {
	var bytes [16]byte
	for i := range bytes {
		bytes[i] = byte(value(i))
	}
	return o.b.Const(isa.QuadFromBytes(bytes))
}
