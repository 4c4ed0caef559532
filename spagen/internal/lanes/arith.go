package lanes

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Add is a + b.
func (o Ops) Add(a, b *ir.Value) *ir.Value {
	switch {
	case o.Float:
		return o.op(o.precision(isa.FA, isa.DFA), a, b)
	case o.Bits == 8:
		return o.joinBytes(o.op(isa.AH, a, o.highBytes(b)), o.op(isa.AH, a, b))
	case o.Bits == 64:
		carry := o.op(isa.CG, a, b)
		return o.op(isa.ADDX, o.shuffle(carry, carry, "B0D0"), a, b)
	}
	return o.op(o.sized(isa.Invalid, isa.AH, isa.A), a, b)
}

// Sub is a - b.
func (o Ops) Sub(a, b *ir.Value) *ir.Value {
	switch {
	case o.Float:
		return o.op(o.precision(isa.FS, isa.DFS), a, b)
	case o.Bits == 8:
		return o.joinBytes(o.op(isa.SFH, o.highBytes(b), a), o.op(isa.SFH, b, a))
	case o.Bits == 64:
		noBorrow := o.op(isa.BG, b, a)
		return o.op(isa.SFX, o.shuffle(noBorrow, noBorrow, "BXDX"), b, a)
	}
	return o.op(o.sized(isa.Invalid, isa.SFH, isa.SF), b, a)
}

// MulAdd is a*b + c, fused for floats.
func (o Ops) MulAdd(a, b, c *ir.Value) *ir.Value {
	switch {
	case !o.Float:
		return o.Add(o.Mul(a, b), c)
	case o.Bits == 64:
		return o.op(isa.DFMA, c, a, b)
	}
	return o.op(isa.FMA, a, b, c)
}

// Neg is -a.
func (o Ops) Neg(a *ir.Value) *ir.Value {
	switch {
	case o.Float:
		return o.op(isa.XOR, a, o.signBits())
	case o.Bits == 16, o.Bits == 32:
		return o.imm(o.sized(isa.Invalid, isa.SFHI, isa.SFI), a, 0)
	}
	return o.Sub(o.splat(0), a)
}

// Abs is |a|.
func (o Ops) Abs(a *ir.Value) *ir.Value {
	switch {
	case o.Float:
		return o.op(isa.ANDC, a, o.signBits())
	case o.Signed:
		return o.op(isa.SELB, o.Neg(a), a, o.greater(a, o.splat(o.Ones())))
	}
	return a
}

// Min is b if a > b, else a.
func (o Ops) Min(a, b *ir.Value) *ir.Value { return o.op(isa.SELB, a, b, o.greater(a, b)) }

// Max is a if a > b, else b.
func (o Ops) Max(a, b *ir.Value) *ir.Value { return o.op(isa.SELB, b, a, o.greater(a, b)) }

// Not is ^a.
func (o Ops) Not(a *ir.Value) *ir.Value { return o.op(isa.NOR, a, a) }

func (o Ops) precision(single, double isa.Op) isa.Op {
	if o.Bits == 64 {
		return double
	}
	return single
}

// Bytes are worked on as halfwords, twice: for the high bytes, with one operand's
// low bytes cleared so that nothing carries out of them.
func (o Ops) highBytes(a *ir.Value) *ir.Value { return o.imm(isa.ANDHI, a, -256) }

func (o Ops) joinBytes(high, low *ir.Value) *ir.Value {
	return o.op(isa.SELB, high, low, o.as(mach.Uint16).splat(0xff))
}
