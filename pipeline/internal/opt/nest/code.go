package nest

import (
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/opt/ifconvert"
	"github.com/spagen/spu/pipeline/ir"
)

// code appends instructions to an open block. It leaves the choice of immediate forms to
// the simplifier.
//
// A mask holds when its word 0 is all ones, and not when that is zero. A nil mask always holds.
type code struct {
	f   *ir.Func
	at  *ir.Block
	pos *ir.Pos
}

func (c *code) inst(op isa.Op, args ...*ir.Value) *ir.Value {
	return c.at.Add(c.f.NewInst(op, 0, c.pos, args...))
}

func (c *code) constant(n int32) *ir.Value {
	return c.at.Add(c.f.NewConst(isa.Splat(uint32(n)), c.pos))
}

func (c *code) plus(v *ir.Value, n int32) *ir.Value { return c.inst(isa.A, v, c.constant(n)) }

// times multiplies each word, modulo 2^32.
func (c *code) times(v *ir.Value, n int32) *ir.Value {
	switch {
	case n < 0 && -n > 0:
		return c.inst(isa.SF, c.times(v, -n), c.constant(0))
	case bits.OnesCount32(uint32(n)) == 1:
		return c.inst(isa.SHL, v, c.constant(int32(bits.TrailingZeros32(uint32(n)))))
	}
	k := c.constant(n)
	return c.inst(isa.A, c.inst(isa.A, c.inst(isa.MPYH, v, k), c.inst(isa.MPYH, k, v)), c.inst(isa.MPYU, v, k))
}

// splat puts word 0 in all four.
func (c *code) splat(v *ir.Value) *ir.Value { return c.inst(isa.SHUFB, v, v, c.constant(0x00010203)) }

// value is a mask as an operand.
func (c *code) value(mask *ir.Value) *ir.Value {
	if mask == nil {
		return c.constant(-1)
	}
	return mask
}

func (c *code) not(mask *ir.Value) *ir.Value { return c.inst(isa.XOR, c.value(mask), c.constant(-1)) }

func (c *code) and(a, b *ir.Value) *ir.Value {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return c.inst(isa.AND, a, b)
}

// choose is all of yes if the mask holds, and else all of no. A nil no is any value.
func (c *code) choose(mask, yes, no *ir.Value) *ir.Value {
	if mask == nil || no == nil || yes == no {
		return yes
	}
	return c.inst(isa.SELB, no, yes, c.inst(isa.FSM, mask))
}

// goes is the mask that b's branch goes to succ, if what it tests is cond.
func (c *code) goes(b, succ *ir.Block, cond *ir.Value) *ir.Value {
	mask, nonzero := ifconvert.Mask(c.f, c.at, b.End, cond)
	if nonzero == form.GoesIfNonzero(b, succ) {
		return mask
	}
	return c.not(mask)
}

// branch closes the block, which goes on to yes if word 0 of cond is not zero. The caller
// feeds the phis of both successors.
func (c *code) branch(cond *ir.Value, yes, no *ir.Block) {
	end := c.f.NewValue(ir.Branch, c.pos, cond)
	end.Op = isa.BRNZ
	c.at.Close(end, yes, no)
}

// guarded adds what fill puts in a block, and makes it harmless unless the mask holds.
func (c *code) guarded(mask *ir.Value, fill func(*ir.Block)) {
	var apart ir.Block
	if fill(&apart); mask != nil {
		ifconvert.Guard(c.f, &apart, mask, false)
	}
	for _, v := range apart.Values {
		c.at.Add(v)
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
		*value = c.at.Add(c.f.NewValue(ir.Undef, c.pos))
	}
	phi := vs.header.Add(c.f.NewValue(ir.Phi, (*value).Pos, *value))
	phi.Name, *value = (*value).Name, phi
	vs.list = append(vs.list, variable{phi, value})
}

// enter ends c's block with a jump to the header, and goes on there.
func (vs *variables) enter(c *code) {
	c.at.Close(c.f.NewValue(ir.Jump, c.pos), vs.header)
	c.at = vs.header
}

// close gives each phi its variable's present value, for the edge back to the header.
func (vs *variables) close() {
	for _, v := range vs.list {
		v.phi.Args = append(v.phi.Args, *v.value)
	}
}
