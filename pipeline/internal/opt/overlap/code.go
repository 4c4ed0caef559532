package overlap

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// code is instructions for the end of a block, each made once.
type code struct {
	f      *ir.Func
	block  *ir.Block
	values []*ir.Value
	made   map[string]*ir.Value
	zeros  []*ir.Value // the test fails unless word 0 of each is zero
	failed *ir.Value
}

func newCode(f *ir.Func, b *ir.Block) code {
	return code{f: f, block: b, made: map[string]*ir.Value{}}
}

func (c *code) add(v *ir.Value) *ir.Value {
	key := fmt.Sprint(v.Kind, v.Op, v.Imm, v.Quad[0], v.Ref)
	for _, a := range v.Args {
		key += fmt.Sprint(" ", a.ID)
	}
	if c.made[key] == nil {
		v.Block, c.made[key], c.values = c.block, v, append(c.values, v)
	}
	return c.made[key]
}

func (c *code) inst(op isa.Op, imm int32, args ...*ir.Value) *ir.Value {
	return c.add(c.f.NewInst(op, imm, c.block.End.Pos, args...))
}

func (c *code) constant(n int32) *ir.Value {
	return c.add(c.f.NewConst(isa.Splat(uint32(n)), c.block.End.Pos))
}

func (c *code) loadOffset() *ir.Value { return c.add(c.f.NewValue(ir.PICOffset, c.block.End.Pos)) }

func (c *code) require(zero *ir.Value) {
	if isZero := zero.Kind == ir.Const && zero.Quad[0] == 0; !isZero && !slices.Contains(c.zeros, zero) {
		c.zeros = append(c.zeros, zero)
	}
}

// any joins values in a balanced tree of ors.
func (c *code) any(list []*ir.Value) *ir.Value {
	switch half := len(list) / 2; len(list) {
	case 0:
		return c.constant(0)
	case 1:
		return list[0]
	default:
		return c.inst(isa.OR, 0, c.any(list[:half]), c.any(list[half:]))
	}
}

// withoutSymbol puts a value in place of a form's symbol, so that any two forms can be added.
func (c *code) withoutSymbol(f affine.Form) affine.Form {
	if f.Symbol == "" {
		return f
	}
	address := c.f.NewInst(isa.ILA, 0, c.block.End.Pos)
	address.Ref, f.Symbol = &mach.Ref{Symbol: f.Symbol}, ""
	return plus(f, affine.Just(c.add(address)))
}

// value computes a form, by shifts and additions.
func (c *code) value(f affine.Form) *ir.Value {
	var sum, owed *ir.Value // owed is still to be subtracted
	join := func(to, v *ir.Value) *ir.Value {
		if to == nil {
			return v
		}
		return c.inst(isa.A, 0, to, v)
	}
	for _, t := range f.Terms {
		for scale := t.Scale; scale != 0; {
			// A run of ones is the next power of two less its lowest bit.
			shift, part := int32(bits.TrailingZeros32(uint32(scale))), t.Value
			if shift > 0 {
				part = c.inst(isa.SHLI, shift, part)
			}
			if scale>>shift&3 == 3 {
				scale, owed = scale+1<<shift, join(owed, part)
			} else {
				scale, sum = scale-1<<shift, join(sum, part)
			}
			if sum != nil && owed != nil {
				sum, owed = c.inst(isa.SF, 0, owed, sum), nil
			}
		}
	}
	switch {
	case owed != nil:
		return c.inst(isa.SF, 0, owed, c.constant(f.Const))
	case sum == nil || f.Const != 0:
		return join(sum, c.constant(f.Const))
	}
	return sum
}

// These take forms without symbols, and so cannot fail.

func plus(forms ...affine.Form) (sum affine.Form) {
	for _, f := range forms {
		sum, _ = sum.Add(f, 1)
	}
	return sum
}

func minus(a, b affine.Form) affine.Form { return plus(a, scaled(b, -1)) }

func scaled(f affine.Form, n int32) affine.Form {
	product, _ := affine.Form{}.Add(f, n)
	return product
}
