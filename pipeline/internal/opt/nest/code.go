package nest

import (
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/opt/ifconvert"
	"github.com/spagen/spu/pipeline/ir"
)

// code appends instructions to an open block, and works with masks.
//
// A mask holds when its word 0 is all ones, and not when that is zero. A nil mask always holds.
type code struct{ cfg.Writer }

// times multiplies each word, modulo 2^32.
func (c *code) times(v *ir.Value, n int32) *ir.Value {
	switch {
	case n < 0 && -n > 0:
		return c.Inst(isa.SF, c.times(v, -n), c.Word(0))
	case bits.OnesCount32(uint32(n)) == 1:
		return c.Inst(isa.SHL, v, c.Word(int32(bits.TrailingZeros32(uint32(n)))))
	}
	return c.Product(v, c.Word(n))
}

// splat puts word 0 in all four.
func (c *code) splat(v *ir.Value) *ir.Value { return c.Inst(isa.SHUFB, v, v, c.Word(0x00010203)) }

// value is a mask as an operand.
func (c *code) value(mask *ir.Value) *ir.Value {
	if mask == nil {
		return c.Word(-1)
	}
	return mask
}

func (c *code) not(mask *ir.Value) *ir.Value { return c.Inst(isa.XOR, c.value(mask), c.Word(-1)) }

func (c *code) and(a, b *ir.Value) *ir.Value {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return c.Inst(isa.AND, a, b)
}

// choose is all of yes if the mask holds, and else all of no. A nil no is any value.
func (c *code) choose(mask, yes, no *ir.Value) *ir.Value {
	if mask == nil || no == nil || yes == no {
		return yes
	}
	return c.Inst(isa.SELB, no, yes, c.Inst(isa.FSM, mask))
}

// goes is the mask that b's branch goes to succ, if what it tests is cond.
func (c *code) goes(b, succ *ir.Block, cond *ir.Value) *ir.Value {
	mask, nonzero := ifconvert.Mask(c.F, c.At, b.End, cond)
	if nonzero == form.GoesIfNonzero(b, succ) {
		return mask
	}
	return c.not(mask)
}

// guarded adds what fill puts in a block, and makes it harmless unless the mask holds.
func (c *code) guarded(mask *ir.Value, fill func(*ir.Block)) {
	var apart ir.Block
	if fill(&apart); mask != nil {
		ifconvert.Guard(c.F, &apart, mask, false)
	}
	for _, v := range apart.Values {
		c.At.Add(v)
	}
}

// A variable is a phi in the making, and the Go variable that holds its value.
type variable struct {
	phi   *ir.Value
	value **ir.Value
}

// variables carries Go variables round a loop that is being built.
type variables struct {
	header *ir.Block
	list   []variable
}

// carry makes *value a phi of the header, which starts as *value is now. A nil value
// starts undefined. The preheader is c's block.
func (vs *variables) carry(c *code, value **ir.Value) {
	if *value == nil {
		*value = c.At.Add(c.F.NewValue(ir.Undef, c.Pos))
	}
	phi := vs.header.Add(c.F.NewValue(ir.Phi, (*value).Pos, *value))
	phi.Name, *value = (*value).Name, phi
	vs.list = append(vs.list, variable{phi, value})
}

// enter ends c's block with a jump to the header, and goes on there.
func (vs *variables) enter(c *code) {
	c.At.Close(c.F.NewValue(ir.Jump, c.Pos), vs.header)
	c.At = vs.header
}

// close gives each phi its variable's present value, for the edge back to the header.
func (vs *variables) close() {
	for _, v := range vs.list {
		v.phi.Args = append(v.phi.Args, *v.value)
	}
}
