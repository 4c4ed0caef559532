package trip

import (
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Outside makes values for use before the loop, each only once. They are in no
// block, so that those of a shape that is not chosen cost nothing.
type Outside struct {
	*affine.Analysis
	f    *ir.Func
	made map[recipe]*ir.Value
}

type recipe struct {
	kind   ir.Kind
	op     isa.Op
	imm    int32
	args   [3]*ir.Value
	quad   isa.Quad
	symbol string
}

func (o *Outside) value(r recipe, args ...*ir.Value) *ir.Value {
	copy(r.args[:], args)
	if v := o.made[r]; v != nil {
		return v
	}
	v := o.f.NewValue(r.kind, nil, args...)
	v.Op, v.Imm, v.Quad = r.op, r.imm, r.quad
	if r.symbol != "" {
		v.Ref = &mach.Ref{Symbol: r.symbol}
	}
	if o.made == nil {
		o.made = map[recipe]*ir.Value{}
	}
	o.made[r] = v
	return v
}

// Inst is an instruction.
func (o *Outside) Inst(op isa.Op, imm int32, args ...*ir.Value) *ir.Value {
	return o.value(recipe{kind: ir.Inst, op: op, imm: imm}, args...)
}

// Const is a constant.
func (o *Outside) Const(q isa.Quad) *ir.Value { return o.value(recipe{kind: ir.Const, quad: q}) }

// Undef is any value at all.
func (o *Outside) Undef() *ir.Value { return o.value(recipe{kind: ir.Undef}) }

// Scratch is the address of so many bytes that nothing reads.
func (o *Outside) Scratch(bytes int32) *ir.Value {
	return o.value(recipe{kind: ir.Scratch, imm: bytes})
}

// Offset is v with n added to each word.
func (o *Outside) Offset(v *ir.Value, n int32) *ir.Value {
	if v.Is(isa.AI) && v.Ref == nil && n != 0 {
		v, n = v.Args[0], n+v.Imm
	}
	switch {
	case n == 0:
		return v
	case v.Kind == ir.Const:
		return o.Const(isa.Eval(isa.A, 0, []isa.Quad{v.Quad, isa.Splat(uint32(n))}, nil))
	case isa.ImmS10.Range().Contains(int64(n)):
		return o.Inst(isa.AI, n, v)
	}
	return o.Inst(isa.A, 0, v, o.Const(isa.Splat(uint32(n))))
}

// Gap is a value whose word 0 is that of a - b + n.
func (o *Outside) Gap(a, b *ir.Value, n int32) *ir.Value {
	gap, ok := o.Of(a).Add(o.Of(b), -1)
	if !ok || len(gap.Terms) > 2 {
		return o.Offset(o.Inst(isa.SF, 0, b, a), n)
	}
	return o.Linear(gap.Offset(n))
}

// Linear is a value whose word 0 is f.
func (o *Outside) Linear(f affine.Form) *ir.Value {
	var sum *ir.Value
	if f.Symbol != "" {
		sum = o.value(recipe{kind: ir.Inst, op: isa.ILA, symbol: f.Symbol})
	}
	for _, t := range f.Terms {
		if t.Scale > 0 {
			sum = o.plus(sum, o.times(t.Value, uint32(t.Scale)))
		}
	}
	for _, t := range f.Terms {
		switch {
		case t.Scale > 0:
		case sum != nil:
			sum = o.Inst(isa.SF, 0, o.times(t.Value, uint32(-t.Scale)), sum)
		default:
			sum = o.Inst(isa.SFI, 0, o.times(t.Value, uint32(-t.Scale)))
		}
	}
	if sum == nil {
		return o.Const(isa.Splat(uint32(f.Const)))
	}
	return o.Offset(sum, f.Const)
}

// times multiplies by shifts and adds, since the multiplier has only 16 bits.
func (o *Outside) times(v *ir.Value, n uint32) (product *ir.Value) {
	for ; n != 0; n &= n - 1 {
		term := v
		if shift := bits.TrailingZeros32(n); shift > 0 {
			term = o.Inst(isa.SHLI, int32(shift), v)
		}
		product = o.plus(product, term)
	}
	return product
}

func (o *Outside) plus(sum, v *ir.Value) *ir.Value {
	if sum == nil {
		return v
	}
	return o.Inst(isa.A, 0, sum, v)
}
